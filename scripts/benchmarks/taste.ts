/** What learning adds to the action that it learns from. */
import { setTimeout as sleep } from "node:timers/promises";
import { type Bench, median, repeat, reportRatio, timed } from "./bench.ts";

const PAUSES_MS = [500, 1000, 1500, 2500, 3500, 5000];

export async function run(bench: Bench): Promise<void> {
  await bench.studio("create", { slug: "shop" });
  let edits = 0;
  const edit = (): Promise<unknown> =>
    bench.api("tokens_set", { slug: "shop", values: { "--radius": `${40 - ++edits / 10}px` } });
  const timesWhen = async (learnFromEdits: boolean): Promise<number[]> => {
    await bench.api("config_save", { patch: { learnFromEdits } });
    // Some edits come before the last one is studied, some meanwhile, and some after.
    return repeat(PAUSES_MS.length, (at) => timed(edit).finally(() => sleep(PAUSES_MS[at])));
  };
  const [off, on] = [await timesWhen(false), await timesWhen(true)];
  off.push(...(await timesWhen(false)));
  on.push(...(await timesWhen(true)));
  reportRatio("A token edit with learning on against off, median of 12", median(on), median(off), 1.1);
}
