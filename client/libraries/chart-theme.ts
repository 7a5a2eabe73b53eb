/** Gives a Chart.js chart the design's tokens, wherever its author set no colour. */
import type { Chart as ChartJs } from "chart.js";
import { chartLook, isStill } from "./tokens.ts";

declare const Chart: typeof ChartJs;

const { defaults } = Chart;
const stock = { color: defaults.color, border: defaults.borderColor, font: defaults.font.family };
const faded = (colour: string): string => colour.replace(/[\d.]+\)$/, "0.15)");

Chart.register({
  id: "tokens",
  beforeUpdate(chart) {
    if (isStill()) chart.options.animation = false;
    const look = chartLook(chart.canvas);
    if (!look) return;
    if (defaults.color === stock.color) defaults.color = look.muted;
    if (defaults.borderColor === stock.border) defaults.borderColor = look.border;
    if (defaults.font.family === stock.font) defaults.font.family = look.font;
    const colour = (index: number): string => look.series[index % look.series.length] ?? look.text;
    chart.data.datasets.forEach((dataset, index) => {
      if (dataset.backgroundColor || dataset.borderColor) return;
      const type = dataset.type ?? (chart.config as { type?: string }).type ?? "";
      const isRound = ["pie", "doughnut", "polarArea"].includes(type);
      const fill = ["line", "radar"].includes(type) ? faded(colour(index)) : colour(index);
      dataset.backgroundColor = isRound ? dataset.data.map((_, slice) => colour(slice)) : fill;
      dataset.borderColor = isRound ? look.panel : colour(index);
    });
  },
});
