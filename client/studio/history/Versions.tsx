import type { ReactNode } from "react";
import type { Preview } from "../../shell/types.ts";
import { t } from "../../text/index.ts";
import type { Device } from "../devices.ts";
import { useWork } from "../state.ts";
import type { Snapshot } from "./graph.ts";
import { Wipe, type WipeSide } from "./Wipe.tsx";

interface VersionsProps {
  newer: Snapshot;
  older?: Snapshot;
  device: Device;
  page?: string;
  onPage: (page: string) => void;
  onShown: (preview: Preview) => void;
}

/** Old versions as live pages, without restoring them. */
export function Versions({ newer, older, device, page, onPage, onShown }: VersionsProps): ReactNode {
  const { design } = useWork();
  const sideOf = ({ id, seq }: Snapshot): WipeSide => ({
    title: t("history.version", { seq }),
    label: `#${seq}`,
    view: { design, page, snapshotId: id },
    missing: t("history.noPage", { seq }),
  });
  return (
    <Wipe
      newer={sideOf(newer)}
      older={older && sideOf(older)}
      device={device}
      onEvent={(event, side) => {
        if (event.type === "link") onPage(event.page);
        if (event.type === "shown" && side === "newer") onShown(event.preview);
      }}
    />
  );
}
