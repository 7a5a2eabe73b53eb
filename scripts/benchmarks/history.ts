/** The size of a history after many small edits, beside git's for the same commits. */
import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "../lib/project.ts";
import { type Bench, median, percentile, report, round, seededRandom } from "./bench.ts";

const EDITS = 2000;
const PAGE_BYTES = 60_000;
const [slug, path] = ["edited", "html/index.html"];

/** Several real mockups, one after another, so that the page is no easier to compress than a real one. */
function realisticPage(): string {
  const folder = join(ROOT, "tests/fixtures/drafts");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const drafts = files.filter((file) => file.endsWith(".html") && !file.includes("-mended"));
  const all = Buffer.concat(drafts.map((file) => readFileSync(join(folder, file))));
  if (all.length < PAGE_BYTES) throw new Error("The drafts are too short for the page.");
  return all.subarray(0, all.indexOf("\n", PAGE_BYTES)).toString();
}

/** Puts another of the page's words in place of one in its text. */
function editOneWord(page: string, random: () => number): string {
  const words = [...page.matchAll(/\b[A-Za-z]{3,}\b(?=[^<>{}]*<)/g)];
  const pick = (): RegExpExecArray => words[Math.floor(random() * words.length)] as RegExpExecArray;
  const [old, [word]] = [pick(), pick()];
  if (word === old[0]) return editOneWord(page, random);
  return page.slice(0, old.index) + word + page.slice(old.index + old[0].length);
}

function sizeOf(folder: string): number {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((file) => file.isFile());
  // A file may be packed between the listing and the look at it.
  const sizes = files.map((file) => statSync(join(file.parentPath, file.name), { throwIfNoEntry: false })?.size ?? 0);
  return sizes.reduce((sum, size) => sum + size, 0);
}

export async function run(bench: Bench): Promise<void> {
  await bench.api("create", { slug });
  const env = { ...process.env, GIT_DIR: join(bench.scratch, "git"), GIT_WORK_TREE: bench.path(slug) };
  const settings = ["user.name=b", "user.email=b@example.invalid", "gc.auto=0", "maintenance.auto=false"];
  const options = settings.flatMap((setting) => ["-c", setting]);
  // While a call blocked, the harness could close an idle connection unnoticed.
  const git = (...args: string[]): Promise<unknown> =>
    promisify(execFile)("git", [...options, ...args], { cwd: env.GIT_WORK_TREE, env });
  mkdirSync(env.GIT_DIR);
  await git("init", "-q");
  await git("add", "-A");

  const [store, random] = [bench.path(`_studio/history/${slug}`), seededRandom(1)];
  const millis: number[] = [];
  let [page, largest] = [realisticPage(), 0];
  for (let edit = 0; edit < EDITS; edit++) {
    page = editOneWord(page, random);
    millis.push((await bench.studio("write", { slug, path, content: page })).millis);
    await git("commit", "-qam", "edit");
    largest = Math.max(largest, sizeOf(store));
  }
  await git("gc", "-q");
  const { count } = await bench.api("history", { slug, limit: 1 });
  if (count < EDITS) throw new Error(`Only ${count} versions were made.`);

  const packedGit = sizeOf(join(env.GIT_DIR, "objects/pack"));
  const compare = (what: string, bytes: number, limit: number): void =>
    report(what, bytes / packedGit, limit, "×", `${round(bytes / 1e6)} MB against ${round(packedGit / 1e6)} MB`);
  compare("The history at its largest during the edits, against packed git", largest, 10);
  compare("The history after the last edit", sizeOf(store), 10);
  await bench.api("clean", { deletedBefore: 0, confirm: true });
  compare("The history after Free up space", sizeOf(store), 3);
  const [early, late] = [median(millis.slice(0, 200)), median(millis.slice(-200))];
  const detail = `${round(late)} ms against ${round(early)} ms; 99th percentile of all ${round(percentile(millis, 0.99))} ms`;
  report("One of the last 200 writes against one of the first 200, medians", late / early, 1.5, "×", detail);
}
