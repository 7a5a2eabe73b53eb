/** A back-test over 200 versions, and what learning adds to the action that it learns from. */
import { setTimeout as sleep } from "node:timers/promises";
import { type Bench, median, repeat, report, reportRatio, round, timed } from "./bench.ts";

export async function run(bench: Bench): Promise<void> {
  await bench.studio("create", { slug: "shop" });
  let edits = 0;
  const edit = (): Promise<unknown> =>
    bench.api("tokens_set", { slug: "shop", values: { "--radius": `${40 - ++edits / 10}px` } });
  const timesWhen = async (learnFromEdits: boolean): Promise<number[]> => {
    await bench.api("config_save", { patch: { learnFromEdits } });
    // Each edit is studied before the next is made.
    return repeat(5, () => timed(edit).finally(() => sleep(2500)));
  };
  const [off, on] = [await timesWhen(false), await timesWhen(true)];
  off.push(...(await timesWhen(false)));
  on.push(...(await timesWhen(true)));
  reportRatio("A token edit with learning on against off, median of 10", median(on), median(off), 1.1);

  await bench.api("config_save", { patch: { learnFromEdits: false } });
  while (edits < 199) await edit();
  const first = await timed(() => bench.api("palate_measure", {}));
  const test = (): Promise<{ counts: { total: number }[] }> =>
    bench.api("palate_backtest", { check: { metric: "max_radius", op: "<=", value: 30 } });
  const versions = (await test()).counts.reduce((sum, { total }) => sum + total, 0);
  const times = await repeat(9, () => timed(test));
  const detail = `measuring them first took ${round(first / 1000)} s`;
  report(`A repeated back-test over ${versions} versions, median of 9`, median(times), 200, " ms", detail);
}
