/** Gives an ECharts chart the design's tokens as its theme, unless its author chose one. */
import { type ChartLook, chartLook, isStill } from "./tokens.ts";

interface Animated {
  animation?: boolean;
  series?: Animated[];
}

declare const echarts: {
  init(element: Element | null, theme?: unknown, options?: unknown): unknown;
  registerPreprocessor(change: (option: Animated) => void): void;
};

function themeOf({ series, text, muted, border, panel, font }: ChartLook): object {
  const line = { lineStyle: { color: border } };
  const axis = { axisLine: line, axisTick: line, splitLine: line, axisLabel: { color: muted } };
  const labelled = { label: { color: text } };
  return {
    color: series,
    textStyle: { fontFamily: font, color: muted },
    title: { textStyle: { color: text }, subtextStyle: { color: muted } },
    legend: { textStyle: { color: muted } },
    tooltip: { backgroundColor: panel, borderColor: border, textStyle: { color: text, fontFamily: font } },
    ...Object.fromEntries(["category", "value", "time", "log"].map((kind) => [`${kind}Axis`, axis])),
    pie: labelled,
    line: labelled,
  };
}

const { init } = echarts;
echarts.init = (element, theme, options) => {
  const look = element && !theme && chartLook(element);
  return init(element, look ? themeOf(look) : theme, options);
};
echarts.registerPreprocessor((option) => {
  if (isStill()) for (const part of [option, option.series ?? []].flat()) if (part) part.animation = false;
});
