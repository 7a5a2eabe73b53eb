import type { PointerEvent } from "react";

/** Less than this is a click. */
const SLACK = 2;

interface Drag {
  move(by: { x: number; y: number }, event: globalThis.PointerEvent): void;
  /** Not called unless it has moved. Escape and a lost pointer end it unfinished. */
  end(isFinished: boolean): void;
}

/** A frame in another process takes even a captured pointer, so frames are out of its reach until the drag ends. */
export function startDrag(start: PointerEvent<HTMLElement>, { move, end }: Drag): void {
  if (start.button !== 0) return;
  const [element, listening] = [start.currentTarget, new AbortController()];
  const options = { signal: listening.signal, capture: true };
  let hasMoved = false;
  const finish = (isFinished: boolean): void => {
    listening.abort();
    root?.removeAttribute("data-dragging");
    if (hasMoved) end(isFinished);
  };
  const onMove = (event: globalThis.PointerEvent): void => {
    const by = { x: event.clientX - start.clientX, y: event.clientY - start.clientY };
    hasMoved ||= Math.hypot(by.x, by.y) > SLACK;
    if (hasMoved) move(by, event);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    finish(false);
  };
  const root = element.closest(".at-root");
  root?.setAttribute("data-dragging", "");
  element.setPointerCapture(start.pointerId);
  addEventListener("pointermove", onMove, options);
  addEventListener("pointerup", () => finish(true), options);
  addEventListener("pointercancel", () => finish(false), options);
  addEventListener("keydown", onKey, options);
}
