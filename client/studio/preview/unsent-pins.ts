/** Keeps the pins that have a note in the core too, so that closing the window loses none. */
import { useEffect } from "react";
import { callOn } from "../../api.ts";
import { type NotedPin, useWork, type Work } from "../state.ts";
import { asNote, hasNote, MAX_PINS } from "./pins.ts";

const TYPING_PAUSE_MS = 400;

/** A pin is stored again when this changes. */
const stateOf = ({ note, variant }: Pick<NotedPin, "note" | "variant">): string => JSON.stringify([note, variant]);

/** Takes in the pins that another window has left, and lets go of those that it has sent. */
async function load({ design, draft }: Work): Promise<void> {
  const stored = (await callOn(design, "pin_list", {})).pins;
  const { pins, keptNotes = {}, openPin } = draft.get();
  const isGone = (pin: NotedPin): boolean =>
    keptNotes[pin.key] === stateOf(pin) && stored.every((other) => other.key !== pin.key);
  const staying = pins.filter((pin) => !isGone(pin));
  const isNew = (key: string): boolean => !(key in keptNotes) && pins.every((pin) => pin.key !== key);
  const added = stored.filter(({ key }) => isNew(key)).slice(0, Math.max(0, MAX_PINS - staying.length));
  if (added.length === 0 && staying.length === pins.length) return;
  const taken = added.map(({ key, pin }) => ({ ...pin, key, isLost: pin.lost, variant: pin.variant ?? undefined }));
  draft.patch({
    pins: [...staying, ...taken].map((pin, index) => ({ ...pin, id: index + 1 })),
    openPin: staying.findIndex(({ id }) => id === openPin) + 1 || undefined,
    keptNotes: { ...keptNotes, ...Object.fromEntries(taken.map((pin) => [pin.key, stateOf(pin)])) },
  });
}

async function save({ design, draft }: Work): Promise<void> {
  const { pins, keptNotes = {} } = draft.get();
  const noted = pins.filter(hasNote);
  const keep = noted
    .filter((pin) => keptNotes[pin.key] !== stateOf(pin))
    .map((pin) => ({ key: pin.key, pin: asNote(pin) }));
  const forget = Object.keys(keptNotes).filter((key) => noted.every((pin) => pin.key !== key));
  if (keep.length + forget.length === 0) return;
  await callOn(design, "pins_keep", { keep, forget });
  draft.patch({ keptNotes: Object.fromEntries(noted.map((pin) => [pin.key, stateOf(pin)])) });
}

export function useUnsentPins(): void {
  const work = useWork();
  useEffect(() => {
    // The window still has its pins if this fails, and the next change tries again.
    let queue = load(work).catch(() => {});
    let timer: ReturnType<typeof setTimeout> | undefined;
    function saveNow(): void {
      clearTimeout(timer);
      queue = queue.then(() => save(work)).catch(() => {});
    }
    const stop = work.draft.subscribe(() => {
      clearTimeout(timer);
      timer = setTimeout(saveNow, TYPING_PAUSE_MS);
    });
    return () => {
      stop();
      saveNow();
    };
  }, [work]);
}
