import { type RefObject, useEffect } from "react";
import { callOn } from "../../api.ts";
import { language, t } from "../../text/index.ts";
import { useLatest } from "../../ui/hooks.tsx";
import { useNotices } from "../../ui/Surface.tsx";
import { useWork } from "../state.ts";

/** `variant` is the one in whose frame the keys were pressed. */
type Undo = (redo: boolean, variant?: string) => Promise<unknown>;

/** Undoes or redoes the last change. The core knows whether that was made to the design or to a variant. */
export function useUndo(): Undo {
  const [{ design, draft }, { attempt, say }] = [useWork(), useNotices()];
  return (redo, variant) =>
    attempt(async () => {
      const { pins, openPin, enlarged } = draft.get();
      const selected = variant ?? enlarged ?? pins.find(({ id }) => id === openPin)?.variant;
      const { variants } = await (redo ? callOn(design, "redo", {}) : callOn(design, "undo", { selected }));
      if (variants.length === 0) return;
      // The variant may be out of sight, and then nothing else would show what has happened.
      const names = new Intl.ListFormat(language.get()).format(variants);
      say({ text: t(redo ? "variants.redone" : "variants.undone", { names, count: variants.length }) });
    });
}

/** Ctrl+Z and Ctrl+Shift+Z. Returns the same for a frame's keys. */
export function useUndoKeys(room: RefObject<HTMLElement>, isActive: boolean): Undo {
  const undo = useUndo();
  const onKeyDown = useLatest((event: KeyboardEvent): void => {
    const target = event.target as HTMLInputElement;
    const isOurs = target === document.body || room.current?.closest(".at-root")?.contains(target);
    // A field keeps the keys while it holds something that the user has typed.
    const isTyping = target.matches("input:read-write, textarea") && target.value !== (target.dataset.saved ?? "");
    const isUndoKey = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
    if (!isActive || !isOurs || isTyping || !isUndoKey || target.closest("dialog:modal form")) return;
    event.preventDefault();
    void undo(event.shiftKey);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown.current(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [onKeyDown]);
  return undo;
}
