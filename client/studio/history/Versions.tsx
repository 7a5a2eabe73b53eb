import { type ReactNode, useRef, useState } from "react";
import type { ApiError } from "../../api.ts";
import type { Preview, StageEvent, StageHandle } from "../../shell/types.ts";
import { explain, t } from "../../text/index.ts";
import { useSize } from "../../ui/hooks.tsx";
import { Empty } from "../../ui/states.tsx";
import type { Device } from "../devices.ts";
import { arrange } from "../preview/layout.ts";
import { Shell } from "../Shell.tsx";
import { useWork } from "../state.ts";
import type { Snapshot } from "./graph.ts";
import { WipeHandle } from "./WipeHandle.tsx";

interface VersionsProps {
  newer: Snapshot;
  /** Laid over the left of the newer one, up to a line that the user drags. */
  older?: Snapshot;
  device: Device;
  page?: string;
  onPage: (page: string) => void;
  onShown: (preview: Preview) => void;
}

/** Old versions as live pages, without restoring them. */
export function Versions({ newer, older, device, page, onPage, onShown }: VersionsProps): ReactNode {
  const { design } = useWork();
  const room = useRef<HTMLDivElement>(null);
  const [screen] = arrange(device, "fit", useSize(room));
  const stages = useRef<Record<string, StageHandle>>({}).current;
  const [errors, setErrors] = useState<Record<string, ApiError | undefined>>({});
  const [wipe, setWipe] = useState(50);

  function layer(side: "newer" | "older", { id, seq }: Snapshot): ReactNode {
    const onEvent = (event: StageEvent): void => {
      if (event.type === "link") onPage(event.page);
      if (event.type === "scrolled" && older) stages[side === "newer" ? "older" : "newer"]?.scroll(event.to);
      if (event.type === "shown" || event.type === "refused")
        setErrors((errors) => ({ ...errors, [side]: "error" in event ? event.error : undefined }));
      if (event.type === "shown" && side === "newer") onShown(event.preview);
    };
    const error = errors[side];
    return (
      <div className="at-layer" style={side === "older" ? { clipPath: `inset(0 ${100 - wipe}% 0 0)` } : undefined}>
        {screen && (
          <Shell
            {...screen}
            title={t("history.version", { seq })}
            view={{ design, page, snapshotId: id }}
            onStage={(stage) => Object.assign(stages, { [side]: stage })}
            onEvent={onEvent}
          />
        )}
        {error && (
          <Empty icon="file" title={error.code === "NOT_FOUND" ? t("history.noPage", { seq }) : explain(error)} />
        )}
      </div>
    );
  }

  return (
    <div ref={room} className="at-boards" data-zoom="fit">
      <div className="at-board at-wipe" data-device={device}>
        {layer("newer", newer)}
        {older && (
          <>
            {layer("older", older)}
            <WipeHandle left={`#${older.seq}`} right={`#${newer.seq}`} wipe={wipe} onChange={setWipe} />
          </>
        )}
      </div>
    </div>
  );
}
