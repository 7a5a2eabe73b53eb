/** The pins of a draft, and the request that they become. */
import type { NoteInput, Picked, PinPlace, TextPlace } from "../../../generated/operations.ts";
import { callOn, type DesignRef, toApiError } from "../../api.ts";
import type { Preview, StageHandle } from "../../shell/types.ts";
import { type Key, t } from "../../text/index.ts";
import { Store } from "../../ui/store.ts";
import type { Deliver } from "../agent/send.ts";
import type { Device } from "../devices.ts";
import type { Draft, NotedPin, Work } from "../state.ts";

export const MAX_PINS = 50;
const RECENT_VERSIONS = 20;

type Where = Pick<NotedPin, "device" | "variant" | "variantName">;

export const hasNote = ({ note }: NotedPin): boolean => note.trim() !== "";

function sighting(element: Picked, { hash, bundle }: Preview): Pick<NotedPin, "element" | "hash" | "line" | "isLost"> {
  return { element, hash, line: bundle.lines[element.source ?? -1], isLost: false };
}

/** The user has opened a pin, and its note has yet to take the keyboard. A pin that follows an edit never asks for it. */
export const noteWantsFocus = new Store(false);

/** Numbers pins as the request will, and drops those that were left without a note. */
function settle(draft: Store<Draft>, pins: NotedPin[], open?: NotedPin): void {
  const kept = pins.filter((pin) => pin === open || hasNote(pin));
  draft.patch({ pins: kept.map((pin, index) => ({ ...pin, id: index + 1 })), openPin: open && kept.indexOf(open) + 1 });
  noteWantsFocus.set(open !== undefined);
}

export function addPin(draft: Store<Draft>, element: Picked, preview: Preview, where: Where): boolean {
  const { pins } = draft.get();
  if (pins.filter(hasNote).length >= MAX_PINS) return false;
  const key = `${Date.now()}-${Math.random()}`;
  const pin = { id: 0, key, page: preview.page, ...where, note: "", ...sighting(element, preview) };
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

export function patchPin(draft: Store<Draft>, id: number, change: Partial<NotedPin>): void {
  draft.patch({ pins: draft.get().pins.map((pin) => (pin.id === id ? { ...pin, ...change } : pin)) });
}

/** A pin follows the device on show until it has a note, which is then about that device. */
export function keepRules(draft: Store<Draft>, id: number, device: Device, rules: NotedPin["rules"]): void {
  const pin = draft.get().pins.find((pin) => pin.id === id);
  if (pin && (pin.device === device || !hasNote(pin))) patchPin(draft, id, { device, rules });
}

/** With the numbers that their pins have now. A pin may have gone, and left its number to another. */
export function renumbered(draft: Store<Draft>, places: PinPlace[], asked: Pick<NotedPin, "id" | "key">[]): PinPlace[] {
  return places.flatMap((place) => {
    const key = asked.find(({ id }) => id === place.id)?.key;
    const pin = draft.get().pins.find((pin) => pin.key === key);
    return pin ? { ...place, id: pin.id } : [];
  });
}

export function followPins(draft: Store<Draft>, places: PinPlace[], preview: Preview): void {
  const follow = (pin: NotedPin): NotedPin => {
    const place = places.find(({ id }) => id === pin.id && pin.page === preview.page);
    if (!place) return pin;
    return place.element ? { ...pin, ...sighting(place.element, preview) } : { ...pin, isLost: true };
  };
  if (places.length > 0) draft.patch({ pins: draft.get().pins.map(follow) });
}

/** The pins of a variant that is kept go with it. Their elements are then looked for in the design. */
export function movePinsToDesign(draft: Store<Draft>, variant: string): void {
  const moved = (pin: NotedPin): NotedPin => (pin.variant === variant ? { ...pin, variant: undefined } : pin);
  draft.patch({ pins: draft.get().pins.map(moved) });
}

/** The agent can keep a variant too. History knows it by its name. */
async function wasKept(design: DesignRef, name: string): Promise<boolean> {
  const { snapshots } = await callOn(design, "history", { limit: RECENT_VERSIONS });
  const cause = snapshots.findLast(({ cause }) => cause.kind === "variantKept")?.cause;
  return cause?.kind === "variantKept" && cause.name === name;
}

/** Brings up to date the pins of the pages and variants that are not on show. */
export async function followHidden(
  { design, draft }: Work,
  stage: StageHandle,
  isOnShow: (pin: NotedPin) => boolean,
): Promise<void> {
  const hidden = draft.get().pins.filter((pin) => !isOnShow(pin));
  for (const pins of Map.groupBy(hidden, ({ page, variant, hash }) => `${variant}/${hash}/${page}`).values()) {
    const [{ page, variant, variantName, hash }] = pins as [NotedPin];
    try {
      const anchors = pins.map(({ id, element }) => ({ id, anchor: element.anchor }));
      const found = await stage.locate({ design, page, variant }, hash, anchors);
      if (found) followPins(draft, renumbered(draft, found.places, pins), found.preview);
    } catch (error) {
      if (toApiError(error).code !== "NOT_FOUND") continue;
      if (variant && (await wasKept(design, variantName ?? variant))) movePinsToDesign(draft, variant);
      else {
        const nowhere = pins.map(({ id }) => ({ id, element: null }));
        for (const { id } of renumbered(draft, nowhere, pins)) patchPin(draft, id, { isLost: true });
      }
    }
  }
}

export function asNote({ page, hash, device, element, note, variant, rules, isLost }: NotedPin): NoteInput {
  return { page, hash, device, element, note, variant, rules, lost: isLost };
}

/** Writes the request. If it is sent too, its pins are done with. */
export async function submitPins({ design, draft }: Work, send?: Deliver): Promise<void> {
  const all = draft.get().pins;
  // An element that is only selected is no part of a request about others.
  const pins = (all.some(hasNote) ? all.filter(hasNote) : all).map(asNote);
  const request = await callOn(design, "edit_request", { pins });
  if (!send) return;
  await send(request);
  settle(draft, draft.get().pins.slice(all.length));
}

/** Where a script made the element itself, and not one around it. */
export const ownSpan = ({ madeAt, copies }: Picked): Picked["madeAt"] => (copies ? madeAt : null);

/** Why a text cannot be edited, with the line to change if that is known. */
export function whyNotEditable(element: Picked, otherwise: Key): string {
  const span = ownSpan(element);
  return span ? t("text.generatedAt", { place: `${span.file}:${span.line}` }) : t(otherwise);
}

/** Text in the tag of a loop changes in every row. A value, such as an item of a list, changes only where it is used. */
export function savedText(place: string, { isValue }: TextPlace, { copies = 0 }: Picked): string {
  return copies > 1 && !isValue ? t("text.savedForAll", { place, count: copies }) : t("text.saved", { place });
}

export function labelOf({ anchor: { tag, id, classes } }: Picked): string {
  return tag + (id ? `#${id}` : classes[0] ? `.${classes[0]}` : "");
}
