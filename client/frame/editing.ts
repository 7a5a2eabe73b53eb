/** Reads an element for the panel, and tries edits on it. The core decides what the readings mean. */
import type { Matched, Part, Rect, RuleQuery, Trial, Tried } from "../../generated/operations.ts";
import { atRest, restingSelector } from "./interactions.ts";
import { madeAt } from "./makers.ts";
import type { Neighbour } from "./messages.ts";
import { windowWidth } from "./window-box.ts";

const TRIED = "data-atelier-tried";
const MAX_NEIGHBOURS = 200;
const TAILWIND_MS = 1500;

/** As it was before any script could replace it. */
const later = setTimeout;
const sheet = new CSSStyleSheet();

const allElements = (): Element[] => [...document.querySelectorAll(":not(atelier-overlay)")];

function sourceOf(element: Element): number | null {
  const source = element.getAttribute("data-atelier");
  return source === null ? null : Number(source);
}

/** For each rule, a selector that matches nothing if the rule does not apply in this window. */
export function applicable(rules: RuleQuery[]): string[] {
  const applies = ({ media, supports }: RuleQuery): boolean =>
    media.every((query) => matchMedia(query).matches) && supports.every((query) => CSS.supports(query));
  return rules.map((rule) => (applies(rule) ? rule.selector : ":not(*)"));
}

export function select(selector: string): Element[] {
  return CSS.supports(`selector(:is(${selector}))`) ? [...document.querySelectorAll(`:is(${selector})`)] : [];
}

/** As the last reading numbered them. A trial names its elements by these numbers. */
let numbered: Element[] = [];

export function matchedAround(element: Element, rules: RuleQuery[]): Matched {
  const all = allElements();
  numbered = all;
  const numbers = new Map(all.map((other, number) => [other, number]));
  return {
    elements: all.map((other) => ({
      parent: numbers.get(other.parentElement as Element),
      source: sourceOf(other),
      madeAt: madeAt(other),
      tag: other.localName,
      classes: [...other.classList],
    })),
    matches: applicable(rules).map((selector) =>
      select(restingSelector(selector)).flatMap((other) => numbers.get(other) ?? []),
    ),
    node: numbers.get(element) ?? all.length,
    inline: [...((element as HTMLElement).style ?? [])],
    width: windowWidth(),
    dark: document.documentElement.classList.contains("dark") || matchMedia("(prefers-color-scheme: dark)").matches,
    lineHeight: lineHeightOf(element),
  };
}

function lineHeightOf(element: Element): number | null {
  const [lines = "", size = ""] = savedValues(element, ["line-height", "font-size"]);
  return Number.parseFloat(lines) / Number.parseFloat(size) || null;
}

function finishTransitions(): void {
  for (const animation of document.getAnimations()) if (animation instanceof CSSTransition) animation.finish();
}

/** As they will be once the pointer has left, and any transition has ended. */
function computed(element: Element, properties: string[]): string[] {
  const values = atRest(() => {
    finishTransitions();
    const style = getComputedStyle(element);
    return properties.map((property) => style.getPropertyValue(property));
  });
  finishTransitions();
  return values;
}

/** Without the value that is being dragged, which is not saved yet. */
export function savedValues(element: Element, properties: string[]): string[] {
  // Switching the sheet costs two layouts.
  sheet.disabled = properties.length > 0;
  const values = computed(element, properties);
  sheet.disabled = false;
  return values;
}

export function rectOf(element: Element): Rect {
  const { x, y, width: w, height: h } = element.getBoundingClientRect();
  return { x, y, w, h };
}

/** The children of an element that take up room. */
export function neighboursIn(parent: Element | null): Neighbour[] {
  const describe = (element: Element, position: number): Neighbour => ({
    position,
    source: sourceOf(element),
    rect: rectOf(element),
    label: `${element.localName} ${element.textContent.trim().replace(/\s+/g, " ").slice(0, 40)}`,
  });
  const children = [...(parent?.children ?? [])].slice(0, MAX_NEIGHBOURS).map(describe);
  return children.filter(({ rect }) => rect.w > 0 || rect.h > 0);
}

/** Shows styles on some elements while a value is dragged. With no styles, it takes them off. */
export function preview(own: Element | undefined, nodes: number[] | undefined, styles: Record<string, string>): void {
  const all = nodes && allElements();
  const wanted = new Set(Object.keys(styles).length === 0 ? [] : (nodes?.map((node) => all?.[node]) ?? [own]));
  for (const element of select(`[${TRIED}]`)) if (!wanted.delete(element)) element.removeAttribute(TRIED);
  for (const element of wanted) element?.setAttribute(TRIED, "");
  sheet.replaceSync(`[${TRIED}]:not(#a#b#c) { transition: none !important }`);
  const { style } = sheet.cssRules[0] as CSSStyleRule;
  for (const [name, value] of Object.entries(styles)) style.setProperty(name, value, "important");
  if (!document.adoptedStyleSheets.includes(sheet)) document.adoptedStyleSheets.push(sheet);
}

/** Returns the way to put the attribute back. */
export function keepAttribute(element: Element, name: string): () => void {
  const value = element.getAttribute(name);
  return () => (value === null ? element.removeAttribute(name) : element.setAttribute(name, value));
}

/** A browser takes any value that has a `var()` in it, so the tokens are filled in first. */
function isAccepted(element: Element, property: string, value: string): boolean {
  const { style } = element as HTMLElement;
  style.setProperty("--atelier-value", value);
  const filled = value.includes("var(") ? getComputedStyle(element).getPropertyValue("--atelier-value") : value;
  return CSS.supports(property, filled);
}

export async function tryEdit(
  element: Element,
  { styles, sheets, tags, waits, companions }: Trial,
  swapSheets: (sheets: [number, Part[]][]) => void,
): Promise<Tried> {
  const names = [...styles.map(([name]) => name), ...companions];
  sheet.disabled = true;
  const before = computed(element, names);
  const undoWanted = keepAttribute(element, "style");
  const accepted = styles.map(([name, value]) => isAccepted(element, name, value));
  for (const [name, value] of styles) (element as HTMLElement).style.setProperty(name, value, "important");
  const wanted = computed(element, names);
  undoWanted();

  const undoTags = tags.flatMap(({ nodes, added, removed, style }) =>
    (nodes.flatMap((node) => numbered[node] ?? []) as HTMLElement[]).map((tag) => {
      const undo = keepAttribute(tag, style ? "style" : "class");
      if (style) tag.style.cssText += `;${style}`;
      else {
        tag.classList.remove(...removed);
        tag.classList.add(...added);
      }
      return undo;
    }),
  );
  swapSheets(sheets);
  let after = computed(element, names);
  const isReached = (): boolean => styles.every((_, at) => after[at] === wanted[at]);
  for (const limit = performance.now() + (waits ? TAILWIND_MS : 0); !isReached() && performance.now() < limit; ) {
    await new Promise((woken) => later(woken, 10));
    after = computed(element, names);
  }
  const [display = ""] = computed(element, ["display"]);
  for (const undo of undoTags.reverse()) undo();
  swapSheets([]);
  sheet.disabled = false;
  computed(element, []);
  const value = (_: string, at: number): Tried["values"][number] => ({
    before: before[at] ?? "",
    wanted: accepted[at] === false ? null : wanted[at],
    after: after[at] ?? "",
  });
  const values = names.map(value);
  return { values: values.slice(0, styles.length), companions: values.slice(styles.length), display };
}
