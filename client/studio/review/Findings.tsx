import type { ReactNode } from "react";
import type { Finding, Fix, Measurement, Metrics, Place } from "../../../generated/operations.ts";
import { callOn } from "../../api.ts";
import { t } from "../../text/index.ts";
import { Button } from "../../ui/controls.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { useNotices } from "../../ui/Surface.tsx";
import { Empty } from "../../ui/states.tsx";
import { useStore } from "../../ui/use-store.ts";
import { useDelivery } from "../agent/send.ts";
import { useWork } from "../state.ts";
import type { Examined, ReviewedView } from "./examined.ts";
import { widthsOf } from "./finding-widths.ts";
import { Scorecard } from "./Scorecard.tsx";

const placeOf = ({ source }: Pick<Place, "source">): string => `${source.file}:${source.line}`;
/** An id outlasts edits that move its line, but two pages may have the same. */
const keyOf = ({ page, id }: Finding): string => `${page} ${id}`;
const principleKey = ({ id }: Measurement): string => `principle ${id}`;

/** What a fix adds, or else the declaration as it will be. */
function changeOf({ old, content }: Fix): string {
  return content.startsWith(old) ? content.slice(old.length).replace(/^[;\s]+/, "") : content;
}

interface FindingsProps {
  examined: Examined;
  view: ReviewedView;
  /** The design has changed, and is being audited again. */
  isStale: boolean;
  onPoint: (finding?: Finding) => void;
  onOpen: (finding: Finding) => void;
  onFixAll: () => void;
}

export function Findings({ examined, view, isStale, onPoint, onOpen, onFixAll }: FindingsProps): ReactNode {
  const { page, audit } = examined;
  const broken = examined.measured.filter(({ status }) => status === "fail");
  const { design, frozen, draft } = useWork();
  const { attempt, undoable } = useNotices();
  const { toAgent } = useDelivery();
  const { ticks = {} } = useStore(draft);
  const tick = (keys: string[], isTicked: boolean): void =>
    draft.patch({ ticks: { ...ticks, ...Object.fromEntries(keys.map((key) => [key, isTicked])) } });
  const isChosen = (finding: Finding): boolean => ticks[keyOf(finding)] ?? finding.severity !== "note";
  const chosen = audit.findings.filter(isChosen);

  // An element whose finding was unticked must not reach the agent through a principle that it also breaks.
  const declined = audit.findings.filter((finding) => ticks[keyOf(finding)] === false);
  const declinedElements = new Set(
    declined.flatMap((finding) => [finding, ...finding.others]).map(({ selector }) => selector),
  );
  const wanted = ({ offenders }: Measurement): Measurement["offenders"] =>
    offenders.filter(({ selector }) => !declinedElements.has(selector));
  const isPrincipleChosen = (row: Measurement): boolean =>
    ticks[principleKey(row)] ?? (row.offenders.length === 0 || wanted(row).length > 0);
  const chosenPrinciples = broken.filter(isPrincipleChosen);
  const count = chosen.length + chosenPrinciples.length;
  const hasFaults = audit.findings.some(
    ({ group, severity }) => severity !== "note" && ["layout", "access"].includes(group),
  );
  const allKeys = [...audit.findings.map(keyOf), ...broken.map(principleKey)];

  async function apply({ rule, fix }: Finding): Promise<void> {
    if (!fix) return;
    const { step } = await callOn(design, "fix_apply", { rule, ...fix });
    undoable(design, t("review.applied", { path: fix.path }), step);
  }

  async function send(): Promise<void> {
    const findings = chosen.map((finding) => ({
      rule: finding.rule,
      at: [...new Set([finding, ...finding.others].map(placeOf))],
      element: finding.label,
      message: [finding.message, widthsOf(finding, audit.swept)].filter(Boolean).join(" · "),
    }));
    const principles = chosenPrinciples.map((row) => ({
      rule: `${row.check.metric} ${row.check.op} ${row.check.value} in ${row.check.scope ?? "page"}`,
      at: wanted(row).map(placeOf),
      element: wanted(row)[0]?.label ?? "",
      message: row.principle,
    }));
    const { device, scheme, state } = view;
    const request = { page, device, scheme, state, findings: [...principles, ...findings] };
    await toAgent(await callOn(design, "mend_request", request));
  }

  return (
    <>
      <div className="at-scroll">
        {broken.length > 0 && (
          <Scorecard
            examined={examined}
            view={view}
            ticks={
              frozen
                ? undefined
                : { isTicked: isPrincipleChosen, set: (row, isTicked) => tick([principleKey(row)], isTicked) }
            }
          />
        )}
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
                    <strong>{finding.title}</strong>
                    <small>
                      {[
                        t(`severity.${finding.severity}`),
                        finding.count > 1 && t("review.places", { count: finding.count }),
                      ]
                        .filter(Boolean)
                        .join(" · ")}
                    </small>
                  </span>
                  <Widths text={widthsOf(finding, audit.swept)} />
                  <span>{finding.message}</span>
                  <code className="at-clip at-muted">
                    {finding.isContainer ? t("review.inside", { place: placeOf(finding) }) : placeOf(finding)}{" "}
                    {finding.label}
                    {finding.cause && ` · ${finding.cause.class ?? placeOf({ source: finding.cause })}`}
                  </code>
                </span>
              </button>
              {!frozen && (
                <input
                  type="checkbox"
                  aria-label={t("review.choose", { number: index + 1 })}
                  checked={isChosen(finding)}
                  onChange={({ target }) => tick([keyOf(finding)], target.checked)}
                />
              )}
              {finding.fix && !frozen && (
                <div className="at-fix">
                  <code className="at-clip" title={`${finding.fix.path}\n${finding.fix.content}`}>
                    {changeOf(finding.fix)}
                  </code>
                  <Button
                    kind="outline"
                    icon="wand-sparkles"
                    disabled={isStale}
                    onClick={() => attempt(() => apply(finding))}
                  >
                    {t("review.apply")}
                  </Button>
                </div>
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
          lines={audit.waived.map((entry) => [placeOf(entry), `${entry.title}: ${entry.reason}`])}
        />
        {broken.length === 0 && <Scorecard examined={examined} view={view} />}
        <MetricsList metrics={audit.metrics} />
      </div>
      {!frozen && audit.findings.length + broken.length > 0 && (
        <footer>
          <Button onClick={() => tick(allKeys, count === 0)}>{t(count === 0 ? "review.all" : "review.none")}</Button>
          <Button
            kind={hasFaults ? "outline" : "primary"}
            className="at-ask"
            icon="arrow-up"
            disabled={count === 0}
            onClick={() => attempt(send)}
          >
            {t("review.fix", { count })}
          </Button>
          {hasFaults && (
            <Button kind="primary" className="at-fix-all" icon="wand-sparkles" onClick={onFixAll}>
              {t("fix.all")}
            </Button>
          )}
        </footer>
      )}
    </>
  );
}

function Widths({ text }: { text: string }): ReactNode {
  if (!text) return null;
  return (
    <small className="at-row">
      <Icon name="ruler" size={13} />
      {text}
    </small>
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

function MetricsList({ metrics }: { metrics: Metrics }): ReactNode {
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
