/** The quality of `palate_review` on the model-labelled set, beside plain word overlap. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Output } from "../../generated/operations.ts";
import { ROOT } from "../lib/project.ts";
import type { Bench } from "./bench.ts";

const rows = readFileSync(join(ROOT, "tests/fixtures/retrieval.txt"), "utf8")
  .split("\n")
  .map((line) => line.split("|").map((cell) => cell.trim()));
const examples = rows
  .filter(([kind]) => kind === "example")
  .map(([, id = "", verdict, ref, reason, tags = ""]) => ({ id, verdict, ref, reason, tags: tags.split(", ") }));
const queries = rows
  .filter(([kind]) => kind === "query")
  .map(([, text = "", labels = ""]) => {
    const grades = labels.split(";").flatMap((ids, tier) =>
      ids
        .split(" ")
        .filter(Boolean)
        .map((id) => [id, 2 - tier] as const),
    );
    return { text, grades: new Map(grades) };
  });

/** Words, and pairs of Chinese characters. */
function tokens(text: string): Set<string> {
  const pairs = [...text.matchAll(/(?=(\p{sc=Han}{2}))/gu)].map(([, pair]) => pair ?? "");
  return new Set([...(text.toLowerCase().match(/[a-z0-9]{2,}/g) ?? []), ...pairs]);
}

function byOverlap(query: string): string[] {
  const scored = examples.map(({ id, ref, reason, tags }) => ({
    id,
    shared: [...tokens(`${ref} ${reason} ${tags}`)].filter((token) => tokens(query).has(token)).length,
  }));
  return scored
    .filter(({ shared }) => shared > 0)
    .sort((a, b) => b.shared - a.shared)
    .map(({ id }) => id);
}

const gain = (grades: number[]): number =>
  grades.slice(0, 5).reduce((sum, grade, rank) => sum + (2 ** grade - 1) / Math.log2(rank + 2), 0);

export async function run(bench: Bench): Promise<void> {
  // The starter examples have no labels, so they are retired.
  for (const starter of (await bench.api("palate_list", {})).examples)
    await bench.api("palate_edit_example", { ...starter, retired: true });
  for (const { id, ...example } of examples) await bench.tool("palate_add", example);
  const results = [];
  for (const query of queries) {
    const review = (await bench.tool("palate_review", { subject: query.text })).result
      .value as object as Output<"palate_review">;
    const ours = review.relevant_examples.map(({ ref }) => examples.find((example) => example.ref === ref)?.id ?? "");
    results.push({ ...query, rankings: [ours, byOverlap(query.text)] });
  }
  for (const [language, isChinese] of [
    ["English", false],
    ["Chinese", true],
  ] as const) {
    const chosen = results.filter(({ text, grades }) => grades.size > 0 && /\p{sc=Han}/u.test(text) === isChinese);
    const [ours, overlap] = [0, 1].map(
      (method) =>
        chosen.reduce(
          (sum, { grades, rankings }) =>
            sum + gain(rankings[method]?.map((id) => grades.get(id) ?? 0) ?? []) / gain([...grades.values()]),
          0,
        ) / chosen.length,
    );
    console.log(
      `| nDCG@5 on ${chosen.length} ${language} queries | ${ours?.toFixed(2)} (word overlap: ${overlap?.toFixed(2)}) | |`,
    );
  }
  const offTopic = results.filter(({ grades }) => grades.size === 0);
  const [ours, overlap] = [0, 1].map((method) => offTopic.filter(({ rankings }) => rankings[method]?.length).length);
  console.log(
    `| Off-topic queries that return anything, of ${offTopic.length} | ${ours} (word overlap: ${overlap}) | 0 |`,
  );
}
