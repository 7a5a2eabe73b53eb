/** What a person's edits propose, on pages that a real browser draws. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, useRig } from "../support/studio.ts";

const rig = useRig();
const slug = "notes";
const STUDY_MS = 120_000;

const PAGE = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Notes</title>
<link rel="stylesheet" href="../css/token.css"><link rel="stylesheet" href="../css/style.css">
<main><h1>Field notes</h1>
<p id="a" style="font-size: 14px">The first note is about birds.</p>
<p id="b" style="font-size: 18px">The second note is about trees.</p>
<p id="c" class="note">The third note is about rivers.</p>
<p id="d" class="note">The fourth note is about stones.</p>
<p id="e" style="font-size: 13px">The fifth note is about clouds.</p>
<p class="note">This one is never edited, and is the longest of them all by a good many words.</p>
<p><span id="f" class="loud">Rain today</span> <span id="g" class="loud">Wind at noon</span> <span id="h" class="loud">Frost at night</span></p>
<p><span class="alarm">Flood warning</span></p>
<button id="save">Save</button> <button id="send">Send</button> <button id="print">Print</button> <button>Close</button>
</main></html>`;
const STYLE = `body { margin: 0; font: 16px/1.5 sans-serif; color: #222; background: #fff } main { padding: 24px }
.note { font-size: 15px } .loud { color: #e11d48 } .alarm { background: #ff0044; color: #000 }
button { padding: 8px; border: 0; border-radius: 12px; font: inherit; color: #fff; background: var(--accent) }`;

async function start() {
  rig.write(slug, { "html/index.html": PAGE, "css/style.css": STYLE, "css/token.css": ":root { --accent: #2563eb; }" });
  await rig.api("snapshot_save", { slug });
}

async function edit(property, edits) {
  for (const [selector, value] of edits)
    await rig.api("element_style", { slug, selector, styles: { [property]: value }, reach: "element" });
}

/** The only candidate, once it rests on this many edits. */
function proposal(edits) {
  return eventually(async () => {
    const { candidates } = await rig.api("palate_candidates", { status: "pending" });
    assert.deepEqual(
      candidates.map(({ exhibit }) => exhibit.occasions.length),
      [edits],
    );
    return candidates[0];
  }, STUDY_MS);
}

test("five enlargements of body text give the least size that the user settled on", async () => {
  await start();
  await edit("font-size", Object.entries({ "#a": "16px", "#b": "20px", "#c": "17px", "#d": "17px", "#e": "17px" }));
  assert.deepEqual((await proposal(5)).check, { metric: "body_font_size", op: ">=", value: 16, scope: "body" });
});

test("edits to one button alone teach while a twin is unchanged, and two of them show as a leaning", async () => {
  await start();
  await edit("border-radius", Object.entries({ "#save": "2px", "#send": "2px" }));
  const check = { metric: "max_radius", op: "<=", value: 2, scope: "button" };
  const leaning = { sentence: "Keep the corner radius in buttons at 2 px or less.", check, edits: 2, needed: 3 };
  await eventually(async () => assert.deepEqual((await rig.api("palate_leanings", {})).leanings, [leaning]), STUDY_MS);
  await edit("border-radius", [["#print", "0"]]);
  assert.deepEqual((await proposal(3)).check, check);
  assert.deepEqual((await rig.api("palate_leanings", {})).leanings, []);
});

test("going too far and then back teaches the value at which the user stopped", async () => {
  await start();
  await edit(
    "padding",
    ["12px", "20px", "14px"].map((value) => ["#save", value]),
  );
  const { check, evidence } = await proposal(3);
  assert.deepEqual(check, { metric: "padding", op: ">=", value: 14, scope: "button" });
  assert.equal(evidence, "You raised the padding in buttons over 3 edits, last from 8 px to 14 px.");
});

test("calmer text colours speak of saturation, although their contrast rose too", async () => {
  await start();
  await edit("color", Object.entries({ "#f": "#6b4f55", "#g": "#5f4b50", "#h": "#6b4f55" }));
  const { check, principle } = await proposal(3);
  assert.deepEqual(check, { metric: "max_chroma", op: "<=", value: 0.04, scope: "body" });
  assert.equal(principle, "Use calm colours in body text, with a saturation of 0.04 or less.");
});

test("calmer fills teach although the buttons' borders stay vivid", async () => {
  await start();
  rig.write(slug, { "css/style.css": STYLE.replace("border: 0", "border: 1px solid var(--accent)") });
  await rig.api("snapshot_save", { slug });
  await edit("background-color", Object.entries({ "#save": "#5b6b8c", "#send": "#5b6b8c", "#print": "#5b6b8c" }));
  assert.deepEqual((await proposal(3)).check, { metric: "max_chroma", op: "<=", value: 0.06, scope: "button" });
});

test("calmer accents teach although a warning on the page stays vivid", async () => {
  await start();
  for (const accent of ["#3b64b8", "#4a6594", "#55657f"])
    await rig.api("tokens_set", { slug, values: { "--accent": accent } });
  assert.deepEqual((await proposal(3)).check, { metric: "max_chroma", op: "<=", value: 0.05, scope: "button" });
});

test("trying other hues teaches nothing of saturation or contrast", async () => {
  await start();
  for (const accent of ["#0f766e", "#1e3a8a", "#166534"])
    await rig.api("tokens_set", { slug, values: { "--accent": accent } });
  await edit("color", Object.entries({ "#a": "#b91c1c", "#b": "#b91c1c", "#c": "#b91c1c" }));
  await edit("border-radius", Object.entries({ "#save": "2px", "#send": "2px", "#print": "2px" }));
  assert.equal((await proposal(3)).check.metric, "max_radius");
});
