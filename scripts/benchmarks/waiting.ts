/** How long quick work takes while a long job runs. */
import { randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { type Bench, DASHBOARD_CSS, dashboard, percentile, report, round, timed } from "./bench.ts";

export async function run(bench: Bench): Promise<void> {
  bench.write("light", { "html/index.html": dashboard(500), "css/style.css": DASHBOARD_CSS });
  for (let file = 0; file < 20; file++) bench.write("heavy", { [`assets/${file}.psd`]: randomBytes(5 << 20) });
  for (let file = 0; file < 20_000; file++) bench.write("binned", { [`${file % 100}/${file}.txt`]: String(file) });
  await bench.api("delete", { slug: "binned" });
  await bench.api("snapshot_save", { slug: "heavy" });
  writeFileSync(join(bench.folder, "video.bin"), randomBytes(99 << 20));
  const examples = Array.from({ length: 100_000 }, (_, number) => ({
    ref: `Example ${number}`,
    verdict: "good",
    reason: "Calm and clear.",
  }));

  let count = 0;
  const quickWork = [
    () => bench.tool("write", { file_path: `src/${count++}.txt`, content: "text" }),
    () => bench.api("preview", { slug: "light" }),
    () => bench.studio("read", { slug: "light", path: "css/style.css" }),
  ];
  const jobs: Record<string, () => Promise<unknown>> = {
    "no job": () => sleep(3000),
    "a zip of 100 MB": () => bench.studio("zip", { slug: "heavy" }),
    "an import of 99 MB": () => bench.studio("asset_import", { slug: "heavy", sourcePath: "video.bin" }),
    "a palate import of 100,000 items": () =>
      bench.api("palate_import", {
        name: "a.json",
        content: JSON.stringify({ format: "dsh-atelier-palate", version: 1, examples }),
      }),
    "indexing 20,000 examples": async () => {
      addExamples(bench, 20_000);
      await bench.tool("palate_review", { subject: "A calm dashboard" });
    },
    "a clean of 20,000 files": () => bench.api("clean", { deletedBefore: Date.now(), confirm: true }),
  };
  await bench.tool("palate_stats", {});
  await sleep(5000);
  for (const [name, job] of Object.entries(jobs)) {
    for (const work of quickWork) await work();
    let isRunning = true;
    const took = timed(job).finally(() => (isRunning = false));
    const times: number[] = [];
    while (isRunning) {
      for (const work of quickWork) times.push(await timed(work));
      await sleep(20);
    }
    const detail = `95th percentile ${round(percentile(times, 0.95))} ms, of ${times.length} calls in ${round((await took) / 1000)} s`;
    report(`The slowest call during ${name}`, Math.max(...times), 100, " ms", detail);
    await sleep(4000);
  }
}

/** Behind the plugin's back, so that its next review has to index them. */
function addExamples(bench: Bench, count: number): void {
  using database = new DatabaseSync(join(bench.home, "palate/palate.db"), { timeout: 20_000 });
  database.exec(`WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${count})
    INSERT INTO taste (ref, verdict, reason, tags) SELECT 'Row ' || n, 'good', 'A calm dashboard with clear tables, number ' || n, '[]' FROM numbers`);
}
