/** What must not lose or block work, on a real disk. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Rig } from "../../scripts/lib/rig.ts";
import { becomes, button, chooseFromMenu, mockup, useRig } from "../support/studio.ts";

const TMPDIR = mkdtempSync(join(tmpdir(), "atelier-tmp-"));
const rig = useRig({ env: { TMPDIR } });
after(() => rmSync(TMPDIR, { recursive: true, force: true }));
const many = (count, make) => Array.from({ length: count }, (_, number) => make(number));

test("a repository and packages inside a design are neither watched, restored nor shipped", async () => {
  const slug = "repo";
  await rig.api("create", { slug });
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=T", "-c", "user.email=t@example.invalid", ...args], {
      cwd: rig.path(slug),
      encoding: "utf8",
    });
  const [first] = (await rig.api("history", { slug })).snapshots;
  await sleep(300);
  const changes = [];
  rig.events.on("event", (event) => event.type === "changed" && event.slug === slug && changes.push(event));
  rig.write(slug, {
    ".env": "KEY=1",
    ...Object.fromEntries(many(1000, (number) => [`node_modules/p${number}/index.html`, ""])),
  });
  git("init", "--quiet");
  git("commit", "--quiet", "--allow-empty", "--message", "Kept");
  await sleep(500);
  assert.deepEqual(changes, []);

  assert.equal((await rig.api("page_list", { slug })).pages.length, 1);
  rig.write(slug, { "js/app.js": "edited" });
  await rig.api("snapshot_restore", { slug, snapshotId: first.id });
  assert.match(git("log", "--oneline"), /Kept/);
  const names = execFileSync("python3", ["-m", "zipfile", "--list", (await rig.api("zip", { slug })).path], {
    encoding: "utf8",
  });
  assert.doesNotMatch(names, /\.git|\.env|node_modules/);
});

test("two harnesses with different homes lose no acknowledged write", async (t) => {
  const other = new Rig();
  t.after(() => other.stop());
  other.folder = rig.folder;
  await other.start();
  await rig.api("create", { slug: "both" });
  const write = async (process, name) => {
    for (const path of many(60, (number) => `${name}/${number}.txt`))
      await process.api("write", { slug: "both", path, content: path });
  };
  await Promise.all([write(rig, "a"), write(other, "b")]);
  const paths = ["a", "b"].flatMap((name) => many(60, (number) => `${name}/${number}.txt`));
  assert.deepEqual(
    paths.map((path) => rig.read(`both/${path}`)),
    paths,
  );
  assert.equal((await other.api("history", { slug: "both" })).count, 121);
});

test("a file keeps its mode, and a name that is too long changes nothing", async () => {
  const slug = "modes";
  rig.write(slug, { "run.sh": "old" });
  chmodSync(rig.path("modes/run.sh"), 0o750);
  await rig.api("write", { slug, path: "run.sh", content: "new" });
  await assert.rejects(
    rig.api("write", { slug, path: `notes/${"字".repeat(85)}.md`, content: "" }),
    /INVALID_PATH.*255 bytes/,
  );
  await rig.api("snapshot_undo", { slug });
  assert.deepEqual([statSync(rig.path("modes/run.sh")).mode & 0o777, readdirSync(rig.path(slug))], [0o750, ["run.sh"]]);
});

test("the studio says what a zip could not hold", async () => {
  rig.write("odd", { "html/index.html": "<h1>Odd</h1>" });
  writeFileSync(
    Buffer.concat([
      Buffer.from(rig.path("odd/")),
      Buffer.from([0xcd, 0xbc]),
      Buffer.from([0xc6, 0xac]),
      Buffer.from([0xff]),
      Buffer.from(".png"),
    ]),
    "",
  );
  symlinkSync(rig.home, rig.path("odd/outside"));
  const page = await rig.openStudio("odd");
  await chooseFromMenu(page, "Design actions", "Download zip");
  await page.getByText(/The zip lacks 2 files, such as outside/).waitFor();
});

test("a script that stops the core fails only its own call", async () => {
  await rig.api("create", { slug: "calm" });
  await rig.api("create", { slug: "wild" });
  const before = rig.read("wild/js/app.js");
  const audit = rig.api("audit", { slug: "calm" });
  const wild = rig.api("write", { slug: "wild", path: "js/app.js", content: `${"!".repeat(200_000)}1` });
  const reads = many(5, () => rig.api("read", { slug: "calm", path: "js/app.js" }));
  await assert.rejects(wild, /INTERNAL.*stopped during this call/);
  assert.deepEqual((await audit).findings, []);
  assert.deepEqual(
    (await Promise.all(reads)).map(({ content }) => content),
    many(5, () => before),
  );
  assert.equal(rig.read("wild/js/app.js"), before);
  await rig.api("write", { slug: "wild", path: "js/app.js", content: "" });
});

test("other work is answered while a zip is being written, and the zip can be cancelled", async () => {
  rig.write("heavy", {
    "html/index.html": "<h1>Heavy</h1>",
    ...Object.fromEntries(many(10, (number) => [`${number}.psd`, randomBytes(20 << 20)])),
  });
  await rig.api("snapshot_save", { slug: "heavy" });
  const drafts = () => readdirSync(rig.path("_zips")).filter((name) => name.endsWith(".draft")).length;
  const page = await rig.openStudio("heavy");
  await chooseFromMenu(page, "Design actions", "Download zip");
  await becomes(drafts, 1);
  await rig.api("preview", { slug: "heavy" });
  await rig.api("write", { slug: "heavy", path: "a.txt", content: "" });
  await button(page.locator(".at-toast"), "Cancel").click();
  await becomes(drafts, 0);
  assert.ok(!existsSync(rig.path("_zips/heavy.zip")));
  rmSync(rig.path("heavy"), { recursive: true });
});

test("190,000 palate items are within the limit", async () => {
  const examples = many(190_000, () => ({ ref: "The same", verdict: "good", reason: "Calm. ".repeat(30) }));
  const content = JSON.stringify({ format: "dsh-atelier-palate", version: 1, examples });
  assert.ok(content.length > 32 << 20);
  assert.deepEqual(await rig.api("palate_import", { name: "a.json", content }), { staged: 1, skipped: 189_999 });
});

test("a workspace that is replaced at the same path is still watched", async () => {
  await rig.converse("replaced");
  rig.write("shop", { "html/index.html": "<h1>First</h1>" });
  const page = await rig.openStudio("shop");
  await becomes(() => mockup(page).text("h1"), "First");
  renameSync(rig.folder, `${rig.folder} old`);
  mkdirSync(rig.folder);
  cpSync(`${rig.folder} old`, rig.folder, { recursive: true });
  for (const text of ["Second", "Third"]) {
    rig.write("shop", { "html/index.html": `<h1>${text}</h1>` });
    await becomes(() => mockup(page).text("h1"), text);
  }
});

test("no browser profile is left after a kill", async () => {
  const profiles = () => readdirSync(TMPDIR).filter((name) => /playwright|browser|chrom/.test(name));
  await rig.api("snapshot", { slug: "shop" });
  assert.notDeepEqual(profiles(), []);
  await rig.harness.stop("SIGKILL");
  await becomes(profiles, []);
});
