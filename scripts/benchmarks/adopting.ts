/**
 * Gives drafts a dark and a light style. `PAGES` are globs of HTML files, with commas between them, and by default the
 * project's own drafts. Each file comes with its folder. `STYLES` names other styles or files of tokens, and `PICTURES` a
 * folder for screenshots.
 */
import { cpSync, existsSync, globSync, mkdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { ROOT } from "../lib/project.ts";
import { type Bench, median, report, timed } from "./bench.ts";

const PAGES = process.env.PAGES?.split(",") ?? [join(ROOT, "tests/fixtures/drafts/*/*/html/index.html")];
const STYLES = process.env.STYLES?.split(",") ?? ["dark-mode-oled", "editorial-grid-magazine"];
const { PICTURES } = process.env;

/** As a model's draft is: written over a blank design. Gives the design's name. */
async function createFrom(bench: Bench, file: string, number: number): Promise<string> {
  const isDesign = basename(dirname(file)) === "html";
  const folder = isDesign ? dirname(dirname(file)) : dirname(file);
  const name = basename(folder).toLowerCase();
  const slug = `${name.replace(/[^a-z\d]+/g, "-")}-${number}`;
  await bench.api("create", { slug });
  const isOwn = (path: string): boolean => isDesign || !path.endsWith(".html") || path === file;
  cpSync(folder, bench.path(isDesign ? slug : `${slug}/html`), { recursive: true, filter: isOwn });
  if (!existsSync(join(folder, "index.html")) && !isDesign) cpSync(file, bench.path(`${slug}/html/index.html`));
  return slug;
}

async function photograph(bench: Bench, slug: string, name: string): Promise<void> {
  if (!PICTURES) return;
  mkdirSync(PICTURES, { recursive: true });
  const { path } = await bench.api("snapshot", { slug });
  cpSync(path, join(PICTURES, `${slug}.${name}.png`));
}

export async function run(bench: Bench): Promise<void> {
  const files = globSync(PAGES).sort();
  const times: number[] = [];
  let [failed, refused, unsteady] = [0, 0, 0];
  for (const [number, file] of files.entries()) {
    const slug = await createFrom(bench, file, number);
    await photograph(bench, slug, "0");
    const faults: string[] = [];
    const adopt = async (): Promise<void> => {
      const { left } = await bench.api("tokens_adopt", { slug });
      if (left.some((line) => line.includes("different at each visit"))) unsteady++;
    };
    await timed(adopt).then(
      (millis) => times.push(millis),
      (error) => faults.push(`not adopted (${++refused}): ${error.message}`),
    );
    for (const style of STYLES) {
      const styleId = basename(style);
      const { shortfall, illegible, unchecked } = await (existsSync(style)
        ? bench.api("tokens_import", { slug, content: readFileSync(style, "utf8") })
        : bench.api("style_apply", { slug, styleId }));
      if (shortfall) faults.push(`${styleId} misses ${shortfall.missed}`);
      if (!illegible) faults.push(`${styleId}: ${unchecked}`);
      faults.push(...(illegible ?? []).slice(0, 3).map(({ label, ratio }) => `${styleId}: ${label} has ${ratio}:1`));
      await photograph(bench, slug, styleId);
    }
    if (PICTURES) cpSync(bench.path(slug), join(PICTURES, slug), { recursive: true });
    if (faults.length > 0) failed++;
    console.error([slug, ...faults].join("\n    "));
  }
  const detail = `${files.length - failed} of ${files.length} take both; ${refused} not adopted, ${unsteady} without a comparison of pixels`;
  report("Pages that miss a part of a style, or lose legible text", (100 * failed) / files.length, 10, "%", detail);
  console.log(`| Adopting, median | ${(median(times) / 1000).toFixed(1)} s | |`);
}
