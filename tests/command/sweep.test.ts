/** The audit at every width, and under stress. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { page, useProject } from "../support/command.ts";

async function audit(project, ...args) {
  const rule = args.includes("--rule") ? [] : ["--rule", "layout"];
  const { stdout, stderr } = await project.run(["audit", "--format", "json", ...rule, ...args]);
  assert.ok(stdout, stderr);
  return JSON.parse(stdout).pages;
}

const rangesOf = ({ findings }) =>
  findings.map(({ rule, widths, stress }) => [stress, rule, ...widths].filter(Boolean));

const CARDS = '<div class="row"><p>Beans</p><p>Squash</p><p>Herbs</p><p>Greens</p></div>';
const PAGES = {
  "between.html": page(`${CARDS}<style>.row { display: grid }
    @media (min-width: 601px) { .row { grid-template-columns: repeat(4, 256px) } }</style>`),
  "contained.html": page(`<div class="half"><p class="wide">Fresh bread</p></div>
    <style>.half { container-type: inline-size; width: 50vw }
    @container (min-width: 400px) and (max-width: 410px) { .wide { width: 2000px } }</style>`),
  // It never follows a resize, but each visitor gets a chart that fits.
  "measured.html": page(`<h1>Sales</h1><div id="chart" style="height: 80px; background: #cde"></div>
    <script>chart.style.width = document.body.clientWidth + "px"</script>`),
  // It reads the width once, as it loads.
  "once.html": page(`<p id="note">Fresh bread</p>
    <script>if (innerWidth >= 1000 && innerWidth < 1116) note.style.width = "2000px"</script>`),
  "scripted.html": page(`<h1>Sales</h1><div id="bar" style="height: 80px; background: #cde"></div>
    <script>const query = matchMedia("(min-width: 700px) and (max-width: 705px)");
    (query.onchange = () => { bar.style.width = query.matches ? "900px" : "" })()</script>`),
};

test("a sweep gives each cause once, with ranges that one width at a time confirms to the pixel", async (t) => {
  const project = useProject(t, PAGES);
  const pages = await audit(project, ".", "--no-fixes");
  assert.deepEqual(pages.map(rangesOf), [
    [["overflow", [601, 1039]]],
    [["overflow", [800, 820]]],
    [],
    [["overflow", [1000, 1115]]],
    [["overflow", [700, 705]]],
  ]);
  assert.deepEqual([pages[0].swept, pages[0].findings[0].worstWidth, pages[0].unmeasured], [[320, 1920], 601, []]);

  for (const { target, findings } of pages.filter(({ findings }) => findings.length > 0)) {
    const [[from, to]] = findings[0].widths;
    const [single] = await audit(project, target, "--no-fixes", "--widths", [from - 1, from, to, to + 1].join());
    assert.deepEqual(new Set(single.findings.map(({ width }) => width)), new Set([from, to]), target);
  }
});

test("a fix is offered for a range only if it helps at both of its ends", async (t) => {
  const project = useProject(t, {
    "panel.html": page('<p class="panel">Fresh bread</p><style>.panel { width: 700px }</style>'),
    // The fix for columns is one for phones, and the fault reaches far beyond them.
    "columns.html": page(`${CARDS}<style>.row { display: grid; grid-template-columns: repeat(4, 256px) }
      p { width: 140px; margin-left: auto }</style>`),
  });
  for (const { target, findings } of await audit(project, ".")) {
    const [{ fix }] = findings;
    if (target === "panel.html") assert.match(fix.content, /^width: 100%; max-width: 700px$/);
    if (!fix) continue;
    project.write({ [target]: project.read(target).replace(fix.old, fix.content) });
    assert.deepEqual(rangesOf((await audit(project, target, "--no-fixes"))[0]), [], target);
  }
});

test("stress tells only the harm that is new, and changes no file", async (t) => {
  const project = useProject(t, {
    "fragile.html": page(`<p style="width: 2000px">Too wide already</p>
      <p style="width: 120px; padding: 8px; border: 1px solid; white-space: nowrap">Order today</p>`),
    "sound.html": page(
      '<h1>Fresh bread</h1><p>Baked every morning.</p><button style="font: inherit">Order today</button>',
    ),
  });
  const before = project.contents();
  const pages = await audit(project, ".", "--no-fixes", "--stress", "long-text");
  assert.deepEqual(pages.map(rangesOf), [
    [
      ["overflow", [320, 1920]],
      ["long-text", "spill", [320, 1920]],
    ],
    [],
  ]);
  assert.deepEqual(project.contents(), before);
  const { status, stderr } = await project.run(["audit", "sound.html", "--stress", "german"]);
  assert.deepEqual([status, /no stress "german".*long-text/.test(stderr)], [2, true]);
});

test("a text with other colours at other widths has a finding for each, and a page that still loads is no pass", async (t) => {
  const project = useProject(t, {
    "faint.html": page(`<p>Fresh bread</p><style>@media (min-width: 640px) { p { color: #ccc } }
      @media (min-width: 1280px) { p { color: #999 } }</style>`),
    "late.html": page("<p>Loading…</p>"),
  });
  const [faint, late] = await audit(project, ".", "--no-fixes", "--rule", "contrast");
  assert.deepEqual(rangesOf(faint), [
    ["contrast", [1280, 1920]],
    ["contrast", [640, 1279]],
  ]);
  assert.notEqual(faint.findings[0].id, faint.findings[1].id);
  assert.match(late.unmeasured[0].why, /still says that it is loading/);
});
