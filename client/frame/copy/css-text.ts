/** Small tools for CSS as the browser writes it. */

export const STRING = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/gs;
const STRING_OR_COMMENT = new RegExp(`${STRING.source}|url\\([^"')]*\\)|/\\*.*?(?:\\*/|$)`, "gs");

/** The browser keeps those in a custom property, and in a value that uses one. */
export const withoutComments = (css: string): string =>
  css.replace(STRING_OR_COMMENT, (piece) => (piece.startsWith("/*") ? " " : piece));

export const absolute = (url: string, base: string): string =>
  url.startsWith("#") ? url : (URL.parse(url, base)?.href ?? url);
export const withAbsoluteUrls = (css: string, base: string): string =>
  css.replace(/url\("((?!data:)[^"]*)"\)/g, (_, url) => `url("${absolute(url, base)}")`);
export const indented = (lines: string[]): string => lines.join("\n").replace(/^(?=.)/gm, "  ");

/** At its top level, outside brackets and strings. */
export function split(text: string, separator: string): string[] {
  const pieces = [""];
  let depth = 0;
  for (const [token] of text.matchAll(/"(?:\\.|[^"\\])*"|\\.|./gs)) {
    depth += Number(token === "(" || token === "[") - Number(token === ")" || token === "]");
    if (token === separator && depth === 0) pieces.push("");
    else pieces[pieces.length - 1] += token;
  }
  return pieces.map((piece) => piece.trim()).filter(Boolean);
}
