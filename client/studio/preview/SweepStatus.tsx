import type { ReactNode } from "react";
import type { Finding } from "../../../generated/operations.ts";
import { explain, t } from "../../text/index.ts";
import { Button } from "../../ui/controls.tsx";
import type { IconName } from "../../ui/Icon.tsx";
import { Popover } from "../../ui/layers.tsx";
import { rangeText } from "../review/finding-widths.ts";
import type { Sweep } from "./sweep.ts";

interface SweepStatusProps {
  sweep: Sweep;
  faults: Finding[];
  onShow: (finding: Finding) => void;
}

function summaryOf({ audit, error }: Sweep, count: number): [IconName, string] {
  if (error) return ["circle-alert", t("sweep.failed")];
  if (!audit) return ["loader-circle", t("sweep.running")];
  if (count > 0) return ["triangle-alert", t("sweep.faults", { count })];
  return audit.swept && audit.unmeasured.length === 0
    ? ["check", t("sweep.clean")]
    : ["circle-help", t("sweep.partly")];
}

/** What the ruler's audit came to. It opens the list of faults, with what was checked and what was not. */
export function SweepStatus({ sweep, faults, onShow }: SweepStatusProps): ReactNode {
  const { audit, error, retry } = sweep;
  const [icon, summary] = summaryOf(sweep, faults.length);
  const reasons = new Set(audit?.unmeasured.map(({ why }) => why));
  return (
    <div className="at-sweep" data-icon={icon}>
      <Popover button={{ icon, children: summary }}>
        {(close) => (
          <div className="at-sweep-list">
            {faults.map((finding) => (
              <button
                key={`${finding.id} ${finding.stress}`}
                type="button"
                className="at-menu-item"
                data-severity={finding.severity}
                onClick={() => {
                  close();
                  onShow(finding);
                }}
              >
                <span>
                  <strong>{finding.title}</strong>{" "}
                  <small>
                    {[rangeText(finding.widths), finding.stress && t(`stress.${finding.stress}`)]
                      .filter(Boolean)
                      .join(" · ")}
                  </small>
                  <code className="at-clip at-muted">{finding.label}</code>
                </span>
              </button>
            ))}
            {!audit && <p>{error ? explain(error) : t("sweep.running.text")}</p>}
            {error && <Button onClick={retry}>{t("retry")}</Button>}
            {audit?.swept && <p>{t("sweep.checked", { range: rangeText([audit.swept]) })}</p>}
            {reasons.size > 0 && <p>{t("sweep.unmeasured", { reasons: [...reasons].join(" ") })}</p>}
          </div>
        )}
      </Popover>
      <span className="at-unseen" role="status">
        {summary}
      </span>
    </div>
  );
}
