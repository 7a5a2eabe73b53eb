import type { ReactNode } from "react";
import type { Skipped } from "../../../generated/operations.ts";

const MAX_LISTED = 200;

/** The tokens that a format or a design could not hold, by reason. */
export function SkippedList({ skipped }: { skipped: Skipped[] }): ReactNode {
  return (
    <dl className="at-skipped">
      {[...Map.groupBy(skipped, ({ why }) => why)].slice(0, MAX_LISTED).map(([why, group]) => (
        <div key={why}>
          <dt>{why}</dt>
          <dd>
            <code>{group.map(({ name }) => name).join(", ")}</code>
          </dd>
        </div>
      ))}
    </dl>
  );
}
