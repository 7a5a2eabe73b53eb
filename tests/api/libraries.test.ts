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
    [["missing-font", "pages/lost.html"]],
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
