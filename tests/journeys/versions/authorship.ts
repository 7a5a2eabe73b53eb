/** Undo turn, with the harness's own tools, and with other people at work meanwhile. */
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { becomes, button, mockup, openTab, png, studioCall } from "../../support/studio.ts";
import { rig } from "./rig.ts";

const PAGE = "<!doctype html>\n<h1>Old</h1>\n<hr>\n<p>One</p>\n";
const file = (path) => `design-studio/${path}`;
const read = (path) => ({ tool: "read", input: { file_path: file(path) } });
const edit = (path, old_string, new_string) => ({
  tool: "edit",
  input: { file_path: file(path), old_string, new_string },
});
const shell = (command) => ({ tool: "bash", input: { command, description: "Change a file" } });

async function retype(page, text) {
  await mockup(page).click("h1", 2);
  await page.getByRole("textbox", { name: "Edit text" }).fill(text);
  await page.keyboard.press("Enter");
  await becomes(() => mockup(page).text("h1"), text);
}

test("Undo turn takes back only the turn's lines, and is then no longer on offer in any window", async () => {
  rig.write("shop", { "html/index.html": PAGE, "css/token.css": ":root { --radius: 8px }\n" });
  rig.write("other", { "html/index.html": PAGE });
  const second = await rig.harness.openConversation(rig.folder);
  const page = await rig.openStudio("shop");
  await mockup(page).locator("h1").waitFor();

  const othersAtWork = async () => {
    await becomes(() => mockup(page).text("p"), "Two");
    await retype(page, "Mine");
    await rig.api("asset_upload", {
      slug: "shop",
      name: "a.png",
      dataUrl: `data:image/png;base64,${png(2, 2).toString("base64")}`,
    });
    await rig.api("tokens_set", { slug: "shop", values: { "--radius": "2px" } });
    rig.write("shop", { "notes.md": "From an editor" });
    await rig.harness.prompt(second, "Change the other one");
    await becomes(() => rig.read("other/html/index.html"), "Second");
    await becomes(() => rig.model.requests.at(-1).messages.some(({ content }) => /wrote 6 bytes/.test(content)), true);
    rig.model.script("Done.");
    return shell(`echo agent > ${file("shop/agent.txt")}`);
  };
  const ended = rig.nextTurn();
  await rig.turn(
    "Reword it",
    read("shop/html/index.html"),
    edit("shop/html/index.html", "One", "Two"),
    othersAtWork,
    studioCall("write", { slug: "other", path: "html/index.html", content: "Second" }),
  );
  assert.deepEqual(
    (await ended).changes.map(({ slug, files }) => [slug, files]),
    [["shop", ["agent.txt", "html/index.html"]]],
  );

  const otherWindow = await rig.openStudio("shop");
  await button(otherWindow, "Undo turn").waitFor();
  await button(page, "Undo turn").click();
  await becomes(() => rig.read("shop/html/index.html"), PAGE.replace("Old", "Mine"));
  assert.deepEqual(
    ["agent.txt", "notes.md", "assets/images/a.png"].map((path) => existsSync(rig.path(`shop/${path}`))),
    [false, true, true],
  );
  assert.match(rig.read("shop/css/token.css"), /2px/);
  assert.equal(rig.read("other/html/index.html"), "Second");
  await button(otherWindow, "Undo turn").waitFor({ state: "detached" });
});

test("where the user has changed the same line, it asks first", async () => {
  rig.write("overlap", { "html/index.html": PAGE });
  const page = await rig.openStudio("overlap");
  const path = "overlap/html/index.html";
  await rig.turn("Reword it", read(path), edit(path, "Old", "Agent"), edit(path, "One", "Two"));
  const { snapshots } = await rig.api("history", { slug: "overlap" });
  assert.deepEqual(
    snapshots.map(({ reason }) => reason),
    ["baseline", "agent: Reword it"],
  );
  await becomes(() => mockup(page).text("p"), "Two");
  await retype(page, "Mine");

  const dialog = page.getByRole("dialog", { name: "Some of these lines have changed since" });
  await button(page, "Undo turn").click();
  await dialog.getByText("html/index.html").waitFor();
  await button(dialog, "Cancel").click();
  assert.match(rig.read(path), /Mine.*Two/s);
  await button(page, "Undo turn").click();
  await button(dialog, "Keep the later edits").click();
  await becomes(() => rig.read(path), PAGE.replace("Old", "Mine"));
});

test("each turn of the design agent is one version, and its undo keeps an editor's change", async () => {
  rig.write("helped", { "html/index.html": PAGE });
  const change = (old, content) => studioCall("edit", { slug: "helped", path: "html/index.html", old, content });
  rig.model.script(change("One", "Two"), change("Two", "Three"), "**Done.**");
  await rig.api("agent", { slug: "helped", message: "Count up" });
  rig.model.script(change("Three", "Four"), "Done again.");
  await rig.api("agent", { slug: "helped", message: "Once more" });
  const { snapshots } = await rig.api("history", { slug: "helped" });
  assert.deepEqual(
    snapshots.map(({ reason }) => reason),
    ["baseline", "agent: Count up", "agent: Once more"],
  );

  rig.write("helped", { "html/index.html": rig.read("helped/html/index.html").replace("Old", "Editor") });
  const page = await rig.openStudio("helped");
  await openTab(page, "Agent");
  const chat = page.getByRole("log");
  await chat.locator("strong", { hasText: "Done." }).waitFor();
  await button(chat, "Undo turn").click();
  await becomes(() => rig.read("helped/html/index.html"), PAGE.replace("Old", "Editor").replace("One", "Three"));
  await button(chat, "Undo turn").waitFor({ state: "detached" });
});
