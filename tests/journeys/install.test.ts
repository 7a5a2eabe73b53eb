import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Harness } from "../../scripts/lib/harness.ts";
import { ROOT } from "../../scripts/lib/project.ts";
import { Rig } from "../../scripts/lib/rig.ts";
import { freshRig, gitUrlOf, mainJob } from "../support/main-job.ts";
import { FULL_BROWSER, studioCall } from "../support/studio.ts";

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
    await assert.rejects(rig.start({ source: copy }).then(mainJob), failure);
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
  const { rig, copy } = freshRig(t, new Rig(FULL_BROWSER));
  await mainJob(await rig.start({ source: tarballOf(copy, rig.scratch) }));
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

test("the committed build itself does the main job", async (t) => {
  const { rig, copy } = freshRig(t);
  rmSync(join(copy, "pkg"), { recursive: true });
  cpSync(join(ROOT, "pkg"), join(copy, "pkg"), { recursive: true });
  await mainJob(await rig.start({ source: gitUrlOf(copy) }));
});
