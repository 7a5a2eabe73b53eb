/** What depends on the harness's own page: its login, connections, overlay, dialog and colours. */
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import theme from "../support/bare-page/theme.json" with { type: "json" };
import { startServer } from "../support/server.ts";
import { becomes, button, eventually, FULL_BROWSER, mockup, png, useHarness } from "../support/studio.ts";

const rig = useHarness({ browser: FULL_BROWSER });

test("a mockup reaches neither the page around it, the harness, nor any server", async (t) => {
  const { url, requests } = await startServer(t);
  rig.write("hostile", {
    "html/index.html": `<link rel="prefetch" href="${url}/prefetch"><link rel="stylesheet" href="${url}/sheet"><img src="${url}/image"><iframe src="${url}/frame"></iframe>
<object data="${url}/object"></object><form action="${url}/form" method="post"></form><a id="ping" ping="${url}/ping" href="#x">x</a><h1></h1><script>
const attempts = {
  parent: () => parent.document.title, top: () => top.document.title, topNavigation: () => { top.location = "${url}/top" },
  api: () => fetch("/design-studio/__api/delete", { method: "POST", mode: "no-cors", body: '{"slug":"hostile"}' }),
  fetch: () => fetch("${url}/fetch", { mode: "no-cors" }), module: () => import("${url}/module"),
};
navigator.sendBeacon("${url}/beacon"); ping.click(); new Image().src = "${url}/late"; open("${url}/popup");
for (const quiet of [() => new WebSocket("${url.replace("http", "ws")}/socket"), () => new EventSource("${url}/events"), () => document.forms[0].submit()]) try { quiet() } catch {}
Promise.all(Object.entries(attempts).map(async ([name, attempt]) => { try { await attempt(); return name } catch { return "" } }))
  .then((worked) => { document.querySelector("h1").textContent = "worked:" + worked.join("") });
</script>`,
    "pages/leave.html": `<button onclick="location.href = '${url}/navigate'">Go</button>`,
    "pages/refresh.html": `<meta http-equiv="refresh" content="0; url=${url}/refresh">`,
  });
  const page = await rig.openStudio("hostile");
  await becomes(() => mockup(page).text("h1"), "worked:");
  const alone = await rig.newPage();
  await alone.goto((await rig.api("list", {})).designs[0].url);
  await becomes(() => mockup(alone, null).text("h1"), "worked:");

  await page.getByRole("combobox", { name: "Page" }).selectOption("pages/leave.html");
  await mockup(page).click("button");
  await page.getByText(`This leads out of the mockup: ${url}`).waitFor();
  await mockup(page).locator("button").waitFor();
  await page.getByRole("combobox", { name: "Page" }).selectOption("pages/refresh.html");
  await page
    .getByText(/keeps leaving for/)
    .first()
    .waitFor({ timeout: 60_000 });

  assert.deepEqual(requests, []);
  assert.ok(existsSync(rig.path("hostile")));
  await alone.goto(`${url}/control`).catch(() => {});
  assert.equal(requests[0], "/control", "the server does hear this browser");
});

test("routes refuse foreign hosts, origins and sites, and the host's own operations", async () => {
  const status = async (headers, path = "/design-studio/__shell") => {
    const [response] = await once(
      get(`${rig.harness.url}${path}`, { headers: { cookie: rig.harness.cookie, ...headers } }),
      "response",
    );
    return response.resume().statusCode;
  };
  const attempts = [
    {},
    { host: "rebound.example" },
    { origin: "http://other.example" },
    { origin: "null" },
    { "sec-fetch-site": "cross-site" },
  ];
  assert.deepEqual(await Promise.all(attempts.map((headers) => status(headers))), [200, 403, 403, 403, 403]);
  assert.equal(await status({ host: "other.example" }, "/palate/stats"), 403);
  await assert.rejects(rig.api("turn_ended", {}), /FORBIDDEN/);
  assert.equal((await rig.harness.fetch("/design-studio/__api/list")).status, 405);
  assert.equal((await rig.harness.fetch("/design-studio/nothing/html/index.html")).status, 404);
});

test("five windows of one browser all stay live, and all recover once an endless loop is fixed", async () => {
  const write = (html) => rig.write("five", { "html/index.html": html });
  write("<h1>One</h1>");
  const context = await rig.newContext();
  const windows = [];
  for (let count = 0; count < 5; count++) {
    const page = await context.newPage();
    await page.goto(rig.harness.url);
    await rig.enterStudio(page);
    windows.push(page);
  }
  const allShow = async (text) => {
    for (const page of windows) await eventually(async () => assert.equal(await mockup(page).text("h1"), text), 40_000);
  };
  await allShow("One");
  write("<h1>Two</h1>");
  await allShow("Two");

  write("<h1>Stuck</h1><script>for (;;);</script>");
  // A window that is stuck can say nothing, so they are given time to get there.
  await sleep(3000);
  write("<h1>Fixed</h1>");
  await allShow("Fixed");

  await windows.shift().close();
  write("<h1>Without the first</h1>");
  await allShow("Without the first");
});

test("a file that is dragged straight onto the mockup is kept, and the harness's overlay goes", async () => {
  rig.write("dropped", { "html/index.html": "<h1>Here</h1>" });
  const page = await rig.openStudio("dropped");
  await becomes(() => mockup(page).text("h1"), "Here");
  const file = join(rig.scratch, "quick.png");
  writeFileSync(file, png(4, 4));
  const session = await page.context().newCDPSession(page);
  const drag = (type, x, y) =>
    session.send("Input.dispatchDragEvent", { type, x, y, data: { items: [], files: [file], dragOperationsMask: 1 } });
  const { x, y } = await mockup(page).box("h1");
  const overlay = page.locator('body > [role="status"]');
  await drag("dragEnter", 20, 400);
  await drag("dragOver", 22, 400);
  await overlay.waitFor();
  await drag("dragOver", x + 200, y + 200);
  await drag("drop", x + 200, y + 200);
  await eventually(async () => {
    if (await button(page, "Add to Assets").isVisible()) await button(page, "Add to Assets").click();
    assert.deepEqual(
      (await rig.api("asset_list", { slug: "dropped" })).assets.map(({ name }) => name),
      ["quick.png"],
    );
  });
  assert.equal(await overlay.count(), 0);
});

test("Escape keeps what was typed, and a browser that does not start is not saved", async () => {
  rig.write("shop", { "html/index.html": "<h1>Shop</h1>" });
  const page = await rig.openStudio("shop");
  const settings = page.locator(".at-settings");
  const saved = async () => (await rig.api("config", {})).config;
  await button(page.locator(".at-bar"), "Settings").click();
  await settings.getByRole("spinbutton").first().fill("1280");
  await page.keyboard.press("Escape");
  await becomes(async () => (await saved()).capture.width, 1280);
  assert.equal((await rig.api("snapshot", { slug: "shop" })).width, 1280);

  const browser = settings.getByRole("textbox", { name: "Browser" });
  await browser.fill("/no/such/browser");
  await browser.press("Enter");
  await settings.getByText("/no/such/browser, is not a program").waitFor();
  assert.equal((await saved()).browserPath, "");
  await browser.fill(process.env.CHROME_PATH);
  await browser.press("Enter");
  await becomes(async () => (await saved()).browserPath, process.env.CHROME_PATH);
});

test("every panel keeps clear of a desktop window's title bar, and the bare page has the harness's colours", async () => {
  const page = await rig.openHarness({ viewport: { width: 1200, height: 700 } });
  await page.evaluate(() => document.documentElement.style.setProperty("--dsh-frame-top-clearance", "52px"));
  const isClear = async (selector) => {
    const { y, height } = await page.locator(selector).boundingBox();
    assert.ok(y >= 52 && y + height <= 700, `${selector} is at ${y}`);
    await page.keyboard.press("Escape");
  };
  await button(page, "Designs").click();
  await isClear(".at-overlay .at-studio");
  await page.getByRole("button", { name: /^Palate/ }).click();
  await isClear(".at-floating");
  await page.evaluate(() => dispatchEvent(new CustomEvent("preset-inspector:open")));
  await isClear(".at-inspector");

  const valuesOf = (names) => names.map((name) => [name, getComputedStyle(document.body).getPropertyValue(name)]);
  for (const [colorScheme, colours] of Object.entries(theme)) {
    await page.emulateMedia({ colorScheme });
    await becomes(() => page.evaluate(valuesOf, Object.keys(colours)), Object.entries(colours));
  }
});
