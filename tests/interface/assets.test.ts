import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { startServer } from "../support/server.ts";
import { becomes, button, eventually, FONT, handFile, mockup, openTab, png, useRig } from "../support/studio.ts";

const rig = useRig();
const file = (name, buffer, mimeType = "image/png") => ({ name, mimeType, buffer });

test("files are chosen, dropped and pasted; names survive; bad ones get a message", async () => {
  await rig.api("create", { slug: "uploads" });
  const page = await rig.openStudio("uploads");
  await openTab(page, "Upload");
  await page
    .locator(".at-root input[type=file]")
    .setInputFiles([
      file("首页 图.png", png(64, 32)),
      file("again.png", png(64, 32)),
      file("really a png.jpg", png(5, 5), "image/jpeg"),
      file("empty.png", Buffer.alloc(0)),
      file("page.png", Buffer.from("<html>Not found</html>")),
      file("Brand-Bold.woff2", FONT),
    ]);
  const list = page.getByRole("list", { name: "Uploads" });
  for (const said of [
    "Added as assets/images/首页 图.png",
    "Already here as assets/images/首页 图.png",
    "Added as assets/images/really a png.png",
    "empty.png is empty.",
    "page.png is named like image/png but is not one",
    'font-family: "Brand"',
  ]) {
    await list.getByText(said).waitFor();
  }
  assert.match(rig.read("uploads/css/token.css"), /@font-face.*"Brand"; font-weight: 700;.*Brand-Bold.woff2/s);

  const huge = join(rig.scratch, "huge.bin");
  writeFileSync(huge, "");
  truncateSync(huge, 101 << 20);
  await page.locator(".at-root input[type=file]").setInputFiles(huge);
  await list.getByText("It is 101.0 MB, and the limit is 100 MB.").waitFor();
  truncateSync(huge, 60 << 20);
  await page.locator(".at-root input[type=file]").setInputFiles(huge);
  await list.getByRole("progressbar").waitFor();
  await list.getByText("Added as assets/files/huge.bin").waitFor({ timeout: 60_000 });

  await handFile(page.locator(".at-drop-zone"), "drop", "详情 图.png", png(7, 7));
  await openTab(page, "Assets");
  await handFile(page.locator("body"), "paste", "image.png", png(9, 9));
  await page.getByRole("button", { name: "首页 图.png 64 × 32" }).waitFor();
  await becomes(
    () => readdirSync(rig.path("uploads/assets/images")).sort(),
    ["image.png", "really a png.png", "详情 图.png", "首页 图.png"],
  );
  await becomes(
    () => page.locator(".at-asset img").evaluateAll((images) => images.map((image) => image.naturalWidth).sort()),
    [5, 64, 7, 9],
  );
});

test("a paste adds its file in every tab, and leaves a field its own", async () => {
  rig.write("pasted", { "html/index.html": "<h1>Here</h1>" });
  const page = await rig.openStudio("pasted");
  const names = async () => (await rig.api("asset_list", { slug: "pasted" })).assets.map(({ name }) => name).sort();
  const tabs = await page.locator(".at-bar").getByRole("tab").allTextContents();
  assert.equal(tabs.length, 9);
  await openTab(page, "Agent");
  await handFile(page.getByRole("textbox", { name: "Message the design agent" }), "paste", "attached.png", png(2, 2));
  await page.locator(".at-composer img").waitFor();
  await page
    .locator("aside")
    .first()
    .evaluate((side) => side.insertAdjacentHTML("beforeend", "<textarea id=chat></textarea>"));
  assert.equal(await handFile(page.locator("#chat"), "paste", "chat.png", png(2, 3)), false);

  for (const [index, tab] of tabs.entries()) {
    await openTab(page, tab);
    assert.ok(
      await handFile(page.locator(index % 2 ? "body" : ":focus"), "paste", `in-${tab}.png`, png(10 + index, 9)),
      tab,
    );
  }
  const expected = tabs.map((tab) => `in-${tab}.png`).sort();
  await becomes(names, expected);

  await openTab(page, "Assets");
  const search = page.getByRole("searchbox", { name: "Search assets" });
  assert.equal(
    await handFile(search, "paste", "cells.png", png(2, 4), "A1"),
    false,
    "copied text brings a picture along",
  );
  await openTab(page, "Preview");
  await handFile(mockup(page).locator("h1"), "paste", "mockup.png", png(2, 5));
  await button(page, "Add to Assets").click();
  await becomes(names, [...expected, "mockup.png"]);
});

test("an asset gets alt text, shows where it is used before it is deleted, and comes back", async () => {
  rig.write("library", {
    "html/index.html": '<h1>Hi</h1>\n<img src="../assets/images/hero.png">',
    "assets/images/hero.png": png(40, 20),
    "assets/notes.txt": "x",
  });
  const page = await rig.openStudio("library");
  await openTab(page, "Assets");
  await button(page, "Full-screen library").click();
  await becomes(async () => (await page.locator(".at-studio").boundingBox()).width, 1440);
  await page.getByRole("searchbox", { name: "Search assets" }).fill("HERO");
  await page.locator(".at-asset").click();
  await page.getByLabel("Alt text").fill('A "red" <wall>');
  await page.keyboard.press("Enter");
  await eventually(() =>
    assert.equal(JSON.parse(rig.read("library/assets/assets.json")).assets[0].alt, 'A "red" <wall>'),
  );

  await page.getByText("Used in 1 place").waitFor();
  await button(page, "Delete").click();
  const question = page.getByRole("dialog", { name: "Delete hero.png?" });
  await question.getByText("html/index.html:2").waitFor();
  await button(question, "Delete").click();
  await becomes(() => existsSync(rig.path("library/assets/images/hero.png")), false);
  await button(page, "Undo").click();
  await eventually(() => assert.deepEqual(readFileSync(rig.path("library/assets/images/hero.png")), png(40, 20)));
  await page.locator(".at-asset").waitFor();
});

test("a three-page dashboard written with CDN links is made local, and renders whole", async (t) => {
  const { url, requests, routes } = await startServer(t, {
    // Like Tailwind's CDN build, it has no file name, redirects, and writes its styles once the page is there.
    "/": (response) => response.writeHead(302, { location: "/3.4.17" }).end(),
    "/3.4.17": [
      "text/javascript",
      `window.tailwind = {}; addEventListener("DOMContentLoaded", () => document.head.append(Object.assign(document.createElement("style"), { textContent: ".text-brand{color:" + tailwind.config.brand + "}" })))`,
    ],
    "/icons/css/all.min.css": ["text/css", '.fa::before{content:url("../img/star.png?v=6")}'],
    "/icons/img/star.png?v=6": ["image/png", png(12, 12)],
    "/s/brand/v1/abc.woff2": ["font/woff2", FONT],
    "/npm/chart.js": ["text/javascript", "window.Chart = function (canvas) { canvas.dataset.drawn = 'yes' }"],
    "/seed/shop/80/60": ["image/png", png(80, 60)],
  });
  routes["/css2?family=Brand:wght@400;700&display=swap"] = [
    "text/css",
    `@font-face{font-family:Brand;src:url(${url}/s/brand/v1/abc.woff2) format("woff2")}`,
  ];
  const html = (title) => `<!DOCTYPE html><html><head><meta charset="UTF-8">
<script src="${url}"></script><script>tailwind.config = { brand: "rgb(9, 8, 7)" }</script>
<link rel="preconnect" href="${url}"><link href="${url}/css2?family=Brand:wght@400;700&amp;display=swap" rel="stylesheet">
<link rel="stylesheet" href="${url}/icons/css/all.min.css" integrity="sha512-stale" crossorigin="anonymous">
<script src="${url}/npm/chart.js"></script></head>
<body style="font-family: Brand"><h1 class="text-brand">${title}</h1><i class="fa" style="display:inline-block"></i><img src="${url}/seed/shop/80/60"><canvas></canvas>
<script>new Chart(document.querySelector("canvas"))</script></body></html>`;
  const pages = { "html/index.html": "Overview", "pages/orders.html": "Orders", "pages/people.html": "People" };
  rig.write("cdn", Object.fromEntries(Object.entries(pages).map(([path, title]) => [path, html(title)])));

  const page = await rig.openStudio("cdn");
  await button(page.locator(".at-problems"), "Make local").click();
  const dialog = page.getByRole("dialog", { name: "Make local" });
  await becomes(() => dialog.getByRole("checkbox").count(), 5);
  await button(dialog, "Download").click();
  await becomes(
    () =>
      dialog
        .getByRole("alert")
        .filter({ hasText: /private/ })
        .count(),
    5,
  );
  assert.deepEqual(requests, []);

  await rig.api("config_save", { patch: { allowPrivateDownloads: true } });
  await button(dialog, "Try again").click();
  await page.getByText("7 files are now local.").waitFor();
  const downloaded = requests.length;
  const readings = () => {
    const one = (selector) => document.querySelector(selector);
    const fonts = [...document.fonts].map(({ status }) => status);
    return [
      one("h1").textContent,
      getComputedStyle(one("h1")).color,
      fonts,
      one("i").offsetWidth,
      one("img").naturalWidth,
      one("canvas").dataset.drawn,
    ];
  };
  for (const [path, title] of Object.entries(pages)) {
    await page.getByRole("combobox", { name: "Page" }).selectOption(path);
    await becomes(() => mockup(page).run(readings), [title, "rgb(9, 8, 7)", ["loaded"], 12, 80, "yes"]);
    await becomes(() => page.locator(".at-problems").count(), 0);
  }
  assert.equal(requests.length, downloaded);
});
