/** The pins of a draft, and the request that they become. */
import type { Picked, PinPlace } from "../../../generated/operations.ts";
import { callOn } from "../../api.ts";
import type { Preview } from "../../shell/types.ts";
import type { Store } from "../../ui/store.ts";
import type { Device } from "../devices.ts";
import type { Draft, NotedPin, Work } from "../state.ts";

export const MAX_PINS = 50;

export const hasNote = ({ note }: NotedPin): boolean => note.trim() !== "";

function sighting(element: Picked, { hash, bundle }: Preview): Pick<NotedPin, "element" | "hash" | "line" | "isLost"> {
  return { element, hash, line: bundle.lines[element.source ?? -1], isLost: false };
}

/** Numbers pins as the request will, and drops those that were left without a note. */
function settle(draft: Store<Draft>, pins: NotedPin[], open?: NotedPin): void {
  const kept = pins.filter((pin) => pin === open || hasNote(pin));
  draft.patch({ pins: kept.map((pin, index) => ({ ...pin, id: index + 1 })), openPin: open && kept.indexOf(open) + 1 });
}

export function addPin(draft: Store<Draft>, element: Picked, preview: Preview, device: Device): boolean {
  const { pins } = draft.get();
  if (pins.filter(hasNote).length >= MAX_PINS) return false;
  const pin = { id: 0, page: preview.page, device, note: "", ...sighting(element, preview) };
  settle(draft, [...pins, pin], pin);
  return true;
}

/** With no id, closes the editor. */
export function openPin(draft: Store<Draft>, id?: number): void {
  const { pins } = draft.get();
  settle(
    draft,
    pins,
    pins.find((pin) => pin.id === id),
  );
}

export function removePin(draft: Store<Draft>, id: number): void {
  settle(
    draft,
    draft.get().pins.filter((pin) => pin.id !== id),
  );
}

export function writeNote(draft: Store<Draft>, id: number, note: string): void {
  draft.patch({ pins: draft.get().pins.map((pin) => (pin.id === id ? { ...pin, note } : pin)) });
}

export function followPins(draft: Store<Draft>, places: PinPlace[], preview: Preview): void {
  const follow = (pin: NotedPin): NotedPin => {
    const place = places.find(({ id }) => id === pin.id && pin.page === preview.page);
    if (!place) return pin;
    return place.element ? { ...pin, ...sighting(place.element, preview) } : { ...pin, isLost: true };
  };
  if (places.length > 0) draft.patch({ pins: draft.get().pins.map(follow) });
}

/** Writes the request. If it is sent too, its pins are done with. */
export async function submitPins({ design, draft }: Work, send?: (prompt: string) => Promise<void>): Promise<void> {
  const pins = draft.get().pins.map(({ page, hash, device, element, note }) => ({ page, hash, device, element, note }));
  const { prompt } = await callOn(design, "edit_request", { pins });
  if (!send) return;
  await send(prompt);
  settle(draft, draft.get().pins.slice(pins.length));
}

export function labelOf({ anchor: { tag, id, classes } }: Picked): string {
  return tag + (id ? `#${id}` : classes[0] ? `.${classes[0]}` : "");
}
