/** The captures on which `cargo test -p audit` judges the rules: which views there are, and how they are stored. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT } from "./project.ts";

export const FIXTURES = join(ROOT, "tests/fixtures");
const COMPARING_RULES = ["brief-layout", "collision", "lone-wrap", "off-screen", "vanishing-content"];
/** A phone's two neighbours, and a wide screen. */
const COMPARED_WIDTHS = [389, 391, 1440];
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
  /** Where it is measured too, for a rule that compares widths. */
  otherWidths?: number[];
}

export interface Capture {
  measured: { nodes: { parent?: number | null }[] };
  /** For each selector of the page's style rules, its nodes. */
  matches: number[][];
}

export interface Captured {
  capture: Capture;
  otherWidths: object[];
  mediaQueries: string[];
}

interface Recording extends Omit<View, "otherWidths">, Partial<Captured> {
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
    otherWidths: COMPARING_RULES.includes(name.replace(".html", "")) ? COMPARED_WIDTHS : undefined,
  }));
}

/** Each labelled view of a draft, and the same view of its mended copy if it has one. */
function viewsOfDraft(set: string, slug: string): View[] {
  const fixture = `drafts/${set}/${slug}`;
  const defects: (Label & View)[] = JSON.parse(readFileSync(join(FIXTURES, fixture, "defects.json"), "utf8"));
  const byView = Map.groupBy(defects, ({ page, device, click = [] }) => JSON.stringify({ page, device, click }));
  return [...byView].flatMap(([key, inView], index) => {
    const view: Pick<View, "page" | "device" | "click"> = JSON.parse(key);
    const labels = inView.map(({ at, clear, what }) => ({ at, clear, what }));
    const draft = { ...view, name: `${set}-${slug}-${index + 1}`, fixture, labels };
    const mended = { ...view, name: `${draft.name}-mended`, fixture: `${fixture}-mended`, labels: [] };
    return existsSync(join(FIXTURES, mended.fixture)) ? [draft, mended] : [draft];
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

const fileOf = ({ name }: View): string => join(FOLDER, `${name}.json.gz`);

export function writeRecording(view: View, captured: Captured, nodesOfLabels: number[][]): void {
  const labels = view.labels.map((label, index) => ({ ...label, nodes: nodesOfLabels[index] ?? [] }));
  const { otherWidths, ...plainView } = view;
  const recording: Recording = { ...plainView, hash: hashOf(view), labels, capture: captured.capture };
  if (otherWidths) Object.assign(recording, captured);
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
