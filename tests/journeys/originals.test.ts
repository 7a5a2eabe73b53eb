import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Harness } from "../../scripts/lib/harness.ts";
import { PACKAGE, Rig } from "../../scripts/lib/rig.ts";
import { button, eventually, LIGHT_BROWSER } from "../support/studio.ts";

/** It has the original's name, and takes its route without a check, as the original does. */
function standIn(folder) {
  const manifest = {
    name: "dsh-palate",
    version: "0.0.0",
    type: "module",
    main: "index.js",
    dsh: { bundle: { patch: "./patch.yml" } },
  };
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
  writeFileSync(join(folder, "patch.yml"), "- insert: [{ id: palate, name: dsh-palate }]");
  writeFileSync(
    join(folder, "index.js"),
    `export const inject = ["webServer"];
     export const apply = (ctx) => ctx.effect(() => ctx.webServer.register({ kind: "prefix", path: "/palate", handler: (_, response) => response.end("theirs") }));`,
  );
  return folder;
}

for (const order of ["before", "after"]) {
  test(`with an original installed ${order} us, the harness starts and we say what to remove`, async (t) => {
    const rig = new Rig(LIGHT_BROWSER);
    t.after(() => rig.stop());
    await rig.model.start();
    const harness = new Harness({ home: rig.home, folder: rig.folder, modelUrl: rig.model.url });
    rig.harness = harness;
    const sources = [standIn(join(rig.scratch, "original")), PACKAGE];
    for (const source of order === "before" ? sources : sources.toReversed()) await harness.install(source);
    harness.configure();
    await harness.start();
    const stats = async () => (await harness.fetch("/palate/stats")).text();
    assert.equal(await stats(), "theirs");
    await eventually(() => assert.match(harness.output, /dsh-atelier: .* remove what it replaces: dsh-palate/), 2000);

    const page = await rig.openHarness();
    await button(page, "Atelier is off").click();
    const command = await page.getByRole("dialog", { name: "Atelier is off" }).locator("code").textContent();
    if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, "originals.png") });
    assert.equal(await button(page, "Designs").count(), 0);

    await harness.stop();
    await harness.run(...command.split(" ").slice(1));
    await harness.start();
    assert.equal(JSON.parse(await stats()).principles, 12);
  });
}
