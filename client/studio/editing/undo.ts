import { type RefObject, useEffect } from "react";
import { callOn } from "../../api.ts";
import { useLatest } from "../../ui/hooks.tsx";
import { useNotices } from "../../ui/Surface.tsx";
import { useWork } from "../state.ts";

/** Ctrl+Z and Ctrl+Shift+Z, for the design or the variant that is being changed. Returns the same for a frame's keys. */
export function useUndoKeys(
  room: RefObject<HTMLElement>,
  isActive: boolean,
  variant?: string,
): (redo: boolean, variant?: string) => void {
  const [{ design }, { attempt }] = [useWork(), useNotices()];
  const undo = (redo: boolean, variant?: string): void =>
    void attempt<unknown>(() =>
      variant ? callOn(design, "variant_undo", { variant, redo }) : callOn(design, redo ? "snapshot_redo" : "undo", {}),
    );
  const onKeyDown = useLatest((event: KeyboardEvent): void => {
    const target = event.target as HTMLInputElement;
    const isOurs = target === document.body || room.current?.closest(".at-root")?.contains(target);
    // A field keeps the keys while it holds something that the user has typed.
    const isTyping = target.matches("input:read-write, textarea") && target.value !== (target.dataset.saved ?? "");
    const isUndoKey = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
    if (!isActive || !isOurs || isTyping || !isUndoKey || target.closest("dialog:modal form")) return;
    event.preventDefault();
    undo(event.shiftKey, variant);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown.current(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [onKeyDown]);
  return undo;
}
