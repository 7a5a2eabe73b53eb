import { type ReactNode, useMemo, useRef, useState } from "react";
import type { CommentSpot, ListedComment, Pin } from "../../../generated/operations.ts";
import type { ApiError } from "../../api.ts";
import type { StageEvent, StageHandle, Tools } from "../../shell/types.ts";
import { t } from "../../text/index.ts";
import { Segmented } from "../../ui/controls.tsx";
import { useSize } from "../../ui/hooks.tsx";
import { ErrorText } from "../../ui/states.tsx";
import { WIDTHS } from "../devices.ts";
import { arrangeWidth } from "../preview/layout.ts";
import { Shell } from "../Shell.tsx";
import { useWork } from "../state.ts";

interface CommentedPageProps {
  comment: ListedComment;
  spot: CommentSpot;
  /** Those on the same page get pins too. */
  listed: ListedComment[];
  onSelect: (number: number) => void;
}

/** A comment's page as the client had opened it: today, or in the version that they saw. */
export function CommentedPage({ comment, spot, listed, onSelect }: CommentedPageProps): ReactNode {
  const { design } = useWork();
  const [wanted, setWanted] = useState<"now" | "seen">("now");
  const [error, setError] = useState<ApiError>();
  const [room, stage] = [useRef<HTMLDivElement>(null), useRef<StageHandle>()];
  const version = comment.pin ? wanted : "seen";
  const { suffix, memory } = spot;
  const page = version === "seen" ? spot.page : comment.page;
  const screen = arrangeWidth(Math.min(Math.max(spot.viewport.width, WIDTHS.min), WIDTHS.max), "fit", useSize(room));

  const seen: Pin = { id: comment.number, anchor: spot.anchor, source: spot.source, look: "open" };
  const today = listed.flatMap((other) => (other.page === page && other.pin) || []);
  // The frame is told only when a pin changes.
  const pins = JSON.stringify(version === "seen" ? [seen] : today);
  const tools = useMemo<Tools>(
    () => ({ mode: { picking: false, editable: false, scale: screen.scale }, pins: JSON.parse(pins) }),
    [pins, screen.scale],
  );

  function onEvent(event: StageEvent): void {
    if (event.type === "shown") {
      setError(undefined);
      // After the pins, which the stage sends next.
      queueMicrotask(() => stage.current?.reveal(comment.number));
    } else if (event.type === "refused") setError(event.error);
    else if (event.type === "pinPressed") onSelect(event.pin);
    // A link blanks the page, and this view stays with its comment.
    else if (event.type === "link") stage.current?.refresh();
  }

  return (
    <div className="at-commented">
      <div className="at-toolbar">
        {comment.pin ? (
          <Segmented
            label={t("comments.version")}
            value={version}
            choices={[
              { value: "now", label: t("comments.now") },
              { value: "seen", label: t("comments.seen") },
            ]}
            onChange={setWanted}
          />
        ) : (
          <strong className="at-warning">{t("comments.seen")}</strong>
        )}
        <span className="at-muted at-clip at-toolbar-note">
          {[t(`device.${screen.device}`), screen.width, spot.state].filter(Boolean).join(" · ")}
        </span>
        {error && <ErrorText error={error} />}
      </div>
      <div className="at-room">
        <div ref={room} className="at-boards">
          <figure className="at-board" data-device={screen.device}>
            <Shell
              {...screen}
              key={version}
              title={t("tab.comments")}
              view={{
                design,
                page,
                suffix,
                state: spot.state ?? undefined,
                snapshotId: version === "seen" ? spot.version : undefined,
              }}
              visit={{ last: { page, stored: { local: [], session: [], cookies: [] }, memory } }}
              tools={tools}
              onStage={(created) => {
                stage.current = created;
              }}
              onEvent={onEvent}
            />
          </figure>
        </div>
      </div>
    </div>
  );
}
