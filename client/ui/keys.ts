import type { KeyboardEvent } from "react";

/** Safari sends the key that ends a composition just after `compositionend`, as an ordinary key. */
const AFTER_COMPOSITION_MS = 10;

let compositionEnded = Number.NEGATIVE_INFINITY;

/** Returns the way to stop. */
export function watchCompositions(): () => void {
  const note = ({ timeStamp }: Event): void => {
    compositionEnded = timeStamp;
  };
  addEventListener("compositionend", note, true);
  return () => removeEventListener("compositionend", note, true);
}

/** Whether the key belongs to an input method, and not to us. */
export function isComposing({ nativeEvent: { isComposing, timeStamp } }: KeyboardEvent): boolean {
  return isComposing || timeStamp - compositionEnded < AFTER_COMPOSITION_MS;
}

/** Enter, but not Shift+Enter. */
export function isSubmitKey(event: KeyboardEvent): boolean {
  return event.key === "Enter" && !event.shiftKey && !isComposing(event);
}

/** Escape also closes the harness's dialogs, so it goes no further once it has been used. */
export function onEscape(event: KeyboardEvent, action: () => void): void {
  if (event.key !== "Escape" || isComposing(event)) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}
