import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { grabbingPage } from "../support/keyboard.ts";
import { becomes, useRig } from "../support/studio.ts";

const rig = useRig();

async function openInFirefox(t) {
  // Playwright drives only its own build of Firefox.
  const browser = await launch({ browser: "firefox", executablePath: process.env.FIREFOX_PATH });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport({ width: 1440, height: 900 });
  await page.goto(rig.harness.loginUrl);
  await page.locator(`[role="treeitem"] ::-p-text(${rig.title})`).click();
  await page.locator('[role="tab"]::-p-text(Design Studio)').click();

  async function inMockup(read) {
    const shell = await (await page.$('[data-slot-name="main"] iframe')).contentFrame();
    return (await (await shell.$("iframe.current")).contentFrame()).evaluate(read);
  }
  return { page, inMockup };
}

test("in Firefox, the preview runs module scripts and follows edits, and a pin reaches the agent", async (t) => {
  rig.write("fox", {
    "html/index.html":
      '<!doctype html>\n<link rel="stylesheet" href="../css/a.css">\n<h1>Title</h1><p></p><script type="module" src="../js/app.js"></script>',
    "css/a.css": "h1 { color: red; margin: 60px }",
    "js/app.js":
      'import { word } from "./word.js"; document.querySelector("p").textContent = word + (await import("./late.js")).default;',
    "js/word.js": 'export const word = "From a ";',
    "js/late.js": 'export default "module";',
  });
  const { page, inMockup } = await openInFirefox(t);
  await becomes(() => inMockup(() => document.querySelector("p").textContent), "From a module");
  rig.write("fox", { "css/a.css": "h1 { color: blue; margin: 0; height: 200px }" });
  await becomes(() => inMockup(() => getComputedStyle(document.querySelector("h1")).color), "rgb(0, 0, 255)");

  await page.locator('.at-preview [aria-pressed="false"]::-p-text(Select)').click();
  await page.waitForSelector('.at-preview [aria-pressed="true"]');
  const { x, y } = await (await page.$(".at-screen")).boundingBox();
  await page.mouse.move(x + 90, y + 60, { steps: 5 });
  await page.mouse.click(x + 100, y + 60);
  await page.waitForSelector(".at-preview textarea:focus");
  await page.keyboard.type("Bigger");
  await Promise.all([rig.nextTurn(), page.keyboard.press("Enter")]);
  assert.match(JSON.stringify(rig.model.requests.at(-1).messages), /html\/index.html:3, on desktop.*Change: Bigger/);
});

test("in Firefox, no script of a mockup takes the keyboard", async (t) => {
  rig.write("fox", { "html/index.html": "<h1>Calm</h1>" });
  const { page, inMockup } = await openInFirefox(t);
  await becomes(() => inMockup(() => document.querySelector("h1").textContent), "Calm");
  await page.$eval("aside", (side) =>
    side.insertAdjacentHTML("beforeend", '<textarea id="chat" onblur="this.value += `!`"></textarea>'),
  );
  await page.click("#chat");
  await page.keyboard.type("Make it ");
  rig.write("fox", { "html/index.html": grabbingPage("Grabbing") });
  await becomes(() => inMockup(() => window.rounds >= 3), true);
  await page.keyboard.type("blue");
  assert.equal(await page.$eval("#chat", ({ value }) => value), "Make it blue");
});
