/** `verify` beside a warm capture, and what the plugin's listeners add to a tool that writes no file. */
import { cpSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Harness } from "../lib/harness.ts";
import {
  type Bench,
  DASHBOARD_CSS,
  dashboard,
  METER,
  median,
  meter,
  repeat,
  report,
  reportRatio,
  round,
  timed,
} from "./bench.ts";

export async function run(bench: Bench): Promise<void> {
  bench.write("orders", { "html/index.html": dashboard(500), "css/style.css": DASHBOARD_CSS });
  cpSync(bench.path("orders"), join(bench.folder, "built"), { recursive: true });
  await bench.studio("freeze", { slug: "orders" });
  const time = async (action: string, input: object): Promise<number> => {
    await sleep(1000);
    return timed(() => bench.studio(action, { slug: "orders", device: "desktop", ...input }));
  };
  const built = { sourcePath: "built/html/index.html" };
  await time("verify", built);
  const rounds = await repeat(9, async () => [await time("verify", built), await time("snapshot", {})] as const);
  const [verify, capture] = [median(rounds.map(([verify]) => verify)), median(rounds.map(([, capture]) => capture))];
  reportRatio("`verify` on one device against a warm capture, median of 9", verify, capture, 4);

  const bare = new Harness({ home: join(bench.scratch, "bare"), folder: bench.folder, modelUrl: bench.model.url });
  await bare.install(METER);
  await bare.start();
  try {
    const session = await bare.openConversation(bench.folder);
    const call = async (harness: Harness, session: string): Promise<number> =>
      (await meter(harness, session, "job_list", {})).millis;
    const pairs = await repeat(
      300,
      async () => [await call(bench.harness, bench.session), await call(bare, session)] as const,
    );
    const [ours, theirs] = [median(pairs.map(([ours]) => ours)), median(pairs.map(([, theirs]) => theirs))];
    report("Added to a call of `job_list`, median of 300", ours - theirs, 1, " ms", `to ${round(theirs)} ms`);
  } finally {
    await bare.stop();
  }
}
