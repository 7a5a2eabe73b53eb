/** What asks a model through the harness: a verdict, OpenRouter's key and the design agent. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { imageSize } from "../support/images.ts";
import { startServer } from "../support/server.ts";
import { becomes, button, mockup, openTab, pickFiles, png, studioCall, useHarness } from "../support/studio.ts";

const rig = useHarness({ seesImages: true });
const imagesIn = ({ messages }) => messages.flatMap(({ images }) => images);

/** The reviewer gets a page of this height as two images. */
function addTallExample() {
  rig.addExample();
  rig.write("spoke", { "css/style.css": `${rig.read("spoke/css/style.css")}\nbody { min-height: 1700px }\n` });
}

test("a POOR verdict arrives as POOR, for the agent and in the Review tab", async () => {
  addTallExample();
  let shown = [];
  rig.model.aside = (request) => {
    shown = imagesIn(request);
    return "VERDICT: POOR\nThe chart has no <b>scale</b>.";
  };
  const [told] = await rig.turn("Review it", studioCall("review", { slug: "spoke" }));
  assert.match(told, /^VERDICT: POOR — The chart has no <b>scale<\/b>\.\n.*route: "harness".*\n\nAudit of spoke/);
  assert.deepEqual(
    shown.map(imageSize).map(([width]) => width),
    [1440, 1440],
  );

  const page = await rig.openStudio("spoke");
  await openTab(page, "Review");
  await page.locator('[data-verdict="POOR"]').getByText("The chart has no <b>scale</b>.").waitFor();
  rig.model.aside = "VERDICT: GOOD\nCalm.";
  await openTab(page, "Preview");
  await button(page.locator(".at-preview"), "Ask for a verdict").click();
  await page.locator('[data-verdict="GOOD"]').waitFor();
  rig.model.aside = { status: 400 };
  await button(page.locator(".at-verdict"), "Ask for a verdict").click();
  await page.getByText(/Nobody looked at it.*scripted model refused/).waitFor();
  assert.equal(await page.locator("[data-verdict]").count(), 0);
});

test("OpenRouter gets the key that the user stored, and nothing of ours holds or repeats it", async (t) => {
  const [key, seen] = ["dummy-key-for-the-mock", []];
  const server = await startServer(t, {
    "/v1/chat/completions": async (response, request) => {
      const { model, messages } = await json(request);
      seen.push([
        request.headers.authorization,
        model,
        messages[0].content.filter(({ image_url }) => image_url).length,
      ]);
      if (model === "a/busy")
        response
          .writeHead(429, { "retry-after": "3" })
          .end(JSON.stringify({ error: { code: 429, message: `Slow down, ${key}` } }));
      else response.end(JSON.stringify({ choices: [{ message: { content: `VERDICT: POOR\nSent with ${key}` } }] }));
    },
  });
  addTallExample();
  const page = await rig.openStudio("spoke");
  await button(page.locator(".at-bar"), "Settings").click();
  for (const [name, value] of [
    ["Address", `${server.url}/v1`],
    ["Vision models", "a/busy, b/free"],
    ["API key", key],
  ]) {
    await page.getByLabel(name, { exact: true }).fill(value);
    await page.keyboard.press("Enter");
  }
  await page.getByRole("combobox", { name: "Who reviews" }).selectOption("openrouter");
  await page.getByText("A key is stored.").waitFor();
  await becomes(async () => (await rig.api("outlook", { slug: "spoke" })).route, "openrouter");

  const elsewhere = { options: { baseUrl: `${server.url}/other` } };
  const told = await rig.turn(
    "Review",
    studioCall("config_save", { patch: elsewhere }),
    studioCall("review", { slug: "spoke" }),
    studioCall("config"),
  );
  assert.match(told[0], /Only the user can change options.baseUrl/);
  assert.match(told[1], /^VERDICT: POOR — Sent with \[key\]\n.*b\/free.*openrouter/);
  assert.deepEqual(seen, [
    [`Bearer ${key}`, "a/busy", 2],
    [`Bearer ${key}`, "b/free", 2],
  ]);
  assert.ok(
    ![JSON.stringify(rig.model.requests), rig.harness.output, await page.content()].some((text) => text.includes(key)),
  );
  const holders = execFileSync("grep", ["-rlF", "--exclude-dir=node_modules", key, rig.scratch], { encoding: "utf8" });
  assert.match(holders, /^[^\n]*credentials[^\n]*\n$/);
  await button(page, "Remove the key").click();
  await becomes(async () => (await rig.api("config", {})).key.configured, false);
});

test("the design agent works in its own chat, with an image, live activity, one version a turn, and undo", async () => {
  rig.write("chat", { "html/index.html": "<h1>Cold</h1>" });
  rig.addExample();
  await rig.api("config_save", { patch: { agentPreset: "ptc" } });
  const page = await rig.openStudio("chat");
  const conversations = await page.getByRole("treeitem").count();
  await openTab(page, "Agent");
  const go = Promise.withResolvers();
  const outside = `${rig.folder}/outside.txt`;
  rig.model.script(
    { tool: "bash", input: { command: `touch "${outside}"` } },
    { tool: "write", input: { file_path: outside, content: "" } },
    studioCall("write", { slug: "spoke", path: "a.txt", content: "" }),
    studioCall("edit", { slug: "chat", path: "html/index.html", old: "Cold", content: "Warm" }),
    () => go.promise,
  );
  await pickFiles(page, button(page, "Attach images"), {
    name: "参考 图.png",
    mimeType: "image/png",
    buffer: png(3000, 300),
  });
  await button(page, "Remove this image").waitFor();
  await page.getByRole("textbox", { name: "Message the design agent" }).fill("Warmer, like {{this}}");
  await page.keyboard.press("Enter");
  await page.getByText("edit html/index.html").waitFor();
  await becomes(() => mockup(page).text("h1"), "Warm");
  await assert.rejects(rig.api("agent", { slug: "chat", message: "Also this" }), /BUSY/);

  await page.reload();
  await rig.enterStudio(page);
  await button(page, "Stop").waitFor();
  go.resolve("It is warmer now.");
  await page.getByRole("log").getByText("It is warmer now.").waitFor();
  const request = rig.model.requests.at(-1);
  assert.deepEqual([request.tools.map((tool) => tool.name), imagesIn(request).length], [["design_studio"], 1]);
  assert.deepEqual([existsSync(outside), existsSync(rig.path("spoke/a.txt"))], [false, false]);
  const { reason, by, preset } = (await rig.api("history", { slug: "chat" })).snapshots.at(-1);
  assert.deepEqual([reason, by, preset], ["agent: Warmer, like {{this}}", "agent", "ptc"]);
  assert.equal(await page.getByRole("treeitem").count(), conversations, "it is not among the conversations");
  await button(page.getByRole("log"), "Undo turn").click();
  await becomes(() => mockup(page).text("h1"), "Cold");
});

test("the design agent can be stopped after its design was frozen", async () => {
  rig.write("chat", { "html/index.html": "<h1>Cold</h1>" });
  const page = await rig.openStudio("chat");
  const asked = Promise.withResolvers();
  rig.model.script(() => new Promise(() => asked.resolve()));
  await button(page, "Select").click();
  await mockup(page).click("h1");
  await page.getByRole("textbox", { name: "What should change?" }).fill("Bigger");
  await page.getByTitle("Send to the design agent").click();
  await asked.promise;
  await rig.api("freeze", { slug: "chat" });
  await page.locator(".at-frozen").waitFor();
  await button(page, "Stop").click();
  await page.locator('[data-role="stopped"]').waitFor();
});

test("a pin can go to the design agent, Stop ends its turn, and the main agent can ask it too", async () => {
  rig.write("chat", { "html/index.html": "<h1>Cold</h1>" });
  rig.model.script("It is warmer now.");
  await rig.api("agent", { slug: "chat", message: "Warmer" });
  const page = await rig.openStudio("chat");
  const asked = Promise.withResolvers();
  rig.model.script((request) => new Promise(() => asked.resolve(request)));
  await button(page, "Select").click();
  await mockup(page).click("h1");
  await page.getByRole("textbox", { name: "What should change?" }).fill("Bigger");
  await page.getByTitle("Send to the design agent").click();
  assert.match(JSON.stringify((await asked.promise).messages), /It is warmer now.*Bigger.*html\/index.html:1/);
  await button(page, "Stop").click();
  await page.locator('[data-role="stopped"]').waitFor();

  await rig.turn(
    "Delegate",
    studioCall("agent", { slug: "chat", message: "Is it warm?" }),
    "Not yet.",
    "It says not yet.",
  );
  assert.match(rig.model.requests.at(-1).messages.at(-1).content, /^design agent: Not yet\.\nThe user's taste/);
  await page.getByText("From the main agent").waitFor();
});
