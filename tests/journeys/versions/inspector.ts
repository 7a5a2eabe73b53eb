import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CODE_PRESET } from "../../../scripts/lib/harness.ts";
import { becomes, button, openSettings, studioCall } from "../../support/studio.ts";
import { rig } from "./rig.ts";

const SHIPPED = ["standard", CODE_PRESET, "minimal", "cordis"];

test("for each shipped preset, what is shown equals what the model really receives, and no file is left", async () => {
  const files = () => globSync("**", { cwd: join(rig.home, "sessions") }).sort();
  const before = files();
  const shown = [];
  for (const preset of SHIPPED) shown.push(await rig.api("preset_dryrun", { preset }));
  assert.ok(before.length > 0);
  assert.deepEqual(files(), before);

  for (const { preset, toolsSource, sections, tools, variables } of shown) {
    rig.session = await rig.harness.openConversation(rig.folder, preset);
    await rig.turn("Hello");
    const request = rig.model.requests.at(-1);
    assert.deepEqual([toolsSource, variables.model, variables.cwd], ["agent", request.model, rig.folder]);
    assert.equal(sections.flatMap(({ text }) => text || []).join("\n\n"), request.messages[0].content, preset);
    assert.deepEqual(
      tools.map(({ name, description, schema }) => ({ name, description, parameters: schema })),
      request.tools,
      preset,
    );
  }
  const [standard] = shown;
  const owners = Object.fromEntries(
    [...standard.sections, ...standard.contexts, ...standard.tools].map(({ name, source }) => [
      name,
      source?.replace("@deepseek-ai/dsh-", ""),
    ]),
  );
  assert.deepEqual(
    Object.keys(owners).filter((name) => !owners[name]),
    [],
  );
  assert.deepEqual(
    [
      owners["deployment:persona"] ?? owners["deployment:persona-prefix"],
      owners["tool:bash"],
      owners.read,
      owners.subagent,
      owners.palate_learn,
    ],
    ["persona", "tool-bash", "tool-fs", "tool-subagent", "dsh-atelier"],
  );
});

test("it shows the request of a conversation that uses the studio too", async () => {
  const shown = await rig.api("preset_dryrun", { preset: "standard", inUse: true });
  const { tools, tokens, inUse } = await rig.api("preset_inspect", { preset: "standard" });
  await rig.turn("List", studioCall("list"));
  assert.deepEqual(
    shown.tools.map(({ name, description, schema }) => ({ name, description, parameters: schema })),
    rig.model.requests.at(-1).tools,
  );
  assert.deepEqual([inUse.tools.length - tools.length, inUse.tokens], [12, shown.tokens]);
  assert.ok(tokens < inUse.tokens);
});

test("every layer of the profile is there, and no valid patch is called skipped", async () => {
  const { layers, skipped } = await rig.api("preset_data", {});
  assert.deepEqual(skipped, []);
  assert.deepEqual(
    layers.slice(0, 3).map(({ label }) => label),
    ["@deepseek-ai/dsh-base", "@deepseek-ai/dsh-web-app", "dsh-atelier"],
  );
  assert.deepEqual(
    layers.flatMap(({ ops }) => ops).filter(({ action }) => action === "skipped"),
    [],
  );
});

test("a card's Inspect opens the preset under the harness's name for it, in either state", async () => {
  const page = await rig.openHarness();
  await rig.enterConversation(page);
  await openSettings(page, "Agent presets");
  await page.locator(`[data-preset-inspector-entry="${CODE_PRESET}"]`).click();
  const dialog = page.getByRole("dialog", { name: "Preset inspector" });
  await dialog.getByRole("button", { name: /^(PTC|Code) mode$/, pressed: true }).waitFor();
  await dialog.getByText(`in ${rig.folder}.`).waitFor();
  await button(dialog, "Minimal mode").click();
  await becomes(() => dialog.locator('[data-tool^="palate_"]').count(), 1);
  await dialog.getByText("Studio in use").click();
  await becomes(() => dialog.locator('[data-tool^="palate_"]').count(), 13);
});
