/** Chooses the widths at which a page is looked at. */
import type { Changes } from "./changes.ts";

const USUAL_WIDTHS = [320, 390, 834, 1440, 1920];
const WIDTH_RANGE = [280, 3840] as const;
const MAX_FIRST_WIDTHS = 16;
const PIXELS_PER_EM = 16;
/** Where Bootstrap's layout changes. Its sheet cannot be read when a CDN serves it. */
export const UNREAD_BREAKPOINTS = [576, 768, 992, 1200, 1400];
/** A script that compares the width itself most often does so with one of these. */
const USUAL_BREAKPOINTS = [480, 600, 640, 768, 900, 960, 992, 1024, 1200, 1280];
/** A measured length is taken to grow evenly over at most this many pixels of the window. */
const MAX_EVEN_STRETCH = 250;

export function breakpointsIn(queries: string[]): number[] {
  const lengths = queries.filter((text) => text.includes("width")).join();
  return [...lengths.matchAll(/([\d.]+)(px|r?em)/g)].map(
    ([, number, unit]) => Number(number) * (unit === "px" ? 1 : PIXELS_PER_EM),
  );
}

/** The usual ones, and one between each two breakpoints that those would miss. The narrow ones come last. */
export function firstWidths(breakpoints: number[], own: number): number[] {
  const [least, most] = WIDTH_RANGE;
  const edges = [least, ...breakpoints.filter((edge) => edge > least && edge < most), most].sort((a, b) => a - b);
  const widths = new Set(USUAL_WIDTHS);
  for (const [position, from] of edges.entries()) {
    const to = edges[position + 1] ?? from;
    const isMissed = to - from > 2 && ![...widths].some((width) => width > from && width < to);
    if (isMissed) widths.add(Math.round((from + to) / 2));
  }
  const others = [...widths].filter((width) => width !== own).slice(0, MAX_FIRST_WIDTHS);
  return others.sort((a, b) => b - a);
}

const sidesOf = (edges: number[]): number[] =>
  [...new Set(edges.flatMap((edge) => [Math.ceil(edge) - 1, Math.ceil(edge), Math.floor(edge) + 1]))].sort(
    (a, b) => a - b,
  );

/** The width that tells most about where the app's scripts change the page. Nothing once that is known. */
export function nextWidth(changes: Changes, breakpoints: number[]): number | undefined {
  const gaps = changes.widths.slice(1).map((to, position) => [changes.widths[position] ?? to, to] as const);
  const middleOf = (widths: number[], from: number, to: number): number | undefined => {
    const between = widths.filter((width) => width > from && width < to);
    return between[between.length >> 1];
  };
  for (const [from, to] of gaps) {
    if (to.width - from.width < 2 || changes.areAlike(from, to)) continue;
    const likely = middleOf(sidesOf([...breakpoints, ...USUAL_BREAKPOINTS]), from.width, to.width);
    return likely ?? (from.width + to.width) >> 1;
  }
  for (const [from, to] of gaps) {
    const isMeasuredAnew = changes.all.some(({ measured, bySample }) =>
      measured.some((aspect) => bySample.get(from)?.get(aspect) !== bySample.get(to)?.get(aspect)),
    );
    if (!isMeasuredAnew) continue;
    const side = middleOf(sidesOf(breakpoints), from.width, to.width);
    if (side !== undefined) return side;
    if (to.width - from.width > MAX_EVEN_STRETCH) return (from.width + to.width) >> 1;
  }
  return undefined;
}
