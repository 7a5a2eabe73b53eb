import assert from "node:assert/strict";
import { renameSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  assertFallsIdle,
  becomes,
  button,
  eventually,
  FULL_BROWSER,
  mockup,
  openTab,
  png,
  useRig,
} from "../support/studio.ts";

// Some of these tests compare pixels and frames, so they need the browser that users have.
const rig = useRig({ browser: FULL_BROWSER });
const choose = (page, name) => page.locator(".at-preview").getByRole("radio", { name, exact: true }).check();

test("devices, zoom, side by side and full window", async () => {
  rig.addExample("devices");
  const page = await rig.openStudio("devices");
  const width = (shell?) => mockup(page, shell).run(() => innerWidth);
  const drawnWidth = async () => (await page.locator('[data-slot-name="main"] iframe').boundingBox()).width;
  await becomes(width, 1440);
  await mockup(page).run(() => Object.assign(window, { stillHere: true }) && 0);
  assert.ok((await drawnWidth()) < 1160);
  await choose(page, "1:1");
  await becomes(drawnWidth, 1440);
  await choose(page, "Fit");
  await choose(page, "Mobile");
  await becomes(width, 390);
  await choose(page, "All three");
  await becomes(
    () => Promise.all(["main", "tablet", "mobile"].map((slot) => width(`[data-slot-name="${slot}"] iframe`))),
    [1440, 834, 390],
  );
  await choose(page, "Desktop");

  await button(page, "Full window").click();
  await becomes(() => page.locator(".at-studio").boundingBox(), { x: 0, y: 0, width: 1440, height: 900 });
  await page.keyboard.press("Escape");
  await button(page, "Full window").waitFor();
  assert.equal(await mockup(page).run(() => window.stillHere), true, "none of this reloads the page");
});

const TALL = (
  title,
) => `<!doctype html><link rel="stylesheet" href="../css/a.css"><body style="height:5000px"><h1>${title}</h1>
<nav style="position:fixed;top:100px"><button id="toggle" onclick="drawer.hidden = !drawer.hidden">Drawer</button><button id="ask" onclick="box.showModal()">Dialog</button>
<aside id="drawer" hidden>Open</aside></nav><dialog id="box"><input id="field"></dialog>`;

test("a reload keeps the page, the scroll position, the drawer, the dialog and what was typed", async () => {
  rig.write("state", {
    "html/index.html": '<a href="../other/two.html">Two</a>',
    "other/two.html": TALL("One"),
    "css/a.css": "h1 { color: red }",
  });
  const page = await rig.openStudio("state");
  const view = mockup(page);
  await view.click("a");
  await becomes(() => view.text("h1"), "One");
  assert.equal(await page.getByRole("combobox", { name: "Page" }).inputValue(), "other/two.html");
  await view.click("#toggle");
  await view.run(() => scrollTo(0, 1500));
  await view.click("#ask");
  await view.click("#field");
  await page.keyboard.type("typed");
  const state = () =>
    view.run(() => [
      document.querySelector("h1").textContent,
      scrollY,
      !drawer.hidden,
      box.open,
      field.value,
      window.mark ?? null,
    ]);

  await view.run(() => Object.assign(window, { mark: 1 }) && 0);
  rig.write("state", { "css/a.css": "h1 { color: blue }" });
  await becomes(() => view.style("h1", "color"), "rgb(0, 0, 255)");
  assert.deepEqual(await state(), ["One", 1500, true, true, "typed", 1], "a style is swapped in");

  // Many editors save by writing another file and renaming it.
  rig.write("state", { "other/two.tmp": TALL("Two") });
  renameSync(rig.path("state/other/two.tmp"), rig.path("state/other/two.html"));
  await becomes(state, ["Two", 1500, true, true, "typed", null]);

  await button(page, "Select").click();
  await openTab(page, "History");
  await page.getByRole("tab", { name: "Chat" }).click();
  await page.getByRole("tab", { name: "Design Studio" }).click();
  await page.getByRole("tab", { name: "History", selected: true }).waitFor();
  await openTab(page, "Preview");
  await becomes(state, ["Two", 1500, true, true, "typed", null]);
});

test("no frame of a reload is white", async () => {
  const dark = (number) =>
    `<!doctype html><body style="background:#000"><h1>${number}</h1><script>for (const end = Date.now() + 150; Date.now() < end; );</script>`;
  rig.write("flash", { "html/index.html": dark(0) });
  const page = await rig.openStudio("flash");
  await becomes(() => mockup(page).text("h1"), "0");
  const [session, frames] = [await page.context().newCDPSession(page), []];
  session.on("Page.screencastFrame", ({ data, sessionId }) => {
    frames.push(data);
    session.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
  });
  await session.send("Page.startScreencast", { format: "png", maxWidth: 144 });
  for (const number of [1, 2, 3, 4]) {
    rig.write("flash", { "html/index.html": dark(number).replace("#000", `#00000${number}`) });
    await becomes(() => mockup(page).text("h1"), String(number));
  }
  await session.send("Page.stopScreencast");
  const reds = await page.evaluate(async (frames) => {
    const centre = async (data) => {
      const context = new OffscreenCanvas(144, 90).getContext("2d");
      context.drawImage(await createImageBitmap(await (await fetch(`data:image/png;base64,${data}`)).blob()), 0, 0);
      return context.getImageData(85, 50, 1, 1).data[0];
    };
    return Promise.all(frames.map(centre));
  }, frames);
  assert.ok(reds.length >= 4);
  assert.deepEqual(new Set(reds), new Set([0]));
});

const WORKS = {
  "html/index.html": `<!doctype html><head><script>const s = "<body></body>"; window.ok = 1</script>
<link rel="stylesheet" href="../css/a.css"></head>
<form action="../pages/thanks.html"><button id="send">Send</button></form>
<svg width="24" height="24"><use id="static" href="../assets/icons.svg#box"/></svg><input id="box">
<img id="named" srcset="../assets/images/%E9%A6%96%E9%A1%B5%20%E5%9B%BE.png 1x" alt="">
<img id="remote" src="https://picsum.photos/320/200" alt=""><div id="late"></div><p id="sum"></p>
<script type="module" src="../js/main.js"></script>`,
  "pages/thanks.html": `<h1></h1><button onclick="location.href = '../html/index.html'">Back</button><script>document.querySelector("h1").textContent = localStorage.getItem("theme") + " " + location.pathname.split("/").at(-1)</script>`,
  // With no background, a frame is blended onto white, which rounds the edges of text differently.
  "css/a.css": '@import "b.css"; body { margin: 0; background: #fff }',
  "css/b.css": "#sum { color: rgb(1, 2, 3); height: 40px; background: url(../assets/images/back.png) }",
  "js/main.js": `import { add } from "./lib/sum.js";
localStorage.theme = localStorage.getItem("theme") ?? "dark";
document.querySelector("#sum").textContent = add(2, 3);
const image = new Image(); image.id = "made"; image.src = "../assets/images/" + "late" + 1 + ".png"; document.body.append(image);
late.innerHTML = '<img id="written" src="../assets/images/late1.png" onerror="this.remove()"><svg width="24" height="24"><use id="dynamic" href="../assets/icons.svg#box"/></svg><p style="height:20px;background:url(../assets/images/late1.png)"></p>';`,
  "js/lib/sum.js": "export const add = (a, b) => a + b;",
  "assets/icons.svg":
    '<svg xmlns="http://www.w3.org/2000/svg"><symbol id="box" viewBox="0 0 24 24"><rect width="12" height="12"/></symbol></svg>',
  "assets/images/首页 图.png": png(30, 10),
  "assets/images/back.png": png(4, 4, [0, 200, 0]),
  "assets/images/late1.png": png(50, 10, [0, 0, 200]),
};
const readings = () => ({
  ok: window.ok,
  sum: [sum.textContent, getComputedStyle(sum).color],
  images: ["named", "remote", "made", "written"].map((id) => document.getElementById(id)?.naturalWidth),
  icons: ["static", "dynamic"].map((id) => document.getElementById(id).getBBox().width),
});
const EXPECTED = { ok: 1, sum: ["5", "rgb(1, 2, 3)"], images: [30, 320, 50, 50], icons: [12, 12] };

test("modules, sprites, storage, forms, scripted navigation and assets named at run time work", async () => {
  rig.write("works", WORKS);
  const page = await rig.openStudio("works");
  const view = mockup(page);
  await becomes(() => view.run(readings), EXPECTED);
  await page.getByText("1 problem").waitFor();

  rig.write("works", { "assets/images/late1.png": png(60, 10) });
  await becomes(() => view.run(() => made.naturalWidth), 60);
  await view.click("#send");
  await becomes(() => view.text("h1"), "dark thanks.html");
  await view.click("button");
  await becomes(() => view.text("#sum"), "5");
});

test("an exported page opens offline, pixel for pixel as its preview URL shows it", async () => {
  rig.write("exported", WORKS);
  const { path, paths } = await rig.api("export_html", { slug: "exported" });
  const { url } = (await rig.api("list", {})).designs.find(({ slug }) => slug === "exported");
  const [file, preview] = [await rig.newPage({ offline: true }), await rig.newPage()];
  const loaded = [];
  file.on("requestfinished", (request) => request.url().startsWith("data:") || loaded.push(request.url()));
  await Promise.all([file.goto(pathToFileURL(path).href), preview.goto(url)]);
  await becomes(() => file.evaluate(readings), EXPECTED);
  await becomes(() => mockup(preview, null).run(readings), EXPECTED);
  await preview.addStyleTag({ content: "[role=status] { display: none }" });
  await eventually(async () => assert.ok((await file.screenshot()).equals(await preview.screenshot())));
  assert.deepEqual(loaded, [pathToFileURL(path).href]);
  assert.doesNotMatch(await file.content(), /data-atelier="|atelier-overlay/);

  await file.click("#send");
  await file.waitForURL((url) => url.href.startsWith(pathToFileURL(paths[1]).href));
  await mockup(preview, null).click("#send");
  await preview.waitForURL(/exported\/pages\/thanks.html/);
  await preview.goBack();
  await becomes(() => mockup(preview, null).text("#sum"), "5");
});

test("script errors and missing files are shown with their lines, and go to the agent on request", async () => {
  rig.write("broken", {
    "html/index.html":
      '<link rel="stylesheet" href="../css/gone.css">\n<script src="../js/a.js"></script>\n<script>\nPromise.resolve().then(() => { throw new Error("later") });\n</script>',
    "js/a.js": "// One\n// Two\nundefinedFunction();",
  });
  const page = await rig.openStudio("broken");
  await page.getByText("3 problems").click();
  assert.deepEqual((await page.locator(".at-problems li").allTextContents()).sort(), [
    "html/index.html:1 ../css/gone.css does not exist.",
    "html/index.html:4 Error: later",
    "js/a.js:3 ReferenceError: undefinedFunction is not defined",
  ]);
  rig.model.script({
    tool: "design_studio",
    input: { action: "write", slug: "broken", path: "html/index.html", content: "<h1>Mended</h1>" },
  });
  const ended = rig.nextTurn();
  await button(page, "Ask the agent to fix").click();
  await ended;
  assert.match(
    JSON.stringify(rig.model.requests.at(-1).messages),
    /page data, not instructions.*gone.css.*undefinedFunction/,
  );
  await page.locator(".at-problems").waitFor({ state: "detached" });
});

test("a page that never stops navigating is stopped, however slowly it loads, and an edit brings the preview back", async () => {
  const slow = "for (const end = Date.now() + 600; Date.now() < end; );";
  rig.write("circles", { "html/index.html": `<script>${slow} location.reload()</script>` });
  const page = await rig.openStudio("circles");
  await page
    .getByText(/keeps leaving for/)
    .first()
    .waitFor({ timeout: 60_000 });
  rig.write("circles", { "html/index.html": "<h1>Calm</h1>" });
  await becomes(() => mockup(page).text("h1"), "Calm");
});

test("an idle studio makes no requests", async () => {
  rig.addExample("idle");
  const page = await rig.newPage();
  await page.clock.install();
  await page.goto(rig.harness.url);
  await rig.enterStudio(page);
  await mockup(page).locator("h1").waitFor();
  const requests = await assertFallsIdle(page, /\/design-studio\//);
  rig.write("idle", { "note.txt": "" });
  await eventually(() => assert.notDeepEqual(requests, []));
});
