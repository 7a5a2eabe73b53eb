/** Simulated users, each with one hidden preference, and as many unrelated edits as related ones. */
import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "../lib/project.ts";
import { type Bench, report, seededRandom } from "./bench.ts";

const [BUTTON, CARD, HEADING, TEXT] = [":is(.button, .btn, button)", ":is(.card, .panel)", "h1", "body"];
const pixels = (...sizes: number[]): string[] => sizes.map((size) => `${size}px`);

/** The element, or none for a token; the property; the values that the user goes through; and the right check. */
const PREFERENCES: [string, string, string[], RegExp][] = [
  [BUTTON, "border-radius", pixels(5, 4, 3, 2, 0), /^button max_radius <=/],
  [CARD, "border-radius", pixels(20, 22, 24, 26, 28), /^card max_radius >=/],
  [BUTTON, "padding", pixels(14, 15, 16, 18, 20), /^button padding >=/],
  [CARD, "padding", pixels(30, 32, 34, 36, 40), /^card padding >=/],
  [CARD, "border-width", pixels(2, 3, 4, 5, 6), /^card max_border_width >=/],
  [HEADING, "font-weight", ["500", "400", "300", "200", "100"], /^heading font_weight <=/],
  [HEADING, "font-size", pixels(72, 74, 76, 78, 80), /^heading max_font_size >=/],
  [TEXT, "line-height", ["1.65", "1.7", "1.75", "1.8", "1.85"], /^(page|body) line_height >=/],
  [BUTTON, "font-size", pixels(17, 18, 19, 20, 21), /^button body_font_size >=/],
  ["", "--text-size", pixels(17, 18, 19, 20, 21), /^(page|body) body_font_size >=/],
  [
    "",
    "--accent",
    [0.1, 0.08, 0.06, 0.04, 0.02].map((chroma) => `oklch(0.45 ${chroma} 260)`),
    /^(page|button) max_chroma <=/,
  ],
  ["", "--shadow", [40, 30, 20, 10, 4].map((blur) => `0 2px ${blur}px #0003`), /^(page|card) max_shadow_blur <=/],
];
const STARTERS = ["app", "dashboard", "landing", "phone"] as const;
const DRAFTS = ["energy", "mail", "pricing", "travel"];
const RUNS = Number(process.env.RUNS ?? 2);

export async function run(bench: Bench): Promise<void> {
  const random = seededRandom(Number(process.env.SEED ?? 21));
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)] as Item;
  const notebook = join(bench.home, "atelier/lessons.json");
  /** Waits for a lesson about the design's last version. */
  const studied = async (slug: string): Promise<void> => {
    const { head } = await bench.api("history", { slug });
    const isStudied = (): boolean => existsSync(notebook) && readFileSync(notebook, "utf8").includes(`"${head}"`);
    for (const deadline = Date.now() + 300_000; !isStudied(); await sleep(250))
      if (Date.now() > deadline) throw new Error(`The last edit of ${slug} was not studied.`);
  };
  const [missed, wrong] = [[] as string[], [] as string[]];
  let [designs, proposals] = [0, 0];

  for (const [selector, property, values, right] of PREFERENCES.flatMap((own) =>
    Array.from({ length: RUNS }, () => own),
  )) {
    let slug = "";
    const edit = async (selector: string, property: string, value = ""): Promise<boolean> => {
      const change = selector
        ? bench.api("element_style", { slug, selector, styles: { [property]: value }, reach: "rule" })
        : bench.api("tokens_set", { slug, values: { [property]: value } });
      return change.then(
        () => true,
        () => false,
      );
    };
    // A design that has no such element cannot be edited so, and another is taken.
    do {
      if (slug) await bench.api("delete", { slug });
      const source = selector ? pick([...STARTERS, ...DRAFTS]) : pick(STARTERS);
      slug = `${source}-${designs++}`;
      if (DRAFTS.includes(source))
        cpSync(join(ROOT, `tests/fixtures/drafts/aside/${source}-mended`), bench.path(slug), { recursive: true });
      else await bench.api("create", { slug, starter: source as (typeof STARTERS)[number] });
      await bench.api("snapshot_save", { slug });
    } while (!(await edit(selector, property, values[0])));

    for (let step = 1; step <= values.length; step++) {
      // An unrelated edit sets any other thing to a value on either side of the usual one.
      for (let isMade = false; !isMade; ) {
        const [other, name, range] = pick(
          PREFERENCES.filter(
            ([own, name]) => own && name !== property && !(property === "--text-size" && name === "font-size"),
          ),
        );
        const usual = Number.parseFloat(range[0] ?? "") * (0.5 + random() * 0.7);
        isMade = await edit(
          other,
          name,
          name === "font-weight"
            ? pick(["400", "500", "700", "800"])
            : name === "line-height"
              ? (1.2 + random() * 0.5).toFixed(2)
              : `${Math.round(usual)}px`,
        );
      }
      if (step < values.length) await edit(selector, property, values[step]);
    }
    await studied(slug);
    // A proposal follows its lessons. Designs are studied in turn, so it is there once a later design has its lesson.
    const later = `later-${designs}`;
    bench.write(later, { "html/index.html": "<h1>Later</h1>" });
    await bench.api("snapshot_save", { slug: later });
    await bench.api("element_style", { slug: later, selector: "h1", styles: { "letter-spacing": "1px" } });
    await studied(later);
    const { candidates } = await bench.api("palate_candidates", { status: "pending" });
    const checks = candidates.map(
      ({ check }) => `${check?.scope ?? "page"} ${check?.metric} ${check?.op} ${check?.value}`,
    );
    proposals += checks.length;
    wrong.push(...checks.filter((check) => !right.test(check)).map((check) => `${check} on ${slug}`));
    console.error(`${selector} ${property} on ${slug}: ${checks.join("; ")}`);
    if (!checks.some((check) => right.test(check))) missed.push(`${selector} ${property} on ${slug}`);

    // The next user starts with nothing learned.
    for (const done of [slug, later]) await bench.api("delete", { slug: done });
    rmSync(notebook, { force: true });
    const database = new DatabaseSync(join(bench.home, "palate/palate.db"), { timeout: 5000 });
    database.exec("DELETE FROM training_candidates");
    database.close();
  }
  const runs = PREFERENCES.length * RUNS;
  report(
    `Of ${runs} users, those with no right proposal after 5 related edits`,
    (100 * missed.length) / runs,
    10,
    "%",
    missed.join("; "),
  );
  report(`Of ${proposals} proposals, the wrong ones`, (100 * wrong.length) / proposals, 10, "%", wrong.join("; "));
}
