/** Drafts that load libraries, in the audit and in exports. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "puppeteer-core";
import { becomes, useRig } from "../support/studio.ts";
import { AS_ONLINE, drawn, FILES } from "../support/usual-drafts.ts";

const rig = useRig();

test("the audit and the outline see such a draft, name the font that was drawn, and leave libraries alone", async () => {
  rig.write("seen", { ...FILES, "pages/lost.html": '<p style="font-family: Nowhere, monospace">Words</p>' });
  const { findings, metrics } = await rig.api("audit", { slug: "seen", all: true });
  assert.deepEqual(
    findings
      .filter(({ group, rule }) => group === "source" || rule === "blank-page")
      .map(({ rule, page }) => [rule, page]),
    [
      ["missing-font", "pages/lost.html"],
      ["missing-link", "pages/lost.html"],
    ],
  );
  assert.equal(metrics.fontFamilies[0].value, "Poppins");
  assert.equal((await rig.api("audit", { slug: "seen", pageId: "lost" })).metrics.fontFamilies[0].value, "monospace");
  assert.match((await rig.api("outline", { slug: "seen", pageId: "react" })).text, /Orders & returns/);
  rig.write("seen", { "js/Title.jsx": "\n\nconst Title = () => <h1>{missing.name}</h1>;" });
  assert.match((await rig.api("audit", { slug: "seen", pageId: "react" })).text, /Title.jsx:3.*missing is not defined/);
});

for (const [browser, executablePath] of [
  ["chrome", process.env.CHROME_PATH],
  ["firefox", process.env.FIREFOX_PATH],
]) {
  test(`the zip, the handoff and the exports look the same from a disk in ${browser}`, async (t) => {
    const slug = `out-${browser}`;
    rig.write(slug, FILES);
    const unzipped = join(rig.scratch, `解压 ${browser}`);
    execFileSync("python3", ["-m", "zipfile", "-e", (await rig.api("zip", { slug })).path, unzipped]);
    assert.equal(
      readFileSync(join(unzipped, slug, "_offline/source/html/index.html.txt"), "utf8"),
      FILES["html/index.html"],
    );
    const single = dirname(dirname((await rig.api("export_html", { slug, pageId: "index" })).path));
    const site = (await rig.api("export_site", { slug, device: "tablet" })).path;
    await rig.api("freeze", { slug });

    // With a proxy that does not exist, nothing remote can load.
    const offline = { args: browser === "chrome" ? ["--no-sandbox", "--proxy-server=127.0.0.1:9"] : [] };
    const extraPrefsFirefox = {
      "network.proxy.type": 1,
      "network.proxy.ssl": "127.0.0.1",
      "network.proxy.ssl_port": 9,
    };
    const opened = await launch({ browser, executablePath, ...offline, extraPrefsFirefox });
    t.after(() => opened.close());
    const page = await opened.newPage();
    await page.setViewport({ width: 1200, height: 900 });
    const walk = async (inPage) => {
      await becomes(() => inPage(drawn), AS_ONLINE["html/index.html"]);
      await inPage(() => void setTimeout(() => document.querySelector("nav a").click()));
      await becomes(() => inPage(drawn), AS_ONLINE["pages/react.html"]);
      await inPage(() => void setTimeout(() => document.querySelector("button").click()));
      await becomes(() => inPage(drawn), AS_ONLINE["pages/four.html"]);
    };
    for (const folder of [join(unzipped, slug), rig.path(`_zips/${slug}-handoff/mockup`), single]) {
      await page.goto(pathToFileURL(join(folder, "html/index.html")).href);
      await walk((script) => page.evaluate(script));
    }

    await page.goto(pathToFileURL(site).href);
    const inFrame = async (script) => (await (await page.$("iframe.current")).contentFrame()).evaluate(script);
    await walk(inFrame);
    assert.deepEqual(await inFrame(() => [innerWidth, atelierLocation.search]), [834, "?from=react"]);
    assert.deepEqual(
      await page.$$eval("nav a", (links) => links.map((link) => link.textContent + (link.ariaCurrent ? "*" : ""))),
      ["Home", "Four*", "React"],
    );
  });
}

test("older libraries, icon fonts and the mirrors in China draw as they do online", async () => {
  rig.write("older", {
    "html/index.html": `<!doctype html><meta charset="utf-8">
      <link rel="stylesheet" href="https://unpkg.zhimg.com/tailwindcss@2.2.19/dist/tailwind.min.css">
      <link rel="stylesheet" href="https://lf3-cdn-tos.bytecdntp.com/cdn/expire-1-M/font-awesome/4.7.0/css/font-awesome.min.css">
      <link rel="stylesheet" href="https://fonts.loli.net/css2?family=Open+Sans&family=Montserrat&family=Material+Symbols+Outlined:FILL@0..1&family=Material+Symbols+Rounded">
      <link rel="stylesheet" href="https://fonts.googleapis.com/icon?family=Material+Icons|Material+Icons+Outlined">
      <script src="https://cdnjs.loli.net/ajax/libs/font-awesome/5.15.4/js/all.min.js"></script>
      <script src="https://cdn.jsdmirror.com/npm/lucide@0.263.0/dist/umd/lucide.min.js"></script>
      <p class="p-4" style="font-family: Open Sans">A <b style="font-family: Montserrat">B</b> <i class="fab fa-github"></i> <i data-lucide="github"></i>
      <i style="font-family: FontAwesome">&#xf09b;</i>
      ${["symbols-outlined", "symbols-rounded", "icons", "icons-outlined"].map((kind) => `<span class="material-${kind}">shopping_cart</span>`).join("")}
      <div id="app">{{ 6 * 7 }}</div><script>lucide.createIcons()</script>
      <script type="module">
        import { createApp } from "https://s4.zstatic.net/npm/vue@3/dist/vue.esm-browser.js";
        import { Github } from "https://esm.sh/lucide-react@0.263.1";
        if (Github) createApp({}).mount("#app");
      </script>`,
  });
  const page = await rig.newPage();
  await page.goto(pathToFileURL((await rig.api("export_html", { slug: "older" })).path).href);
  const seen = () => ({
    vue: document.querySelector("#app").textContent,
    padding: getComputedStyle(document.querySelector("p")).padding,
    hasBrandIcon: document.querySelector("svg.lucide-github path") !== null,
    symbols: [...document.querySelectorAll("span")].map(({ offsetWidth }) => offsetWidth),
    fonts: new Set([...document.fonts].filter(({ status }) => status === "loaded").map(({ family }) => family)).size,
  });
  const wanted = { vue: "42", padding: "16px", hasBrandIcon: true, symbols: [24, 24, 24, 24], fonts: 8 };
  await becomes(() => page.evaluate(seen), wanted);
});

test("a page shows the design's other pages in frames, and fetches the design's data, wherever it is opened", async () => {
  const total = `<p id="total"></p><script>
    fetch("../data/rows.json").then((answer) => answer.json()).then((rows) => { total.textContent = "Rows " + rows.length })</script>`;
  rig.write("framed", {
    "html/index.html": `<!doctype html>${total}<a href="../pages/list.html" target="screen">List</a><iframe name="screen" src="../pages/list.html"></iframe>`,
    "pages/list.html": `<!doctype html><link rel="stylesheet" href="../css/list.css">${total}<a href="#">Top</a><a href="detail.html">Open</a>`,
    "pages/detail.html": `<!doctype html><script src="https://cdn.tailwindcss.com"></script><p class="p-4">Detail</p><img alt="" src="../assets/dot.svg">`,
    "css/list.css": "p { padding: 3px }",
    "assets/dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    "data/rows.json": "[1, 2, 3]",
  });
  const { findings } = await rig.api("audit", { slug: "framed", pageId: "index", device: "desktop" });
  assert.deepEqual(
    findings.filter(({ group }) => group === "source").map(({ message }) => message),
    [],
  );
  assert.match((await rig.api("outline", { slug: "framed", pageId: "index" })).text, /Rows 3/);

  const unzipped = join(rig.scratch, "framed");
  execFileSync("python3", ["-m", "zipfile", "-e", (await rig.api("zip", { slug: "framed" })).path, unzipped]);
  const fileOf = async (action) => pathToFileURL((await rig.api(action, { slug: "framed" })).path).href;
  const page = await rig.newPage();
  for (const [url, hasShell] of [
    [new URL("/design-studio/framed/html/index.html", rig.harness.url).href, true],
    [await fileOf("export_site"), true],
    [await fileOf("export_html"), false],
    [pathToFileURL(join(unzipped, "framed/html/index.html")).href, false],
  ] as const) {
    await page.goto(url);
    const outer = hasShell ? page.frameLocator("iframe.current") : page;
    const inner = outer.frameLocator("iframe");
    const paragraph = () =>
      inner
        .locator("p")
        .evaluate((own) => `${own.textContent} ${getComputedStyle(own).padding} ${document.images[0]?.naturalWidth}`);
    await outer.getByText("Rows 3").waitFor();
    await becomes(paragraph, "Rows 3 3px undefined");
    await inner.getByText("Top").click();
    await inner.getByText("Open").click();
    await becomes(paragraph, "Detail 16px 9");
    await outer.getByText("List").click();
    await becomes(paragraph, "Rows 3 3px undefined");
  }
});
