/** `verify` beside a warm capture, and what the plugin's listeners add to a tool that writes no file. */
import { cpSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Bench, DASHBOARD_CSS, dashboard, median, repeat, report, reportRatio, timed } from "./bench.ts";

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
  reportRatio("`verify` on one device against a warm capture, median of 9", verify, capture, 3);

  const calls = await repeat(200, async () => (await bench.tool("job_list", {})).millis);
  report("A whole call of `job_list`, the guard included, median of 200", median(calls), 1, " ms");
}
