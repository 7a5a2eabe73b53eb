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

let forced: Interaction | null = null;
/** With the selectors that they had. */
const rewritten = new Map<CSSStyleRule, string>();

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

function rewrite(rules: Iterable<CSSRule>): void {
  for (const rule of rules) {
    // Several shadow trees may share one sheet.
    if (rule instanceof CSSStyleRule && !rewritten.has(rule)) {
      const { selectorText } = rule;
      const selector = forcedSelector(selectorText);
      if (selector !== selectorText) {
        rewritten.set(rule, selectorText);
        rule.selectorText = selector;
      }
    }
    if (rule instanceof CSSImportRule) rewrite(rulesOf(rule.styleSheet));
    else if ("cssRules" in rule) rewrite(rule.cssRules as CSSRuleList);
  }
}

function rewriteIn(tree: Document | ShadowRoot): void {
  for (const sheet of [...tree.styleSheets, ...tree.adoptedStyleSheets]) rewrite(rulesOf(sheet));
  for (const { shadowRoot } of tree.querySelectorAll("*")) if (shadowRoot) rewriteIn(shadowRoot);
}

/** Ends what was forced before. Says whether the page has any style for this interaction. */
export function force(interaction: Interaction | null): boolean {
  for (const [rule, selector] of rewritten) rule.selectorText = selector;
  rewritten.clear();
  forced = interaction;
  if (interaction) rewriteIn(document);
  return rewritten.size > 0;
}
