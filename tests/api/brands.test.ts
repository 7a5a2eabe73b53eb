/** Fonts, logos and edits for dark alone, checked by a browser that reads the files itself. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { startServer } from "../support/server.ts";
import { FONT, useRig } from "../support/studio.ts";

const rig = useRig();
const dataUrl = (type, bytes) => `data:${type};base64,${Buffer.from(bytes).toString("base64")}`;
const loadedFamilies = () =>
  document.fonts.ready.then((fonts) => [...fonts].flatMap((face) => (face.status === "loaded" ? [face.family] : [])));

test("an app's font comes with its tokens, also by way of the preview", async (t) => {
  const { url } = await startServer(t, {
    "/": ["text/html", '<!doctype html><link rel="stylesheet" href="s/a.css"><h1>Orders \ue100</h1><p>None yet</p>'],
    "/s/a.css": [
      "text/css",
      `@font-face { font-family: "House 2"; src: url(gone.woff), url(house.ttf); unicode-range: U+0-FFFF }
      @font-face { font-family: Other; src: url(house.ttf) }
      body { font-family: "House 2" }`,
    ],
    "/s/house.ttf": ["font/ttf", FONT],
  });
  await rig.api("create", { slug: "shop" });
  const { content } = await rig.api("tokens_preview", { slug: "shop", url });
  assert.equal((await rig.api("tokens_import", { slug: "shop", content })).fontWarning, null);
  const faces = rig.read("shop/css/token.css").match(/@font-face.*/g);
  assert.equal(faces.length, 1);
  assert.match(faces[0], /"House 2"; unicode-range: U\+0-FFFF; src: url\("..\/assets\/fonts\//);
  assert.deepEqual(readFileSync(rig.path(`shop/css/${decodeURI(faces[0].match(/url\("(.*)"\)/)[1])}`)), FONT);
});

test("an uploaded font works on a page without token.css, which keeps its own colours", async () => {
  await rig.api("create", { slug: "plain" });
  await rig.api("asset_upload", { slug: "plain", name: "House Sans.woff2", dataUrl: dataUrl("font/woff2", FONT) });
  rig.write("plain", { "html/index.html": `<!doctype html><h1 style="font-family: 'House Sans'">\ue100</h1>` });
  const { path } = await rig.api("export_html", { slug: "plain" });
  const page = await rig.newPage();
  await page.goto(`file://${path}`);
  assert.match(String(await page.evaluate(loadedFamilies)), /^"?House Sans"?$/);
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).color), "rgb(0, 0, 0)");
});

test("each starter shows a wide logo and its whole name, and a brand without one gives the page back", async () => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 700 100"><rect width="700" height="100"/></svg>';
  const colors = { bg: "#fff" };
  await rig.api("preset_save", { preset: { id: "bare", name: "Bare", colors } });
  await rig.api("preset_save", {
    preset: { id: "wide", name: "Wide", colors, logos: { wordmark: dataUrl("image/svg+xml", svg) } },
  });
  const page = await rig.newPage();
  for (const starter of ["app", "dashboard", "landing", "phone"]) {
    const slug = `harbour-${starter}`;
    await rig.api("create", { slug, starter });
    const before = rig.read(`${slug}/html/index.html`);
    assert.ok((await rig.api("preset_apply", { slug, presetId: "wide" })).isLogoShown, starter);
    await page.goto(`file://${rig.path(slug)}/html/index.html`);
    for (const width of [390, 1440]) {
      await page.setViewportSize({ width, height: 800 });
      const seen = await page.locator("img[data-logo]").evaluate(({ width, nextElementSibling: name }) => ({
        isLogoShown: width >= 56,
        isNameCut: name.scrollWidth > name.clientWidth,
      }));
      assert.deepEqual(seen, { isLogoShown: true, isNameCut: false }, `${starter} at ${width}`);
    }
    await rig.api("preset_apply", { slug, presetId: "bare" });
    assert.equal(rig.read(`${slug}/html/index.html`), before);
    assert.doesNotMatch(rig.read(`${slug}/design_prompts_forcoders.md`), /assets\/logos/);
  }
});

test("a colour that is changed in dark leaves light as it was, wherever the colour came from", async () => {
  const BODY = `<main><p class="note" id="a">A</p><p class="note">B</p><h2>C</h2><h3 style="color: #111">D</h3>
    <h4 class="dim">E</h4><h5><b>F</b></h5></main>`;
  const LIGHT = ".note { color: #222 } .dim, h2 { color: #333 } h5 { & b { color: #444 } }";
  const WAYS = {
    class: ".dark body { background: #000 } .dark .dim { color: #ccc }",
    media: "@media (prefers-color-scheme: dark) { body { background: #000 } .dim { color: #ccc } }",
  };
  const EDITS = [
    ["#a", "element", [0]],
    ["h2", "rule", [2]],
    ["h3", "element", [3]],
    ["h4", "rule", [4]],
    ["b", "element", [5]],
  ];
  const page = await rig.newPage();
  for (const [slug, dark] of Object.entries(WAYS)) {
    rig.write(slug, { "html/index.html": `<!doctype html><style>${LIGHT}\n${dark}</style>${BODY}` });
    const colours = async (isDark) => {
      await page.emulateMedia({ colorScheme: isDark && slug === "media" ? "dark" : "light" });
      await page.goto(`file://${rig.path(slug)}/html/index.html`);
      return page.evaluate(
        (hasClass) => {
          document.documentElement.classList.toggle("dark", hasClass);
          return [...document.querySelectorAll("p, h2, h3, h4, b")].map((element) => getComputedStyle(element).color);
        },
        isDark && slug === "class",
      );
    };
    const [light, expected] = [await colours(false), await colours(true)];
    for (const [selector, reach, changed] of EDITS) {
      await rig.api("element_style", { slug, selector, reach, scheme: "dark", styles: { color: "rgb(200, 1, 2)" } });
      for (const at of changed) expected[at] = "rgb(200, 1, 2)";
    }
    assert.deepEqual([await colours(false), await colours(true)], [light, expected], slug);

    const edit = { slug, selector: "h2", scheme: "dark" };
    await rig.api("element_style", { ...edit, styles: { "padding-left": "7px" } });
    await rig.api("element_style", { ...edit, styles: { "padding-right": "9px" }, darkOnly: "all" });
    await colours(false);
    assert.equal(await page.locator("h2").evaluate((h2) => getComputedStyle(h2).padding), "0px 0px 0px 7px");
  }
});
