/** A principle's check: as words, and as fields. */
import { type ReactNode, useState } from "react";
import type { Effect } from "../../generated/operations.ts";
import type { DesignRef } from "../api.ts";
import { openDesign } from "../open-design.ts";
import { explain, isKey, t } from "../text/index.ts";
import { Select } from "../ui/controls.tsx";
import { Icon } from "../ui/Icon.tsx";
import { useQuery } from "../ui/query.ts";
import { useStore } from "../ui/use-store.ts";
import { Backtest } from "./Backtest.tsx";

export type Check = NonNullable<Effect["check"]>;
type Metric = Check["metric"];

const SCOPES = ["page", "heading", "body", "button", "input", "card", "table", "nav"] as const;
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
  body_font_size: [">=", 16],
  line_height: [">=", 1.5],
  font_weight: ["<=", 600],
  capitals: ["<=", 0],
  padding: [">=", 12],
  max_border_width: ["<=", 1],
  shadows: ["<=", 0],
  max_shadow_blur: ["<=", 8],
  gradients: ["<=", 0],
  max_chroma: ["<=", 0.15],
  hues: ["<=", 3],
  main_hue: ["<=", 270],
  density: ["<=", 200],
  layout_faults: ["<=", 0],
  emoji_icons: ["<=", 0],
  violet_gradients: ["<=", 0],
  gradient_texts: ["<=", 0],
  glows: ["<=", 0],
  side_stripes: ["<=", 0],
  nested_cards: ["<=", 0],
  icon_cards: ["<=", 0],
  placeholders: ["<=", 0],
  long_lines: ["<=", 0],
  flat_type: ["<=", 0],
  scale_faults: ["<=", 0],
};

export function metricName(metric: string): string {
  const key = `metric.${metric}`;
  return isKey(key) ? t(key) : metric;
}

export function amount(metric: string, value: number): string {
  const key = `unit.${metric}`;
  return isKey(key) ? t(key, { value }) : String(value);
}

const scoped = (scope: Check["scope"], text: string): string =>
  scope && scope !== "page" ? `${t(`scope.${scope}`)} · ${text}` : text;

export function checkText({ metric, op, value, scope }: Check): string {
  const [name, limit] = [metricName(metric), amount(metric, value)];
  return scoped(
    scope,
    op !== ">=" && limit === "0" ? t("check.noneAllowed", { name }) : `${name} ${SIGNS[op]} ${limit}`,
  );
}

interface Measured {
  check?: Check | null;
  tags: string[];
  workspaces: string[];
  rated_down?: boolean;
}

/** With the designs on which it is really measured. */
export function CheckMark({ check, tags, workspaces, rated_down }: Measured): ReactNode {
  if (!check) return <span title={t("check.none.text")}>{t("check.none")}</span>;
  const limit = rated_down
    ? t("check.ratedDown")
    : tags.length > 0
      ? t("check.tagged")
      : workspaces.length > 0 && t("check.limited");
  return (
    <>
      <span className="at-badge at-check" title={limit || t("check.text")}>
        <Icon name="ruler" size={11} />
        {checkText(check)}
      </span>
      {limit && <span>{limit}</span>}
    </>
  );
}

export function OtherAmount({ check }: { check: Check }): ReactNode {
  return <p className="at-warning">{t("check.otherAmount", { value: amount(check.metric, check.value) })}</p>;
}

function OnOpenDesign({ check, design }: { check: Check; design: DesignRef }): ReactNode {
  const { data, error } = useQuery("palate_try", { slug: design.slug, check }, design);
  const outcome = !data ? "measuring" : data.value === null ? "nothing" : data.passes ? "pass" : "fail";
  return (
    <p role="status" className={outcome === "fail" ? "at-error" : "at-muted"}>
      {error
        ? explain(error)
        : t(`check.open.${outcome}`, { name: design.slug, value: amount(check.metric, data?.value ?? 0) })}
    </p>
  );
}

/** It gives its form one field, `check`, as JSON. */
export function CheckField({ initial }: { initial?: Check | null }): ReactNode {
  const [check, setCheck] = useState(initial ?? null);
  const { design } = useStore(openDesign);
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
          onChange={(metric) =>
            setCheck(metric ? { scope: check?.scope, metric, op: STARTS[metric][0], value: STARTS[metric][1] } : null)
          }
        />
        {check && (
          <>
            <Select
              label={t("check.scope")}
              value={check.scope ?? "page"}
              choices={SCOPES.map((value) => ({ value, label: t(`scope.${value}`) }))}
              onChange={(scope) => setCheck({ ...check, scope })}
            />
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
      {check && design && <OnOpenDesign check={check} design={design} />}
      {check && <Backtest check={check} />}
      {check && <small>{t("check.tagsLimit")}</small>}
    </fieldset>
  );
}
