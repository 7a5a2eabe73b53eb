export const DEVICES = {
  desktop: { width: 1440, height: 900, icon: "monitor" },
  tablet: { width: 834, height: 1112, icon: "tablet" },
  mobile: { width: 390, height: 844, icon: "smartphone" },
} as const;

export type Device = keyof typeof DEVICES;
export type Layout = Device | "all";
export type Zoom = "fit" | "actual";
