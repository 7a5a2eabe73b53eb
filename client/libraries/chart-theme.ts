/** Gives a Chart.js chart the design's tokens, wherever its author set no colour. */
import type { Chart as ChartJs } from "chart.js";
import { type ChartLook, chartLook, isStill } from "./tokens.ts";

declare const Chart: typeof ChartJs;

const SCALE_PARTS = {
  ticks: "color",
  title: "color",
  pointLabels: "color",
  grid: "borderColor",
  border: "borderColor",
  angleLines: "borderColor",
} as const;

const { defaults } = Chart;
const stock = { color: defaults.color, border: defaults.borderColor, font: defaults.font.family };
/** What the defaults were last set to here. Any other value is the author's. */
let given = stock;
const everGiven = new Set<unknown>([stock.color, stock.border]);
const looks = new WeakMap<ChartJs, ChartLook | undefined>();
const faded = (colour: string): string => colour.replace(/[\d.]+\)$/, "0.15)");

/** All charts share the defaults, and two may lie on unlike grounds, so each sets them before it reads them. */
function setDefaults(chart: ChartJs): void {
  const look = looks.get(chart);
  const wanted = look ? { color: look.muted, border: look.border, font: look.font } : stock;
  if (defaults.color === given.color) defaults.color = wanted.color;
  if (defaults.borderColor === given.border) defaults.borderColor = wanted.border;
  if (defaults.font.family === given.font) defaults.font.family = wanted.font;
  given = wanted;
  everGiven.add(wanted.color).add(wanted.border);
}

/** A scale has copied the defaults of the moment at which its chart was made. */
function recolourScales(chart: ChartJs): void {
  for (const { options } of Object.values(chart.scales)) {
    const parts = options as unknown as Record<string, { color?: unknown } | undefined>;
    for (const [name, wanted] of Object.entries(SCALE_PARTS)) {
      const part = parts[name];
      if (part && everGiven.has(part.color)) part.color = defaults[wanted];
    }
  }
}

Chart.register({
  id: "tokens",
  beforeDraw: setDefaults,
  beforeUpdate(chart) {
    if (isStill()) chart.options.animation = false;
    const look = chartLook(chart.canvas);
    looks.set(chart, look);
    setDefaults(chart);
    recolourScales(chart);
    if (!look) return;
    const colour = (index: number): string => look.series[index % look.series.length] ?? look.text;
    chart.data.datasets.forEach((dataset, index) => {
      const type = dataset.type ?? (chart.config as { type?: string }).type ?? "";
      const isRound = ["pie", "doughnut", "polarArea"].includes(type);
      // Slices are parted by white lines otherwise.
      if (isRound && dataset.backgroundColor) dataset.borderColor ??= look.panel;
      if (dataset.backgroundColor || dataset.borderColor) return;
      const fill = ["line", "radar"].includes(type) ? faded(colour(index)) : colour(index);
      dataset.backgroundColor = isRound ? dataset.data.map((_, slice) => colour(slice)) : fill;
      dataset.borderColor = isRound ? look.panel : colour(index);
    });
  },
});
