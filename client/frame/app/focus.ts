import type { Measurer } from "../../../generated/probe.js";
import { sleep } from "../show.ts";

/** A library draws again this soon after an event. */
const REDRAW_MS = 15;
const MAX_REDRAWS = 4;

/** Of nodes whose styles show no focus, those that look no different either once the app's scripts have heard of it. */
export async function unmarkedByScripts(measurer: Measurer, nodes: number[]): Promise<number[]> {
  const unmarked: number[] = [];
  for (const node of nodes) {
    const control = measurer.element(node);
    if (!(control instanceof HTMLElement)) continue;
    await sleep(REDRAW_MS);
    const before = measurer.focusSignature(control);
    control.focus({ preventScroll: true });
    const isUnchanged = (): boolean => measurer.focusSignature(control) === before;
    for (let redraws = 0; redraws < MAX_REDRAWS && isUnchanged(); redraws++) await sleep(REDRAW_MS);
    if (isUnchanged()) unmarked.push(node);
    control.blur();
  }
  return unmarked;
}
