import { type ReactNode, useRef, useState } from "react";
import type { ApiError } from "../../api.ts";
import type { StageEvent, StageHandle, View } from "../../shell/types.ts";
import { explain } from "../../text/index.ts";
import { useSize } from "../../ui/hooks.tsx";
import { Empty } from "../../ui/states.tsx";
import type { Device } from "../devices.ts";
import { arrange } from "../preview/layout.ts";
import { Shell } from "../Shell.tsx";
import { WipeHandle } from "./WipeHandle.tsx";

export interface WipeSide {
  title: string;
  /** Beside the line. */
  label: string;
  view: View;
  /** What to say if it has no such page. */
  missing?: string;
}

interface WipeProps {
  newer: WipeSide;
  /** Laid over the left of the newer one, up to a line that the user drags. */
  older?: WipeSide;
  device: Device;
  onEvent?: (event: StageEvent, side: "newer" | "older") => void;
}

/** Two live pages in one place, which scroll together. */
export function Wipe({ newer, older, device, onEvent }: WipeProps): ReactNode {
  const room = useRef<HTMLDivElement>(null);
  const [screen] = arrange(device, "fit", useSize(room));
  const stages = useRef<Record<string, StageHandle>>({}).current;
  const [errors, setErrors] = useState<Record<string, ApiError | undefined>>({});
  const [wipe, setWipe] = useState(50);

  function layer(side: "newer" | "older", { title, view, missing }: WipeSide): ReactNode {
    const hear = (event: StageEvent): void => {
      if (event.type === "scrolled" && older) stages[side === "newer" ? "older" : "newer"]?.scroll(event.to);
      if (event.type === "shown" || event.type === "refused")
        setErrors((errors) => ({ ...errors, [side]: "error" in event ? event.error : undefined }));
      onEvent?.(event, side);
    };
    const error = errors[side];
    return (
      <div className="at-layer" style={side === "older" ? { clipPath: `inset(0 ${100 - wipe}% 0 0)` } : undefined}>
        {screen && (
          <Shell
            {...screen}
            title={title}
            view={view}
            onStage={(stage) => Object.assign(stages, { [side]: stage })}
            onEvent={hear}
          />
        )}
        {error && <Empty icon="file" title={(error.code === "NOT_FOUND" && missing) || explain(error)} />}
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
            <WipeHandle left={older.label} right={newer.label} wipe={wipe} onChange={setWipe} />
          </>
        )}
      </div>
    </div>
  );
}
