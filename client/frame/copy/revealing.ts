/** Brings out the content that a page hides until the user scrolls to it. A copy has no script to do that. */
import { nextPaint, sleep } from "../show.ts";
import { windowHeight } from "../window-box.ts";
import { MIN_OPACITY } from "./view.ts";

/** Libraries answer scrolling at most ten times a second. */
const ANSWER_MS = 120;
const MAX_STOPS = 40;
/** The share of the window, at its top and its bottom, in which a page may not yet reveal anything. */
const EDGE = 0.2;
const ANIMATED = ["opacity", "visibility", "transform", "translate", "scale", "rotate", "filter", "clip-path"];

/** By a style of its own, and not one that it inherits. */
function isFaded(element: Element): boolean {
  const { opacity, visibility } = getComputedStyle(element);
  const outer = getComputedStyle(element.parentElement ?? element);
  return Number(opacity) < MIN_OPACITY || (visibility !== "visible" && outer.visibility === "visible");
}

/** A button that leads back to the top also appears on scrolling, but it has no place of its own in the page. */
function hasOwnPlace(element: Element): boolean {
  if (!element.checkVisibility() || getComputedStyle(element).position === "absolute") return false;
  for (let outer: Element | null = element; outer; outer = outer.parentElement) {
    const { position } = getComputedStyle(outer);
    const isShell = position === "fixed" && outer.clientHeight >= windowHeight();
    if (position === "sticky" || (position === "fixed" && !isShell)) return false;
  }
  return true;
}

function isWellInView(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return top < windowHeight() * (1 - EDGE) && bottom > windowHeight() * EDGE;
}

/** What the page hides again on scrolling back is pinned as it was seen. `holdStill` ends the transitions. */
export async function revealByScrolling(holdStill: () => void): Promise<null> {
  async function answered(): Promise<void> {
    await nextPaint();
    await sleep(ANSWER_MS);
    holdStill();
  }
  const faded = [...document.querySelectorAll<HTMLElement>("body *")].filter(isFaded).filter(hasOwnPlace);
  const waiting = new Set(faded.filter((element) => !isWellInView(element)));
  const starts = new Map<Element, ScrollToOptions>();
  const revealed = new Map<HTMLElement, string[]>();
  let stops = 0;
  for (const target of waiting) {
    if (++stops > MAX_STOPS) break;
    for (let outer = target.parentElement; outer; outer = outer.parentElement)
      if (!starts.has(outer)) starts.set(outer, { left: outer.scrollLeft, top: outer.scrollTop });
    target.scrollIntoView({ behavior: "instant", block: "center" });
    await answered();
    for (const element of faded) {
      if (isWellInView(element)) waiting.delete(element);
      const style = getComputedStyle(element);
      const [bestOpacity = 0] = revealed.get(element) ?? [];
      if (isFaded(element) || Number(style.opacity) <= Number(bestOpacity)) continue;
      const values = ANIMATED.map((name) => style.getPropertyValue(name));
      revealed.set(element, values);
    }
  }
  if (stops === 0) return null;
  for (const [scroller, start] of starts) scroller.scrollTo({ ...start, behavior: "instant" });
  await answered();
  for (const [element, values] of revealed) {
    if (!isFaded(element)) continue;
    const style = getComputedStyle(element);
    for (const [position, name] of ANIMATED.entries())
      if (style.getPropertyValue(name) !== values[position])
        element.style.setProperty(name, values[position] ?? "", "important");
  }
  holdStill();
  return null;
}
