import type { ComponentProps, ReactNode } from "react";
import { Icon, type IconName } from "./Icon.tsx";

interface SidebarButtonProps extends ComponentProps<"button"> {
  icon: IconName;
  label: string;
  /** Whether the harness's sidebar is open. */
  wide: boolean;
}

export function SidebarButton({ icon, label, wide, children, ...rest }: SidebarButtonProps): ReactNode {
  return (
    <button
      type="button"
      className="at-sidebar-button"
      data-wide={wide}
      aria-label={label}
      title={wide ? undefined : label}
      aria-haspopup="dialog"
      {...rest}
    >
      <Icon name={icon} size={wide ? 16 : 18} />
      {wide && label}
      {children}
    </button>
  );
}
