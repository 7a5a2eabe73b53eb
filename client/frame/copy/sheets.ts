/** The rules that a copy of the page uses. Every URL becomes absolute. */
import { indented, split, withAbsoluteUrls, withoutComments } from "./css-text.ts";

/** A rule for a state is kept if it would apply in that state. */
const STATES =
  /::?(hover|active|focus(-visible|-within)?|visited|checked|disabled|invalid|valid|target|open|placeholder(-shown)?|before|after|marker|selection|backdrop|first-l\w+|file-selector-button|-(webkit|moz)-[\w-]+)(?![\w-])/g;

const BACKGROUND = ["color", "image", "position", "size", "repeat", "attachment", "origin", "clip"].map(
  (name) => `background-${name}`,
);

type Declarations = Pick<CSSStyleDeclaration, "cssText" | "getPropertyValue">;

/** A sheet from another origin keeps its rules to itself. A library's blob is the page's own, though in a sandbox it names no origin. */
export const isReadable = ({ href }: CSSStyleSheet): boolean =>
  !href || href.startsWith("blob:") || new URL(href).origin === location.origin;

export const pageSheets = (): CSSStyleSheet[] =>
  [...document.styleSheets, ...document.adoptedStyleSheets].filter(isReadable);

export function* everyRule(rules: Iterable<CSSRule>): Generator<CSSRule> {
  for (const rule of rules) {
    yield rule;
    if (rule instanceof CSSImportRule && rule.styleSheet && isReadable(rule.styleSheet))
      yield* everyRule(rule.styleSheet.cssRules);
    if (rule instanceof CSSGroupingRule || rule instanceof CSSStyleRule) yield* everyRule(rule.cssRules);
  }
}

function isUsed(selector: string, copy: Document): boolean {
  const plain = selector
    .replace(/:not\((:[\w-]+)\)/g, "")
    .replace(STATES, (state, ...rest) => (selector[rest.at(-2) - 1] === "\\" ? state : ":where(*)"));
  return !CSS.supports(`selector(${plain})`) || copy.querySelector(plain) !== null;
}

function usedRules(rules: CSSRuleList, base: string, copy: Document, isNested = false): string[] {
  const block = (head: string, lines: string[]): string[] =>
    lines.length > 0 ? [`${head} {\n${indented(lines)}\n}`] : [];
  // Chromium writes the shorthand wrongly when layers share one size or position.
  const spelledOut = (line: string, style: Declarations): string[] =>
    line.startsWith("background:") && !line.includes("var(") && split(line, ",").length > 1
      ? BACKGROUND.map(
          (name) => `${name}: ${style.getPropertyValue(name)}${line.endsWith("!important") ? " !important" : ""}`,
        )
      : [line];
  const declarations = (style: Declarations): string[] =>
    split(withoutComments(style.cssText), ";")
      .flatMap((line) => spelledOut(line, style))
      .map((line) => withAbsoluteUrls(line, base))
      .filter((line) => !line.includes(": initial, "))
      .filter((line) => !line.endsWith(":") || line.startsWith("--"))
      .map((line) => `${line};`);
  return [...rules].flatMap((rule) => {
    const head = rule.cssText.slice(0, rule.cssText.indexOf("{")).trim();
    if (rule instanceof CSSImportRule)
      return rule.styleSheet && isReadable(rule.styleSheet) ? usedSheet(rule.styleSheet, copy) : [rule.cssText];
    if (rule instanceof CSSStyleRule) {
      const selectors = split(rule.selectorText, ",").filter((selector) => isNested || isUsed(selector, copy));
      return selectors.length > 0
        ? block(selectors.join(",\n"), [...declarations(rule.style), ...usedRules(rule.cssRules, base, copy, true)])
        : [];
    }
    if (rule instanceof CSSFontFaceRule) {
      const family = rule.style.getPropertyValue("font-family").replaceAll('"', "");
      const isLoaded = [...document.fonts].some(
        (face) => face.family.replaceAll('"', "") === family && face.status === "loaded",
      );
      const sources = split(rule.style.getPropertyValue("src"), ",");
      const best = sources.find((source) => source.includes("woff2")) ?? sources.join(", ");
      const lines = declarations(rule.style).map((line) =>
        line.startsWith("src:") ? `src: ${withAbsoluteUrls(best, base)};` : line,
      );
      return isLoaded ? block("@font-face", lines) : [];
    }
    if (rule instanceof CSSKeyframesRule) {
      const isPlayed = [...document.querySelectorAll("*")].some((element) =>
        getComputedStyle(element).animationName.includes(rule.name),
      );
      return isPlayed ? [withoutComments(rule.cssText)] : [];
    }
    if (rule instanceof CSSMediaRule && rule.conditionText === "print") return [];
    return rule instanceof CSSGroupingRule
      ? block(head, usedRules(rule.cssRules, base, copy, isNested))
      : [withAbsoluteUrls(withoutComments(rule.cssText), base)];
  });
}

export function usedSheet(sheet: CSSStyleSheet, copy: Document): string[] {
  const rules = sheet.disabled ? [] : usedRules(sheet.cssRules, sheet.href ?? document.baseURI, copy);
  return sheet.media.length > 0 && rules.length > 0
    ? [`@media ${sheet.media.mediaText} {\n${indented(rules)}\n}`]
    : rules;
}
