/** An edit is tried on the selected element as the preview shows it, so neither may change until it is saved. */
import { useRef, useState } from "react";

export interface Saving {
  isSaving: boolean;
  /** The edit resolves to whether it was made. */
  track(edit: Promise<boolean>): Promise<boolean>;
  /** Saves what is typed in the panel, and then goes on. If an edit fails, the panel stays to say why. */
  before(goOn: () => void): void;
}

export function useSaving(): Saving {
  const pending = useRef(new Set<Promise<boolean>>()).current;
  const [isSaving, setSaving] = useState(false);
  return {
    isSaving,
    track(edit) {
      pending.add(edit);
      setSaving(true);
      return edit.finally(() => {
        pending.delete(edit);
        setSaving(pending.size > 0);
      });
    },
    before(goOn) {
      // A field saves as it loses the focus, which picking in the preview does not take.
      document.querySelector<HTMLElement>(".at-properties :is(input, textarea):focus")?.blur();
      if (pending.size === 0) goOn();
      else void Promise.all(pending).then((made) => made.every(Boolean) && goOn());
    },
  };
}

/** The value as it was when the saving began. */
export function useHeld<T>(value: T, { isSaving }: Saving): T {
  const held = useRef(value);
  if (!isSaving) held.current = value;
  return held.current;
}
