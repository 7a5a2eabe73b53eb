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

export const unescaped = (text: string): string =>
  text.replace(
    /\\(?:([\da-f]{1,6}) ?|(.))/gis,
    (_, code, letter) => letter ?? String.fromCodePoint(Number.parseInt(code, 16)),
  );

/** An attribute test, with its name, operator and operand, or else a class or an id, with its sign and name. */
export const SELECTOR_PART =
  /\\.|\[(?:\*?\|)?((?:\\.|[\w-])+)(?:([~|^$*]?=)"((?:\\.|[^"\\])*)"[^\]]*)?\]|([.#])((?:\\[\da-f]{1,6} ?|\\.|[\w-]|\P{ASCII})+)/gisu;

/** FNV-1a, as a short name. */
export function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}
