/**
 * Simulated users, each with one hidden preference, and an unrelated edit after each related one.
 * `PAGES` names folders with an `index.html` to use in place of our drafts, separated as in `PATH`.
 */
import { existsSync, globSync, readFileSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "../lib/project.ts";
import { type Bench, report, seededRandom } from "./bench.ts";
import { PREFERENCES } from "./learning/preferences.ts";
import { MANNERS, RELATED_EDITS, User } from "./learning/user.ts";

/** In how many manners each preference is tried. */
const RUNS = Number(process.env.RUNS ?? 3);
const SEED = Number(process.env.SEED ?? 21);
const PATIENCE_MS = 600_000;

/** Designs are studied in turn, so every proposal is there once a later design has its lesson. */
async function waitForProposals(bench: Bench, lessons: string, slug: string): Promise<string[]> {
  bench.write(slug, { "html/index.html": "<h1>Later</h1>" });
  await bench.api("snapshot_save", { slug });
  await bench.api("element_style", { slug, selector: "h1", styles: { "letter-spacing": "1px" } });
  const isStudied = (): boolean => existsSync(lessons) && readFileSync(lessons, "utf8").includes(`"${slug}"`);
  for (const deadline = Date.now() + PATIENCE_MS; !isStudied(); await sleep(250))
    if (Date.now() > deadline) throw new Error("The last edits were not studied.");
  const { candidates } = await bench.api("palate_candidates", { status: "pending" });
  return candidates.map(({ check }) => `${check?.scope ?? "page"} ${check?.metric} ${check?.op} ${check?.value}`);
}

export async function run(bench: Bench): Promise<void> {
  const sources = process.env.PAGES
    ? process.env.PAGES.split(delimiter).map((folder) => ({ folder, isDesign: false }))
    : globSync(join(ROOT, "tests/fixtures/drafts/*/*-mended"))
        .sort()
        .map((folder) => ({ folder, isDesign: true }));
  const page = await bench.newPage({ viewport: { width: 1280, height: 800 } });
  await page.route(/^https?:/, (route) => route.abort());
  const lessons = join(bench.home, "atelier/lessons.json");
  const [missed, wrong] = [[] as string[], [] as string[]];
  let [users, proposals] = [0, 0];

  for (let round = 0; round < RUNS; round++) {
    for (const [at, preference] of PREFERENCES.entries()) {
      const manner = MANNERS[(at + round + SEED) % MANNERS.length] ?? "rules";
      const name = `${preference.property} of ${preference.elements.split(",")[0]}, ${manner}`;
      const user = new User({ bench, page, sources, random: seededRandom(SEED * 7919 + users * 104_729) }, preference);
      await user.work(manner);
      const later = `later-${users++}`;
      const checks = await waitForProposals(bench, lessons, later);
      console.error(`${name}: ${checks.join("; ")}`);
      proposals += checks.length;
      wrong.push(...checks.filter((check) => !preference.right.test(check)).map((check) => `${check} for ${name}`));
      if (!checks.some((check) => preference.right.test(check))) missed.push(name);

      // The next user starts with nothing learned.
      for (const slug of [...user.slugs, later]) await bench.api("delete", { slug });
      rmSync(lessons, { force: true });
      const database = new DatabaseSync(join(bench.home, "palate/palate.db"), { timeout: 5000 });
      database.exec("DELETE FROM training_candidates");
      database.close();
    }
  }
  const unlearned = `Of ${users} users, those with no right proposal after ${RELATED_EDITS} related edits`;
  report(unlearned, (100 * missed.length) / users, 15, "%", missed.join("; "));
  report(`Of ${proposals} proposals, the wrong ones`, (100 * wrong.length) / proposals, 10, "%", wrong.join("; "));
}
