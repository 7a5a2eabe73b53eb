/** Usage: scripts/bench command FOLDER. `dsh-atelier audit` beside Playwright with axe-core, on each `index.html` in its folders. */
import { spawnSync } from "node:child_process";
import { globSync } from "node:fs";
import { join, resolve } from "node:path";
import { PACKAGE } from "../lib/rig.ts";
import { median, reportRatio, timed } from "./bench.ts";

const COLD_PAGES = 9;

const folder = process.argv[2];
if (!folder) throw new Error("Give the folder whose subfolders each hold an index.html.");
const pages = globSync("*/index.html", { cwd: folder })
  .sort()
  .map((page) => resolve(folder, page));

/** Every page must have been checked, or the time means nothing. */
function timeOf(script: string, args: string[], goodStatuses: number[]): Promise<number> {
  return timed(() => {
    const { status, stderr } = spawnSync(process.execPath, [script, ...args], { encoding: "utf8", maxBuffer: 1 << 30 });
    if (status === null || !goodStatuses.includes(status)) throw new Error(`${script} failed:\n${stderr}`);
  });
}

const ours = (files: string[], ...flags: string[]): Promise<number> =>
  timeOf(join(PACKAGE, "pkg/cli.js"), ["audit", "--width", "1440", ...flags, ...files], [0, 1]);
const axe = (files: string[], atOnce: number): Promise<number> =>
  timeOf(join(import.meta.dirname, "axe-pages.ts"), [String(atOnce), ...files], [0]);

console.log("| command | Measured | Target |\n|---|---|---|");
const [withFixes, inTurn] = [await ours(pages), await axe(pages, 1)];
reportRatio(`${pages.length} pages at one width, against Playwright with axe-core`, withFixes, inTurn, 0.5);
reportRatio("The same with `--no-fixes`", await ours(pages, "--no-fixes"), inTurn, 0.5);
reportRatio("The same, against Playwright with four pages open at once", withFixes, await axe(pages, 4), 0.5);

const [ourTimes, theirTimes]: [number[], number[]] = [[], []];
for (let sample = 0; sample < COLD_PAGES; sample++) {
  const page = pages.slice(Math.floor((sample * pages.length) / COLD_PAGES)).slice(0, 1);
  ourTimes.push(await ours(page));
  theirTimes.push(await axe(page, 1));
}
reportRatio(`One page from cold, median of ${COLD_PAGES} pages`, median(ourTimes), median(theirTimes), 1);
