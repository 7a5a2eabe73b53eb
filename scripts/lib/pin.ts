/** Stores a sample of everything that this release writes, and adds its names to the contract. Run it for a release. */
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { clientFile, codeOf } from "./client-comments.ts";
import { contractOf } from "./contract.ts";
import { png } from "./png.ts";
import { ROOT } from "./project.ts";
import { PACKAGE, Rig } from "./rig.ts";

const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const folder = join(ROOT, "tests/fixtures/formats", version);
if (existsSync(folder)) throw new Error(`${version} is already pinned, and a pinned sample never changes.`);
/** Rebuilt when lost, or holding this machine's paths. */
const LEFT_OUT = /^(\.gitignore|_zips|cache|captures|registry\.json|lock.*|locations\.json|.*-journal)$/;

const rig = await new Rig().start();
try {
  const slug = "shop";
  const tokens = (radius: number): string => `:root { --bg: #fff; --radius: ${radius}px; }\n`;
  const page =
    '<link rel="stylesheet" href="../css/token.css"><p style="background: #eee; border-radius: var(--radius)">店</p>';
  for (const name of [slug, "binned"]) rig.write(name, { "html/index.html": page, "css/token.css": tokens(16) });
  await rig.api("snapshot_save", { slug: "binned", reason: "Before the bin" });
  await rig.api("delete", { slug: "binned" });
  const logo = `data:image/png;base64,${png(4, 4, [0, 90, 200]).toString("base64")}`;
  await rig.api("create", { slug: "newer" });
  await rig.api("tokens_import", {
    slug: "newer",
    content: ":root { --x-bg: #fff; --x-text: #111; --x-brand: #b8422e }",
  });
  await rig.api("element_style", { slug: "newer", selector: "h1", styles: { color: "#123456" } });
  await rig.api("state_save", { slug: "newer", state: "empty" });
  await rig.api("variant_create", { slug: "newer", variant: "bold" });
  await rig.api("write", { slug: "newer", variant: "bold", path: "css/style.css", content: "h1 { font-weight: 900 }" });
  // Enough versions for a segment of the index, and a pack.
  rig.write("packed", { "html/index.html": "<h1>Shop</h1>" });
  await rig.api("snapshot_save", { slug: "packed" });
  for (let number = 0; number < 70; number++)
    await rig.api("write", { slug: "packed", path: "notes.md", content: `Note ${number}` });
  const site = (await rig.api("export_site", { slug: "packed" })).path;
  await rig.api("comments_import", {
    slug: "packed",
    content: codeOf(clientFile(site, "A client", [["再大一点", 0]])),
  });
  await rig.api("clean", { deletedBefore: 0, confirm: true });
  await rig.api("asset_upload", { slug, name: "标志.png", alt: "The logo", dataUrl: logo });
  await rig.api("page_create", { slug, pageId: "cart", name: "Basket" });
  for (const radius of [12, 8, 4]) await rig.api("tokens_set", { slug, values: { "--radius": `${radius}px` } });
  await rig.api("page_rename", { slug, pageId: "cart", name: "Undone" });
  await rig.api("snapshot_undo", { slug });
  await rig.api("agent", { slug, message: "Hello" });
  await rig.api("style_save", { slug, name: "House" });
  await rig.api("preset_save", { preset: { id: "acme", name: "Acme", colors: { bg: "#fff" }, logos: { logo } } });
  await rig.api("config_save", { patch: { reviewStyle: "lenient" } });
  const { freeze } = await rig.api("freeze", { slug, implementation: "/srv/shop", note: "Ship it" });

  while ((await rig.api("palate_stats", {})).pending_candidates === 0) await sleep(200);
  const { candidateId } = await rig.api("example_stage", {
    slug,
    snapshotId: String(freeze.finalSnapshot),
    verdict: "good",
  });
  await rig.api("palate_decide", { candidate_ids: [candidateId], decision: "accept" });
  const { id } = await rig.api("palate_learn", {
    principle: "Few colours",
    check: { metric: "colors", op: "<=", value: 6 },
  });
  const { review_id } = await rig.api("palate_review", { subject: "Colours of a shop" });
  await rig.api("palate_feedback", { review_id, outcome: "helpful", accepted_principles: [String(id)] });
  const exported = await (await rig.harness.fetch("/design-studio/__api/palate_export", { method: "POST" })).text();
  await rig.harness.stop();

  const copy = (from: string, to: string): void =>
    cpSync(from, join(folder, to), { recursive: true, filter: (path) => !LEFT_OUT.test(basename(path)) });
  copy(rig.path(""), "workspace/design-studio");
  for (const name of ["atelier", "palate"]) copy(join(rig.home, name), `home/${name}`);
  for (const name of ["home/atelier/lessons.json", `workspace/design-studio/_studio/freeze/${slug}.json`]) {
    const file = join(folder, name);
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(rig.folder, "/srv/workspace"));
  }
  writeFileSync(join(folder, "palate-export.json"), exported);
  const names = contractOf(JSON.parse(readFileSync(join(PACKAGE, "plugin.json"), "utf8")));
  writeFileSync(join(folder, "contract.json"), `${JSON.stringify(names)}\n`.replaceAll('],"', '],\n"'));
} finally {
  await rig.stop();
}
