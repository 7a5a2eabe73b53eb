import type { ReactNode } from "react";
import { icons } from "../../generated/icons.ts";

export type IconName = keyof typeof icons;

export function Icon({ name, size = 16 }: { name: IconName; size?: number }): ReactNode {
  const className = name === "loader-circle" ? "at-icon at-spin" : "at-icon";
  return (
    <svg
      className={className}
      width={size}
      height={size}
      viewBox="0 0 24 24"
      aria-hidden="true"
      // The shapes are Lucide's, fixed at build time.
      dangerouslySetInnerHTML={{ __html: icons[name] }}
    />
  );
}
