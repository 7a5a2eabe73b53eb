import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { FLAWED, MENDED, PLANTED } from "../support/flawed.ts";
import { png, runAxe, studioCall, useRig } from "../support/studio.ts";

const rig = useRig({ seesImages: false });
const placeOf = ({ rule, source }) => `${rule} ${source.file}:${source.line}`;

async function audit(slug, body, input = {}, files = {}) {
  rig.write(slug, { "html/index.html": `<!doctype html><body style="font: 16px sans-serif">${body}`, ...files });
  return rig.api("audit", { slug, device: "desktop", ...input });
}

test("a text-only model is told each planted fault with its line, and the page is clean after the fix", async () => {
  rig.write("flawed", FLAWED);
  const { findings } = await rig.api("audit", { slug: "flawed" });
  assert.equal(PLANTED.length, 18);
  assert.deepEqual(new Set(findings.map(placeOf)), new Set(PLANTED));

  const fixes = MENDED.map(([path, content]) => studioCall("write", { slug: "flawed", path, content }));
  const check = studioCall("audit", { slug: "flawed" });
  const results = await rig.turn("Audit and fix", check, ...fixes, check);
  assert.ok(results[0].length < 2500, String(results[0].length));
  for (const { rule, source } of findings.filter(({ severity }) => severity === "error")) {
    assert.match(results[0], new RegExp(`\n- ${rule} \\(error[^)]*\\) ${source.file}:${source.line}\\b`));
  }
  assert.match(results[0], /#999999 \(--muted, css\/a.css:1\) on #ffffff is 2.84:1, and needs 4.5:1. Use #767676/);
  assert.doesNotMatch(results[0], /9fQ2/);
  assert.match(results.at(-1), /^Audit of flawed\/html\/index.html at every width from 320 to 1920 px: no findings\.$/);
});

test("the scaffold and the example have no findings, on any page or device, dialogs open or not", async () => {
  await rig.api("create", { slug: "scaffold" });
  await rig.api("page_create", { slug: "scaffold", pageId: "blank" });
  rig.addExample();
  const views = [
    ["scaffold"],
    ["scaffold", "blank"],
    ["scaffold", "index", "[data-opens]"],
    ["spoke"],
    ["spoke", "repairs"],
    ["spoke", "parts"],
    ["spoke", "index", "[data-opens]"],
  ];
  for (const [slug, pageId, ...click] of views) {
    for (const device of ["desktop", "tablet", "mobile"]) {
      const { findings, unmeasured, metrics } = await rig.api("audit", { slug, pageId, device, click });
      // Nothing leads to the page that was only just made.
      const expected = pageId === "blank" ? ["missing-link"] : [];
      assert.deepEqual(
        [...findings, ...unmeasured].map(({ rule }) => rule),
        expected,
        `${slug} ${pageId} ${device} ${click}`,
      );
      assert.ok(metrics.minContrast.value >= 4.5);
    }
  }
});

test("the example has no finding at any width", async () => {
  rig.addExample();
  for (const pageId of ["index", "repairs", "parts"])
    assert.deepEqual((await rig.api("audit", { slug: "spoke", pageId })).findings, [], pageId);
});

test("on solid backgrounds, contrast agrees with axe-core", async () => {
  const inks = [
    "#777",
    "#767676",
    "#fff",
    "#fff9",
    "#0007",
    "tomato",
    "oklch(0.6 0.15 250)",
    "color-mix(in srgb, navy 55%, white)",
  ];
  const papers = ["#fff", "#111", "#ffe4b5", "rgb(0 0 128 / 0.5)", "oklch(0.45 0.1 150)"];
  const styles = inks.flatMap((ink) =>
    papers.flatMap((paper) =>
      [
        "",
        "font-size: 24px",
        "font: bold 19px sans-serif", // axe blends translucent text wrongly inside a translucent group, so those two are not combined.
        /^#.{4}$/.test(ink) ? "" : "opacity: 0.7",
      ].map((more) => `color: ${ink}; background: ${paper}; ${more}`),
    ),
  );
  const body = styles.map((style, index) => `<p id="p${index}" style="margin: 0; ${style}">Sample text</p>`).join("\n");
  const { findings } = await audit("solid", body, { device: "desktop" });
  const page = await rig.newPage();
  await page.goto(pathToFileURL(rig.path("solid/html/index.html")).href);
  const { violations, incomplete, passes } = await runAxe(page, "body", { runOnly: ["color-contrast"] });
  // axe leaves text of exactly its background's colour undecided.
  const theirs = [...violations, ...incomplete].flatMap(({ nodes }) =>
    nodes.map(({ target, any }) => [`p${target[0]}`, any[0].data.contrastRatio]),
  );
  const ours = findings.filter(({ rule }) => rule === "contrast");
  assert.ok(theirs.length > 40 && passes[0].nodes.length > 40);
  assert.equal(
    ours.reduce((sum, { count }) => sum + count, 0),
    theirs.length,
  );
  const ratios = new Map(theirs);
  for (const { selector, measured, others } of ours) {
    assert.ok(
      Math.abs(ratios.get(selector) - measured) <= 0.03,
      `${selector}: ${measured} against ${ratios.get(selector)}`,
    );
    assert.deepEqual(
      others.filter((other) => !ratios.has(other.selector)),
      [],
    );
  }
});

test("gradients and images are sampled; what cannot be measured says so; hidden content raises nothing", async () => {
  const { findings, unmeasured } = await audit(
    "backdrops",
    `<div style="background: linear-gradient(oklch(0.2 0.05 260), oklch(0.3 0.08 300)); color: #eee; padding: 16px">Light on a dark gradient</div>
<div style="background: linear-gradient(#0000ff17, #ff000017); padding: 16px">Dark on a faint gradient</div>
<div style="position: relative"><img alt="" src="../dark.png" width="400" height="60"><p style="position: absolute; top: 0; color: #fff">White on a dark photo</p></div>
<div style="position: relative"><img alt="" src="../pale.png" width="400" height="60">
<p id="pale" style="position: absolute; top: 0; color: #fff">White on a pale photo</p></div>
<h2 id="filled" style="background: linear-gradient(navy, teal); background-clip: text; color: transparent">Gradient letters</h2>
<div style="height: 3000px"></div><p id="far" style="background: linear-gradient(#ddd, #fff); color: #bbb">Far down</p>
<div style="color: #eee"><p hidden>A</p><p style="opacity: 0">B</p><p aria-hidden="true">C</p><button disabled>D</button>
<span style="position: absolute; width: 1px; height: 1px; overflow: hidden; clip: rect(0, 0, 0, 0)">E</span>
<nav style="position: fixed; top: 0; right: 0; translate: 100%"><a href="#far">F</a></nav>
<details><summary style="color: #000">More</summary>G</details></div>`,
    {},
    { "dark.png": png(40, 6, [20, 30, 40]), "pale.png": png(40, 6, [230, 230, 220]) },
  );
  assert.deepEqual(
    findings.map(({ rule, selector }) => `${rule} ${selector}`),
    ["contrast p#pale", "contrast p#far", "gradient-text h2#filled"],
  );
  assert.match(findings[0].message, /the picture behind it \(#e6e6dc at worst\)/);
  assert.deepEqual(
    unmeasured.map(({ selector }) => selector),
    ["h2#filled"],
  );
});

test("a click opens a dialog for the audit, which then leaves the page behind it alone", async () => {
  const body = `<p style="color: #ddd">Behind</p><button id="open" onclick="box.showModal()">Open</button><a href="other.html">Away</a>
<dialog id="box"><p style="color: #ccc">Inside</p><form method="dialog"><button style="outline: none">Bare</button><button>Ringed</button></form></dialog>`;
  const { findings } = await audit("dialog", body, { click: ["#open"] }, { "html/other.html": "" });
  assert.deepEqual(
    findings.map(({ rule, label }) => `${rule} ${label}`),
    ['contrast p "Inside"', 'focus-visible button "Bare"'],
  );
  for (const [selector, cause] of [
    ["#none", /matches nothing/],
    ["##", /not a CSS selector/],
    ["dialog p", /hidden/],
    ["a", /leaves for "other.html"/],
  ]) {
    await assert.rejects(rig.api("audit", { slug: "dialog", click: [selector] }), cause);
  }
});
