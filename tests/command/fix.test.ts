/** `audit --fix`, which writes to the user's own files. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { page, SOUND, useProject } from "../support/command.ts";

const HTML = page('<link rel="stylesheet" href="我的 style.css">\n<h1>新鲜面包</h1>\n<p class="offer">Two for one</p>');
const CSS = ".offer {\n  width: 600px;\n  background: #fec;\n}\n";
const asWindows = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;

test("a file with a BOM and CRLF gets the same fix, and keeps both", async (t) => {
  const project = useProject(t, {
    "plain/index.html": HTML,
    "plain/我的 style.css": CSS,
    "windows/index.html": asWindows(HTML),
    "windows/我的 style.css": asWindows(CSS),
  });
  const { status, stdout } = await project.run(["audit", "plain", "windows", "--fix", "--format", "json"]);
  const [plain] = JSON.parse(stdout).pages;
  assert.deepEqual(
    [status, plain.fixed.map(({ rule }) => rule), plain.changedFiles, plain.findings],
    [0, ["overflow"], ["plain/我的 style.css"], []],
  );
  assert.equal(project.read("windows/我的 style.css"), asWindows(project.read("plain/我的 style.css")));
  assert.equal(project.read("windows/index.html"), asWindows(HTML));
});

test("a sound page is not touched, and what is left fails the run with its reason", async (t) => {
  const project = useProject(t, {
    "a.html": SOUND,
    "b.html": page('<h1>Bread</h1><button style="padding: 16px"></button>'),
  });
  const before = project.contents();
  const { status, stdout } = await project.run(["audit", "a.html", "b.html", "--fix", "--fail-on", "warning"]);
  assert.equal(status, 1);
  assert.match(stdout, /It was not fixed\. No change of styles/);
  assert.deepEqual(project.contents(), before);
});

test("a heading may stand above its buttons, where a tablet has no room for both", async (t) => {
  const buttons = ["Export the calendar", "Download the grades"].map((words) => `<button>${words}</button>`).join("");
  const project = useProject(t, {
    "index.html":
      page(`<style>header, div { display: flex; gap: 8px; justify-content: space-between; align-items: center }
      h1 { font-size: 28px; margin: 0 } button { padding: 12px; font: inherit }</style>
      <header><h1>Stundenplan &amp; Leistungsübersicht im Semester</h1><div>${buttons}</div></header>`),
  });
  const { stdout } = await project.run(["audit", "index.html", "--fix", "--rule", "layout", "--format", "json"]);
  const [{ fixed, findings }] = JSON.parse(stdout).pages;
  assert.ok(fixed.length > 0);
  assert.deepEqual(
    findings.filter(({ severity, widths }) => severity !== "note" && widths.some(([, to]) => to >= 390)),
    [],
  );
});
