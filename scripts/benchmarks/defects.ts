/** How many labelled defects the audit finds, and how often it is wrong on the mended copies. */
import { scoreDrafts } from "../lib/drafts.ts";
import { type Bench, round } from "./bench.ts";

const SETS = [
  ["tuned", "drafts that the rules were adjusted on", 85],
  ["aside", "drafts that were kept aside", 75],
] as const;

export async function run(bench: Bench): Promise<void> {
  for (const [set, name, target] of SETS) {
    const { clear, missed, falseAlarms } = await scoreDrafts(bench, set);
    const [found, counts] = [clear - missed.length, falseAlarms.map(({ length }) => length)];
    const [share, most] = [(100 * found) / clear, Math.max(...counts)];
    const alarms = `${falseAlarms.flat().length} in ${counts.length} views, at most ${most} in one`;
    console.log(
      `| Clear defects found in ${name} | ${round(share)}% (${found} of ${clear}) | ${target}%${share >= target ? "" : ", missed"} |`,
    );
    console.log(`| False alarms in their mended copies | ${alarms} | 1 in a view${most <= 1 ? "" : ", missed"} |`);
  }
}
