/** The same jobs at one size and at ten times that size. */
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { png } from "../lib/png.ts";
import { type Bench, DASHBOARD_CSS, dashboard, median, repeat, report, reportRatio, round, timed } from "./bench.ts";

const slug = "large";

async function furnish(bench: Bench, scale: number): Promise<void> {
  const files = { "html/index.html": dashboard(100), "css/style.css": DASHBOARD_CSS };
  for (let number = 1; number < 50 * scale; number++) bench.write(`design-${number}`, files);
  bench.write(slug, files);
  for (let number = 1; number < 10 * scale; number++)
    bench.write(slug, { [`pages/p${number}.html`]: dashboard(100, `Page ${number}`) });
  for (let number = 0; number < 200 * scale; number++)
    bench.write(slug, { [`assets/images/${number}.png`]: png(320, 200, [number % 256, number >> 8, 120]) });
  await sleep(5000);
  const { snapshot } = await bench.api("snapshot_save", { slug });
  const ids = Array.from({ length: 1000 * scale }, () => randomUUID());
  const snapshots = ids.map((id, index) => ({ ...snapshot, id, seq: index + 1, parent: ids[index - 1] ?? null }));
  const index = { version: 1, slug, head: ids.at(-1), seq: ids.length, snapshots };
  bench.write("_studio", { [`history/${slug}/index.json`]: JSON.stringify(index, null, 2) });
}

async function measure(bench: Bench, scale: number): Promise<{ times: Record<string, number>; megabytes: number }> {
  await bench.converse(`times ${scale}`);
  await furnish(bench, scale);
  await bench.harness.stop();
  await bench.boot();
  const peak = (): number =>
    Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${bench.harness.process?.pid}/status`, "utf8"))?.[1]) / 1024;
  await bench.api("help", {});
  const before = peak();
  const jobs: Record<string, (round: number) => Promise<unknown>> = {
    "`list`": () => bench.api("list", {}),
    "A turn of the agent": () => bench.turn("Hello", { tool: "design_studio", input: { action: "help" } }),
    "`history`": () => bench.api("history", { slug }),
    "A write and its snapshot": (round) =>
      bench
        .api("write", { slug, path: "note.txt", content: String(round) })
        .then(() => bench.api("snapshot_save", { slug })),
    "`snapshot_undo`": () => bench.api("snapshot_undo", { slug }),
    "A preview": () => bench.api("preview", { slug }),
    "`page_list`": () => bench.api("page_list", { slug }),
    "`asset_list`": () => bench.api("asset_list", { slug }),
    "`zip`": () => bench.api("zip", { slug }),
    "Sizing up a clean": () => bench.api("clean", { deletedBefore: 0 }),
  };
  const times: Record<string, number> = {};
  for (const [name, job] of Object.entries(jobs))
    times[name] = median(await repeat(5, (round) => timed(() => job(round))));
  return { times, megabytes: peak() - before };
}

export async function run(bench: Bench): Promise<void> {
  const [small, large] = [await measure(bench, 1), await measure(bench, 10)];
  for (const [name, millis] of Object.entries(large.times)) reportRatio(name, millis, small.times[name] ?? 0, 10);
  const detail = `${round(large.megabytes)} MB against ${round(small.megabytes)} MB`;
  report("Growth of peak memory", large.megabytes / small.megabytes, 10, "×", detail);
}
