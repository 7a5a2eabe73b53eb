/** The four formats. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { QUIET_BROWSER } from "../../scripts/lib/rig.ts";
import { FAINT, page, SOUND, useProject } from "../support/command.ts";
import { LIGHT_BROWSER } from "../support/rigs.ts";
import { assertSarif } from "../support/sarif.ts";
import { startServer } from "../support/server.ts";

const KEY = ["sk", "9fQ2mZ7rT4vB8nL3pW6y"].join("-");
const HOSTILE = page(
  `<p style="color: #bbb" title="\x1b[2J">&lt;img src=x onerror=alert(1)&gt; [a](b) {0}</p>\n<script>const key = "${KEY}"</script>`,
);

test("the text marks the place in the source, gives the fix, and has colours only when they are wanted", async (t) => {
  const project = useProject(t, { "index.html": FAINT });
  const { status, stdout, stderr } = await project.run(["audit", "index.html"]);
  assert.deepEqual([status, stderr], [1, ""]);
  assert.match(stdout, /^index.html:4:3 error contrast ━+\n\n {2}× p.faint "Baked every morning.": /);
  assert.ok(
    stdout.includes('  > 4 │   <p class="faint">Baked every morning.</p>\n      │   ^^^^^^^^^^^^^^^^^\n'),
    stdout,
  );
  assert.match(
    stdout,
    /Found on: screens from 320 to 1920 px\.\n.*index.html:5.*- color: #bbb\n {4}\+ color: #767676\n/s,
  );
  assert.match(stdout, /Pages checked: 1, on every width from 320 to 1920 px.\nErrors: 1. Warnings: 0. Notes: 0.\n$/);

  const coloured = await project.run(["audit", "index.html", "--fail-on", "never"], { env: { FORCE_COLOR: "1" } });
  assert.equal(coloured.status, 0);
  assert.notEqual(coloured.stdout, stdout);
  assert.equal(coloured.stdout.replace(/\p{Cc}\[\d+m/gu, ""), stdout);
});

test("the SARIF passes the official schema, and neither it nor the text repeats a key or a control character", async (t) => {
  const server = await startServer(t, { "/": ["text/html", FAINT] });
  const project = useProject(t, { "首页 a.html": FAINT, "hostile.html": HOSTILE, "sound.html": SOUND });
  const { status, stdout } = await project.run([
    "audit",
    ".",
    server.url,
    "--device",
    "desktop",
    "--output",
    "out/a.sarif",
  ]);
  assert.equal(status, 1);
  const results = assertSarif(project.read("out/a.sarif"));
  const places = results.map(({ locations }) => locations[0].physicalLocation);
  assert.deepEqual(places.find(({ artifactLocation }) => artifactLocation.uri === encodeURI("首页 a.html")).region, {
    startLine: 4,
    endLine: 4,
    startColumn: 3,
    endColumn: 20,
  });
  assert.deepEqual(results.map(({ ruleId }) => ruleId).sort(), ["contrast", "contrast", "contrast", "secret"]);
  assert.match(stdout, /error secret/);
  for (const text of [stdout, project.read("out/a.sarif")]) assert.ok(!text.includes(KEY) && !text.includes("\x1b"));
});

test("the HTML report draws each finding on its element, keeps a page's text as text, and passes our own audit", async (t) => {
  const box =
    '<p style="position: absolute; margin: 0; left: 144px; top: 1200px; width: 200px; color: #bbb">Far down</p>';
  const project = useProject(t, { "a.html": page(`<h1>Fresh bread</h1>${box}`), "hostile.html": HOSTILE });
  const args = ["audit", ".", "--format", "html", "--output", "report.html"];
  assert.equal((await project.run(args)).status, 1);
  assert.ok(!project.read("report.html").includes(KEY));

  const browser = await chromium.launch({ executablePath: LIGHT_BROWSER, args: QUIET_BROWSER });
  t.after(() => browser.close());
  const tab = await browser.newPage();
  await tab.goto(pathToFileURL(project.path("report.html")).href);
  // Each page on a desktop and a phone, and the first at 320 px too, where its box sticks out.
  assert.deepEqual([await tab.locator("img").count(), await tab.locator("script, [onerror]").count()], [5, 0]);
  const figure = tab.locator("#p0 figure").first();
  const [picture, mark] = [await figure.locator("img").boundingBox(), await figure.locator(".mark").boundingBox()];
  const onPage = [mark.x - picture.x, mark.y - picture.y, mark.width].map((length) =>
    Math.round((length * 1440) / picture.width),
  );
  assert.deepEqual(onPage, [144, 1200, 200]);
  await figure.locator(".mark").click();
  assert.match(await tab.locator("li:target").textContent(), /Far down/);

  assert.deepEqual(
    (await project.audit(".")).pages.map(({ target }) => target),
    ["a.html", "hostile.html"],
  );
  const own = await project.run(["audit", "report.html", "--all", "--fail-on", "warning", "--no-fixes"]);
  assert.equal(own.status, 0, own.stdout);
});
