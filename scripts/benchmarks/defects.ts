/** How many labelled defects the audit finds, and how often it is wrong on the mended copies. */
import { scoreDrafts } from "../lib/drafts.ts";
import { type Bench, round } from "./bench.ts";

const TARGET = 90;
const SETS = [
  ["tuned", "plain", "drafts in plain CSS that the rules were adjusted on"],
  ["aside", "plain", "drafts in plain CSS that were kept aside"],
  ["tuned", "library", "drafts with libraries that the rules were adjusted on"],
  ["aside", "library", "drafts with libraries that were kept aside"],
] as const;

export async function run(bench: Bench): Promise<void> {
  for (const [set, kind, name] of SETS) {
    const { clear, missed, falseAlarms } = await scoreDrafts(bench, set, kind);
    const found = clear - missed.length;
    const share = (100 * found) / clear;
    console.log(
      `| Clear defects found in ${name} | ${round(share)}% (${found} of ${clear}) | ${TARGET}%${share >= TARGET ? "" : ", missed"} |`,
    );
    if (falseAlarms.length === 0) continue;
    const most = Math.max(...falseAlarms.map(({ length }) => length));
    const alarms = `${falseAlarms.flat().length} in ${falseAlarms.length} views, at most ${most} in one`;
    console.log(`| False alarms in their mended copies | ${alarms} | 1 in a view${most <= 1 ? "" : ", missed"} |`);
  }
}
