import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Harness } from "../../scripts/lib/harness.ts";
import { freshRig, mainJob } from "../support/main-job.ts";
import { studioCall } from "../support/studio.ts";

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

function tarballOf(folder, destination) {
  execFileSync("pnpm", ["pack", "--pack-destination", destination], { cwd: folder });
  return join(
    destination,
    readdirSync(destination).find((name) => name.endsWith(".tgz")),
  );
}

test("from a packed tarball, the main job works", async (t) => {
  const { rig, copy } = freshRig(t);
  await mainJob(rig, tarballOf(copy, rig.scratch));
});

test("a packed tarball installs into the headless profile, where the tools work and the turn is recorded", async (t) => {
  const { rig, copy } = freshRig(t);
  const tarball = tarballOf(copy, rig.scratch);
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
  const broken = `uniqueId: () => process.getBuiltinModule("fs").existsSync(${JSON.stringify(trigger)}) ? "" : $1`;
  // The bundler numbers a name that several modules import.
  writeFileSync(worker, readFileSync(worker, "utf8").replace(/uniqueId: \(\) => (randomUUID\d*\(\))/, broken));
  await rig.start({ source: copy });
  await rig.api("create", { slug: "shop" });

  writeFileSync(trigger, "");
  rig.write("shop", { "note.txt": "kept" });
  await assert.rejects(
    rig.api("snapshot_save", { slug: "shop" }),
    /INTERNAL: The studio's core stopped during this call \(panicked at/,
  );
  rmSync(trigger);
  assert.equal((await rig.api("snapshot_save", { slug: "shop", reason: "after" })).snapshot.files, 6);
});
