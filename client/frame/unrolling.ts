/** Lays a page out for a picture of all of it. */
import { scrolledY, windowHeight, windowWidth } from "./window-box.ts";

/** The main scroller of an app shell fills at least this share of the screen. */
const MAIN_SHARE = 0.3;
/** A bar may stand on another. */
const NEAR_BOTTOM = 120;

const allElements = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>("body, body *")];

/** How much of the page lies out of sight in its main scroller. */
export function hiddenHeight(): number {
  const modal = document.querySelector(":modal");
  const hidden = allElements().map((element) => {
    const more = element.scrollHeight - element.clientHeight;
    const isMain =
      more > 1 && element.clientWidth * element.clientHeight >= windowWidth() * windowHeight() * MAIN_SHARE;
    const scrolls = isMain && ["auto", "scroll"].includes(getComputedStyle(element).overflowY);
    return scrolls && (modal?.contains(element) ?? true) ? more : 0;
  });
  return hidden.reduce((most, more) => Math.max(most, more), 0);
}

/** Whether the window cuts off what lies to the right of it. The body's `overflow` is the window's, unless the root has one. */
export function hidesSideways(): boolean {
  const styles = [document.documentElement, document.body].filter(Boolean).map((element) => getComputedStyle(element));
  const overflow = styles.find(({ overflowX }) => overflowX !== "visible")?.overflowX ?? "";
  return ["hidden", "clip"].includes(overflow) && overflowAtLeft() === 0;
}

/** A page that starts at the right overflows to the left of the window. */
export function overflowAtLeft(): number {
  const startsAtRight = getComputedStyle(document.body ?? document.documentElement).direction === "rtl";
  return startsAtRight ? (document.scrollingElement ?? document.documentElement).scrollWidth - windowWidth() : 0;
}

/** A picture shows what is fixed where the first screen has it, which for a bottom bar is across the middle. */
export function moveBarsToEnd(): void {
  const below = document.documentElement.scrollHeight - windowHeight() - scrolledY();
  if (below <= 0 || document.querySelector(":modal")) return;
  for (const element of allElements()) {
    const { position, bottom: inset } = getComputedStyle(element);
    if (position !== "fixed" && position !== "sticky") continue;
    const { top, bottom, height } = element.getBoundingClientRect();
    const isAtBottom = bottom > windowHeight() - NEAR_BOTTOM && top < windowHeight();
    if (position === "sticky") {
      if (inset !== "auto" && isAtBottom) element.style.setProperty("position", "static", "important");
    } else if (isAtBottom && top > windowHeight() / 2) {
      element.style.setProperty("translate", `0 ${below}px`, "important");
    } else if (isAtBottom && bottom >= windowHeight() - 1) {
      element.style.setProperty("height", `${height + below}px`, "important");
    }
  }
}

/** With `content-visibility: auto`, what is far from the screen is not drawn, and has a guessed size. */
export function drawSkippedContent(): void {
  const skipping = allElements().filter((element) => getComputedStyle(element).contentVisibility === "auto");
  for (const element of skipping) {
    const { contain, overflow } = getComputedStyle(element);
    // It stays contained, as it is when it comes into view. The rules know of clipping by `overflow` alone.
    if (contain === "none") element.style.setProperty("contain", "content", "important");
    if (overflow === "visible") element.style.setProperty("overflow", "clip", "important");
    element.style.setProperty("content-visibility", "visible", "important");
  }
}
