/** The atlas of styles, and token files that other programs must accept. */
import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { lint } from "@google/design.md/linter";
import { defineConfig, parse } from "@terrazzo/parser";
import { compile } from "tailwindcss";
import { ROOT } from "../../scripts/lib/project.ts";
import { useRig } from "../support/studio.ts";

const rig = useRig();
const fixture = (name) => join(ROOT, "tests/fixtures/tokens", name);

for (const quarter of [1, 2, 3, 4])
  test(`each of the 88 styles passes the audit on the scaffold, part ${quarter} of 4`, async () => {
    // Learning would measure each style a second time.
    await rig.api("config_save", { patch: { learnFromEdits: false } });
    await rig.api("create", { slug: "atlas" });
    const { styles } = await rig.api("style_list", {});
    assert.equal(styles.length, 88);
    const errors = [];
    for (const { id } of styles.slice(22 * (quarter - 1), 22 * quarter)) {
      await rig.api("style_apply", { slug: "atlas", styleId: id });
      const { findings, unmeasured } = await rig.api("audit", { slug: "atlas" });
      const faults = [...findings.filter(({ severity }) => severity !== "note"), ...unmeasured];
      errors.push(...faults.map(({ device, label, message, why }) => `${id}, ${device}, ${label}: ${message ?? why}`));
      if (process.env.SCREENSHOTS) {
        const { path } = await rig.api("snapshot", { slug: "atlas", device: "desktop" });
        copyFileSync(path, join(process.env.SCREENSHOTS, `style-${id}.png`));
      }
    }
    assert.deepEqual(errors, []);
  });

test("the example's tags and small text can be read on panels that the backdrop shows through", async () => {
  rig.addExample();
  for (const styleId of ["glassmorphism", "aurora-ui", "liquid-glass", "spatial-ui-visionos"]) {
    const { illegible, step } = await rig.api("style_apply", { slug: "spoke", styleId });
    assert.deepEqual(illegible, [], styleId);
    if (process.env.SCREENSHOTS) {
      const { path } = await rig.api("snapshot", { slug: "spoke", device: "desktop" });
      copyFileSync(path, join(process.env.SCREENSHOTS, `example-${styleId}.png`));
    }
    await rig.api("snapshot_restore", { slug: "spoke", snapshotId: step.before });
  }
});

test("a style says when its pages were not all checked for legibility", async () => {
  const pages = [..."abcdefghijklm"].map((name) => [`pages/${name}.html`, `<h1>${name}</h1>`]);
  rig.write("many", Object.fromEntries(pages));
  const apply = (styleId) => rig.api("style_apply", { slug: "many", styleId });
  assert.match((await apply("brutalism")).unchecked, /^Only the first 12 of 13 pages/);
  await rig.api("config_save", { patch: { browserPath: "/no/browser" } });
  const { illegible, unchecked } = await apply("neumorphism");
  assert.equal(illegible, null);
  assert.match(unchecked, /^The pages were not drawn.*browser/);
});

test("exports are accepted by Terrazzo, DESIGN.md's linter and Tailwind", async () => {
  const sources = ["brand.tokens.json", "DESIGN.md", "tailwind.css", "shadcn.css", undefined];
  for (const [number, source] of sources.entries()) {
    const slug = `system-${number}`;
    await rig.api("style_create", { slug, styleId: "claymorphism" });
    if (source) await rig.api("tokens_import", { slug, content: readFileSync(fixture(source), "utf8") });
    const exported = async (format) =>
      (await rig.api("tokens_export", { slug, format })).paths.map((path) => ({
        filename: pathToFileURL(path),
        src: readFileSync(path, "utf8"),
      }));

    for (const file of await exported("dtcg")) {
      const { tokens } = await parse([file], { config: defineConfig({}, { cwd: file.filename }) });
      const { components } = (tokens.accent ?? tokens["atelier.accent"]).$value;
      const hex = Buffer.from(components.map((share) => Math.round(share * 255))).toString("hex");
      assert.equal(hex, source ? "0055cc" : "6d4fd1", source);
    }
    const { findings, designSystem } = lint((await exported("design-md"))[0].src);
    assert.deepEqual(
      findings.filter(({ severity }) => severity === "error"),
      [],
      source,
    );
    assert.equal(designSystem.colors.get("accent").hex, source ? "#0055cc" : "#6d4fd1", source);

    // After an import, the colours that the studio worked out are left out.
    for (const [format, utility] of [
      ["tailwind", source ? "bg-accent" : "bg-panel"],
      ["shadcn", source ? "bg-primary" : "bg-card"],
    ]) {
      const tailwind = await compile(`${(await exported(format))[0].src}\n@tailwind utilities;`);
      assert.match(tailwind.build([utility]), new RegExp(`\\.${utility} \\{\\s+background-color: var\\(--`), source);
    }
  }
});
