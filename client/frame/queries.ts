/** What the page's sheets and scripts ask about the width of the window, and of their containers. */
import { everyRule, isReadable } from "./copy/sheets.ts";

const askedByScripts = new Set<string>();
let containers: Element[] = [];

const nativeMatchMedia = matchMedia;
window.matchMedia = (condition) => {
  askedByScripts.add(String(condition));
  return nativeMatchMedia(condition);
};

export const queriesOfScripts = (): string[] => [...askedByScripts];

export function scriptsAskForWidth(): boolean {
  return [...askedByScripts].some((condition) => /width|height|orientation|aspect/.test(condition));
}

/** Unlike `matchMedia`, it does not count as a question of the page's. */
export const mediaList = (condition: string): MediaQueryList => nativeMatchMedia(condition);

export function* treesFrom(root: Document | ShadowRoot): Generator<Document | ShadowRoot> {
  yield root;
  for (const { shadowRoot } of root.querySelectorAll("*")) if (shadowRoot) yield* treesFrom(shadowRoot);
}

export function queries(): { media: string[]; ofScripts: string[]; containers: string[] } {
  const trees = [...treesFrom(document)];
  const sheets = new Set(trees.flatMap((tree) => [...tree.styleSheets, ...tree.adoptedStyleSheets]));
  const media = new Set([...askedByScripts, ...[...sheets].map((sheet) => sheet.media.mediaText)]);
  const ofContainers = new Set<string>();
  for (const sheet of [...sheets].filter(isReadable)) {
    for (const rule of everyRule(sheet.cssRules)) {
      if (rule instanceof CSSMediaRule || rule instanceof CSSImportRule) media.add(rule.media.mediaText);
      else if (rule instanceof CSSContainerRule) ofContainers.add(rule.containerQuery);
    }
  }
  const isContainer = (element: Element): boolean => getComputedStyle(element).containerType !== "normal";
  containers =
    ofContainers.size > 0 ? trees.flatMap((tree) => [...tree.querySelectorAll("*")].filter(isContainer)) : [];
  return {
    media: [...media],
    ofScripts: [...askedByScripts],
    containers: containers.length > 0 ? [...ofContainers] : [],
  };
}

/** Inside their padding, where a query measures them. It knows the containers that `queries` last found. */
export function containerWidths(): number[] {
  return containers.map((element) => {
    const style = getComputedStyle(element);
    const sides = [style.paddingLeft, style.paddingRight, style.borderLeftWidth, style.borderRightWidth];
    return sides.reduce((width, side) => width - (Number.parseFloat(side) || 0), element.getBoundingClientRect().width);
  });
}
