/** A principle's check: as words, and as fields. */
import { type ReactNode, useState } from "react";
import type { Effect } from "../../generated/operations.ts";
import { isKey, t } from "../text/index.ts";
import { Select } from "../ui/controls.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Backtest } from "./Backtest.tsx";

export type Check = NonNullable<Effect["check"]>;
type Metric = Check["metric"];

const SIGNS: Record<Check["op"], string> = { "<=": "≤", ">=": "≥", "==": "=" };

/** What the fields start with when a metric is chosen. */
const STARTS: Record<Metric, [Check["op"], number]> = {
  max_radius: ["<=", 8],
  pills: ["<=", 0],
  min_contrast: [">=", 7],
  colors: ["<=", 8],
  font_sizes: ["<=", 5],
  font_families: ["<=", 2],
  min_font_size: [">=", 14],
  max_font_size: ["<=", 48],
  median_spacing: [">=", 16],
};

export function metricName(metric: string): string {
  const key = `metric.${metric}`;
  return isKey(key) ? t(key) : metric;
}

export function amount(metric: string, value: number): string {
  const key = `unit.${metric}`;
  return isKey(key) ? t(key, { value }) : String(value);
}

export const checkText = ({ metric, op, value }: Check): string =>
  `${metricName(metric)} ${SIGNS[op]} ${amount(metric, value)}`;

export function CheckMark({ check }: { check?: Check | null }): ReactNode {
  if (!check) return <span title={t("check.none.text")}>{t("check.none")}</span>;
  return (
    <span className="at-badge at-check" title={t("check.text")}>
      <Icon name="ruler" size={11} />
      {checkText(check)}
    </span>
  );
}

/** It gives its form one field, `check`, as JSON. */
export function CheckField({ initial }: { initial?: Check | null }): ReactNode {
  const [check, setCheck] = useState(initial ?? null);
  const metrics = Object.keys(STARTS) as Metric[];
  return (
    <fieldset className="at-field at-check-field">
      <legend>{t("check")}</legend>
      <input type="hidden" name="check" value={JSON.stringify(check)} />
      <div>
        <Select
          label={t("check.metric")}
          value={check?.metric ?? ""}
          choices={[
            { value: "" as const, label: t("check.none") },
            ...metrics.map((value) => ({ value, label: metricName(value) })),
          ]}
          onChange={(metric) => setCheck(metric ? { metric, op: STARTS[metric][0], value: STARTS[metric][1] } : null)}
        />
        {check && (
          <>
            <Select
              label={t("check.op")}
              value={check.op}
              choices={Object.entries(SIGNS).map(([value, label]) => ({ value: value as Check["op"], label }))}
              onChange={(op) => setCheck({ ...check, op })}
            />
            <input
              key={check.metric}
              className="at-input"
              type="number"
              aria-label={t("check.value")}
              required
              min={0}
              max={10_000}
              step="any"
              defaultValue={check.value}
              onChange={({ target }) => target.validity.valid && setCheck({ ...check, value: target.valueAsNumber })}
            />
          </>
        )}
      </div>
      {check && <Backtest check={check} />}
    </fieldset>
  );
}
