/** Elements that scripts make: their lines, the classes behind their findings, and direct edits to them. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { portable } from "../../host/paths.ts";
import { standaloneCore } from "../../host/runtime/standalone.ts";
import { PACKAGE } from "../../scripts/lib/rig.ts";
import { FILES, watcherScript } from "../support/scripted-drafts.ts";
import { useRig } from "../support/studio.ts";

const rig = useRig();

async function nodesOf(t, slug, page) {
  const core = standaloneCore({ package: join(PACKAGE, "pkg") });
  t.after(() => core.close());
  const caller = { adapter: "command", actor: "system", folder: portable(rig.path(slug)), readOnly: true };
  const { capture } = await core.run("capture_page", { target: page, device: "desktop", click: [] }, caller);
  return capture.measured.nodes;
}

const classOf = (node) => node.attributes.find(([name]) => name === "class")?.[1] ?? "";

test("however a script makes an element, it has the line that wrote it", async (t) => {
  rig.write("lines", FILES);
  for (const [page, count] of [
    ["html/index.html", 25],
    ["pages/react.html", 16],
  ]) {
    const made = (await nodesOf(t, "lines", page)).filter((node) => /line-/.test(classOf(node)) && node.source == null);
    assert.deepEqual(
      made.map((node) => `${node.tag} line-${node.made_at?.line}`),
      made.map((node) => `${node.tag} ${/line-\d+/.exec(classOf(node))}`),
    );
    assert.equal(made.length, count);
  }
  const { text } = await rig.api("audit", { slug: "lines", device: "desktop", rule: "script-error" });
  assert.match(text, /html\/index.html:27.*not a tag/);
});

test("watching the scripts changes nothing that a page holds or reports", async () => {
  rig.write("same", FILES);
  const outcome = async (script) => {
    const [page, errors] = [await rig.newPage(), []];
    page.on("pageerror", ({ message }) => errors.push(message));
    await page.route(/^https:/, (route) => route.abort());
    await page.addInitScript(script);
    await page.goto(pathToFileURL(rig.path("same/html/index.html")).href);
    return { html: await page.content(), errors };
  };
  const plain = await outcome("");
  assert.match(plain.html, /Shown as text&lt;\/em&gt;\|true\|1\|\|/);
  assert.deepEqual(await outcome(await watcherScript()), plain);
});

test("a finding names its class, and says when only the container's line is known", async () => {
  rig.write("found", FILES);
  const wide = await rig.api("audit", { slug: "found", pageId: "react", device: "mobile", rule: "overflow" });
  const [{ source, cause, isContainer }] = wide.findings;
  assert.deepEqual([source.line, isContainer], [12, undefined]);
  assert.deepEqual(cause, { file: "pages/react.html", line: 13, class: "max-md:w-[640px]" });

  const faint = await rig.api("audit", { slug: "found", pageId: "react", device: "desktop", rule: "contrast" });
  assert.deepEqual(faint.findings.map(({ cause }) => cause?.class).sort(), [
    "bg-orange-500",
    "text-gray-300",
    undefined,
  ]);

  const chart = await rig.api("audit", { slug: "found", pageId: "alpine", device: "desktop", rule: "contrast" });
  assert.deepEqual([chart.findings[0].source.line, chart.findings[0].isContainer], [5, true]);
  assert.match(chart.text, /alpine.html:5 \(its container's line\)/);
});

test("a class is changed in the tag that wrote it, or refused with its line", async () => {
  rig.write("styled", FILES);
  const style = (styles, reach) =>
    rig.api("element_style", { slug: "styled", pageId: "react", selector: "li:first-child", styles, reach });
  await assert.rejects(style({ padding: "16px" }, "element"), /js\/Row.tsx:3, makes 2 elements/);
  await assert.rejects(style({ "font-size": "20px" }, "rule"), /at js\/Row.tsx:3/);
  const { files, count } = await style({ padding: "16px" }, "rule");
  assert.deepEqual([files, count], [["js/Row.tsx"], 2]);
  assert.equal(rig.read("styled/js/Row.tsx"), FILES["js/Row.tsx"].replace("p-2", "p-4"));
});
