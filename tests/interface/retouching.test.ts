/** What must hold: after any edit, the preview shows what a fresh load of the files would. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { seededRandom } from "../../scripts/benchmarks/bench.ts";
import { becomes, button, mockup, useRig } from "../support/studio.ts";

const rig = useRig();

const START = { title: "Orders", look: "p-2", price: "4", note: "Ready", mark: "plain", lines: "One", rows: 1 };

/** Its script copies one text, looks for one class, measures one box and rewrites one element. */
const pageOf = ({ title, look, price, note, mark, lines, rows }) => `<!doctype html>
<script src="https://cdn.tailwindcss.com"></script>
<div id="box" class="w-24">${lines}</div>
<h1 class="${look}">${title}</h1><p id="price"><b>${price}</b></p><p id="note">${note}</p><p class="${mark}">Mark</p>
${"<hr>".repeat(rows)}<ul id="list"></ul><output id="made"></output>
<script>
  note.append("!");
  list.innerHTML = "<li>Made</li>";
  made.value = [price.textContent, document.querySelectorAll(".hot").length, box.offsetHeight].join();
</script>`;

const expected = ({ title, look, price, note, mark, lines, rows }) => [
  title,
  look === "p-2" ? "8px" : "28px",
  `${note}!`,
  `${price},${mark === "hot" ? 1 : 0},${lines === "One" ? 24 : 48}`,
  rows,
];

/** It reads no text or style in the usual ways of a script, since that would make the page depend on it. */
const shown = async () => {
  const words = (selector) => {
    const range = new Range();
    const element = document.querySelector(selector);
    range.setStartBefore(element);
    range.setEndAfter(element);
    return String(range);
  };
  const [{ contentRect }] = await new Promise((done) => new ResizeObserver(done).observe(document.querySelector("h1")));
  const padding = `${contentRect.top}px`;
  return [words("h1"), padding, words("#note"), words("#made"), document.querySelectorAll("hr").length];
};

const OTHER = {
  title: "Returns",
  look: "p-7",
  price: "9",
  note: "Late",
  mark: "hot",
  lines: "Onetwothree fourfive",
  rows: 2,
};

test("an edit is made in the open page only where no script depends on it", async () => {
  const [state, random] = [{ ...START }, seededRandom(Number(process.env.SEED ?? 34))];
  rig.write("shop", { "html/index.html": pageOf(state) });
  const page = await rig.openStudio("shop");
  const view = mockup(page);
  await becomes(() => view.run(shown), expected(state));
  const fields = Object.keys(START);
  for (const field of [...fields, ...fields.map(() => fields[Math.floor(random() * fields.length)])]) {
    await view.run(() => Object.assign(window, { isSameLoad: true }).isSameLoad);
    state[field] = state[field] === START[field] ? OTHER[field] : START[field];
    rig.write("shop", { "html/index.html": pageOf(state) });
    await becomes(() => view.run(shown), expected(state));
    assert.equal(await view.run(() => Boolean(window.isSameLoad)), ["title", "look"].includes(field), field);
  }
});

test("a script's reading is brought up to date, in whichever way it reads", async () => {
  const readers = {
    styled: ["getComputedStyle(box).display", "block", "none"],
    typed: ['box.computedStyleMap().get("display")', "block", "none"],
    boxed: ["box.getClientRects().length", "1", "0"],
    visible: ["box.checkVisibility()", "true", "false"],
  };
  const write = (reader, look) =>
    rig.write("reads", {
      "html/index.html": `<!doctype html><script src="https://cdn.tailwindcss.com"></script><style>.gone { display: none }</style>
        <p id="box" class="${look}">Box</p><script>window.reading = "${reader} " + ${readers[reader][0]}</script>`,
    });
  write("styled", "p-2");
  const view = mockup(await rig.openStudio("reads"));
  for (const [reader, [, before, after]] of Object.entries(readers)) {
    write(reader, "p-2");
    await becomes(() => view.run(() => window.reading), `${reader} ${before}`);
    write(reader, "gone");
    await becomes(() => view.run(() => window.reading), `${reader} ${after}`);
  }
});

test("what a script made can still be edited after the text before it has grown", async () => {
  rig.write("shop", { "html/index.html": pageOf(START) });
  const page = await rig.openStudio("shop");
  const view = mockup(page);
  await becomes(() => view.run(shown), expected(START));
  const longer = { ...START, title: "Orders of the whole week" };
  rig.write("shop", { "html/index.html": pageOf(longer) });
  await becomes(() => view.run(shown), expected(longer));
  await button(page, "Select").waitFor();
  await view.click("li", 2);
  await page.locator(".at-text-editor textarea").fill("Built");
  await page.keyboard.press("Enter");
  await becomes(() => rig.read("shop/html/index.html"), pageOf(longer).replace("<li>Made", "<li>Built"));
});
