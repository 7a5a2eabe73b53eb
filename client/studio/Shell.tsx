import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { ROUTES } from "../api.ts";
import type { Look } from "../frame/messages.ts";
import type { ShellWindow, StageEvent, StageHandle, Tools, View, Visit } from "../shell/types.ts";
import { language, t } from "../text/index.ts";
import { useEvents, useInView, useLatest, useSize } from "../ui/hooks.tsx";
import { Icon } from "../ui/Icon.tsx";
import { useOpeningTurn } from "./opening-turns.ts";

interface ShellProps {
  title: string;
  view: View;
  width: number;
  height: number;
  scale: number;
  visit?: Visit;
  tools?: Tools;
  still?: boolean;
  onStage?: (stage: StageHandle) => void;
  onEvent?: (event: StageEvent) => void;
}

function Loading(): ReactNode {
  return (
    <span className="at-loading" role="status" aria-label={t("loading")}>
      <Icon name="loader-circle" size={20} />
    </span>
  );
}

/** A live view of a mockup. Give it a new `key` for another design. */
export function Shell({
  title,
  view,
  width,
  height,
  scale,
  visit = {},
  tools,
  still,
  onStage,
  onEvent,
}: ShellProps): ReactNode {
  const [stage, setStage] = useState<StageHandle>();
  const [isLoading, setLoading] = useState(true);
  const latest = useLatest(onEvent);
  const viewKey = JSON.stringify(view);

  const connect = (frame: HTMLIFrameElement): void => {
    const created = (frame.contentWindow as ShellWindow).createStage?.({
      visit,
      language: language.get(),
      still,
      onEvent(event) {
        if (event.type === "shown" || event.type === "refused") setLoading(false);
        latest.current?.(event);
      },
    });
    setStage(created);
    if (created) onStage?.(created);
  };

  useEffect(() => tools && stage?.setTools(tools), [stage, tools]);
  useEffect(() => stage?.show(JSON.parse(viewKey)), [stage, viewKey]);
  useEvents((event) => {
    const isAffected = event.type === "connected" || (event.type === "changed" && event.slug === view.design.slug);
    if (isAffected && !view.snapshotId) stage?.refresh();
  });

  return (
    <div
      className="at-screen"
      style={{ width: width * scale, height: height * scale }}
      onPointerLeave={() => void (still || stage?.remember())}
    >
      <iframe
        title={title}
        src={`${ROUTES}__shell`}
        style={{ width, height, scale: String(scale) }}
        tabIndex={still ? -1 : undefined}
        onLoad={({ currentTarget }) => connect(currentTarget)}
      />
      {isLoading && <Loading />}
    </div>
  );
}

/** A small live picture of a page. It runs only while it is in view. */
export function Thumbnail({
  view,
  width,
  height,
  look,
}: Pick<ShellProps, "view" | "width" | "height"> & { look?: Look }): ReactNode {
  const tools = useMemo(() => look && { mode: { picking: false, editable: false, scale: 1 }, pins: [], look }, [look]);
  const box = useRef<HTMLSpanElement>(null);
  const [size, isInView] = [useSize(box), useInView(box)];
  const [mayOpen, endTurn] = useOpeningTurn(isInView);
  return (
    <span ref={box} className="at-thumbnail" style={{ aspectRatio: `${width} / ${height}` }} {...{ inert: "" }}>
      {isInView && !mayOpen && <Loading />}
      {mayOpen && (
        <Shell
          title={view.page ?? view.design.slug}
          view={view}
          width={width}
          height={height}
          scale={size.width / width}
          tools={tools}
          still
          onEvent={({ type }) => (type === "shown" || type === "refused") && endTurn()}
        />
      )}
    </span>
  );
}
