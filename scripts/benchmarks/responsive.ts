/**
 * Usage: scripts/bench responsive FOLDER, which holds `redecheck/example-webpages`.
 * The failures were labelled by Thomas Walsh, Gregory Kapfhammer and Phil McMinn. The elements are model-labelled.
 */
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import type { Finding } from "../../generated/operations.ts";
import { PACKAGE } from "../lib/rig.ts";

const TARGET_PERCENT = 85;
/** The site, the first and the last width, and what the selector of a faulty element holds. */
const FAILURES: [string, number, number, RegExp][] = [
  ["AccountKiller", 476, 480, /pane|navi/],
  ["AccountKiller", 394, 459, /addthis/],
  ["AccountKiller", 808, 959, /li\.featured/],
  ["CloudConvert", 980, 980, /div\.splash|navbar/],
  ["Consumer-Reports", 392, 767, /productItemSmall/],
  ["Consumer-Reports", 320, 377, /productItemSmall/],
  ["Consumer-Reports", 768, 1039, /main-articles/],
  ["Consumer-Reports", 1025, 1110, /footer/i],
  ["MidwayMeetup", 768, 1132, /searchInput|locationInput/],
  ["Ninite", 347, 395, /list-inline/],
  ["Pepfeed", 415, 415, /explainer/],
  ["Pepfeed", 415, 546, /explainer/],
  ["Pepfeed", 547, 700, /explainer/],
  ["Pepfeed", 769, 933, /explainer/],
  ["Pepfeed", 415, 768, /sources-one/],
  ["Pepfeed", 320, 386, /sources-four/],
  ["StumbleUpon", 320, 439, /su-logo|login/],
];

const folder = process.argv[2];
if (!folder) throw new Error("Give the folder that holds the sites.");

function layoutFindings(site: string): Finding[] {
  const page = join(folder ?? "", site, "index.html");
  const args = [join(PACKAGE, "pkg/cli.js"), "audit", page, "--rule", "layout", "--no-fixes", "--format", "json"];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8", maxBuffer: 1 << 30 });
  if (status !== 0 && status !== 1) throw new Error(`${site} was not checked:\n${stderr}`);
  const { findings }: { findings: Finding[] } = JSON.parse(stdout).pages[0];
  return findings.filter(({ severity }) => severity !== "note");
}

let found = 0;
for (const [site, failures] of Map.groupBy(FAILURES, ([site]) => site)) {
  const findings = layoutFindings(site);
  for (const [, from, to, element] of failures) {
    const finding = findings.find(
      (own) =>
        own.widths.some(([first, last]) => first <= to && last >= from) &&
        [own, ...own.others].some(({ selector }) => element.test(selector)),
    );
    found += finding ? 1 : 0;
    const ranges = finding?.widths.map((range) => range.join(" to ")).join(", ");
    console.log(`${site}, ${from} to ${to}: ${finding ? `${finding.rule}, ${ranges}` : "missed"}`);
  }
}
const percent = Math.round((100 * found) / FAILURES.length);
const verdict = percent >= TARGET_PERCENT ? "" : ", missed";
console.log(
  `| Labelled failures that are named | ${percent}% (${found} of ${FAILURES.length}) | ${TARGET_PERCENT}%${verdict} |`,
);
