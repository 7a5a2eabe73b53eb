import type { ReactNode } from "react";
import { t } from "../../text/index.ts";
import { Button, roveFocus } from "../../ui/controls.tsx";
import { useGrowing } from "../../ui/hooks.tsx";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import type { Row } from "./graph.ts";
import { detailsOf, isNamed, titleOf } from "./names.ts";

const HEIGHT = 52;
/** Further branches share the last lane. */
const LANES = 6;

const xOf = (lane: number): number => 10 + 12 * Math.min(lane, LANES - 1);

function Branches({
  row: { snapshot, lane, arriving, passing, hasParent },
  width,
}: {
  row: Row;
  width: number;
}): ReactNode {
  const [x, y] = [xOf(lane), HEIGHT / 2];
  const lines = [
    ...passing.map((other) => `M${xOf(other)} 0V${HEIGHT}`),
    ...arriving.map((other) => `M${xOf(other)} 0Q${xOf(other)} ${y} ${x} ${y}`),
    hasParent ? `M${x} ${y}V${HEIGHT}` : "",
  ];
  return (
    <svg className="at-branches" width={width} height={HEIGHT} data-lane={lane} aria-hidden="true">
      <path d={lines.join("")} />
      <circle cx={x} cy={y} r={isNamed(snapshot) || snapshot.current ? 4.5 : 3} data-current={snapshot.current} />
    </svg>
  );
}

function Mark({ icon, label }: { icon: IconName; label: string }): ReactNode {
  return (
    <span className="at-mark" role="img" aria-label={label} title={label}>
      <Icon name={icon} size={14} />
    </span>
  );
}

interface TimelineProps {
  rows: Row[];
  chosen?: string;
  /** What the chosen version is being compared with. */
  other?: string;
  onChoose: (id: string) => void;
  onCompare: (id: string) => void;
}

export function Timeline({ rows, chosen, other, onChoose, onCompare }: TimelineProps): ReactNode {
  const [shown, more] = useGrowing(rows, 30);
  const width = xOf(shown.reduce((widest, { lane }) => Math.max(widest, lane), 0)) + 10;
  return (
    <div className="at-scroll">
      <ol
        className="at-timeline"
        aria-label={t("history.versions")}
        onKeyDown={(event) => roveFocus(event, ["ArrowUp", "ArrowDown"], ".at-version")?.click()}
      >
        {shown.map((row) => {
          const { id, seq, current, request, frozen, rating } = row.snapshot;
          return (
            <li key={id} data-other={id === other}>
              <button
                type="button"
                className="at-version"
                aria-current={id === chosen}
                title={request ?? undefined}
                onClick={() => onChoose(id)}
              >
                <Branches row={row} width={width} />
                <span>
                  <span className="at-clip" data-named={isNamed(row.snapshot)}>
                    {titleOf(row.snapshot)}
                  </span>
                  <small className="at-clip">{detailsOf(row.snapshot)}</small>
                </span>
                {frozen && <Mark icon="snowflake" label={t("frozen")} />}
                {rating && (
                  <Mark icon={rating === "good" ? "thumbs-up" : "thumbs-down"} label={t(`history.${rating}`)} />
                )}
                {current && <span className="at-badge">{t("history.current")}</span>}
              </button>
              {id !== chosen && (
                <Button icon="git-compare" label={t("history.compareWith", { seq })} onClick={() => onCompare(id)} />
              )}
            </li>
          );
        })}
      </ol>
      {more}
    </div>
  );
}
