/** The PDF is read as Firefox reads it. Its text must be where the screen has it, and its links must lead there. */
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import { useRig } from "../support/studio.ts";

const rig = useRig();

const PIXELS_PER_POINT = 4 / 3;
/** A baseline is rounded to a whole pixel. */
const TOLERANCE = 2;

/** Each sheet, in pixels from its top left. */
async function exportedSheets(t, slug, device?) {
  const loading = getDocument({
    data: new Uint8Array(readFileSync((await rig.api("export_pdf", { slug, device })).path)),
  });
  t.after(() => loading.destroy());
  const pdf = await loading.promise;
  const pages = await Promise.all(Array.from({ length: pdf.numPages }, (_, index) => pdf.getPage(index + 1)));
  const pointOn = (index, x, y) => pages[index].getViewport({ scale: PIXELS_PER_POINT }).convertToViewportPoint(x, y);
  const titles = (await pdf.getOutline()).map(({ title }) => title);

  async function destinationOf({ unsafeUrl, dest }) {
    if (unsafeUrl) return unsafeUrl;
    const index = await pdf.getPageIndex(dest[0]);
    return `${titles[index]} at ${Math.round(pointOn(index, 0, dest[3])[1])}`;
  }
  async function read(page, index) {
    const items = (await page.getTextContent()).items;
    const links = (await page.getAnnotations()).map(async (link) => ({
      to: await destinationOf(link),
      corner: pointOn(index, link.rect[0], link.rect[3]).map(Math.round),
    }));
    return {
      title: titles[index],
      size: page.view.slice(2).map((side) => Math.round(side * PIXELS_PER_POINT)),
      text: items.map(({ str }) => str).join(""),
      placeOf(word) {
        const item = items.find(({ str }) => str.startsWith(word));
        assert.ok(item, `${word} is on the sheet`);
        return pointOn(index, ...item.transform.slice(4));
      },
      links: await Promise.all(links),
    };
  }
  return Promise.all(pages.map(read));
}

/** Left to itself, a browser would print the text of each `<b>` elsewhere, or not at all. */
const LAYOUTS = {
  hero: `<!doctype html><style>
    @page { size: A4; margin: 3cm } @media print { nav { display: none } } @media (min-height: 1500px) { h1 { margin: 300px } }
    :root { --gap: 5dvh } body { margin: 0 } nav { position: sticky; top: 0; text-align: right }
    header { min-height: 100vh; display: grid; place-items: center } h1 { font-size: 8vmin }
    section { break-before: page; padding: var(--gap) 2vh }
    </style><nav><b>Menu</b></nav><header><h1><b>Hero</b></h1></header><p style="position: absolute; bottom: 10%"><b>Hint</b></p>
    <section><b>First</b></section><div style="height: 150svh"></div><p style="text-align: center"><b>Last</b></p>`,
  percent: `<!doctype html><style>html, body, header { height: 100%; margin: 0 }</style>
    <header></header><p><b>Below</b></p><div style="height: 2000px"></div><p><b>End</b></p>`,
  quirks: `<div style="height: 100%"></div><p><b>Below</b></p><div style="height: 2000px"></div><p><b>End</b></p>`,
  wide: `<!doctype html><p style="text-align: right"><b>Right</b></p><div style="width: 3000px; height: 2000px; background: tan"></div><p><b>End</b></p>`,
  decorated: `<!doctype html><body style="overflow-x: hidden"><p style="margin-left: 50vw"><b>Middle</b></p>
    <div style="position: absolute; right: -300px; width: 600px; height: 50px; background: tan"></div>
    <p style="position: absolute; right: 0; filter: blur(1px)"><b>Blurred corner</b></p><div style="height: 2000px"></div>`,
  utilities: `<!doctype html><script src="https://cdn.tailwindcss.com"></script>
    <div class="h-screen flex items-end justify-end"><b>Fold</b></div><div class="h-[70vh]"></div><p class="print:hidden"><b>End</b></p>`,
};

for (const [device, width, height] of [
  ["desktop", 1440, 900],
  ["mobile", 390, 844],
]) {
  test(`every word is where the screen has it, on ${device}`, async (t) => {
    rig.write(
      "laid",
      Object.fromEntries(
        Object.entries(LAYOUTS).map(([name, html]) => [
          name === "hero" ? "html/index.html" : `pages/${name}.html`,
          html,
        ]),
      ),
    );
    const sheets = await exportedSheets(t, "laid", device);
    const { paths } = await rig.api("export_html", { slug: "laid" });
    assert.equal(sheets.length, Object.keys(LAYOUTS).length);
    const page = await rig.newPage();
    await page.setViewportSize({ width, height });
    for (const [index, path] of paths.entries()) {
      await page.goto(pathToFileURL(path).href);
      await page.waitForFunction(() => document.documentElement.scrollHeight > innerHeight);
      const [pageWidth, pageHeight, words] = await page.evaluate(() => [
        document.body.style.overflowX ? innerWidth : document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
        [...document.querySelectorAll("b")].map((word) => {
          const baseline = Object.assign(document.createElement("span"), { style: "display: inline-block" });
          word.prepend(baseline);
          const { x, y } = baseline.getBoundingClientRect();
          return [word.textContent, x, y];
        }),
      ]);
      assert.deepEqual(sheets[index].size, [pageWidth, pageHeight], path);
      for (const [word, x, y] of words) {
        const [left, baseline] = sheets[index].placeOf(word);
        assert.ok(
          Math.hypot(left - x, baseline - y) <= TOLERANCE,
          `${word} of ${path} is at ${left}, ${baseline}, not ${x}, ${y}`,
        );
      }
    }
  });
}

test("text can be found in any script and under any effect, and a dialog's sheet has only its screen", async (t) => {
  const words = ["首页：用户一人一方案，高手入门", "Gradient", "Filtered", "Glowing", "Facing", "Typed", "Drawn"];
  rig.write("words", {
    "html/index.html": `<!doctype html><meta charset="utf-8"><nav style="position: sticky; top: 0">Menu</nav><p lang="zh">${words[0]}</p><p lang="zh" style="opacity: 0.5">长风万里</p>
      <h1 style="background: linear-gradient(red, blue); background-clip: text; color: transparent">Gradient</h1>
      <p style="filter: drop-shadow(0 2px 4px black)">Filtered</p><p style="text-shadow: 0 0 8px red">Glowing</p>
      <div style="transform-style: preserve-3d; transform: rotateY(180deg)"><p style="backface-visibility: hidden">Away</p>
        <p style="backface-visibility: hidden; transform: rotateY(180deg)">Facing</p></div>
      <input value="Typed"><svg><text y="20">Drawn</text></svg><p style="margin-top: 2000px">Footer</p>
      <button data-opens="ask" onclick="window.scrollTo(0, 1000); ask.showModal()">Ask</button><dialog id="ask"><h2>Question</h2></dialog>`,
  });
  const [page, dialog] = await exportedSheets(t, "words");
  for (const word of [...words, "长风万里", "Footer"]) assert.ok(page.text.includes(word), `${word} in ${page.text}`);
  assert.doesNotMatch(page.text, /Question|Away/);
  assert.doesNotMatch(dialog.text, /Footer|Glowing/);
  assert.deepEqual(dialog.size, [1440, 900]);
  assert.ok(Math.abs(dialog.placeOf("Menu")[1] - 15) < 10);
  const [, y] = dialog.placeOf("Question");
  assert.ok(Math.abs(y - 450) < 30, `The dialog is at ${y}`);
});

test("links lead to a place, a page or the web, and one that could not be clicked is left out", async (t) => {
  const hrefs = [
    ["#方案", "Home at 1200"],
    ["#%E6%96%B9%E6%A1%88", "Home at 1200"],
    ["#top", "Home at 0"],
    ["../pages/about.html", "About at 0"],
    ["/pages/About.html?from=home#team", "About at 2000"],
    ["../pages/about.html#nobody", "About at 0"],
    ["https://example.com/价格?a=(1)", "https://example.com/%E4%BB%B7%E6%A0%BC?a=(1)"],
    ["mailto:ana@example.com", "mailto:ana@example.com"],
    ...["#", "#nobody", "../pages/gone.html", "javascript:void 0", "file:///notes.txt"].map((href) => [href]),
  ];
  rig.write("linked", {
    "html/index.html": `<!doctype html><meta charset="utf-8"><style>body { margin: 0 } a { display: block; height: 30px; width: 99px }</style>
      <nav style="height: 1200px; margin-left: 40px">${hrefs.map(([href]) => `<a href="${href}">Link</a>`).join("")}
        <a href="#top" style="visibility: hidden">Hidden</a><div style="height: 0; overflow: hidden"><a href="#top">Folded</a></div>
      </nav><h2 id="方案" style="margin: 0">Plans</h2><dialog id="ask"><a href="#方案">See the plans</a></dialog>`,
    "pages/about.html":
      '<!doctype html><body style="margin: 0"><div style="height: 2000px"></div><div id="team">Team</div>',
  });
  const [home, dialog] = await exportedSheets(t, "linked");
  assert.deepEqual(
    home.links,
    hrefs.flatMap(([, to], index) => (to ? [{ to, corner: [40, 30 * index] }] : [])),
  );
  assert.deepEqual(
    dialog.links.map(({ to }) => to),
    ["Home at 1200"],
  );
});

test("a large photo is printed no larger than it is needed, and keeps its place", async (t) => {
  const page = await rig.newPage();
  const noise = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1500, height: 1000 });
    const pixels = new ImageData(canvas.width, canvas.height);
    let seed = 1;
    for (let at = 0; at < pixels.data.length; at++) {
      seed = (seed * 48_271) % 2_147_483_647;
      pixels.data[at] = at % 4 === 3 ? 255 : seed % 256;
    }
    canvas.getContext("2d").putImageData(pixels, 0, 0);
    return canvas.toDataURL("image/png").split(",")[1];
  });
  rig.write("album", {
    "assets/noise.png": Buffer.from(noise, "base64"),
    "html/index.html": `<!doctype html><body style="margin: 0"><img src="../assets/noise.png" style="display: block; max-height: 200px">
      <div style="width: 200px; height: 200px; background: url(../assets/noise.png) center / cover"></div>After`,
  });
  const [sheet] = await exportedSheets(t, "album");
  assert.ok(Math.abs(sheet.placeOf("After")[1] - 400) < 20);
  const file = rig.path("_zips/album.pdf");
  assert.equal(readFileSync(file, "latin1").match(/\/DCTDecode/g).length, 2);
  assert.ok(statSync(file).size < 500_000, `${statSync(file).size} bytes`);
});
