import type { Size } from "../../ui/hooks.tsx";
import { DEVICES, type Device, deviceOf, type Layout, type Zoom } from "../devices.ts";

const BETWEEN_SCREENS = 16;
/** In a room too low for this scale, a tablet or a phone is shown less high, and not smaller. */
const SMALLEST_WHOLE = 0.5;
/** That of a screen of the largest width. */
const MAX_HEIGHT = 2160;
const CAPTION = 22;
const VARIANT_CAPTION = 34;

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
  const down =
    layout === "tablet" || layout === "mobile" ? Math.max(height / DEVICES[layout].height, SMALLEST_WHOLE) : 1;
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

/** It shrinks only once it is wider than the room, so that dragging the width moves only the screen's sides. */
export function arrangeWidth(width: number, zoom: Zoom, room: Size): Screen {
  const device = deviceOf(width);
  const scale = zoom === "actual" ? 1 : Math.max(0.05, Math.min(1, room.width / width));
  return { device, scale, width, height: Math.floor(Math.min(MAX_HEIGHT, Math.max(room.height, 120) / scale)) };
}

/** The same screen for each of several variants, in the grid that shows them largest. */
export function arrangeGrid(width: number, count: number, room: Size): Screen {
  const device = deviceOf(width);
  const { height } = DEVICES[device];
  const fit = (columns: number): Screen => {
    const rows = Math.ceil(count / columns);
    const cell = (room.height - BETWEEN_SCREENS * (rows - 1)) / rows - VARIANT_CAPTION;
    const across = Math.floor((room.width - BETWEEN_SCREENS * (columns - 1)) / columns) / width;
    // A screen may be somewhat lower than the device's, since the page scrolls in it.
    const scale = Math.max(0.1, Math.min(1, across, cell / (height * 0.7)));
    return { device, scale, width, height: Math.floor(Math.min(height * 1.5, Math.max(cell, 60) / scale)) };
  };
  return Array.from({ length: count }, (_, at) => fit(count - at)).reduce((a, b) => (b.scale > a.scale ? b : a));
}
