/** Finds the elements whose style follows the size of the window or of a container, even between two breakpoints. */
import { isReadable } from "./copy/sheets.ts";

export type Tree = Document | ShadowRoot;

/** A length in a unit of the window or of a container, or a value with a condition of its own. */
const FLUID_VALUE = /[\d.](?:[sld]?v|cq)(?:w|h|i|b|min|max)\b|\bif\(/i;
/** No other element's style follows from these, unless it says `inherit`. */
const OWN_PROPERTY = /^(?:(?:min-|max-)?(?:width|height)|margin|padding|inset|top|right|bottom|left|gap|grid-)/;
const PSEUDO_ELEMENT = /(?<!\\)(?:::[\w-]+(?:\([^)]*\))?|:(?:before|after|first-line|first-letter)\b)/g;
const NESTING = /(?<!\\)&/g;
const VARIABLE = /var\(\s*(--[^\s,)]+)/g;
const EVERY_ELEMENT = "*";

type Declaration = [property: string, value: string];

/** What may differ: nothing, the element's own style, or that of all inside it too. */
type Reach = "none" | "own" | "subtree";

interface Styling {
  tree: Tree;
  /** Of the elements that it styles, or whose pseudo-elements it styles. */
  selector: string;
  declarations: Declaration[];
  /** It may apply at one width and not at the next, or it cannot be read. */
  isUncertain: boolean;
}

interface Around extends Omit<Styling, "declarations"> {
  isScoped: boolean;
  loadsRemoteSheets: boolean;
}

export const sheetsOf = (tree: Tree): CSSStyleSheet[] => [...tree.styleSheets, ...tree.adoptedStyleSheets];

function declarationsIn(css: string): Declaration[] {
  return css.split(";").map((line) => [line.slice(0, line.indexOf(":")).trim(), line.slice(line.indexOf(":") + 1)]);
}

function selectorOf(rule: CSSStyleRule, { selector, isScoped }: Around): string {
  if (isScoped) return EVERY_ELEMENT;
  return rule.selectorText.replace(PSEUDO_ELEMENT, ":where(*)").replace(NESTING, () => `:is(${selector})`);
}

function* stylingsInSheet(sheet: CSSStyleSheet, around: Around): Generator<Styling> {
  if (isReadable(sheet)) yield* stylingsIn(sheet.cssRules, around);
  else if (around.loadsRemoteSheets) yield { ...around, declarations: [], isUncertain: true };
}

function* stylingsIn(rules: CSSRuleList, around: Around): Generator<Styling> {
  for (const rule of rules) {
    if (rule instanceof CSSStyleRule) {
      const inside = { ...around, selector: selectorOf(rule, around) };
      yield { ...inside, declarations: declarationsIn(rule.style.cssText) };
      yield* stylingsIn(rule.cssRules, inside);
    } else if (rule instanceof CSSImportRule) {
      if (rule.styleSheet) yield* stylingsInSheet(rule.styleSheet, around);
    } else if (rule instanceof CSSGroupingRule) {
      const isUncertain = around.isUncertain || rule instanceof CSSContainerRule;
      yield* stylingsIn(rule.cssRules, { ...around, isUncertain, isScoped: around.isScoped || "start" in rule });
    } else if (rule.constructor.name === "CSSNestedDeclarations") {
      yield { ...around, declarations: declarationsIn((rule as CSSStyleRule).style.cssText) };
    }
  }
}

function matching(tree: Tree, selector: string): Element[] {
  // `:host` and `::slotted` style what a search of the tree does not find.
  if (tree instanceof ShadowRoot) return [tree.host];
  try {
    return [...tree.querySelectorAll(selector)];
  } catch {
    return [...tree.querySelectorAll(EVERY_ELEMENT)];
  }
}

/** It knows the sheets as they were when it was made. */
export class FluidStyles {
  /** A selector asks what an element holds, so a change inside one may restyle any other. */
  readonly usesHas: boolean;
  readonly #trees: Tree[];
  readonly #variables = new Set<string>();
  readonly #fluid: [Styling, Reach][];

  /** Unless it `loadsRemoteSheets`, a sheet of another origin is there but has no rules. */
  constructor(trees: Tree[], loadsRemoteSheets: boolean) {
    this.#trees = trees;
    const stylings = trees.flatMap((tree) => {
      const around = { tree, selector: EVERY_ELEMENT, isUncertain: false, isScoped: false, loadsRemoteSheets };
      return sheetsOf(tree).flatMap((sheet) => [...stylingsInSheet(sheet, around)]);
    });
    this.usesHas = stylings.some(({ selector }) => selector.includes(":has("));
    this.#findVariables(stylings.flatMap(({ declarations }) => declarations));
    const reachOf = ({ tree, declarations, isUncertain }: Styling): Reach => {
      const reach = isUncertain ? "subtree" : this.#reachOf(declarations.filter(([name]) => !name.startsWith("--")));
      return reach === "own" && tree !== document ? "subtree" : reach;
    };
    this.#fluid = stylings
      .map((styling): [Styling, Reach] => [styling, reachOf(styling)])
      .filter(([, reach]) => reach !== "none");
  }

  elements(): { own: Element[]; subtree: Element[] } {
    const found: Record<Reach, Set<Element>> = { none: new Set(), own: new Set(), subtree: new Set() };
    for (const [{ tree, selector }, reach] of this.#fluid) {
      for (const element of matching(tree, selector)) found[reach].add(element);
    }
    for (const element of this.#trees.flatMap((tree) => [...tree.querySelectorAll("[style]")])) {
      found[this.#reachOf(declarationsIn(element.getAttribute("style") ?? ""))].add(element);
    }
    return { own: [...found.own], subtree: [...found.subtree] };
  }

  #isFluid(value: string): boolean {
    if (FLUID_VALUE.test(value)) return true;
    return this.#variables.size > 0 && [...value.matchAll(VARIABLE)].some(([, name = ""]) => this.#variables.has(name));
  }

  /** A variable is fluid if any of its values is, also by way of other variables. */
  #findVariables(declarations: Declaration[]): void {
    const definitions = declarations.filter(([name]) => name.startsWith("--"));
    for (let known = -1; known !== this.#variables.size; ) {
      known = this.#variables.size;
      for (const [name, value] of definitions) if (this.#isFluid(value)) this.#variables.add(name);
    }
  }

  #reachOf(declarations: Declaration[]): Reach {
    const fluid = declarations.filter(
      ([name, value]) => this.#isFluid(value) || (value.includes("inherit") && OWN_PROPERTY.test(name)),
    );
    if (fluid.length === 0) return "none";
    return fluid.every(([name]) => OWN_PROPERTY.test(name)) ? "own" : "subtree";
  }
}
