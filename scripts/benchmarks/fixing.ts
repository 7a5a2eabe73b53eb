/** Usage: scripts/bench fixing FOLDER..., each of which holds one page or design. It works on copies. */
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import type { Finding } from "../../generated/operations.ts";
import { PACKAGE } from "../lib/rig.ts";

const TARGET_PERCENT = 70;
const TARGET_SWEEPS = 5;

interface Run {
  findings: Finding[];
  changedFiles: string[];
  millis: number;
}

function audit(page: string, ...flags: string[]): Run {
  const args = [join(PACKAGE, "pkg/cli.js"), "audit", page, "--no-fixes", "--format", "json", ...flags];
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8", maxBuffer: 1 << 30 });
  if (status !== 0 && status !== 1) throw new Error(`${page} was not checked:\n${stderr}`);
  const { findings, changedFiles = [] }: Partial<Run> = JSON.parse(stdout).pages[0];
  const faults = (findings ?? []).filter(({ severity }) => severity !== "note");
  return { findings: faults, changedFiles, millis: performance.now() - start };
}

const layoutCount = ({ findings }: Run): number => findings.filter(({ group }) => group === "layout").length;
const elementsOf = (own: Finding): string[] => [own, ...own.others].map(({ selector }) => selector);
const isSame = (one: Finding, other: Finding): boolean =>
  one.rule === other.rule && (one.id === other.id || elementsOf(one).some((own) => elementsOf(other).includes(own)));

const folders = process.argv.slice(2);
if (folders.length === 0) throw new Error("Give the folders of the pages.");
const scratch = mkdtempSync(join(tmpdir(), "atelier-"));
const total = { before: 0, after: 0, added: 0, changedAgain: 0 };
const ratios: number[] = [];
for (const folder of folders) {
  const copy = join(scratch, basename(folder));
  cpSync(folder, copy, { recursive: true });
  const page = join(copy, existsSync(join(copy, "html")) ? "html/index.html" : "index.html");
  const before = audit(page);
  const after = audit(page, "--fix");
  const added = after.findings.filter((now) => !before.findings.some((old) => isSame(old, now)));
  const changesAgain = after.changedFiles.length > 0 && audit(page, "--fix").changedFiles.length > 0;
  // The command audits once more for its report, which is no part of the fix.
  const ratio = after.millis / before.millis - 1;
  total.before += layoutCount(before);
  total.after += layoutCount(after);
  total.added += added.length;
  total.changedAgain += Number(changesAgain);
  ratios.push(ratio);
  const counts = `${layoutCount(before)} before, ${layoutCount(after)} after, ${ratio.toFixed(1)} sweeps`;
  const faults = [
    ...added.map(({ rule, label }) => `added ${rule} ${label}`),
    ...(changesAgain ? ["changed again"] : []),
  ];
  console.log(`${basename(folder)}: ${[counts, ...faults].join(", ")}`);
}
rmSync(scratch, { recursive: true });

const removed = total.before - total.after;
const percent = Math.round((100 * removed) / total.before);
const median = ratios.toSorted((a, b) => a - b)[ratios.length >> 1] ?? 0;
const row = (name: string, value: string | number, target: string | number, isMet: boolean): void =>
  console.log(`| ${name} | ${value} | ${target}${isMet ? "" : ", missed"} |`);
row(
  "Layout findings that go",
  `${percent}% (${removed} of ${total.before})`,
  `${TARGET_PERCENT}%`,
  percent >= TARGET_PERCENT,
);
row("Findings that come", total.added, 0, total.added === 0);
row("Pages that a second run changes", `${total.changedAgain} of ${folders.length}`, 0, total.changedAgain === 0);
row("Time against one audit, median", `${median.toFixed(1)}×`, `${TARGET_SWEEPS}×`, median <= TARGET_SWEEPS);
