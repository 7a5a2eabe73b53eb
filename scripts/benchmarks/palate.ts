/** `palate_review` and `palate_add` on Zipf-distributed text. */
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { type Bench, median, percentile, repeat, report, round, seededRandom } from "./bench.ts";

const VOCABULARY = 30_000;
const random = seededRandom(1);

/** The chance of the nth word is in proportion to 1/n. */
function words(count: number): string {
  return Array.from({ length: count }, () => `w${Math.floor((VOCABULARY + 1) ** random()).toString(36)}q`).join(" ");
}

export async function run(bench: Bench): Promise<void> {
  await bench.tool("palate_stats", {});
  let size = 0;
  for (const target of [10_000, 100_000]) {
    const database = new DatabaseSync(join(bench.home, "palate/palate.db"), { timeout: 20_000 });
    const insert = database.prepare(
      "INSERT INTO taste (ref, verdict, reason, tags, source) VALUES (?, 'good', ?, ?, '')",
    );
    database.exec("BEGIN IMMEDIATE");
    for (; size < target; size++) insert.run(words(6), words(30), JSON.stringify([words(1)]));
    database.exec("COMMIT");
    database.close();
    const indexing = await bench.tool("palate_stats", {});
    console.log(
      `| Indexing the rows added to reach ${target.toLocaleString("en")}, once | ${round(indexing.millis / 1000)} s | |`,
    );

    for (const [tool, limit, input] of [
      ["palate_add", 10, () => ({ ref: words(6), verdict: "bad", reason: words(30), tags: [words(1)] })],
      ["palate_review", 50, () => ({ subject: words(30) })],
    ] as const) {
      const times = await repeat(200, async () => (await bench.tool(tool, input())).millis);
      report(
        `\`${tool}\` at ${target.toLocaleString("en")} examples, 95th percentile of 200`,
        percentile(times, 0.95),
        limit,
        " ms",
        `median ${round(median(times))} ms`,
      );
    }
  }
}
