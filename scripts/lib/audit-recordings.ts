/** The captures on which `cargo test -p audit` judges the rules: which views there are, and how they are stored. */
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { ROOT } from "./project.ts";

export const FIXTURES = join(ROOT, "tests/fixtures");
const FOLDER = join(FIXTURES, "captures/audit");

/** A defect of a draft. `tests/fixtures/drafts/README.md` explains the fields. */
interface Label {
  at: string;
  clear: boolean;
  what: string;
}

export interface View {
  /** Of its recording. */
  name: string;
  /** A rule's examples, or a draft's folder, in `tests/fixtures`. */
  fixture: string;
  page: string;
  device: "desktop" | "mobile";
  click: string[];
  labels: Label[];
}

export interface Capture {
  measured: { nodes: { parent?: number | null; tag: string; nth: number }[] };
}

interface Recording extends View {
  /** Of the fixture's files, as they were when it was recorded. */
  hash: string;
  /** With the nodes at which a finding counts as having found the defect. */
  labels: (Label & { nodes: number[] })[];
  capture: Capture;
}

function viewsOfRules(): View[] {
  const pages = readdirSync(join(FIXTURES, "rules")).filter((name) => name.endsWith(".html"));
  return pages.map((name) => ({
    name: `rule-${name.replace(".html", "")}`,
    fixture: `rules/${name}`,
    page: "html/index.html",
    device: "mobile",
    click: [],
    labels: [],
  }));
}

/** Each labelled view of a draft, and the same view of its mended copy. */
function viewsOfDraft(set: string, slug: string): View[] {
  const fixture = `drafts/${set}/${slug}`;
  const defects: (Label & View)[] = JSON.parse(readFileSync(join(FIXTURES, fixture, "defects.json"), "utf8"));
  const byView = Map.groupBy(defects, ({ page, device, click = [] }) => JSON.stringify({ page, device, click }));
  return [...byView].flatMap(([key, inView], index) => {
    const view: Pick<View, "page" | "device" | "click"> = JSON.parse(key);
    const labels = inView.map(({ at, clear, what }) => ({ at, clear, what }));
    return [
      { ...view, name: `${set}-${slug}-${index + 1}`, fixture, labels },
      { ...view, name: `${set}-${slug}-${index + 1}-mended`, fixture: `${fixture}-mended`, labels: [] },
    ];
  });
}

export function recordedViews(): View[] {
  const drafts = ["tuned", "aside"].flatMap((set) => {
    const slugs = readdirSync(join(FIXTURES, "drafts", set)).filter((name) => !name.endsWith("-mended"));
    return slugs.flatMap((slug) => viewsOfDraft(set, slug));
  });
  return [...viewsOfRules(), ...drafts];
}

/** The fixture as a design: the bytes of each file by its path, in the order of the paths. */
export function filesOf({ fixture, page }: View): Record<string, Buffer> {
  const place = join(FIXTURES, fixture);
  if (statSync(place).isFile()) return { [page]: readFileSync(place) };
  const paths = readdirSync(place, { recursive: true, encoding: "utf8" }).map((path) => path.replaceAll("\\", "/"));
  const files = paths.filter((path) => statSync(join(place, path)).isFile()).sort();
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(place, path))]));
}

/** `crates/audit/src/tests/recordings.rs` works out the same. */
function hashOf(view: View): string {
  const hash = createHash("sha256");
  for (const [path, bytes] of Object.entries(filesOf(view))) hash.update(path).update(bytes);
  return hash.digest("hex");
}

/** The captured nodes that lie inside what `at` matches, or are the parent of a match. */
function coveredNodes(page: Page, { measured }: Capture, at: string): Promise<number[]> {
  const selectors: string[] = [];
  for (const { parent, tag, nth } of measured.nodes) {
    selectors.push(typeof parent === "number" ? `${selectors[parent]} > ${tag}:nth-of-type(${nth})` : ":root");
  }
  const find = ({ selectors, at }: { selectors: string[]; at: string }): number[] => {
    const holders = [...document.querySelectorAll(at)];
    return selectors.flatMap((selector, node) => {
      const element = document.querySelector(selector);
      const isCovered =
        element && holders.some((holder) => holder.contains(element) || holder.parentElement === element);
      return isCovered ? [node] : [];
    });
  };
  return page.evaluate(find, { selectors, at });
}

const fileOf = ({ name }: View): string => join(FOLDER, `${name}.json.gz`);

/** `page` is a tab of any browser, in which the labels' selectors are matched. */
export async function writeRecording(view: View, capture: Capture, page: Page): Promise<void> {
  const recording: Recording = { ...view, hash: hashOf(view), labels: [], capture };
  if (view.labels.length > 0) await page.goto(pathToFileURL(join(FIXTURES, view.fixture, view.page)).href);
  for (const label of view.labels) {
    recording.labels.push({ ...label, nodes: await coveredNodes(page, capture, label.at) });
  }
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(fileOf(view), gzipSync(JSON.stringify(recording), { level: 9 }));
}

/** The first line of each finding that `cargo test -p audit` has stored for this view. */
export function storedFindings({ name }: View): string[] {
  const sections = readFileSync(join(FOLDER, "findings.txt"), "utf8").split(/^# /m);
  const section = sections.find((text) => text.startsWith(`${name}\n`));
  if (section === undefined) throw new Error(`${name} has not been recorded. Run scripts/record.`);
  return section
    .split("\n")
    .slice(1)
    .filter((line) => /^\S/.test(line));
}

export function removeRecordingsOfGoneViews(): void {
  const wanted = new Set(recordedViews().map(fileOf));
  for (const name of readdirSync(FOLDER)) {
    if (name.endsWith(".json.gz") && !wanted.has(join(FOLDER, name))) rmSync(join(FOLDER, name));
  }
}
