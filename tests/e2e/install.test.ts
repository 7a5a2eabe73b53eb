import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Harness } from "../../scripts/lib/harness.ts";
import { PACKAGE, Rig } from "../../scripts/lib/rig.ts";
import { becomes, button, mockup, studioCall } from "../support/studio.ts";

function freshRig(t) {
  const rig = new Rig();
  const copy = join(rig.scratch, "插件 source");
  cpSync(PACKAGE, copy, { recursive: true, dereference: true, filter: (path) => !path.endsWith("node_modules") });
  t.after(() => rig.stop());
  return { rig, copy };
}

function gitUrlOf(folder) {
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", ...args], { cwd: folder });
  git("init", "--quiet");
  git("add", "--all");
  git("commit", "--quiet", "--message", "Release");
  return `git+file://${folder}`;
}

async function mainJob(rig, source) {
  await rig.start({ source });
  const first = "<!doctype html><h1>Fresh bread</h1>\n";
  const [created, written] = await rig.turn(
    "Design a bakery",
    studioCall("create", { slug: "bakery" }),
    studioCall("write", { slug: "bakery", path: "html/index.html", content: first }),
  );
  assert.match(created, /^created design system bakery/);
  assert.match(written, /^wrote 36 bytes to bakery\/html\/index.html/);
  const named = (await rig.api("history", { slug: "bakery" })).snapshots.at(-1);
  assert.deepEqual(
    [named.reason, named.by, named.conversation, named.request, named.preset],
    ["agent: Design a bakery", "agent", rig.session, "Design a bakery", "standard"],
  );

  const page = await rig.openStudio("bakery");
  await becomes(() => mockup(page).text("h1"), "Fresh bread");
  rig.write("bakery", { "html/index.html": "<!doctype html><h1>Stale bread</h1>\n" });
  await becomes(() => mockup(page).text("h1"), "Stale bread");
  await becomes(async () => (await rig.api("history", { slug: "bakery" })).snapshots.at(-1).by, "system");

  await button(page, "Undo last version").click();
  await becomes(() => mockup(page).text("h1"), "Fresh bread");
  assert.equal(rig.read("bakery/html/index.html"), first);

  const [audited] = await rig.turn("Check it", studioCall("audit", { slug: "bakery" }));
  assert.match(audited, /^Audit of bakery/);

  rig.write("bakery", { "assets/首页 图.txt": "x" });
  const [zipped] = await rig.turn("Package it", studioCall("zip", { slug: "bakery" }));
  const read =
    "import sys, zipfile; z = zipfile.ZipFile(sys.argv[1]); assert z.testzip() is None; sys.stdout.buffer.write(z.read('bakery/html/index.html') + z.read('bakery/assets/首页 图.txt'))";
  assert.equal(
    execFileSync("python3", ["-c", read, zipped.replace("zip written: ", "")], { encoding: "utf8" }),
    `${first}x`,
  );
}

test("from a git URL, an agent makes a design that is previewed, followed, undone and zipped", async (t) => {
  const { rig, copy } = freshRig(t);
  const repository = join(rig.scratch, "repository");
  cpSync(copy, repository, { recursive: true });
  await mainJob(rig, gitUrlOf(repository));

  execFileSync("git", ["init", "--quiet"], { cwd: rig.folder });
  const untracked = execFileSync(
    "git",
    ["ls-files", "--others", "--exclude-standard", "--directory", "design-studio/*"],
    { cwd: rig.folder, encoding: "utf8" },
  );
  assert.doesNotMatch(untracked, /_studio|_zips|gitignore/);
  assert.match(untracked, /design-studio/);
});

for (const [file, sabotage, failure] of [
  [
    "index.js",
    (code) => code.replace("function apply(ctx) {", '$& throw new Error("sabotaged");'),
    /sabotaged|serves no events/,
  ],
  [
    "client.js",
    (code) => code.replace("return module.exports", 'return {apply(){throw new Error("sabotaged")}}'),
    /Timeout/,
  ],
]) {
  test(`negative control: the same job fails when apply() throws in ${file}`, async (t) => {
    const { rig, copy } = freshRig(t);
    const code = readFileSync(join(copy, "pkg", file), "utf8");
    assert.notEqual(sabotage(code), code);
    writeFileSync(join(copy, "pkg", file), sabotage(code));
    await assert.rejects(mainJob(rig, copy), failure);
  });
}

test("a packed tarball installs into the headless profile, where the tools work and the turn is recorded", async (t) => {
  const { rig, copy } = freshRig(t);
  execFileSync("pnpm", ["pack", "--pack-destination", rig.scratch], { cwd: copy });
  const tarball = join(
    rig.scratch,
    readdirSync(rig.scratch).find((name) => name.endsWith(".tgz")),
  );
  await rig.model.start();
  const harness = new Harness({ home: join(rig.scratch, "家 home"), folder: rig.folder, modelUrl: rig.model.url });
  await harness.install(tarball, "headless");
  rig.model.script(
    studioCall("create", { slug: "shop" }),
    studioCall("asset_icons", { slug: "shop", names: ["bike"] }),
    studioCall("export_html", { slug: "shop" }),
    "All done.",
  );

  assert.match(await harness.run("--profile", "headless", "Design a shop"), /All done/);
  assert.match(rig.read("shop/assets/icons.svg"), /<symbol id="bike"/);
  assert.ok(existsSync(rig.path("_zips/shop-html/html/index.html")));
  assert.equal(JSON.parse(rig.read("_studio/history/shop/index.json")).snapshots.at(-1).reason, "agent: Design a shop");
});

test("after a panic in wasm, the next call works", async (t) => {
  const { rig, copy } = freshRig(t);
  // An id that is no id breaks an invariant of the history, which is how a real panic comes about.
  const [worker, trigger] = [join(copy, "pkg/worker.js"), join(rig.scratch, "panic")];
  const broken = `uniqueId: () => process.getBuiltinModule("fs").existsSync(${JSON.stringify(trigger)}) ? "" : randomUUID()`;
  writeFileSync(worker, readFileSync(worker, "utf8").replace("uniqueId: () => randomUUID()", broken));
  await rig.start({ source: copy });
  await rig.api("create", { slug: "shop" });

  writeFileSync(trigger, "");
  rig.write("shop", { "note.txt": "kept" });
  await assert.rejects(rig.api("snapshot_save", { slug: "shop" }), /INTERNAL: The studio's core stopped \(panicked at/);
  rmSync(trigger);
  assert.equal((await rig.api("snapshot_save", { slug: "shop", reason: "after" })).snapshot.files, 6);
});
