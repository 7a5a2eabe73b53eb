import type { StudioEvent } from "../../host/studio-events.ts";
import { t } from "../text/index.ts";

type RegionEvent = Extract<StudioEvent, { type: "sharedRegions" }>;

/** One sentence for each thing that happened to a region, with the pages that it happened on. */
export function regionNotice({ slug, notes }: RegionEvent): { text: string; isError: boolean } {
  const sentences = notes.map(({ kind, region }) => {
    const alike = notes.filter((note) => note.kind === kind && note.region === region);
    return t(`region.${kind}`, { region, pages: alike.map(({ page }) => `${slug}/${page}`).join(", ") });
  });
  const isError = notes.some(({ kind }) => kind !== "wentBack" && kind !== "caughtUp");
  return { text: [...new Set(sentences)].join(" "), isError };
}
