import type { Rect } from "../../generated/operations.ts";

/** How far a scroller has to move to show the middle of a span, or its start if it is the longer. */
function distance(start: number, length: number, shownStart: number, shownLength: number): number {
  if (start >= shownStart && start + length <= shownStart + shownLength) return 0;
  return start - shownStart - Math.max(0, (shownLength - length) / 2);
}

/**
 * Scrolls the boxes around an element as a user could, and returns the part of it that then shows in the window.
 * The browser's own `scrollIntoView` would also move a box that cuts its content off, and so hide that fault.
 */
export function bringIntoSight(element: Element): Rect {
  const scrollers: Element[] = [];
  for (let box = element.parentElement; box && box !== document.scrollingElement; box = box.parentElement) {
    const { overflowX, overflowY } = getComputedStyle(box);
    const [across, down] = [overflowX, overflowY].map((overflow) => ["auto", "scroll"].includes(overflow));
    if (!(across && box.scrollWidth > box.clientWidth) && !(down && box.scrollHeight > box.clientHeight)) continue;
    const [own, shown] = [element.getBoundingClientRect(), box.getBoundingClientRect()];
    const left = across ? distance(own.x, own.width, shown.x, shown.width) : 0;
    const top = down ? distance(own.y, own.height, shown.y, shown.height) : 0;
    box.scrollBy({ left, top, behavior: "instant" });
    scrollers.push(box);
  }
  const rects = [element, ...scrollers].map((box) => box.getBoundingClientRect());
  const [x, y] = [Math.max(...rects.map(({ left }) => left)), Math.max(...rects.map(({ top }) => top))];
  const w = Math.max(0, Math.min(...rects.map(({ right }) => right)) - x);
  const h = Math.max(0, Math.min(...rects.map(({ bottom }) => bottom)) - y);
  return { x, y, w, h };
}
