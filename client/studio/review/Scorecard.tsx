import type { ReactNode } from "react";
import type { Measurement } from "../../../generated/operations.ts";
import { amount, checkText } from "../../palate/checks.tsx";
import { t } from "../../text/index.ts";
import { Icon } from "../../ui/Icon.tsx";
import type { Examined } from "./examined.ts";

const ICONS = { pass: "circle-check", fail: "circle-x", unmeasured: "circle-help" } as const;
const SHOWN_PLACES = 4;

interface ScorecardProps {
  examined: Examined;
  /** Which of the failed checks go to the agent. */
  ticks?: { isTicked: (row: Measurement) => boolean; set: (row: Measurement, isTicked: boolean) => void };
}

/** The page against the user's own checks. */
export function Scorecard({ examined: { measured, unchecked }, ticks }: ScorecardProps): ReactNode {
  if (measured.length === 0) return null;
  return (
    <section className="at-remarks at-scorecard">
      <h3>{t("scorecard")}</h3>
      <ul>
        {measured.map((row) => {
          const { id, principle, check, status, value, offenders } = row;
          return (
            <li key={id} data-status={status} title={principle}>
              <Icon name={ICONS[status]} size={14} />
              <p>
                {checkText(check)}{" "}
                <span className="at-muted">
                  · {t(`scorecard.${status}`, { value: amount(check.metric, value ?? 0) })}
                </span>
              </p>
              {ticks && status === "fail" && (
                <input
                  type="checkbox"
                  aria-label={t("review.choosePrinciple", { principle })}
                  checked={ticks.isTicked(row)}
                  onChange={({ target }) => ticks.set(row, target.checked)}
                />
              )}
              {offenders.slice(0, SHOWN_PLACES).map(({ source, label, selector }) => (
                <code key={selector + source.line} className="at-clip at-muted">
                  {source.file}:{source.line} {label}
                </code>
              ))}
            </li>
          );
        })}
      </ul>
      {unchecked.length > 0 && <small>{t("scorecard.unchecked", { count: unchecked.length })}</small>}
    </section>
  );
}
