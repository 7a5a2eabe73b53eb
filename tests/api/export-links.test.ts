/** In every export, opened from a disk, a fragment does what it does on a server. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "puppeteer-core";
import { becomes, eventually, useRig } from "../support/studio.ts";

const rig = useRig();

const page = (title, links, head = "") => `<!doctype html><meta charset="utf-8">${head}
  <style>body { margin: 0 } nav { position: fixed; top: 0; right: 0 } section { height: 2000px }</style>
  <nav>${links}
    <a id="to-plans" href="#plans">Plans</a> <a id="to-price" href="#价格">Price</a>
    <button id="route" onclick="location.hash = '/orders'">Orders</button>
    <button id="push" onclick="history.pushState(null, '', '#/pushed'); draw()">Push</button>
    <button id="back" onclick="history.back()">Back</button>
  </nav>
  <section><h1>${title}</h1><output></output></section><section id="plans"></section><section id="价格"></section>
  <script>
    const draw = () => { document.querySelector("output").textContent = decodeURIComponent(location.hash) };
    addEventListener("hashchange", draw);
    draw();
  </script>`;

const TWO_PAGES = {
  "html/index.html": page("Home", '<a id="away" href="../pages/about.html#价格">About</a>'),
  "pages/about.html": page("About", '<a id="away" href="html/index.html#plans">Home</a>', '<base href="../">'),
};

/** The page's name, the route that its script has drawn, the `:target`, and the section at the top of the window. */
const whereabouts = () => [
  document.querySelector("h1").textContent,
  document.querySelector("output").textContent,
  document.querySelector(":target")?.id ?? "",
  document.elementFromPoint(5, 100).id,
];

async function openFile(browser, file) {
  const tab = await browser.newPage();
  await tab.goto(pathToFileURL(file).href);
  const shown = async () => (await (await tab.$("iframe.current"))?.contentFrame()) ?? tab.mainFrame();
  const isAt = (...wanted) => becomes(async () => (await shown()).evaluate(whereabouts), wanted);
  const click = async (id) =>
    (await shown()).evaluate((id) => void setTimeout(() => document.getElementById(id).click()), id);
  return { tab, isAt, click };
}

async function downloaded(slug) {
  const file = join(rig.scratch, `${slug}-index.html`);
  const body = JSON.stringify({ slug, pageId: "index" });
  const response = await rig.harness.fetch(`/design-studio/__api/download?session=${rig.session}`, {
    method: "POST",
    body,
  });
  writeFileSync(file, await response.bytes());
  return file;
}

for (const [name, executablePath] of [
  ["chrome", process.env.CHROME_PATH],
  ["firefox", process.env.FIREFOX_PATH],
]) {
  test(`links within a page, hash routes and Back work in every export in ${name}`, async (t) => {
    const slug = `two-${name}`;
    rig.write(slug, TWO_PAGES);
    const unzipped = join(rig.scratch, `unzipped-${name}`);
    execFileSync("python3", ["-m", "zipfile", "-e", (await rig.api("zip", { slug })).path, unzipped]);
    const exports = {
      site: (await rig.api("export_site", { slug })).path,
      page: await downloaded(slug),
      folder: (await rig.api("export_html", { slug })).path,
      zip: join(unzipped, slug, "html/index.html"),
    };
    const browser = await launch({ browser: name, executablePath, args: name === "chrome" ? ["--no-sandbox"] : [] });
    t.after(() => browser.close());

    for (const [kind, file] of Object.entries(exports)) {
      t.diagnostic(kind);
      const { tab, isAt, click } = await openFile(browser, file);
      await isAt("Home", "", "", "");
      await click("to-plans");
      await isAt("Home", "#plans", "plans", "plans");
      await click("route");
      await isAt("Home", "#/orders", "", "plans");
      await click("push");
      await isAt("Home", "#/pushed", "", "plans");
      await click("back");
      await isAt("Home", "#/orders", "", "plans");
      // As the browser's own button does.
      await tab.evaluate(() => void setTimeout(() => history.back()));
      await isAt("Home", "#plans", "plans", "plans");

      await click("away");
      await isAt("About", "#价格", "价格", "价格");
      await click("back");
      await isAt("Home", "#plans", "plans", "plans");
      await click("away");
      await isAt("About", "#价格", "价格", "价格");
      await click("to-plans");
      await isAt("About", "#plans", "plans", "plans");
      await eventually(async () => assert.match(await tab.evaluate(() => location.hash), /plans/));
      await tab.reload();
      await isAt("About", "#plans", "plans", "plans");
      await tab.close();
    }

    // A saved page has another name than the one that it links to itself by.
    rig.write(`one-${name}`, {
      "html/index.html": page(
        "Alone",
        '<a id="own" href="index.html#plans">Plans</a> <a id="odd" href="index.html#100%">All</a>',
      ).replace("decodeURIComponent", ""),
    });
    const { isAt, click } = await openFile(browser, await downloaded(`one-${name}`));
    await isAt("Alone", "", "", "");
    await click("own");
    await isAt("Alone", "#plans", "plans", "plans");
    await click("odd");
    await isAt("Alone", "#100%", "", "");
  });
}
