/** Puts a page's styles for hover or focus in force on all its elements at once, by rewriting their selectors. */

export type Interaction = "hover" | "focus";

const FOCUSABLE = "a[href], button, input, select, textarea, summary, [tabindex], [contenteditable]";

/** Each replacement is as specific as what it replaces. A colon after a backslash is part of a class, as in Tailwind. */
const REWRITES: Record<Interaction, [RegExp, string][]> = {
  hover: [[/(?<!\\):hover(?![\w-])/g, ":is(:hover, *)"]],
  focus: [
    [/(?<!\\):focus(-visible)?(?![\w-])/g, `:is(:focus, :where(${FOCUSABLE}))`],
    [/(?<!\\):focus-within(?![\w-])/g, `:is(:focus-within, :where(${FOCUSABLE}, :has(${FOCUSABLE})))`],
  ],
};

const UNDER_POINTER = /(?<!\\):(hover|active)(?![\w-])/g;

let forced: Interaction | null = null;
/** With the selectors that they had. */
let rewritten = new Map<CSSStyleRule, string>();

export function forcedSelector(selector: string): string {
  const rewrites = forced ? REWRITES[forced] : [];
  return rewrites.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), selector);
}

function rulesOf(sheet: CSSStyleSheet | null): Iterable<CSSRule> {
  try {
    return sheet?.cssRules ?? [];
  } catch {
    // A sheet of another origin cannot be read.
    return [];
  }
}

function* styleRules(rules: Iterable<CSSRule>): Iterable<CSSStyleRule> {
  for (const rule of rules) {
    if (rule instanceof CSSStyleRule) yield rule;
    if (rule instanceof CSSImportRule) yield* styleRules(rulesOf(rule.styleSheet));
    else if ("cssRules" in rule) yield* styleRules(rule.cssRules as CSSRuleList);
  }
}

function* styleRulesIn(tree: Document | ShadowRoot): Iterable<CSSStyleRule> {
  for (const sheet of [...tree.styleSheets, ...tree.adoptedStyleSheets]) yield* styleRules(rulesOf(sheet));
  for (const { shadowRoot } of tree.querySelectorAll("*")) if (shadowRoot) yield* styleRulesIn(shadowRoot);
}

/** Returns the rules that changed, with the selectors that they had. */
function rewrite(change: (selector: string) => string): Map<CSSStyleRule, string> {
  const before = new Map<CSSStyleRule, string>();
  // Several shadow trees may share one sheet.
  for (const rule of new Set(styleRulesIn(document))) {
    const { selectorText } = rule;
    const selector = change(selectorText);
    if (selector === selectorText) continue;
    before.set(rule, selectorText);
    rule.selectorText = selector;
  }
  return before;
}

/** It matches as if the pointer were elsewhere. */
export const restingSelector = (selector: string): string => selector.replace(UNDER_POINTER, ":not(*)");

/** Reads the page as it is with the pointer elsewhere. Whoever picks an element has the pointer on it. */
export function atRest<T>(read: () => T): T {
  if (!document.querySelector(":hover")) return read();
  const before = rewrite(restingSelector);
  try {
    return read();
  } finally {
    for (const [rule, selector] of before) rule.selectorText = selector;
  }
}

/** Ends what was forced before. Says whether the page has any style for this interaction. */
export function force(interaction: Interaction | null): boolean {
  for (const [rule, selector] of rewritten) rule.selectorText = selector;
  forced = interaction;
  rewritten = interaction ? rewrite(forcedSelector) : new Map();
  return rewritten.size > 0;
}
