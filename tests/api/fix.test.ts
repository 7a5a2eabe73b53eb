/** `fix`, checked by a browser that reads the files itself. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { FIXABLE, lookAt } from "../support/fixable.ts";
import { useRig } from "../support/studio.ts";

const rig = useRig({ seesImages: false });
const fileOf = (slug, path = "html/index.html") => rig.path(`${slug}/${path}`);
const textOf = (slug, path?) => readFileSync(fileOf(slug, path), "utf8");
const rulesOf = (findings) => findings.map(({ rule }) => rule);

for (const slug of ["panel", "unstyled", "timetable", "stepper", "checkout"]) {
  test(`${slug}: a phone stops scrolling, a desktop stays, no text is lost, a second run does nothing, and undo gives the bytes back`, async () => {
    rig.write(slug, { "html/index.html": FIXABLE[slug] });
    const tab = await rig.newPage();
    const look = (width) => lookAt(tab, fileOf(slug), width);
    const [phone, desktop] = [await look(360), await look(1440)];
    assert.ok(phone.sideways > 0);
    const { fixed } = await rig.api("fix", { slug });
    assert.ok(rulesOf(fixed).includes("overflow"));
    assert.deepEqual(await look(1440), desktop);
    for (const width of [320, 360, 431, 555, 700]) {
      const { sideways, texts } = await look(width);
      assert.equal(sideways, 0, `at ${width} px`);
      assert.ok(texts.every(({ size, isShown }, at) => isShown && size >= phone.texts[at].size));
      const rows = [...Map.groupBy(texts.slice(1), ({ y }) => y).values()];
      if (slug === "timetable")
        assert.deepEqual(
          rows.map(({ length }) => length),
          [5, 5, 5],
        );
      if (slug === "stepper")
        assert.ok(rows.at(-1).length > 1 || rows[0].length === 1, `one step is alone at ${width} px`);
    }
    const once = textOf(slug);
    const again = await rig.api("fix", { slug });
    assert.deepEqual([again.fixed, again.step, textOf(slug)], [[], undefined, once]);
    await rig.api("undo", { slug });
    assert.equal(textOf(slug), FIXABLE[slug]);
  });
}

test("the declaration that is to blame is changed, and no rule is added", async () => {
  rig.write("blame", { "html/index.html": FIXABLE.panel });
  await rig.api("fix", { slug: "blame" });
  const withoutPanel = (text) => text.replace(/\.panel \{[^}]*\}/, "");
  assert.equal(withoutPanel(textOf("blame")), withoutPanel(FIXABLE.panel));
});

for (const slug of ["tailwind", "bootstrap", "react"]) {
  test(`${slug}: only classes change`, async () => {
    rig.write(slug, { "html/index.html": FIXABLE[slug] });
    const { fixed, left } = await rig.api("fix", { slug, rule: "layout" });
    assert.deepEqual([rulesOf(fixed).includes("overflow"), rulesOf(left)], [true, []]);
    const withoutClasses = (text) => text.replace(/(class|className)="[^"]*"/g, "");
    assert.equal(withoutClasses(textOf(slug)), withoutClasses(FIXABLE[slug]));
  });
}

test("a colour that fails in dark takes the token that suits both schemes", async () => {
  rig.write("dark", { "html/index.html": FIXABLE.dark });
  await rig.api("fix", { slug: "dark", rule: "contrast" });
  assert.equal(textOf("dark"), FIXABLE.dark.replace(".total { color: #222 }", ".total { color: var(--text) }"));
});

test("a colour that fails only in dark stays as it is in light", async () => {
  const html = FIXABLE.dark
    .replace("color: #222 }", "color: var(--brand) }")
    .replace("--bg: #fff;", "--brand: #4f46e5; --bg: #fff;");
  rig.write("brand", { "html/index.html": html });
  assert.deepEqual(rulesOf((await rig.api("fix", { slug: "brand", rule: "contrast" })).fixed), ["contrast"]);
  const tab = await rig.newPage({ colorScheme: "light" });
  await tab.goto(`file://${fileOf("brand")}`);
  assert.equal(await tab.locator(".total").evaluate((own) => getComputedStyle(own).color), "rgb(79, 70, 229)");
});

test("another page that shares the sheet stays as it was", async () => {
  const html = (body) => `<!doctype html><link rel="stylesheet" href="../css/a.css"><h1>Shop</h1>${body}`;
  rig.write("shared", {
    "css/a.css":
      "body { font: 16px sans-serif }\n.wide { width: 640px; background: #eef }\n.scroll { overflow-x: auto }\n",
    "html/index.html": html('<p class="wide">Nothing is waiting.</p>'),
    "html/chart.html": html('<div class="scroll" tabindex="0"><p class="wide">A chart that needs its width.</p></div>'),
  });
  const tab = await rig.newPage();
  const before = await lookAt(tab, fileOf("shared", "html/chart.html"), 390);
  const { left } = await rig.api("fix", { slug: "shared", rule: "layout" });
  assert.match(left[0].why, /changes a layout that was sound.*html\/chart.html/);
  assert.deepEqual(await lookAt(tab, fileOf("shared", "html/chart.html"), 390), before);
});

test("a page's title is not broken inside a word", async () => {
  const html = FIXABLE.panel
    .replace("width: 640px", "max-width: 640px")
    .replace("Orders", "Grundstücksverkehrsgenehmigung");
  rig.write("title", { "html/index.html": html });
  const { left } = await rig.api("fix", { slug: "title", rule: "layout" });
  assert.deepEqual([left.length > 0, textOf("title")], [true, html]);
});

test("what no style can mend is named with its reason, and a blank page is not changed", async () => {
  rig.write("words", {
    "html/index.html": '<!doctype html><title>A</title><h1>Shop</h1><button style="padding: 16px"></button>',
  });
  const { left, step } = await rig.api("fix", { slug: "words" });
  assert.ok(left.length > 0 && left.every(({ why }) => /other markup/.test(why)), JSON.stringify(left));
  assert.equal(step, undefined);
  rig.write("blank", { "html/index.html": "<!doctype html><title>A</title>" });
  const blank = await rig.api("fix", { slug: "blank" });
  assert.deepEqual([blank.fixed, blank.step], [[], undefined]);
  await assert.rejects(rig.api("fix", { slug: "words", rule: "wraps" }), /no rule or group "wraps"/);
});

test("what remains when a fix is left out is audited at every width", async () => {
  rig.write("part", { "html/index.html": FIXABLE.panel.replace("</style>", "p { color: #aaa }\n</style>") });
  const { basis, fixes } = await rig.api("fix_plan", { slug: "part" });
  const layout = fixes.find(({ title }) => title === "Scrolls sideways");
  const leftOut = fixes.filter(({ id }) => id !== layout.id).map(({ id }) => id);
  // It does harm only between the widths at which layouts are compared.
  const rule = { kind: "rule", file: "html/index.html", sheet: 0, selector: "h1", isImportant: false };
  const edit = { ...rule, around: ["@media (1100px < width < 1400px)"], declarations: [["width", "2000px"]] };
  const harmful = { ...layout, id: "harmful", candidate: { ...layout.candidate, edits: [edit] } };
  const { dropped } = await rig.api("fix_commit", { slug: "part", basis, fixes: [harmful, ...fixes], leftOut });
  assert.deepEqual(dropped, ["harmful"]);
  assert.doesNotMatch(textOf("part"), /2000px/);
  assert.doesNotMatch((await rig.api("audit", { slug: "part" })).text, /overflow/);
});

test("fixes that were tried on other files are not written", async () => {
  rig.write("moved", { "html/index.html": FIXABLE.panel });
  const { basis, fixes } = await rig.api("fix_plan", { slug: "moved" });
  assert.equal(textOf("moved"), FIXABLE.panel);
  const theirs = FIXABLE.panel.replace("Orders", "Returns");
  rig.write("moved", { "html/index.html": theirs });
  await assert.rejects(rig.api("fix_commit", { slug: "moved", basis, fixes, leftOut: [] }), /changed while/);
  assert.equal(textOf("moved"), theirs);
});

test("a new text size keeps the line height that came with the old class", async () => {
  const html = FIXABLE.tailwind.replace('class="p-4 text-2xl"', 'class="text-2xl md:text-5xl"');
  rig.write("size", { "html/index.html": html });
  await rig.api("element_style", { slug: "size", selector: "h1", styles: { "font-size": "56px" } });
  assert.match(textOf("size"), /<h1 class="text-2xl md:text-\[56px\] md:leading-none">/);
});
