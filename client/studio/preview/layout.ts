import type { Rect } from "../../../generated/operations.ts";
import type { Size } from "../../ui/hooks.tsx";
import { DEVICES, type Device, type Layout, type Zoom } from "../devices.ts";

const BETWEEN_SCREENS = 16;
const CAPTION = 22;
const BESIDE_PIN = 14;
const EDGE = 8;

export interface Screen extends Size {
  device: Device;
  scale: number;
}

/** No screen is taller than the room, so that only the page inside it scrolls up and down. */
export function arrange(layout: Layout, zoom: Zoom, room: Size): Screen[] {
  const devices = layout === "all" ? (Object.keys(DEVICES) as Device[]) : [layout];
  const height = Math.max(room.height - (layout === "all" ? CAPTION : 0), 120);
  const across =
    (room.width - BETWEEN_SCREENS * (devices.length - 1)) /
    devices.reduce((sum, device) => sum + DEVICES[device].width, 0);
  const down = layout === "tablet" || layout === "mobile" ? height / DEVICES[layout].height : 1;
  const scale = zoom === "actual" ? 1 : Math.max(0.1, Math.min(1, across, down));
  return devices.map((device) => {
    const tallest =
      layout === "desktop"
        ? Number.POSITIVE_INFINITY
        : layout === "all"
          ? DEVICES.tablet.height * 1.5
          : DEVICES[device].height;
    return { device, scale, width: DEVICES[device].width, height: Math.floor(Math.min(tallest, height / scale)) };
  });
}

function overlap(a: Rect, b: Rect): number {
  const along = (start: "x" | "y", size: "w" | "h"): number =>
    Math.max(0, Math.min(a[start] + a[size], b[start] + b[size]) - Math.max(a[start], b[start]));
  return along("x", "w") * along("y", "h");
}

/** Beside the element and inside the room. If it has to cover some of the element, it still spares the pin. */
export function beside(element: Rect, { width: w, height: h }: Size, room: Size): { left: number; top: number } {
  const within = (position: number, size: number, limit: number): number =>
    Math.max(EDGE, Math.min(position, limit - size - EDGE));
  const [right, below] = [element.x + element.w + BESIDE_PIN, element.y + element.h + BESIDE_PIN];
  const [left, above] = [element.x - w - BESIDE_PIN, element.y - h - BESIDE_PIN];
  const places = [
    [right, element.y],
    [element.x, below],
    [left, element.y],
    [element.x, above],
    [right, below],
  ] as const;
  const pin = { x: element.x - BESIDE_PIN, y: element.y - BESIDE_PIN, w: 3 * BESIDE_PIN, h: 3 * BESIDE_PIN };
  const cost = (place: Rect): number => overlap(place, element) + 1000 * overlap(place, pin);
  const best = places
    .map(([x, y]) => ({ x: within(x, w, room.width), y: within(y, h, room.height), w, h }))
    .reduce((a, b) => (cost(b) < cost(a) ? b : a));
  return { left: best.x, top: best.y };
}
