import assert from "node:assert/strict";
import { test } from "node:test";
import { FIXABLE } from "../support/fixable.ts";
import { assertAccessible, becomes, button, eventually, mockup, png, useRig } from "../support/studio.ts";

const rig = useRig();
const CSS = `@layer base, parts;\r
@layer parts { .card { padding: 16px; border: 1px solid #ccc; width: 200px } }\r
@layer base { main .card { padding: 1px } }\r
:root { --accent: #b8422e; --space: 24px }\r
main { display: flex; gap: 20px; margin: 60px }\r
.card:hover { color: #333 }\r
@media (max-width: 600px) { .card { padding: 8px } main { flex-direction: column } }\r
`;
const HTML = `<!doctype html><link rel="stylesheet" href="../css/style.css">
<nav data-shared="top"><b>Shop</b></nav>
<main>
  <div class="card"><h3>One</h3></div>
  <div class="card"><h3>Two</h3></div>
  <div class="card"><h3>Three</h3><img src="../assets/images/a.png" alt="A"></div>
</main>
<ul id="list"></ul><script>list.innerHTML = "<li>Made</li><li>Made too</li>"</script>`;

function furnish(slug) {
  const pictures = { "assets/images/a.png": png(20, 20), "assets/images/新 图.png": png(30, 20) };
  rig.write(slug, {
    "html/index.html": HTML,
    "css/style.css": CSS,
    "pages/two.html": '<nav data-shared="top"><b>Shop</b></nav>',
    ...pictures,
  });
}

async function open(slug, prepare = furnish) {
  prepare(slug);
  const page = await rig.openStudio(slug);
  await button(page, "Select").click();
  const [view, panel] = [mockup(page), page.getByRole("complementary", { name: "Change this element" })];
  const field = (name) => panel.getByRole("textbox", { name, exact: true });
  const select = async (selector, label) => {
    await view.click(selector);
    await panel.locator("header code").getByText(label, { exact: true }).waitFor();
    await field("Padding").waitFor();
  };
  const set = async (name, value) => {
    await field(name).fill(value);
    await page.keyboard.press("Enter");
  };
  const versions = async () => (await rig.api("history", { slug })).count;
  return {
    page,
    view,
    panel,
    field,
    select,
    set,
    versions,
    css: () => rig.read(`${slug}/css/style.css`),
    html: () => rig.read(`${slug}/html/index.html`),
  };
}

async function drag(page, locator, by) {
  const { x, y, width, height } = await locator.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + by.x, y + height / 2 + by.y, { steps: 6 });
}

const paddings = (view) =>
  view.run(() => [...document.querySelectorAll(".card")].map((card) => getComputedStyle(card).padding));

test("a drag shows at once and writes one version, into the declaration that wins; the keys undo it", async () => {
  const { page, view, panel, select, set, css, versions } = await open("drag");
  await select(".card:nth-child(2) h3", "h3");
  await button(panel, "Select the parent").click();
  await panel.getByText("All 3 like it").waitFor();
  await assertAccessible(page);
  const before = await versions();
  await drag(page, panel.locator('[data-property="padding"] label'), { x: 16, y: 0 });
  await becomes(() => paddings(view), ["24px", "24px", "24px"]);
  assert.equal(css(), CSS);
  await page.mouse.up();
  await becomes(css, CSS.replace("padding: 16px", "padding: 24px"));
  assert.equal(await versions(), before + 1);
  await page.keyboard.press("Control+z");
  await becomes(() => paddings(view), ["16px", "16px", "16px"]);
  assert.equal(css(), CSS);
  await page.keyboard.press("Control+Shift+z");
  await becomes(() => paddings(view), ["24px", "24px", "24px"]);

  await button(panel, "Border colour: tokens and common values").click();
  await panel.locator(".at-choices button").first().click();
  await eventually(() => assert.match(css(), /border: 1px solid var\(--accent\);/));
  await page.getByRole("radio", { name: "Mobile" }).check();
  await becomes(() => panel.getByRole("textbox", { name: "Padding", exact: true }).inputValue(), "8");
  await set("Left padding", "2");
  await eventually(() => assert.match(css(), /600px\) \{ \.card \{ padding: 8px 8px 8px 2px \}/));
});

test("the panel shows the values of the device on show, and a drag outlives someone else's edit", async () => {
  const { page, view, panel, field, select, css } = await open("devices");
  await select(".card:nth-child(2) h3", "h3");
  await button(panel, "Select the parent").click();
  await becomes(() => field("Padding").inputValue(), "16");
  await page.getByRole("radio", { name: "Mobile" }).check();
  await becomes(() => field("Padding").inputValue(), "8");
  await panel.getByText(/also applies on wider screens/).waitFor();
  await page.getByRole("radio", { name: "Desktop" }).check();
  await becomes(() => field("Padding").inputValue(), "16");

  await drag(page, panel.locator('[data-property="padding"] label'), { x: 16, y: 0 });
  await becomes(() => paddings(view), ["24px", "24px", "24px"]);
  const changed = CSS.replace("width: 200px", "width: 210px");
  rig.write("devices", { "css/style.css": changed });
  await becomes(() => field("Width").inputValue(), "210");
  await page.mouse.up();
  await becomes(css, changed.replace("padding: 16px", "padding: 24px"));
});

test("what is typed is saved where it was typed, however the field is left, and the panel says only what holds", async () => {
  const { page, view, panel, field, select, css, html } = await open("leaving");
  const selectCard = async () => {
    await select(".card:nth-child(2) h3", "h3");
    await button(panel, "Select the parent").click();
    await panel.getByText("All 3 like it").waitFor();
  };
  await selectCard();
  await field("Padding").fill("30");
  await view.click("nav b");
  await panel.locator("header code").getByText("b", { exact: true }).waitFor();
  assert.equal(css(), CSS.replace("padding: 16px", "padding: 30px"));

  await panel.locator(".at-element-text textarea:read-write").fill("Store");
  await selectCard();
  assert.match(html(), /<b>Store<\/b>/);
  await becomes(() => panel.locator(".at-element-outcome").textContent(), "");

  await field("Padding").fill("33");
  await page.getByRole("radio", { name: "Mobile" }).check();
  await becomes(() => field("Padding").inputValue(), "8");
  assert.equal(css(), CSS.replace("padding: 16px", "padding: 33px"));

  await field("Padding").fill("9");
  await page.keyboard.press("Enter");
  await panel.getByText(/^Changed 3 elements/).waitFor();
  await becomes(() => field("Top padding").inputValue(), "9");
  await page.keyboard.press("Control+z");
  await becomes(() => field("Padding").inputValue(), "8");
  await becomes(() => panel.locator(".at-element-outcome").textContent(), "");

  await field("Padding").fill("wide");
  await view.click("nav b");
  await panel.getByRole("alert").waitFor();
  // The refused value is taken back, which must not happen in the middle of the next typing.
  await becomes(() => field("Padding").inputValue(), "8");
  await field("Padding").fill("10");
  await button(panel, "Close").click();
  await eventually(() => assert.match(css(), /600px\) \{ \.card \{ padding: 10px \}/));
});

test("one element alone keeps its phone rule; handles change padding and gaps; Alt shows distances", async () => {
  const { page, view, panel, select, set, css } = await open("alone");
  await select(".card:nth-child(2) h3", "h3");
  await button(panel, "Select the parent").click();
  await panel.getByRole("radio", { name: "This one alone" }).check();
  await panel.getByText("div.card").waitFor();
  await set("Padding", "--space");
  await becomes(() => paddings(view), ["16px", "24px", "16px"]);
  await panel.getByText(/^Saved in/).waitFor();
  await becomes(() => panel.getByRole("textbox", { name: "Top padding", exact: true }).inputValue(), "24");
  await drag(page, page.locator('.at-handle[data-property="padding-top"]'), { x: 0, y: 12 });
  await page.mouse.up();
  await eventually(() =>
    assert.match(css(), /\.card:where\(\.card-1\) \{ padding: var\(--space\); padding-top: \d\dpx; \}/),
  );

  await page.keyboard.down("Alt");
  const { x, y } = await view.box(".card:nth-child(3)");
  await page.mouse.move(x + 3, y + 3, { steps: 2 });
  await eventually(async () => assert.ok((await view.marks()).includes("distance 20")));
  await page.keyboard.up("Alt");

  await button(panel, "Select the parent").click();
  await drag(page, page.locator('.at-handle[data-property="column-gap"]'), { x: 10, y: 0 });
  await page.mouse.up();
  await eventually(() => assert.match(css(), /main[^{]* \{[^}]*gap: [34]\dpx/));
  await page.getByRole("radio", { name: "Mobile" }).check();
  await becomes(() => paddings(view), ["8px", "8px", "8px"]);
});

test("elements are reordered, copied, deleted and rewritten, and a shared region follows", async () => {
  const { page, view, panel, field, select, html } = await open("order");
  const titles = () => view.run(() => [...document.querySelectorAll("h3")].map((title) => title.textContent).join());
  await select("img", "img");
  await button(panel, "Replace the image").click();
  await button(panel, "assets/images/新 图.png").click();
  await becomes(() => view.run(() => document.images[0].naturalWidth), 30);
  await panel.getByText("The image was replaced.").waitFor();

  await select(".card:first-child h3", "h3");
  await button(panel, "Select the parent").click();
  await panel.getByText("All 3 like it").waitFor();
  await drag(page, page.locator(".at-grip"), { x: 70, y: 30 });
  await page.mouse.up();
  await becomes(titles, "Two,One,Three");
  await panel.getByText("Moved.").waitFor();
  await button(panel, "Duplicate").click();
  await panel.getByText("html/index.html:6", { exact: true }).waitFor();
  await button(panel, "Edit the HTML").click();
  await field("HTML").fill("<h3>Open</div>");
  await button(panel, "Save the HTML").click();
  await panel.getByText(/leaves a tag or a comment open/).waitFor();
  await field("HTML").fill('<div class="card"><h3>New</h3></div>');
  await button(panel, "Save the HTML").click();
  await becomes(titles, "Two,One,New,Three");
  await panel.getByText("The HTML was saved.").waitFor();
  await button(panel, "Delete the element").click();
  await becomes(titles, "Two,One,Three");
  assert.equal(html().split("\n").length, HTML.split("\n").length);

  await select("nav b", "b");
  await field("Text").fill("Store");
  await page.keyboard.press("Enter");
  await becomes(() => rig.read("order/pages/two.html"), '<nav data-shared="top"><b>Store</b></nav>');
});

test("what cannot be done is said, and nothing is kept", async () => {
  const { view, panel, select, set, versions } = await open("refusals");
  await select("nav b", "b");
  const before = await versions();
  for (const [name, value, reason] of [
    ["Width", "300", /no effect on this element, whose display is inline/],
    ["Text colour", "--missing", /does not accept/],
    ["Font size", "2px } b {", /not one/],
  ]) {
    await set(name, value);
    await panel.getByText(reason).waitFor();
  }
  assert.equal(await view.style("nav b", "fontSize"), "16px");
  await select("li:first-child", "li");
  await panel
    .getByText(/A script makes this element/)
    .first()
    .waitFor();
  assert.ok(await button(panel, "Duplicate").isDisabled());
  assert.equal(await versions(), before);
});

for (const [version, script] of [
  [3, "https://cdn.tailwindcss.com"],
  [4, "https://cdn.jsdelivr.net/npm/@tailwindcss/browser@4"],
]) {
  test(`in a Tailwind ${version} draft, the class that wins is changed`, async () => {
    const item = '<p class="p-2 md:p-4 text-sm">Item</p>\n';
    const source = `<!doctype html><script src="${script}"></script>\n${item}${item}<p class="p-2">Other</p>`;
    const { view, select, set, html, panel } = await open(`tailwind-${version}`, (slug) =>
      rig.write(slug, { "html/index.html": source }),
    );
    await becomes(() => view.style("p.text-sm >> nth=0", "padding"), "16px");
    await select("p >> nth=0", "p.p-2");
    await panel.getByText("All 2 like it").waitFor();
    await set("Padding", "24");
    await becomes(html, source.replaceAll("md:p-4", "md:p-6"));
    await rig.api("element_style", {
      slug: `tailwind-${version}`,
      selector: "p:last-of-type",
      styles: { color: "#123456" },
    });
    assert.match(html(), /"p-2 text-\[#123456\]">Other/);
  });
}

test("a new text size in the panel keeps the line height that came with the old class", async () => {
  const draft = FIXABLE.tailwind.replace('class="p-4 text-2xl"', 'class="text-2xl md:text-5xl"');
  const { view, select, set, html } = await open("lines", (slug) => rig.write(slug, { "html/index.html": draft }));
  await becomes(() => view.style("h1", "fontSize"), "48px");
  await select("h1", "h1.text-2xl");
  await set("Font size", "56");
  await becomes(() => html().match(/<h1 class="(.*?)"/)[1], "text-2xl md:text-[56px] md:leading-none");
});

const SHOP = `<!doctype html><style>:root { --text: #334455 } body { margin: 60px; color: var(--text) }
button { padding: 12px; border: 0; background: #112233; transition: background 5s } button:hover { background: #ff0000 }</style>
<h1>Fresh <em>bread</em> every&nbsp;day</h1><button>Order</button><p>Open daily</p>`;
const furnishShop = (slug) => rig.write(slug, { "html/index.html": SHOP, "pages/two.html": "<p>Open daily</p>" });

test("a button under the pointer is read and changed as it is at rest, and shows no token that it does not inherit", async () => {
  const { view, field, select, set, html } = await open("rest", furnishShop);
  await select("button", "button");
  assert.equal(await view.run(() => document.querySelector("button").matches(":hover")), true);
  await becomes(() => field("Fill colour").inputValue(), "#112233");
  assert.equal(await field("Text colour").inputValue(), "#000000");
  await set("Fill colour", "#00aa00");
  await eventually(() => assert.match(html(), /background: #00aa00;.*button:hover \{ background: #ff0000 \}/));
  await select("p", "p");
  await becomes(() => field("Text colour").inputValue(), "--text");
});

test("the panel offers each run of a text, keeps a no-break space, and offers the other pages", async () => {
  const { page, field, select, set, html, view, panel } = await open("runs", furnishShop);
  await view.click("em");
  await button(panel, "Select the parent").click();
  await becomes(() => field("Text, part 3").inputValue(), "every\u00a0day");
  assert.deepEqual([await field("Text").inputValue(), await field("Text, part 2").inputValue()], ["Fresh", "bread"]);
  await set("Text, part 3", "every\u00a0day!");
  await eventually(() => assert.match(html(), /<h1>Fresh <em>bread<\/em> every&nbsp;day!<\/h1>/));
  // A click is lost if it comes just as the page is replaced.
  await becomes(() => view.text("h1"), "Fresh bread every\u00a0day!");

  await select("p", "p");
  await set("Text", "Open late");
  await page.locator(".at-toast").getByRole("button", { name: /other/ }).click();
  await becomes(() => rig.read("runs/pages/two.html"), "<p>Open late</p>");
});

test("a text is saved when Enter comes before its place in the source is known", async () => {
  const { page, select, set, html } = await open("early", furnishShop);
  const entered = Promise.withResolvers();
  await page.route(/script_text/, (route) => entered.promise.then(() => route.continue()));
  const asked = page.waitForRequest(/script_text/);
  await select("p", "p");
  await asked;
  await set("Text", "Open late");
  entered.resolve();
  await eventually(() => assert.match(html(), /<p>Open late<\/p>/));
});

test("a double click edits a text while Select is on", async () => {
  const { page, view, html } = await open("twice", furnishShop);
  await view.click("button", 2);
  const editor = page.locator(".at-text-editor textarea:focus");
  await editor.waitFor();
  await page.keyboard.type("Buy");
  await page.keyboard.press("Enter");
  await eventually(() => assert.match(html(), /<button>Buy<\/button>/));
});

test("the copy of an element is selected, though the page keeps changing around it", async () => {
  const clock = "<b id=clock></b><script>let ticks = 0; setInterval(() => { clock.textContent = ticks++ })</script>";
  rig.write("ticking", { "html/index.html": `<p id="foot" class="small">End</p>${clock}` });
  const page = await rig.openStudio("ticking");
  await button(page, "Select").click();
  await page.getByText("Select an element").waitFor();
  await mockup(page).click("#foot");
  await button(page, "Duplicate").click();
  await becomes(() => page.locator(".at-side header code").textContent(), "p.small");
  await page.getByRole("textbox", { name: "Padding", exact: true }).fill("9");
  await page.keyboard.press("Enter");
  await becomes(() => mockup(page).style("p.small:not(#foot)", "paddingTop"), "9px");
});

test("the selected element never reads as lost while it is duplicated", async () => {
  const { page, panel, select } = await open("copy", furnishShop);
  await select("p", "p");
  await page.evaluate(() => {
    const note = () => (window.wasLost ||= !document.querySelector(".at-element-actions"));
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
  });
  await button(panel, "Duplicate").click();
  await becomes(() => mockup(page).locator("p").count(), 2);
  await panel.getByText(/^Duplicated/).waitFor();
  assert.equal(await page.evaluate(() => window.wasLost), false);
});
