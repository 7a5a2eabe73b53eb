/** Scores the audit on drafts whose defects are labelled. `tests/fixtures/drafts/README.md` has the method. */
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import type { Finding } from "../../generated/operations.ts";
import { ROOT } from "./project.ts";
import type { Rig } from "./rig.ts";

interface View {
  page: string;
  device: "desktop" | "mobile";
  click?: string[];
}

interface Defect extends View {
  at: string;
  clear: boolean;
  what: string;
}

export interface Score {
  clear: number;
  /** A line for each clear defect that no finding names. */
  missed: string[];
  /** For each mended view, a line for each finding. */
  falseAlarms: string[][];
}

const keyOf = ({ page, device, click = [] }: View): string => JSON.stringify({ page, device, click });
const selectorsOf = (finding: Finding): string[] => [finding, ...finding.others].map(({ selector }) => selector);

/** Whether one of the selectors names an element inside `at`, or the parent of one. */
function names(page: Page, selectors: string[], at: string): Promise<boolean> {
  const isNamed = ([selectors, at]: [string[], string]): boolean => {
    const named = selectors.flatMap((selector) => document.querySelector(selector) ?? []);
    const holders = [...document.querySelectorAll(at)];
    return holders.some((holder) =>
      named.some((element) => holder.contains(element) || element === holder.parentElement),
    );
  };
  return page.evaluate(isNamed, [selectors, at] as [string[], string]);
}

/** `set` is a folder of drafts. */
export async function scoreDrafts(rig: Rig, set: "tuned" | "aside"): Promise<Score> {
  const folder = join(ROOT, "tests/fixtures/drafts", set);
  const score: Score = { clear: 0, missed: [], falseAlarms: [] };
  const page = await rig.newPage();
  const labelsOf = (slug: string): Defect[] => JSON.parse(readFileSync(join(folder, slug, "defects.json"), "utf8"));
  async function audit(slug: string, view: View): Promise<Finding[]> {
    if (!existsSync(rig.path(slug))) cpSync(join(folder, slug), rig.path(slug), { recursive: true });
    const input = { slug, pageId: view.page, device: view.device, click: view.click, rule: "layout", fixes: false };
    const { findings } = await rig.api("audit", input);
    await page.goto(pathToFileURL(rig.path(`${slug}/${view.page}`)).href);
    return findings.filter(({ severity }) => severity !== "note");
  }

  for (const slug of readdirSync(folder).filter((name) => !name.endsWith("-mended"))) {
    const defects = labelsOf(slug);
    for (const [key, inView] of Map.groupBy(defects, keyOf)) {
      const view: View = JSON.parse(key);
      const place = `${slug} ${view.page} ${view.device} ${view.click}`;
      const selectors = (await audit(slug, view)).flatMap(selectorsOf);
      for (const { at, what } of inView.filter(({ clear }) => clear)) {
        score.clear++;
        if (!(await names(page, selectors, at))) score.missed.push(`${place} ${at}: ${what}`);
      }
      const alarms = await audit(`${slug}-mended`, view);
      score.falseAlarms.push(alarms.map(({ rule, label, message }) => `${place} ${rule} ${label}: ${message}`));
    }
  }
  await page.context().close();
  return score;
}
