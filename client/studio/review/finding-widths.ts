/** The widths at which a finding holds, in words. */
import type { Finding } from "../../../generated/operations.ts";
import { t } from "../../text/index.ts";
import type { Draft } from "../state.ts";

/** Such as "from 601 to 1041 px". */
export function rangeText(ranges: number[][]): string {
  const one = ([from = 0, to = 0]: number[]): string => t(from === to ? "width.at" : "width.range", { from, to });
  return ranges.map(one).join(t("width.and"));
}

/** Empty for a finding that the width has no part in: it holds wherever the page was checked. */
export function widthsOf({ widths, group, rect }: Finding, swept?: number[] | null): string {
  const isEverywhere = String(widths) === String(swept);
  return isEverywhere || (group !== "layout" && rect) ? "" : rangeText(widths);
}

export function shownFinding(finding: Finding, swept?: number[] | null): NonNullable<Draft["finding"]> {
  const { title, selector, others, message, source } = finding;
  const selectors = [selector, ...others.map((other) => other.selector)].filter(Boolean).join(", ");
  return { title, selectors, message, place: `${source.file}:${source.line}`, widths: widthsOf(finding, swept) };
}
