export const DEVICES = {
  desktop: { width: 1440, height: 900, icon: "monitor" },
  tablet: { width: 834, height: 1112, icon: "tablet" },
  mobile: { width: 390, height: 844, icon: "smartphone" },
} as const;

export const WIDTHS = { min: 280, max: 3840 };
/** Below these widths, a window is used as a phone's or a tablet's is. */
const MIN_TABLET_WIDTH = 600;
const MIN_DESKTOP_WIDTH = 1024;

export function deviceOf(width: number): Device {
  if (width < MIN_TABLET_WIDTH) return "mobile";
  return width < MIN_DESKTOP_WIDTH ? "tablet" : "desktop";
}

export type Device = keyof typeof DEVICES;
export type Layout = Device | "all";
export type Zoom = "fit" | "actual";
