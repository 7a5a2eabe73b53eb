/** What the audit sees of pseudo-elements, shadow trees, canvases, interactions and right-to-left pages. */
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { filesOf } from "../../scripts/lib/audit-recordings.ts";
import { coloursAt } from "../support/images.ts";
import { useRig } from "../support/studio.ts";

const rig = useRig({ seesImages: false });
const fixture = (path) => readFileSync(new URL(`../fixtures/${path}`, import.meta.url), "utf8");
const placesOf = (findings) =>
  findings.flatMap((finding) => [finding, ...finding.others].map((place) => ({ ...finding, ...place })));

async function audit(slug, html, input = {}) {
  rig.write(slug, { "html/index.html": html });
  const { findings, unmeasured } = await rig.api("audit", { slug, device: "mobile", fixes: false, ...input });
  return { places: placesOf(findings.filter(({ severity }) => severity !== "note")), unmeasured };
}

/** `tests/fixtures/drawn/README.md` explains the marks. */
async function auditMarked(name, input = {}) {
  const html = fixture(`drawn/${name}.html`);
  const marked = html.split("\n").flatMap((line, index) => {
    const rules = /(?:<!--|; \/\/) ([a-z -]+?)(?: -->)?$/.exec(line)?.[1].split(" ") ?? [];
    return rules.map((rule) => `${index + 1} ${rule}`);
  });
  const result = await audit(name, html, input);
  assert.deepEqual(new Set(result.places.map(({ source, rule }) => `${source.line} ${rule}`)), new Set(marked));
  return result;
}

test("a pseudo-element is judged, and named after its element", async () => {
  const { places, unmeasured } = await auditMarked("pseudo-elements");
  const faint = places.find(({ rule }) => rule === "contrast");
  assert.equal(faint.selector, "body > p.faint:nth-of-type(1)::after");
  assert.equal(faint.label, 'p.faint::after "(optional)"');
  assert.equal(faint.cause.line, 4);
  const wide = places.find(({ label }) => label === "p.wide::before");
  assert.deepEqual([wide.rect.x, wide.rect.w, wide.rect.h], [16, 478, 4]);
  assert.deepEqual(unmeasured, []);
});

test("an open shadow tree is judged with what its slots show, and a closed one is unmeasured", async () => {
  const { places, unmeasured } = await auditMarked("shadow-trees");
  const selectors = places.filter(({ rule }) => rule === "contrast").map(({ selector }) => selector);
  const inner = "member-card#ada >>> p.role:nth-of-type(1)";
  assert.deepEqual(selectors.sort(), [inner, "night-panel#night > p:nth-of-type(3)"]);
  assert.deepEqual(
    unmeasured.map(({ selector }) => selector),
    ["div#closed"],
  );
  await rig.api("snapshot", { slug: "shadow-trees", selector: inner, click: [inner] });
});

test("the labels of a canvas chart are judged as last drawn, and any other canvas is unmeasured", async () => {
  const { places, unmeasured } = await auditMarked("charts");
  assert.match(places.find(({ rule }) => rule === "small-text").label, /^canvas#tiny "(Peas|Beans)"$/);
  assert.ok(places.some(({ message }) => message.startsWith("#333333 on #14532d")));
  assert.deepEqual(
    unmeasured.filter(({ rule }) => rule === "all").map(({ selector, count }) => [selector, count]),
    [["canvas#sketch", 1]],
  );
});

test("with all, text that hover or focus makes illegible is found", async () => {
  const { places } = await auditMarked("interactions", { all: true });
  const messageOf = (words) => places.find(({ label }) => label.includes(words)).message;
  assert.match(messageOf("Reserve"), /^Under the pointer, #ffffff on #ffffff is 1:1/);
  assert.match(messageOf("Return"), /^With the keyboard's focus, #1a6035 on #14532d/);
});

test("a React icon that Lucide does not have is found where it is named", async () => {
  await auditMarked("react-icons");
});

test("sections with content-visibility are judged, and are in a picture of the whole page", async () => {
  await auditMarked("skipped-sections");
  const { path } = await rig.api("snapshot", { slug: "skipped-sections", device: "mobile", fullPage: true });
  const corners = [0, 1500, 3000].map((top) => [28, top + 28]);
  assert.deepEqual(await coloursAt(rig, path, corners), ["0,0,255", "0,0,255", "0,0,255"]);
});

/** Every left is a right, in the markup and in its styles. The coordinates of a drawing do not turn around. */
const mirrored = (text) =>
  text
    .replace("<html", '<html dir="rtl"')
    .replace(/\b(left|right)\b(?=\s*[:;}"-])/g, (side) => (side === "left" ? "right" : "left"))
    .replace(/\b((?:padding|margin|inset): ?[\w.%-]+) ([\w.%-]+) ([\w.%-]+) ([\w.%-]+)/g, "$1 $4 $3 $2")
    .replace(/\b(translateX?\()(-?)/g, (_, start, minus) => (minus ? start : `${start}-`));

test("a mirrored page has the same findings", async () => {
  const rules = ["overflow", "spill"].map((name) => `rules/${name}.html`);
  const drafts = ["clinic", "crm", "ops"].map((name) => `drafts/tuned/${name}`);
  for (const path of [...rules, "drawn/pseudo-elements.html", ...drafts]) {
    const told = async (slug, change) => {
      const files = Object.entries(filesOf({ fixture: path, page: "html/index.html" }));
      const texts = files.map(([name, bytes]) => [name, change(String(bytes).replace(/<text.*?<\/text>/gs, ""))]);
      rig.write(slug, Object.fromEntries(texts));
      const { findings } = await rig.api("audit", { slug, device: "mobile", fixes: false });
      const drawn = placesOf(findings.filter(({ group }) => group !== "source"));
      return drawn.map(({ rule, source, measured }) => `${path} ${rule} ${source.line} ${measured}`).sort();
    };
    const slug = path.replace(/\W/g, "-");
    const plain = await told(slug, (text) => text);
    assert.ok(plain.length > 0, path);
    assert.deepEqual(await told(`${slug}-mirrored`, mirrored), plain);
  }
});

test("a right-to-left page that is too wide is pictured as it opens, and its finding lies on its picture", async () => {
  const html = `<!doctype html><html lang="ar" dir="rtl"><meta charset="utf-8"><body style="margin: 0">
<div style="width: 560px; height: 100px; margin-right: 20px; background: #00f"></div>
<p style="width: 100px; color: #fff; background: linear-gradient(#000, #111)">مكتبة البذور</p>`;
  const { places } = await audit("wide", html);
  assert.deepEqual(
    places.map(({ rule, source, rect }) => [rule, source.line, rect.x, rect.w]),
    [["overflow", 2, 0, 560]],
  );
  const { path } = await rig.api("snapshot", { slug: "wide", device: "mobile" });
  const points = [2, 365, 375].map((x) => [x, 50]);
  assert.deepEqual(await coloursAt(rig, path, points), ["0,0,255", "0,0,255", "255,255,255"]);
});

test("verify sees through web components", async () => {
  const head = '<!doctype html><html lang="en"><body style="font: 16px sans-serif">';
  const card = "padding: 16px; width: 200px; background: #fde68a";
  rig.write("cards", { "html/index.html": `${head}<h1>Members</h1><div style="${card}">Ada</div>` });
  await rig.api("freeze", { slug: "cards" });
  const faultsWith = async (style) => {
    const tree = `<template shadowrootmode="open"><div style="${style}"><slot></slot></div></template>`;
    writeFileSync(join(rig.folder, "built.html"), `${head}<h1>Members</h1><member-card>${tree}Ada</member-card>`);
    const { differences } = await rig.api("verify", { slug: "cards", sourcePath: "built.html", device: "desktop" });
    return differences.map(({ message }) => message);
  };
  assert.deepEqual(await faultsWith(card), []);
  assert.match((await faultsWith(`${card}; background: #ff0000`)).join(), /background #ff0000, frozen #fde68a/);
});
