/** Any draft takes any look, and making its own look into tokens changes no pixel. A browser of the test's own looks. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/lib/project.ts";
import { studioCall, useRig } from "../support/studio.ts";

const { PNG } = createRequire(import.meta.url)("playwright-core/lib/utilsBundle");
const rig = useRig();
const fixture = (name) => readFileSync(join(ROOT, "tests/fixtures", name), "utf8");
const [BLACK, GREEN] = ["rgb(0, 0, 0)", "rgb(57, 255, 20)"];

/** Its variables have the names of core tokens, with other meanings. One white serves on three grounds. */
const PLAIN = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Shop</title><style>
  :root { --bg: #faf7f2; --muted: #eee8dd; --accent: #c2410c; --white: #fff; --rgb: 194, 65, 12; --radius: 10px }
  @media (prefers-color-scheme: dark) { :root { --bg: #f0ebe0 } }
  body { margin: 0; background: var(--bg); color: #292524; font: 16px/1.5 Georgia, serif }
  aside { padding: 40px 16px; background: #1c1917 } aside, button { color: var(--white) }
  .card { margin: 16px; padding: 20px; background: var(--white); border: 1px solid #e7e5e4; border-radius: var(--radius) }
  button { padding: 8px 16px; border: 0; border-radius: 6px; background: var(--accent) }
  .tag { background: rgba(var(--rgb), 0.1); color: var(--accent) } .note { background: var(--muted) }
</style><aside>Bakery <svg class="logo" width="20" height="20"><circle cx="10" cy="10" r="9" fill="#e11d48"/></svg></aside>
<div class="card"><h1>Orders</h1><p class="note" style="color: #57534e">Three are open.</p><button>Save</button> <span class="tag">New</span></div></html>`;

async function draft(slug, html) {
  await rig.api("create", { slug });
  rig.write(slug, { "html/index.html": html });
}

async function pixels(slug, scheme) {
  return PNG.sync.read(readFileSync((await rig.api("snapshot", { slug, scheme, fullPage: true })).path)).data;
}

async function styleOf(slug) {
  const [{ path }, page] = [await rig.api("export_html", { slug }), await rig.newPage()];
  await page.goto(`file://${path}`, { waitUntil: "networkidle" });
  return (selector, property) =>
    page
      .locator(selector)
      .first()
      .evaluate((element, property) => {
        const value = getComputedStyle(element)[property];
        const channels = /^color\(srgb ([^/]*)\)/.exec(value)?.[1].split(" ");
        return channels ? `rgb(${channels.map((channel) => Math.round(channel * 255)).join(", ")})` : value;
      }, property);
}

/** The same page, with its corners and its font spelled in another way. */
function spelled(radius, font, more = "") {
  const html = PLAIN.replace("border-radius: var(--radius)", `border-radius: ${radius}`);
  return [
    html.replace("font: 16px/1.5 Georgia, serif", font).replace("</style>", `${more}</style>`),
    ".card",
    "button",
  ];
}

const DRAFTS = {
  fluid: spelled(
    "clamp(4px, 1.3vw, 40px)",
    "font: 400 var(--size)/1.5 Georgia, var(--rest)",
    ":root { --size: 1rem; --rest: serif }",
  ),
  relative: spelled(
    "1.1em",
    "font-family: var(--face), Arial",
    'body, .other { --face: "Georgia", "Georgia Fallback" }',
  ),
  "small-root": spelled("1.25rem", "font: medium Georgia", "html { font-size: 14px }"),
  sum: spelled("calc(var(--radius) + 0.25rem)", "font-family: Georgia"),
  square: spelled("0", "", ".note { border: 1px solid #e7e5e4; height: 90px }"),
  nested: spelled("20px", "", ".note, h1 { border-radius: 9px; height: 90px; background: #eee8dd }"),
  plain: [PLAIN, ".card", "button"],
  "as-saved": [`\ufeff${PLAIN.replaceAll("\n", "\r\n").replaceAll("#faf7f2", "#FAF7F2")}`, ".card", "button"],
  tailwind: [fixture("looks/tailwind.html"), ".rounded-xl", "button"],
  "tailwind-4": [
    fixture("looks/tailwind.html").replace("cdn.tailwindcss.com", "cdn.jsdelivr.net/npm/@tailwindcss/browser@4"),
    ".rounded-xl",
    "button",
  ],
  bootstrap: [fixture("drafts/tuned/lib-school/html/index.html"), ".card", ".btn-primary"],
  charts: [fixture("drafts/tuned/lib-sales/html/index.html"), ".rounded-xl", "button.bg-primary"],
};

for (const [slug, [html, card, button]] of Object.entries(DRAFTS)) {
  test(`${slug}: adopting changes no pixel, happens once, and lets a dark style take`, async () => {
    await draft(slug, html);
    const before = await pixels(slug);
    await rig.api("tokens_adopt", { slug });
    const after = await pixels(slug);
    assert.equal(after.length, before.length);
    assert.equal(after.filter((byte, at) => Math.abs(byte - before[at]) > 3).length, 0);
    await assert.rejects(rig.api("tokens_adopt", { slug }), /already takes its look/);

    const { shortfall, illegible } = await rig.api("style_apply", { slug, styleId: "dark-mode-oled" });
    assert.deepEqual([shortfall, illegible], [null, []]);
    const style = await styleOf(slug);
    assert.deepEqual([await style("body", "backgroundColor"), await style(button, "backgroundColor")], [BLACK, GREEN]);
    assert.equal(
      await style(card, "borderTopLeftRadius"),
      /--radius: (\S+);/.exec(rig.read(`${slug}/css/token.css`))[1],
    );
    assert.match(await style("body", "fontFamily"), /^Inter/);
  });
}

test("what a draft leaves to the browser stays native until a look comes, and then takes that", async () => {
  const more = `<style>.plain { margin: 16px; padding: 30px; background: #fff; border-radius: 10px; box-shadow: 0 1px 2px #0003 }</style>
    <div class="plain first"><input value="Rye"> <select><option>All</select> <textarea>Note</textarea> <input type="checkbox" checked>
    <mark>Fresh</mark></div><div class="plain wide">Rolls<p>Two for one</p></div><dialog>Saved</dialog>
    <style>button.segment { background: #eee8dd; border: 0 }</style><div><button class="segment">Day</button></div>`;
  await draft("native", PLAIN.replace(/@media.*/, "").replace("\n  button {", "\n  .card button {") + more);
  const before = await pixels("native");
  await rig.api("tokens_adopt", { slug: "native" });
  assert.equal((await pixels("native")).filter((byte, at) => Math.abs(byte - before[at]) > 3).length, 0);

  const { illegible } = await rig.api("style_apply", { slug: "native", styleId: "dark-mode-oled" });
  assert.deepEqual(illegible, []);
  assert.doesNotMatch(rig.read("native/html/index.html"), /data-mended/);
  const style = await styleOf("native");
  const [panel, text] = [await style(".card", "backgroundColor"), await style("body", "color")];
  for (const selector of ["input", "select", "textarea", "dialog"]) {
    assert.deepEqual(
      [await style(selector, "backgroundColor"), await style(selector, "color")],
      [panel, text],
      selector,
    );
    assert.match(await style(selector, "fontFamily"), /^Inter/, selector);
  }
  assert.deepEqual([await style("mark", "color"), await style("[type=checkbox]", "accentColor")], [text, GREEN]);
  assert.match(await style("mark", "backgroundColor"), /\/ 0\.25\)$/);
  const outlines = await Promise.all([".plain", ".wide", ".card"].map((card) => style(card, "outlineStyle")));
  assert.deepEqual([...outlines, await style(".segment", "borderTopLeftRadius")], ["solid", "solid", "none", "0px"]);
});

test("a draft that opens in a dark theme of its own takes a light style there", async () => {
  await draft(
    "night",
    `<!doctype html><html data-theme="dark"><title>Shop</title><style>:root { --ground: #101418; --ink: #eee }
    [data-theme=dark] h1 { opacity: 1 } [data-theme=light] { --ground: #fafafa; --ink: #111 } body { background: var(--ground); color: var(--ink) }</style><h1>Orders</h1>`,
  );
  const { shortfall } = await rig.api("style_apply", { slug: "night", styleId: "minimalism-and-swiss-style" });
  const style = await styleOf("night");
  assert.deepEqual(
    [shortfall, await style("body", "backgroundColor"), await style("h1", "color")],
    [null, "rgb(255, 255, 255)", BLACK],
  );
});

test("a little black text does not make the main text a muted one", async () => {
  const lines = `<p>${"Bread is baked each morning. ".repeat(3)}</p>`;
  await draft("inks", `${PLAIN}${lines.repeat(3)}<div style="color: #000">${lines}</div>`);
  await rig.api("style_apply", { slug: "inks", styleId: "dark-mode-oled" });
  assert.match(rig.read("inks/html/index.html"), /body \{[^}]* color: var\(--text\)/);
});

test("a style adopts in its own version, keeps a logo, and is undone to the same bytes", async () => {
  await draft("shop", PLAIN);
  const { adopted, step } = await rig.api("style_apply", { slug: "shop", styleId: "dark-mode-oled" });
  assert.equal(adopted, true);
  const style = await styleOf("shop");
  assert.equal(await style("circle", "fill"), "rgb(225, 29, 72)");
  assert.notEqual(await style("aside", "color"), await style("button", "color"));
  await rig.api("snapshot_restore", { slug: "shop", snapshotId: step.before });
  assert.equal(rig.read("shop/html/index.html"), PLAIN);
});

test("the gallery writes nothing, and shows the tokens that applying writes", async () => {
  await draft("toured", PLAIN);
  const { styles } = await rig.api("style_gallery", { slug: "toured" });
  assert.equal(rig.read("toured/html/index.html"), PLAIN);
  const { tokens, adopted } = styles.find(({ id }) => id === "cyberpunk-ui");
  assert.equal(adopted, true);
  await rig.api("style_apply", { slug: "toured", styleId: "cyberpunk-ui" });
  const css = rig.read("toured/css/token.css");
  assert.deepEqual(
    Object.entries(tokens).filter(([name, value]) => !css.includes(`${name}: ${value};`)),
    [],
  );
});

test("a system's accent, a token's edit and a dark scheme all reach a draft", async () => {
  await draft("blue", PLAIN.replace(/@media.*/, ""));
  await rig.api("tokens_import", {
    slug: "blue",
    content: ":root { --background: #fff; --foreground: #111; --primary: #0044cc }",
  });
  assert.equal(await (await styleOf("blue"))("button", "backgroundColor"), "rgb(0, 68, 204)");
  await rig.api("tokens_set", { slug: "blue", values: { "--accent": "#006600" } });
  const style = await styleOf("blue");
  assert.deepEqual(
    [await style(".tag", "color"), await style(".tag", "backgroundColor")],
    ["rgb(0, 102, 0)", "rgba(0, 102, 0, 0.1)"],
  );
  await rig.api("tokens_darken", { slug: "blue" });
  const { findings } = await rig.api("audit", { slug: "blue", device: "desktop", scheme: "dark", rule: "contrast" });
  assert.deepEqual(findings, []);
  assert.ok((await pixels("blue", "dark")).at(-3) < 40);
});

test("a look that does not show is not called applied", async () => {
  await draft("painted", `${PLAIN}<script>document.body.style.background = ["pi", "nk"].join("")</script>`);
  const { shortfall } = await rig.api("style_apply", { slug: "painted", styleId: "dark-mode-oled" });
  assert.deepEqual(shortfall.missed, ["--bg"]);
  const [told] = await rig.turn("Restyle it", studioCall("style_apply", { slug: "painted", styleId: "bauhaus" }));
  assert.match(told, /^wrote style bauhaus.*does not show the look's --bg/s);
});

test("a drawing keeps its ground, a swatch and a veil their colours, and a handler's colour follows", async () => {
  const more = `<style>.veil { background: rgba(0, 0, 0, 0.5) }</style><p class="veil">Wait</p><canvas></canvas>
    <i class="swatch" style="background: #ffffff">&nbsp;</i><p id="row" onclick="this.style.background='#f0f0f0'">Row</p>
    <script>const pen = document.querySelector("canvas").getContext("2d"); pen.fillStyle = "#111111"; pen.fillText("Total", 9, 19); row.click()</script>`;
  await draft("drawn", PLAIN.replace(/@media.*/, "") + more);
  await rig.api("style_apply", { slug: "drawn", styleId: "dark-mode-oled" });
  const style = await styleOf("drawn");
  const [canvas, swatch, veil, row] = await Promise.all(
    ["canvas", ".swatch", ".veil", "#row"].map((selector) => style(selector, "backgroundColor")),
  );
  assert.deepEqual([canvas, swatch, veil], ["rgb(250, 247, 242)", "rgb(255, 255, 255)", "rgba(0, 0, 0, 0.5)"]);
  assert.ok(Number(row.match(/\d+/)[0]) < 60, row);
});
