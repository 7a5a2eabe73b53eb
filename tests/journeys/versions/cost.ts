/** What the plugin adds to a request, measured against the same harness without it. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { CODE_PRESET, Harness, VERSION } from "../../../scripts/lib/harness.ts";
import { eventually, studioCall } from "../../support/studio.ts";
import { rig } from "./rig.ts";

const PRESETS = ["standard", CODE_PRESET, "minimal"];
const last = () => rig.model.requests.at(-1);
const ours = ({ tools }) =>
  tools.map(({ name }) => name).filter((name) => /^(design_studio|palate_|preset_)/.test(name));
const prefix = ({ messages, tools }) => JSON.stringify([messages.filter(({ role }) => role === "system"), tools]);
const inCode = (code) => ({ tool: "run_code", input: { code, description: "Design" } });
const SHORT = ["design_studio", "palate_learn", "preset_inspect"];

/** The size of the first request on each preset, without the plugin. */
async function measureBareHarness() {
  const bareSizes = new Map();
  // A name as long as the other home's, since a prompt may hold the path.
  const bare = new Harness({
    home: join(rig.scratch, "bare"),
    folder: join(rig.scratch, "launch"),
    modelUrl: rig.model.url,
  });
  await bare.start();
  try {
    for (const preset of PRESETS) {
      const earlier = rig.model.requests.length;
      await bare.prompt(await bare.openConversation(rig.folder, preset), "Hello");
      bareSizes.set(preset, (await eventually(() => rig.model.requests[earlier] ?? assert.fail())).characters);
    }
  } finally {
    await bare.stop();
  }
  return bareSizes;
}

async function start(preset?) {
  rig.session = await rig.harness.openConversation(rig.folder, preset);
  await rig.turn("Hello");
  return last();
}

test("on each preset, it adds at most 2,500 characters until it is used, and 16,000 after that", async (t) => {
  const bareSizes = await measureBareHarness();
  for (const preset of PRESETS) {
    const without = bareSizes.get(preset);
    const unused = (await start(preset)).characters - without;
    await rig.turn(
      "List",
      preset === CODE_PRESET ? inCode('await tools.design_studio({ action: "list" })') : studioCall("list"),
    );
    const inUse = last().characters - without;
    t.diagnostic(`${VERSION} ${preset}: ${unused} unused, ${inUse} in use`);
    assert.ok(unused > 500 && unused <= 2000, `${preset}: ${unused}`);
    assert.ok(inUse > 10_000 && inUse <= 16_000, `${preset}: ${inUse}`);
    assert.match(prefix(last()), /means .{1,3}freeze/, "the rules reach the model, even with no prompt section");
  }
});

test("the list changes once, and stays so after a restart", async () => {
  const first = await start();
  await rig.turn("Nothing to design", { tool: "preset_inspect", input: { preset: "minimal" } });
  assert.deepEqual([prefix(last()), ours(first)], [prefix(first), SHORT]);

  const [stats] = await rig.turn("A tool that is not listed", { tool: "palate_stats", input: {} });
  assert.match(stats, /principles/);
  const full = last();
  assert.equal(ours(full).length, 15);
  await rig.turn("Design", studioCall("create", { slug: "shop" }));
  assert.equal(prefix(last()), prefix(full));

  await rig.restart();
  await rig.turn("Again");
  assert.deepEqual(last().tools, full.tools);
  assert.deepEqual(ours(await start()), SHORT);
});

test("a message sent with the studio on screen, the skill, and the preference each list everything", async () => {
  const page = await rig.openHarness();
  await Promise.all([page.waitForResponse(/__view/), rig.enterStudio(page)]);
  const earlier = rig.model.requests.length;
  await rig.turn("Calmer");
  assert.equal(ours(rig.model.requests[earlier]).length, 15);

  await start();
  const [loaded] = await rig.turn("Design", { tool: "skill", input: { name: "design-studio" } });
  assert.match(loaded, /# Workflow/);
  assert.equal(ours(last()).length, 15);

  await rig.api("config_save", { patch: { listAllTools: true } });
  assert.equal(ours(await start()).length, 15);
});

test("help explains an action's parameters, beside the guide of the same name", async () => {
  const [edit, audit] = await rig.turn(
    "How?",
    studioCall("help", { topic: "edit" }),
    studioCall("help", { topic: "Audit" }),
  );
  assert.match(edit, /`old` \(string, required\): The exact text/);
  assert.match(audit, /^# The audit.*`device` \(desktop \| tablet \| mobile, optional\)/s);
});

test("from inside run_code, the advice after a write reaches the model", async () => {
  await rig.api("create", { slug: "shop" });
  await start(CODE_PRESET);
  const write = { file_path: "design-studio/shop/a.html", content: '<img src="gone.png">' };
  await rig.turn("Write", inCode(`await tools.write(${JSON.stringify(write)})`));
  assert.match(last().messages.at(-1).content, /a.html:1 "gone.png" does not exist/);
});

test("the design agent is offered our tool alone", async () => {
  await rig.api("create", { slug: "shop" });
  await rig.api("agent", { slug: "shop", message: "Rounder" });
  assert.deepEqual(
    last().tools.map(({ name }) => name),
    ["design_studio"],
  );
  assert.match(last().tools[0].description, /page_create/);
});
