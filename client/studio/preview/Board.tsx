import { type ReactNode, useMemo } from "react";
import type { StageEvent, StageHandle, Tools, View } from "../../shell/types.ts";
import { t } from "../../text/index.ts";
import { useStore } from "../../ui/use-store.ts";
import { Shell } from "../Shell.tsx";
import { type NotedPin, useWork, visitOf } from "../state.ts";
import { lookOn, useShownPath, useTrial } from "../styles/trial.ts";
import type { Screen } from "./layout.ts";

interface BoardProps {
  /** `main` stays loaded whatever the layout; the others join it side by side. */
  slot: string;
  screen: Screen;
  caption: ReactNode;
  view: View;
  pins: NotedPin[];
  isPicking: boolean;
  /** The pin whose element is being changed. */
  selected?: number;
  since?: string;
  onStage: (stage: StageHandle) => void;
  onEvent: (event: StageEvent) => void;
}

/** One device, or one variant, in the preview. */
export function Board({
  slot,
  screen,
  caption,
  view,
  pins,
  isPicking,
  selected,
  since,
  onStage,
  onEvent,
}: BoardProps): ReactNode {
  const { key, frozen, draft } = useWork();
  const highlight = useStore(draft).finding?.selectors;
  const look = lookOn(useStore(useTrial()), useShownPath());
  const { device, scale, width } = screen;
  // Notes change with every key, and the frame is told only when an anchor does.
  const anchors = JSON.stringify(pins.map(({ id, key, element }) => ({ id, key, anchor: element.anchor })));
  const anchored = useMemo(() => JSON.parse(anchors), [anchors]);
  const tools = useMemo<Tools>(
    () => ({
      mode: { picking: isPicking, editable: !frozen, scale, selected },
      pins: anchored,
      since,
      highlight,
      look,
    }),
    [isPicking, frozen, scale, selected, anchored, since, highlight, look],
  );
  const name = `${t(`device.${device}`)} · ${width}`;
  return (
    <figure className="at-board" data-slot-name={slot} data-device={device}>
      {caption && <figcaption>{caption}</figcaption>}
      <Shell
        {...screen}
        title={`${view.variant ?? t("tab.preview")} · ${name}`}
        view={view}
        visit={visitOf(`${key}/${slot}`)}
        tools={tools}
        onStage={onStage}
        onEvent={onEvent}
      />
    </figure>
  );
}
