import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "puppeteer-core";
import { CODE_PRESET } from "../../scripts/lib/harness.ts";
import { clientFile, codeOf } from "../support/comments.ts";
import { becomes, button, eventually, openTab, pickFiles, studioCall, useHarness } from "../support/studio.ts";

const rig = useHarness();

const slug = "purse";

async function inFirefox(t, downloads) {
  const extraPrefsFirefox = { "browser.download.folderList": 2, "browser.download.dir": downloads };
  const browser = await launch({ browser: "firefox", executablePath: process.env.FIREFOX_PATH, extraPrefsFirefox });
  t.after(() => browser.close());
  const tab = await browser.newPage();
  await tab.setViewport({ width: 390, height: 800 });
  const inMockup = async (read, argument?) =>
    (await (await tab.$("iframe.current")).contentFrame()).evaluate(read, argument);
  const open = async () => {
    await tab.goto("about:blank");
    await tab.goto(pathToFileURL((await rig.api("export_site", { slug })).path).href);
  };
  return { tab, inMockup, open };
}

test("five comments from Firefox on a phone come back through edits, and the two that the agent answers are resolved", async (t) => {
  await rig.api("create", { slug, starter: "phone" });
  const { pages } = await rig.api("page_list", { slug });
  const { tab, inMockup, open } = await inFirefox(t, rig.folder);
  await open();

  const wanted = [
    [0, "h1"],
    [0, "h2"],
    [1, "h1"],
    [1, "nav a"],
    [2, "h1"],
  ];
  const tags = [];
  for (const [number, [position, selector]] of wanted.entries()) {
    const { name, path } = pages[position];
    await inMockup(() => Object.assign(window, { isOld: true })).catch(() => {});
    if (wanted[number - 1]?.[0] === position - 1) {
      await tab.locator(`nav a::-p-text(${name})`).click();
      await becomes(() => inMockup(() => Boolean(window.isOld)), false);
    }
    await tab.locator("#comment").click();
    const { x, y, html } = await eventually(() =>
      inMockup((selector) => {
        const element = document.querySelector(selector);
        element.scrollIntoView({ block: "center", behavior: "instant" });
        const { x, y, width } = element.getBoundingClientRect();
        return { x: x + width / 2, y: y + 2, html: element.textContent.trim() };
      }, selector),
    );
    const screen = await (await tab.$(".screen")).boundingBox();
    await tab.mouse.click(screen.x + x, screen.y + y);
    await tab.waitForSelector("form textarea:focus");
    await tab.keyboard.type(`Wish ${number + 1}`);
    await tab.locator("form [type=submit]").click();
    tags.push([path, html]);
  }
  await tab.locator("#send").click();
  const file = join(rig.folder, "purse-comments.txt");
  await eventually(() =>
    assert.ok(existsSync(file) && !readdirSync(rig.folder).some((name) => name.endsWith(".part"))),
  );

  for (const { path } of pages)
    await rig
      .api("edit", { slug, path, old: "<body", content: "\n\n<body" })
      .then(() => rig.api("edit", { slug, path, old: "</head>", content: '<meta name="edited">\n</head>' }));
  const studio = await rig.openStudio(slug);
  await openTab(studio, "Comments");
  await button(studio, "Import comments").click();
  await pickFiles(studio, button(studio, "Choose a file instead"), [file]);
  await studio.getByText("5 comments were imported.").waitFor();
  const { comments } = await rig.api("comment_list", { slug });
  for (const [number, { source, text }] of comments.entries()) {
    const [path, line] = source.split(":");
    assert.deepEqual([text, path], [`Wish ${number + 1}`, tags[number][0]]);
    assert.ok(rig.read(`${slug}/${path}`).split("\n")[line - 1].includes(tags[number][1]), `${source} ${tags[number]}`);
  }

  for (const number of [1, 3]) await studio.getByLabel(`Choose comment ${number} for the agent`).check();
  rig.model.script(
    studioCall("edit", { slug, path: pages[0].path, old: "<h1", content: '<h1 style="color: teal"' }),
    studioCall("edit", { slug, path: pages[1].path, old: "<h1", content: '<h1 style="color: teal"' }),
    studioCall("comment_resolve", { slug, ids: [comments[0].id, comments[2].id] }),
  );
  await Promise.all([rig.nextTurn(), button(studio, "Send 2 to the agent").click()]);
  assert.deepEqual([...new Set(JSON.stringify(rig.model.requests).match(/Wish \d/g))], ["Wish 1", "Wish 3"]);
  await studio.getByRole("radio", { name: "Resolved 2" }).waitFor();

  await open();
  const marks = () =>
    [...document.querySelector("atelier-overlay").shadowRoot.querySelectorAll(".layer > div")].map(
      ({ className, dataset }) => `${className.replace(/ high| left/g, "")} ${dataset.label}`.trim(),
    );
  await becomes(() => inMockup(marks), ["changed", "pin comment resolved 1", "pin comment 2"]);
  await tab.locator("#list").click();
  const resolved = await tab.$$eval("li:has(.facts .resolved) .words", (all) => all.map((words) => words.textContent));
  assert.deepEqual(resolved, ["Wish 1", "Wish 3"]);
});

test("a model that runs code is not given the words of a comment that the user has not sent", async () => {
  await rig.api("create", { slug });
  const file = clientFile((await rig.api("export_site", { slug })).path, "Ana", [["Unsent words", 1]]);
  await rig.api("comments_import", { slug, content: codeOf(file) });
  rig.session = await rig.harness.openConversation(rig.folder, CODE_PRESET);
  const code = `return JSON.stringify(await tools.design_studio({ action: "comment_list", slug: "${slug}" }))`;
  const [told] = await rig.turn("Look", { tool: "run_code", input: { code, description: "Comments" } });
  assert.match(told, new RegExp(`${file.comments[0].id}.*number`));
  assert.doesNotMatch(told, /Unsent words|Ana/);
});
