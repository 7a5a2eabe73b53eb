/** Which boards the preview has: one for each device, or one for each variant beside the design itself. */
import type { VariantEntry } from "../../../generated/operations.ts";
import type { Size } from "../../ui/hooks.tsx";
import { DEVICES, type Layout, type Zoom } from "../devices.ts";
import type { NotedPin } from "../state.ts";
import { arrange, arrangeGrid, arrangeWidth, type Screen } from "./layout.ts";

export interface BoardPlace {
  /** `main` stays loaded whatever the layout; the others join it. */
  slot: string;
  screen: Screen;
  variant?: VariantEntry;
}

/** A layout that is a number is one screen of that width. */
export function placeBoards(
  layout: Layout | number,
  zoom: Zoom,
  room: Size,
  variants: VariantEntry[],
  enlarged?: VariantEntry,
): BoardPlace[] {
  if (variants.length === 0) {
    const screens = typeof layout === "number" ? [arrangeWidth(layout, zoom, room)] : arrange(layout, zoom, room);
    return screens.map((screen) => ({
      slot: layout === "all" && screen.device !== "desktop" ? screen.device : "main",
      screen,
    }));
  }
  const width = typeof layout === "number" ? layout : DEVICES[layout === "all" ? "desktop" : layout].width;
  const screen = arrangeGrid(width, enlarged ? 1 : variants.length + 1, room);
  if (enlarged) return [{ slot: "main", screen, variant: enlarged }];
  return [{ slot: "main", screen }, ...variants.map((variant) => ({ slot: `variant-${variant.id}`, screen, variant }))];
}

/** The board of the pin's device, or else any that shows the same files. */
export function boardOf(
  boards: BoardPlace[],
  { device, variant }: Pick<NotedPin, "device" | "variant">,
): BoardPlace | undefined {
  const alike = boards.filter((board) => board.variant?.id === variant);
  return alike.find(({ screen }) => screen.device === device) ?? alike[0];
}
