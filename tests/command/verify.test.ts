import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { portable } from "../../host/paths.ts";
import { standaloneCore } from "../../host/runtime/standalone.ts";
import { PACKAGE } from "../../scripts/lib/rig.ts";
import { page, useProject } from "../support/command.ts";
import { assertSarif } from "../support/sarif.ts";
import { startServer } from "../support/server.ts";

const BUTTON =
  '<button style="padding: 12px; border: 0; background: #05a; color: white; font: inherit">Order now</button>';
const DESIGN = page(`<h1>Fresh bread</h1>\n${BUTTON}`);
const HOME = "design-studio/shop/html/index.html";

test("a faithful build passes, and a difference fails with the design's line, in each format", async (t) => {
  const server = await startServer(t, { "/": ["text/html", DESIGN.replace("#05a", "#a50")] });
  const project = useProject(t, {
    "mockup.html": DESIGN,
    "dist/index.html": DESIGN.replace("<h1>", "<div><h1>").replace("</h1>", "</h1></div>"),
  });
  const faithful = await project.run(["verify", "mockup.html", "dist", "--format", "json"]);
  const { match, differences, viewports } = JSON.parse(faithful.stdout);
  assert.deepEqual([faithful.status, match, differences, viewports.length], [0, 1, [], 3]);

  project.write({ "blank.html": '<div id="root"></div>' });
  const blank = await project.run(["verify", "mockup.html", "blank.html"]);
  assert.deepEqual([blank.status, blank.stdout], [2, ""]);
  assert.match(blank.stderr, /: blank\.html is blank, so nothing was measured/);

  const { status, stdout } = await project.run([
    "verify",
    "mockup.html",
    server.url,
    "--width",
    "700",
    "--output",
    "a.sarif",
  ]);
  assert.equal(status, 1);
  assert.match(stdout, /^mockup.html:4:1 error style .*Order now.*Found on: 700 px.*Differences to fix: 1\./s);
  assert.equal(assertSarif(project.read("a.sarif"))[0].ruleId, "style");
  await project.run(["verify", "mockup.html", server.url, "--device", "mobile", "--output", "a.html"]);
  assert.deepEqual(
    [/<img /g, /<a class="mark error"/g].map((part) => project.read("a.html").match(part).length),
    [3, 1],
  );
});

test("a frozen design is taken as it was frozen, in a clone without its history too, and nothing is written", async (t) => {
  const project = useProject(t, { [HOME]: DESIGN, "dist/index.html": DESIGN });
  const core = standaloneCore({ package: join(PACKAGE, "pkg") });
  await core
    .run("freeze", { slug: "shop" }, { actor: "person", folder: portable(project.folder) })
    .finally(() => core.close());
  const verify = async () => {
    const before = project.contents();
    const { status, stderr } = await project.run(["verify", "design-studio/shop", "dist", "--device", "desktop"]);
    assert.deepEqual(project.contents(), before);
    return `${status} ${stderr}`.trim();
  };
  project.write({ [HOME]: DESIGN.replace("#05a", "#a50") });
  assert.equal(await verify(), "0");

  rmSync(project.path("design-studio/_studio/history"), { recursive: true });
  assert.match(await verify(), /^2 .*have changed since it was frozen/);
  project.write({ [HOME]: DESIGN.replaceAll("\n", "\r\n") });
  assert.equal(await verify(), "0");
});
