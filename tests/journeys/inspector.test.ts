import assert from "node:assert/strict";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { becomes, button, chooseFromMenu, openSettings, useFreshHarness } from "../support/studio.ts";

const rig = useFreshHarness();
const face = (page, name) => page.getByRole("tab", { name }).click();

async function openPresets() {
  const page = await rig.openHarness({ permissions: ["clipboard-read", "clipboard-write"] });
  const errors = [];
  page
    .on("console", (message) => message.type() === "error" && errors.push(message.text()))
    .on("pageerror", (error) => errors.push(error));
  await rig.enterConversation(page);
  await openSettings(page, "Agent presets");
  return { page, errors, inspect: (preset) => page.locator(`[data-preset-inspector-entry="${preset}"]`) };
}

test("4 cards have 4 buttons; the dialog opens on that preset, works by keyboard, and gives the focus back", async () => {
  const { page, errors, inspect } = await openPresets();
  await becomes(() => button(page, "Inspect").count(), 4);
  await button(page, "General").click();
  await button(page, "Agent presets").click();
  await inspect("minimal").press("Enter");
  const dialog = page.getByRole("dialog", { name: "Preset inspector" });
  await dialog.getByRole("button", { name: "Minimal mode", pressed: true }).waitFor();
  await becomes(() => page.locator("[data-passage]").count(), 2);

  await dialog.getByRole("button", { name: /^Standard/ }).press("Enter");
  await page.getByRole("searchbox", { name: /^Search the prompt/ }).fill("old_string");
  await page.locator('[data-tool="edit"] mark').first().waitFor();
  assert.equal(await page.locator('[data-tool="bash"]').count(), 0);
  await page.locator('[data-tool="edit"] button').press("Enter");
  await button(page, "Check every preset").click();
  await page.getByText("standard, cordis").waitFor();
  await page.locator(".at-drawer .at-scroll").press("Escape");
  await page.locator('[data-tool="edit"] button:focus').waitFor();

  await chooseFromMenu(dialog, "Copy or export", "Copy the system prompt");
  await page.getByText("Copied.").waitFor();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^You are an AI agent.*## Design Studio/s);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    chooseFromMenu(dialog, "Copy or export", "Export as JSON"),
  ]);
  assert.equal(JSON.parse(readFileSync(await download.path(), "utf8")).preset, "standard");
  await face(page, "Cost");
  await page.getByRole("region", { name: "By plugin" }).getByText("dsh-atelier").waitFor();
  await page.keyboard.press("Escape");
  await page.locator('[data-preset-inspector-entry="minimal"]:focus').waitFor();
  assert.deepEqual(errors, []);
});

test("a broken preset shows its reason; HTML, !!js, twins and deep nesting stay data; secrets stay on the host", async () => {
  const canary = join(rig.scratch, "evaluated");
  const persona = (text) =>
    `- id: persona\n  name: '@deepseek-ai/dsh-persona'\n  config:\n    prefix: ${JSON.stringify(text)}\n`;
  const idle = (config) => `- id: twin\n  name: absent\n  disabled: true\n  config: ${config}\n`;
  rig.addPreset("mine", persona("Be <img src=x onerror=alert(1)> brief.\n  # Indented") + idle("{ apiKey: hunter2 }"));
  rig.addPreset("yours", persona("Be <img src=x onerror=alert(1)> kind.\n  # Indented") + idle("{ apiKey: hunter3 }"));
  rig.addPreset(
    "odd",
    `${idle(`{ a: !!js "process.getBuiltinModule('fs').writeFileSync('${canary}', '')" }`)}${idle(`${"{ a: ".repeat(90)}1${" }".repeat(90)}`)}`,
  );
  rig.addPreset("torn", "- id: a\n  name: absent\n  config:\n    apiKey: hunter4\n");
  const server = "{ url: 'https://host/s/hunter5/mcp', command: npx, args: [-y, '@scope/server', -p, hunter6] }";
  rig.addPreset("served", idle(server));
  appendFileSync(
    join(rig.home, "cordis.patch.yml"),
    "- id: nowhere\n  disabled: true\n- id: atelier\n  disabled: false\n",
  );
  await rig.restart();
  await rig.converse();

  const post = (route, body) => rig.harness.fetch(`/api/preset-inspector/${route}`, { method: "POST", body });
  const text = await (await post("data", "")).text();
  const data = JSON.parse(text);
  assert.doesNotMatch(text, /hunter/);
  assert.match(
    text,
    /"https:\/\/host\/s\/‹secret \d+›\/mcp","command":"npx","args":\["-y","@scope\/server","-p","‹secret/,
  );
  assert.equal(existsSync(canary), false);
  assert.deepEqual(
    data.presets.find(({ id }) => id === "odd").plugins.map(({ path }) => path),
    ["preset-odd/twin", "preset-odd/twin#2"],
  );
  assert.deepEqual(
    data.layers
      .at(-1)
      .ops.slice(-2)
      .map(({ action }) => action),
    ["skipped", "touch"],
  );
  assert.deepEqual([data.ok, data.profile.name, data.layers[0].label], [true, "web", "@deepseek-ai/dsh-base"]);
  const statuses = await Promise.all(
    [
      ["assemble", '{"preset":"mine"}'],
      ["dryrun", '{"preset":" "}'],
      ["dryrun", "{"],
      ["assemble", '{"preset":"none"}'],
    ].map(async (call) => (await post(...call)).status),
  );
  assert.deepEqual(statuses, [200, 400, 400, 500]);

  const { page, errors, inspect } = await openPresets();
  await inspect("torn").click();
  await page
    .getByRole("alert")
    .getByText(/cannot be assembled/)
    .waitFor();
  await button(page.locator(".at-pills"), "mine").click();
  await becomes(
    () => page.locator('[data-passage="deployment:persona-prefix"] .at-exact').textContent(),
    "Be <img src=x onerror=alert(1)> brief.\n  # Indented",
  );
  await face(page, "Compare");
  await page.getByRole("combobox", { name: "Compare with" }).selectOption("yours");
  await becomes(
    () => page.getByRole("region", { name: "System prompt" }).locator("del, ins").allTextContents(),
    ["kind", "brief"],
  );
  await page.getByRole("region", { name: "Plugin rows" }).getByText("config.apiKey").waitFor();
  await face(page, "Patch layers");
  await page
    .locator('[data-op="skipped"]')
    .getByText(/"nowhere" not found/)
    .waitFor();
  await page.locator('[data-op="replace"]').first().click();
  await page.locator(".at-drawer ins").first().waitFor();
  assert.deepEqual(errors, []);

  const [told] = await rig.turn("Check my preset", {
    tool: "preset_inspect",
    input: { preset: "mine", against: "standard" },
  });
  assert.match(
    told,
    /^mine sends about \d+ tokens.*"removed":\[[^\]]*"bash".*"changed":\["deployment:persona-prefix"\]/s,
  );
});
