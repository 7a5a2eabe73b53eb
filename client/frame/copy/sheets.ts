/** The rules that a copy of the page uses. Every URL becomes absolute. */
import { hashOf, split, withAbsoluteUrls, withoutComments } from "./css-text.ts";
import { type Rule, styledBy, written } from "./rules.ts";
import { hasNoValue } from "./shorthands.ts";
import type { Tree } from "./trees.ts";

const BACKGROUND = ["color", "image", "position", "size", "repeat", "attachment", "origin", "clip"].map(
  (name) => `background-${name}`,
);

type Declarations = Pick<CSSStyleDeclaration, "cssText" | "getPropertyValue">;

/** A sheet from another origin keeps its rules to itself. A library's blob is the page's own, though in a sandbox it names no origin. */
export const isReadable = ({ href }: CSSStyleSheet): boolean =>
  !href || href.startsWith("blob:") || new URL(href).origin === location.origin;

export const sheetsOf = (tree: Tree): CSSStyleSheet[] =>
  [...tree.styleSheets, ...tree.adoptedStyleSheets].filter(isReadable);

export function* everyRule(rules: Iterable<CSSRule>): Generator<CSSRule> {
  for (const rule of rules) {
    yield rule;
    if (rule instanceof CSSImportRule && rule.styleSheet && isReadable(rule.styleSheet))
      yield* everyRule(rule.styleSheet.cssRules);
    if (rule instanceof CSSGroupingRule || rule instanceof CSSStyleRule) yield* everyRule(rule.cssRules);
  }
}

/** Chromium writes the shorthand wrongly when layers share one size or position. */
function spelledOut(line: string, style: Declarations): string[] {
  if (!line.startsWith("background:") || line.includes("var(") || split(line, ",").length === 1) return [line];
  const priority = line.endsWith("!important") ? " !important" : "";
  return BACKGROUND.map((name) => `${name}: ${style.getPropertyValue(name)}${priority}`);
}

const declarationsOf = (style: Declarations, base: string): string[] =>
  split(withoutComments(style.cssText), ";")
    .flatMap((line) => spelledOut(line, style))
    .map((line) => withAbsoluteUrls(line, base))
    .filter((line) => !line.includes(": initial, "))
    .filter((line) => !hasNoValue(line))
    .map((line) => `${line};`);

function fontFace(rule: CSSFontFaceRule, base: string): string | undefined {
  const family = rule.style.getPropertyValue("font-family").replaceAll('"', "");
  if (![...document.fonts].some((face) => face.family.replaceAll('"', "") === family && face.status === "loaded"))
    return undefined;
  const sources = split(rule.style.getPropertyValue("src"), ",");
  const best = sources.find((source) => source.includes("woff2")) ?? sources.join(", ");
  const body = declarationsOf(rule.style, base).map((line) =>
    line.startsWith("src:") ? `src: ${withAbsoluteUrls(best, base)};` : line,
  );
  return written([{ key: "", selectors: ["@font-face"], body }])[0];
}

/** No element of a copy is ever defined. This always holds, and is as specific. */
const asIfDefined = (selectors: string): string => selectors.replace(/(?<!\\):defined\b/g, ":nth-child(n)");

/** What only the running page can tell about its rules. */
export interface RuleFacts {
  playedAnimations: Set<string>;
  /** By the text of their rule. */
  lostShorthands: Map<string, string[]>;
}

interface Place {
  around: string[];
  base: string;
  /** In another style rule, whose selector has been tested. */
  isNested: boolean;
}

/** Reads the rules for one tree of a copy. */
export class RuleReader {
  readonly #tree: Tree;
  readonly #facts: RuleFacts;
  readonly #variantsOf: (list: string) => [list: string, query: string][];
  readonly #counts = new Map<string, number>();

  /** `variantsOf` gives what stands for a list of selectors in the copy, each with its media query. */
  constructor(tree: Tree, facts: RuleFacts, variantsOf: (list: string) => [string, string][]) {
    this.#tree = tree;
    this.#facts = facts;
    this.#variantsOf = variantsOf;
  }

  ofSheet(sheet: CSSStyleSheet, outer: string[] = []): Rule[] {
    if (sheet.disabled) return [];
    const around = sheet.media.length > 0 ? [...outer, `@media ${sheet.media.mediaText}`] : outer;
    return this.ofRules(sheet.cssRules, { around, base: sheet.href ?? document.baseURI, isNested: false });
  }

  ofRules(rules: Iterable<CSSRule>, place: Place): Rule[] {
    return [...rules].flatMap((rule) => this.#ofRule(rule, place));
  }

  #keyOf(text: string, around: string[]): string {
    const whole = `${around.join()} ${text}`;
    const key = `${hashOf(whole)}.${whole.length}`;
    const count = this.#counts.get(key) ?? 0;
    this.#counts.set(key, count + 1);
    return `${key}.${count}`;
  }

  #ofRule(rule: CSSRule, place: Place): Rule[] {
    const { around, base } = place;
    if (rule instanceof CSSStyleRule) return this.#ofStyleRule(rule, place);
    if (rule instanceof CSSImportRule && rule.styleSheet && isReadable(rule.styleSheet))
      return this.ofSheet(rule.styleSheet, rule.layerName === null ? around : [...around, `@layer ${rule.layerName}`]);
    if (rule instanceof CSSMediaRule && rule.conditionText === "print") return [];
    if (rule instanceof CSSGroupingRule) {
      const head = rule.cssText.slice(0, rule.cssText.indexOf("{")).trim();
      return this.ofRules(rule.cssRules, { ...place, around: [...around, head] });
    }
    const key = this.#keyOf(rule.cssText, around);
    if (rule instanceof CSSKeyframesRule && !this.#facts.playedAnimations.has(rule.name)) return [{ key }];
    const text =
      rule instanceof CSSFontFaceRule ? fontFace(rule, base) : withAbsoluteUrls(withoutComments(rule.cssText), base);
    return [text === undefined ? { key } : { key, around, body: [text] }];
  }

  #ofStyleRule(rule: CSSStyleRule, place: Place): Rule[] {
    return this.#variantsOf(asIfDefined(rule.selectorText)).map(([list, query]) => {
      const around = query ? [...place.around, `@media ${query}`] : place.around;
      const key = this.#keyOf(`${list} ${rule.cssText}`, around);
      const isUsed = (selector: string): boolean => place.isNested || styledBy(selector, this.#tree)?.length !== 0;
      const selectors = split(list, ",").filter(isUsed);
      if (selectors.length === 0) return { key };
      const nested = written(this.ofRules(rule.cssRules, { ...place, around: [], isNested: true }));
      const lost = (this.#facts.lostShorthands.get(rule.cssText) ?? []).map((line) => `${line};`);
      const body = [...lost, ...declarationsOf(rule.style, place.base), ...nested];
      return body.length > 0 ? { key, around, selectors, body } : { key };
    });
  }
}
