/** Scores the audit on drafts whose defects are labelled. `tests/fixtures/drafts/README.md` has the method. */
import { cpSync, existsSync } from "node:fs";
import { basename, join } from "node:path";
import type { Finding } from "../../generated/operations.ts";
import { FIXTURES, recordedViews, type View } from "./audit-recordings.ts";
import type { Rig } from "./rig.ts";
import { coveredNodes, ViewCapturer } from "./view-capturer.ts";

export interface Score {
  clear: number;
  /** A line for each clear defect that no finding names. */
  missed: string[];
  /** For each mended view, a line for each finding. */
  falseAlarms: string[][];
}

/** A pseudo-element, or a part of a shadow tree, counts as the element that it belongs to. */
const selectorsOf = (finding: Finding): string[] =>
  [finding, ...finding.others].map(({ selector }) => selector.replace(/(::| >>> ).*/, ""));

async function layoutFindings(rig: Rig, { fixture, page, device, click }: View): Promise<Finding[]> {
  const slug = basename(fixture);
  if (!existsSync(rig.path(slug))) cpSync(join(FIXTURES, fixture), rig.path(slug), { recursive: true });
  const { findings } = await rig.api("audit", { slug, pageId: page, device, click, rule: "layout", fixes: false });
  return findings.filter(({ severity }) => severity !== "note");
}

/** `set` is a folder of drafts. */
export async function scoreDrafts(rig: Rig, set: "tuned" | "aside", kind: "plain" | "library"): Promise<Score> {
  const score: Score = { clear: 0, missed: [], falseAlarms: [] };
  const views = recordedViews().filter(
    ({ name }) => name.startsWith(`${set}-`) && name.startsWith(`${set}-lib-`) === (kind === "library"),
  );
  const capturer = new ViewCapturer();
  try {
    for (const view of views) {
      const findings = await layoutFindings(rig, view);
      if (view.name.endsWith("-mended")) {
        score.falseAlarms.push(findings.map(({ rule, label, message }) => `${view.name} ${rule} ${label}: ${message}`));
        continue;
      }
      const labels = view.labels.filter(({ clear }) => clear);
      const selectors = [...labels.map(({ at }) => at), ...findings.flatMap(selectorsOf)];
      const { capture, matches } = await capturer.match(view, selectors);
      const named = new Set(matches.slice(labels.length).flat());
      for (const [index, { at, what }] of labels.entries()) {
        score.clear++;
        const isFound = coveredNodes(capture, matches[index] ?? []).some((node) => named.has(node));
        if (!isFound) score.missed.push(`${view.name} ${at}: ${what}`);
      }
    }
  } finally {
    await capturer.close();
  }
  return score;
}
