/** The preview at any width and under stress. */
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  becomes,
  button,
  mockup,
  noteRequests,
  openTab,
  sendMarker,
  useRig,
} from "../support/studio.ts";

const rig = useRig();

/** It scrolls sideways from 601 to 999 px. */
const WIDE = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
<style>body { margin: 0; font: 16px sans-serif } @media (min-width: 601px) { p { width: 1000px; background: #eee } }</style>
<h1>Plans</h1><p>Every plan has the same support.</p>`;

test("the ruler sets any width, marks what is faulty there, and shows nothing out of date", async () => {
  rig.write("wide", { "html/index.html": WIDE });
  const page = await rig.openStudio("wide");
  const audits = noteRequests(page, /__api\/audit/);
  const width = () => mockup(page).run(() => innerWidth);
  await becomes(width, 1440);
  await sendMarker(page);
  assert.deepEqual(audits, []);

  await button(page, "Any width").click();
  const field = page.getByRole("textbox", { name: /^Width in pixels/ });
  await field.fill("12");
  await field.press("Enter");
  await becomes(width, 280);
  const handle = page.getByRole("slider", { name: "Width" });
  await handle.press("Shift+ArrowRight");
  await becomes(width, 290);
  await handle.hover();
  await page.mouse.down();
  await page.mouse.move(3000, 400, { steps: 3 });
  await page.mouse.up();
  await becomes(width, 3840);

  await button(page, "601").click();
  await becomes(width, 601);
  await handle.press("End");
  const fault = page.getByRole("button", { name: /^Scrolls sideways, from 601 to 99\d px$/ });
  await fault.click();
  await becomes(width, 601);
  await becomes(() => mockup(page).marks(), ["highlighted"]);
  await assertAccessible(page);
  assert.equal(audits.length, 1);

  await page.getByRole("radio", { name: "Desktop" }).check();
  await openTab(page, "Review");
  await page
    .locator(".at-review")
    .getByRole("button", { name: /Scrolls sideways.*from 601 to 99\d px/ })
    .click();
  await becomes(width, 601);

  const held = Promise.withResolvers();
  await page.route(/__api\/audit/, (route) => held.promise.then(() => route.continue()));
  rig.write("wide", { "html/index.html": WIDE.replace("width: 1000px", "max-width: 1000px") });
  await button(page, "Checking").waitFor();
  assert.equal(await page.locator(".at-ruler-fault, .at-ruler-checked").count(), 0);
  held.resolve();
  await button(page, "No faults").waitFor();
});

const SHOP = `<!doctype html><html lang="en">
<style>:root { --small: 12px } body { font: 16px/20px sans-serif } small { font-size: var(--small) }
@media (max-width: 40em) { h1 { font-size: 20px } } h1 { margin: 0 }</style>
<h1>Open orders</h1><nav><ul><li><a href="#a">Home</a></li><li><a href="#b">Help</a></li></ul></nav>
<small>AB</small><i class="material-icons">search</i><x-card></x-card><div id="root"></div>
<script src="https://unpkg.com/react@18/umd/react.production.min.js"></script>
<script src="https://unpkg.com/react-dom@18/umd/react-dom.production.min.js"></script>
<script>
document.querySelector("x-card").attachShadow({ mode: "open" }).innerHTML = '<p style="font-size: 10px">Mara Okafor</p>';
const h = React.createElement;
function Orders() {
  const [rows, setRows] = React.useState([["Tea", 12], ["Rice", 40], ["Salt", 7]]);
  const row = ([name, price]) => h("tr", { key: name }, h("td", null, name), h("td", null, "$", price), h("td", null, price, "%"));
  return [h("button", { key: 1, onClick: () => setRows(rows.slice(1)) }, "Drop"), h("table", { key: 2 }, h("tbody", null, rows.map(row)))];
}
ReactDOM.createRoot(root).render(h(Orders));
</script>`;

test("each stress changes only what it should, and none of it reaches a file or a pin", async () => {
  rig.write("shop", { "html/index.html": SHOP });
  const page = await rig.openStudio("shop");
  const read = () =>
    mockup(page).run(() => {
      const card = document.querySelector("x-card").shadowRoot.firstChild;
      const [h1, small, icon, button] = ["h1", "small", "i", "button"].map((tag) => document.querySelector(tag));
      return {
        words: [h1, card, small, icon].map((element) => element.textContent).join("|"),
        row: [...document.querySelector("tr").cells].map((cell) => cell.textContent).join("|"),
        counts: ["tr", "li"].map((tag) => document.querySelectorAll(tag).length),
        sizes: [h1, card, small, button].map((element) => Math.round(parseFloat(getComputedStyle(element).fontSize))),
        direction: getComputedStyle(card).direction,
      };
    });
  const plain = {
    words: "Open orders|Mara Okafor|AB|search",
    row: "Tea|$12|12%",
    counts: [3, 2],
    sizes: [32, 10, 12, 13],
    direction: "ltr",
  };
  async function choose(stress, changes) {
    await page.getByRole("combobox", { name: "Stress test" }).selectOption(stress);
    await becomes(read, { ...plain, ...changes });
  }
  await choose("long-word", {
    words: "Open Grundstücksverkehrsgenehmigung|Mara Wolfeschlegelsteinhausenberger|AB|search",
  });
  await choose("big-numbers", { row: "Tea|$24,812|12%" });
  await choose("rtl", { direction: "rtl" });
  await choose("no-images", {});
  await page.getByText("This page has nothing that it changes.").waitFor();
  await choose("large-text", { sizes: [48, 15, 18, 20] });
  await page.getByRole("radio", { name: "Tablet" }).check();
  await becomes(read, { ...plain, sizes: [30, 15, 18, 20] });
  await page.getByRole("radio", { name: "Desktop" }).check();
  await choose("long-text", {
    words: "Open orders Open orders|Mara Okafor Mara Okafor|AB|search",
    row: "Teatea|$12|12%",
  });

  await mockup(page).click("h1", 2);
  await button(page, "Select").click();
  await becomes(read, plain);
  assert.equal(await page.locator(".at-text-editor, .at-stress").count(), 0);
  await mockup(page).click("h1");
  await page.getByRole("textbox", { name: "What should change?" }).fill("Shorter");
  await choose("long-text", {
    words: "Open orders Open orders|Mara Okafor Mara Okafor|AB|search",
    row: "Teatea|$12|12%",
  });
  await button(page, "1 pin").click();
  const ended = rig.nextTurn();
  await page.locator('.at-pin-list [data-kind="primary"]').click();
  await ended;
  const sent = JSON.stringify(rig.model.requests.at(-1).messages);
  assert.match(sent, /Open orders/);
  assert.doesNotMatch(sent, /Open orders Open/);
  assert.equal(rig.read("shop/html/index.html"), SHOP);

  await choose("many-rows", { counts: [20, 2] });
  await mockup(page).click("button");
  await becomes(read, { ...plain, row: "Rice|$40|40%", counts: [19, 2] });
});
