/** Where a width lies on the ruler. The scale is logarithmic, since layouts change most often at narrow widths. */
import { WIDTHS } from "../devices.ts";

const SPAN = Math.log(WIDTHS.max / WIDTHS.min);

export const clampWidth = (width: number): number => Math.min(WIDTHS.max, Math.max(WIDTHS.min, Math.round(width)));

/** From 0 at the ruler's start to 1 at its end. */
export const shareOf = (width: number): number => Math.log(clampWidth(width) / WIDTHS.min) / SPAN;

export const widthAt = (share: number): number => clampWidth(WIDTHS.min * Math.exp(share * SPAN));

/** The widths whose numbers are at least `gap` apart on the ruler. Those that come first in the list are preferred. */
export function spacedOut(widths: number[], gap: number): number[] {
  const kept: number[] = [];
  for (const width of widths)
    if (kept.every((other) => Math.abs(shareOf(other) - shareOf(width)) >= gap)) kept.push(width);
  return kept;
}
