import { type ReactNode, useState } from "react";
import type { Finding, Metrics, Place } from "../../../generated/operations.ts";
import { callOn } from "../../api.ts";
import { isKey, t } from "../../text/index.ts";
import { Button } from "../../ui/controls.tsx";
import { useNotices } from "../../ui/Surface.tsx";
import { Empty } from "../../ui/states.tsx";
import { useSendToDesignAgent } from "../agent/send.ts";
import type { Device } from "../devices.ts";
import { useWork } from "../state.ts";
import type { Examined } from "./examined.ts";
import { Scorecard } from "./Scorecard.tsx";

export function ruleName(rule: string): string {
  const key = `rule.${rule}`;
  return isKey(key) ? t(key) : rule;
}

const placeOf = ({ source }: Pick<Place, "source">): string => `${source.file}:${source.line}`;
const keyOf = (finding: Finding): string => `${finding.rule} ${placeOf(finding)} ${finding.message}`;

interface FindingsProps {
  examined: Examined;
  device: Device;
  onPoint: (finding?: Finding) => void;
  onOpen: (finding: Finding) => void;
}

export function Findings({ examined, device, onPoint, onOpen }: FindingsProps): ReactNode {
  const { page, audit } = examined;
  const broken = examined.measured.filter(({ status }) => status === "fail");
  const { design, conversation, frozen } = useWork();
  const { attempt } = useNotices();
  const sendToDesignAgent = useSendToDesignAgent();
  const [choices, setChoices] = useState<Record<string, boolean>>({});
  const isChosen = (finding: Finding): boolean => choices[keyOf(finding)] ?? finding.severity !== "note";
  const chosen = audit.findings.filter(isChosen);

  async function send(): Promise<void> {
    const findings = chosen.map((finding) => ({
      rule: finding.rule,
      at: [...new Set([finding, ...finding.others].map(placeOf))],
      element: finding.label,
      message: finding.message,
    }));
    const principles = broken.map(({ principle, check, offenders }) => ({
      rule: `${check.metric} ${check.op} ${check.value}`,
      at: offenders.map(placeOf),
      element: offenders[0]?.label ?? "",
      message: principle,
    }));
    const { prompt } = await callOn(design, "mend_request", { page, device, findings: [...principles, ...findings] });
    if (conversation) await conversation.send(prompt);
    else void sendToDesignAgent(prompt);
  }

  return (
    <>
      <div className="at-scroll">
        {broken.length > 0 && <Scorecard examined={examined} />}
        {audit.findings.length + broken.length === 0 && (
          <Empty icon="check" title={t("review.clean")} text={t("review.clean.text")} />
        )}
        <ol className="at-findings" onPointerLeave={() => onPoint()}>
          {audit.findings.map((finding, index) => (
            <li
              key={keyOf(finding) + finding.selector}
              data-severity={finding.severity}
              onPointerEnter={() => onPoint(finding)}
            >
              <button
                type="button"
                title={t("review.show")}
                onFocus={() => onPoint(finding)}
                onClick={() => onOpen(finding)}
              >
                <span className="at-number">{index + 1}</span>
                <span>
                  <span className="at-row">
                    <strong>{ruleName(finding.rule)}</strong>
                    <small>
                      {[
                        t(`severity.${finding.severity}`),
                        finding.count > 1 && t("review.places", { count: finding.count }),
                      ]
                        .filter(Boolean)
                        .join(" · ")}
                    </small>
                  </span>
                  <span>{finding.message}</span>
                  <code className="at-clip at-muted">
                    {placeOf(finding)} {finding.label}
                  </code>
                </span>
              </button>
              {!frozen && (
                <input
                  type="checkbox"
                  aria-label={t("review.choose", { number: index + 1 })}
                  checked={isChosen(finding)}
                  onChange={({ target }) => setChoices({ ...choices, [keyOf(finding)]: target.checked })}
                />
              )}
            </li>
          ))}
        </ol>
        <Remarks
          title={t("review.unmeasured")}
          lines={audit.unmeasured.map((entry) => [placeOf(entry), `${entry.count} × ${entry.label}: ${entry.why}`])}
        />
        <Remarks
          title={t("review.waived")}
          lines={audit.waived.map((entry) => [placeOf(entry), `${ruleName(entry.rule)}: ${entry.reason}`])}
        />
        {broken.length === 0 && <Scorecard examined={examined} />}
        <Fingerprint metrics={audit.metrics} />
      </div>
      {!frozen && audit.findings.length + broken.length > 0 && (
        <footer>
          <Button
            kind="primary"
            icon="arrow-up"
            disabled={chosen.length + broken.length === 0}
            onClick={() => attempt(send)}
          >
            {t("review.fix", { count: chosen.length + broken.length })}
          </Button>
        </footer>
      )}
    </>
  );
}

function Remarks({ title, lines }: { title: string; lines: [place: string, text: string][] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <section className="at-remarks">
      <h3>{title}</h3>
      {lines.map(([place, text]) => (
        <p key={place + text} className="at-muted">
          <code>{place}</code> {text}
        </p>
      ))}
    </section>
  );
}

function Fingerprint({ metrics }: { metrics: Metrics }): ReactNode {
  const numbers = (tallies: { value: number }[]): string =>
    tallies
      .slice(0, 14)
      .map(({ value }) => value)
      .sort((a, b) => a - b)
      .join("  ");
  const swatches = metrics.colors
    .slice(0, 20)
    .map(({ value }) => <i key={value} className="at-swatch" title={value} style={{ background: value }} />);
  const rows = [
    ["metrics.sizes", numbers(metrics.fontSizes)],
    ["metrics.families", metrics.fontFamilies.map(({ value }) => value).join(", ")],
    ["metrics.colors", swatches],
    ["metrics.radii", numbers(metrics.radii)],
    ["metrics.spacing", numbers(metrics.spacing)],
    ["metrics.contrast", metrics.minContrast && `${metrics.minContrast.value}:1`],
  ] as const;
  return (
    <section className="at-remarks">
      <h3>{t("metrics")}</h3>
      <dl>
        {rows.map(([name, value]) => (
          <div key={name}>
            <dt>{t(name)}</dt>
            <dd>{value || "–"}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
