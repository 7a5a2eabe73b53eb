import { type ReactNode, useState } from "react";
import type { Measurement } from "../../../generated/operations.ts";
import { amount, checkText } from "../../palate/checks.tsx";
import { t } from "../../text/index.ts";
import { Icon } from "../../ui/Icon.tsx";
import { useQuery } from "../../ui/query.ts";
import { BreachOrigin } from "./BreachOrigin.tsx";
import type { Examined, ReviewedView } from "./examined.ts";

const ICONS = { pass: "circle-check", fail: "circle-x", unmeasured: "circle-help" } as const;
const SHOWN_PLACES = 4;

interface ScorecardProps {
  examined: Examined;
  view: ReviewedView;
  /** Which of the failed checks go to the agent. */
  ticks?: { isTicked: (row: Measurement) => boolean; set: (row: Measurement, isTicked: boolean) => void };
}

function useHasOwnPrinciples(): boolean {
  const { principles = [], built_in = [] } = useQuery("palate_panel", { limit: 1 }).data ?? {};
  return principles.some(({ id, retired_at }) => !retired_at && !built_in.includes(id));
}

/** The page against the user's own checks. */
export function Scorecard({ examined: { measured, unchecked, skipped }, view, ticks }: ScorecardProps): ReactNode {
  const [asked, setAsked] = useState<string>();
  const hasOwn = useHasOwnPrinciples();
  // To someone who has stated nothing, the built-in checks matter only when they fail.
  const rows = hasOwn ? measured : measured.filter(({ status }) => status === "fail");
  const notRun = hasOwn ? skipped : [];
  if (rows.length + notRun.length === 0) return null;
  // Beside a failure, the passes would only push the findings out of sight.
  const open = rows.filter(({ status }) => status !== "pass");
  const shown = open.some(({ status }) => status === "fail") ? open : rows;
  const firstBroken = measured.find(({ offenders }) => offenders.length > 0);
  const explained = asked ?? `${firstBroken?.id} ${firstBroken?.offenders[0]?.selector}`;
  return (
    <section className="at-remarks at-scorecard">
      <h3>{t(hasOwn ? "scorecard" : "scorecard.builtIn")}</h3>
      <ul>
        {shown.map((row) => {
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
                <div key={selector + source.line} className="at-offender">
                  <button
                    type="button"
                    title={t("origin.ask")}
                    aria-expanded={explained === `${id} ${selector}`}
                    onClick={() => setAsked(`${id} ${selector}`)}
                  >
                    <code className="at-clip at-muted">
                      {source.file}:{source.line} {label}
                    </code>
                  </button>
                  {explained === `${id} ${selector}` && (
                    <BreachOrigin {...{ id, check, selector, label }} pageId={view.pageId} device={view.device} />
                  )}
                </div>
              ))}
            </li>
          );
        })}
        {notRun.map(({ principle, check, why }) => (
          <li key={principle} data-status="skipped" title={principle}>
            <Icon name="circle-help" size={14} />
            <p>
              {checkText(check)} <span className="at-muted">· {t("scorecard.skipped", { why })}</span>
            </p>
          </li>
        ))}
      </ul>
      {shown.length < rows.length && <small>{t("scorecard.others", { count: rows.length - shown.length })} </small>}
      {hasOwn && unchecked.length > 0 && <small>{t("scorecard.unchecked", { count: unchecked.length })}</small>}
    </section>
  );
}
