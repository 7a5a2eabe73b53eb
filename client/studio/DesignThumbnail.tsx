import type { ReactNode } from "react";
import type { View } from "../shell/types.ts";
import { DEVICES, type Device } from "./devices.ts";
import { Thumbnail } from "./Shell.tsx";

/** It has a desktop's shape in any case, so that cards line up. A phone or a tablet stands in the middle of it. */
export function DesignThumbnail({ view, device }: { view: View; device?: Device | null }): ReactNode {
  if (!device || device === "desktop") return <Thumbnail view={view} {...DEVICES.desktop} />;
  const { width, height } = DEVICES[device];
  return (
    <span className="at-device-stand">
      <span style={{ aspectRatio: `${width} / ${height}` }}>
        <Thumbnail view={view} width={width} height={height} />
      </span>
    </span>
  );
}
