/**
 * The browser cannot write `padding: var(--gap); padding-top: 0` back: it lists the other sides with no value.
 * So such a shorthand is taken from the text of its sheet.
 */
import { split, withoutComments } from "./css-text.ts";

export const hasNoValue = (declaration: string): boolean => declaration.endsWith(":") && !declaration.startsWith("--");

/** The declarations that use a variable, of each rule in `css` that the browser writes with gaps, by that text. */
function shorthandsIn(css: string): Map<string, string[]> {
  const found = new Map<string, string[]>();
  const scratch = new CSSStyleSheet();
  const pieces = withoutComments(css).split(/([{}])/);
  for (const [position, block] of pieces.entries()) {
    if (pieces[position - 1] !== "{" || pieces[position + 1] !== "}" || !block.includes("var(")) continue;
    scratch.replaceSync(`${split(pieces[position - 2] ?? "", ";").at(-1)} {${block}}`);
    const rule = scratch.cssRules[0];
    if (!(rule instanceof CSSStyleRule) || !split(rule.style.cssText, ";").some(hasNoValue)) continue;
    const lines = split(block, ";").map((line) => line.replace(/\s+/g, " ").replace(/ ?: ?/, ": "));
    const isLost = (line: string): boolean =>
      line.includes("var(") && !line.startsWith("--") && !rule.style.getPropertyValue(line.split(":")[0] ?? "");
    found.set(rule.cssText, lines.filter(isLost));
  }
  return found;
}

async function sourceOf({ href, ownerNode }: CSSStyleSheet): Promise<string> {
  if (!href) return ownerNode?.textContent ?? "";
  const response = await fetch(href, { headers: { accept: "text/css" } }).catch(() => undefined);
  return response?.ok ? response.text() : "";
}

/** By the text of the rule. A sheet that a script has built rule by rule has no text to ask. */
export async function lostShorthands(rules: Iterable<CSSRule>): Promise<Map<string, string[]>> {
  const sheets = new Set<CSSStyleSheet>();
  for (const rule of rules) {
    const sheet = rule.parentStyleSheet;
    if (
      sheet &&
      !sheets.has(sheet) &&
      rule instanceof CSSStyleRule &&
      /[; ][a-z][\w-]*: (?: ?!important)?;/.test(rule.cssText)
    )
      sheets.add(sheet);
  }
  const sources = await Promise.all([...sheets].map(sourceOf));
  return new Map(sources.flatMap((css) => [...shorthandsIn(css)]));
}
