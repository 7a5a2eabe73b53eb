import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { en, zh } from "../../scripts/lib/texts.ts";
import {
  assertAccessible,
  becomes,
  button,
  eventually,
  mockup,
  openTab,
  studioCall,
  useRig,
} from "../support/studio.ts";

const rig = useRig();
const CSS = "h1 { color: #111; width: fit-content }\np { margin-top: 2000px }\n";
const HTML = '<!doctype html><html lang="en"><link rel="stylesheet" href="../css/style.css"><h1>Title</h1>\n<p>End</p>';
const board = (page, id) => mockup(page, `[data-slot-name="variant-${id}"] iframe`);
const figure = (page, id) => page.locator(`[data-slot-name="variant-${id}"]`);

test("three alternatives stand side by side; one is edited and kept, and that is undone", async () => {
  const slug = "choice";
  rig.write(slug, { "html/index.html": HTML, "css/style.css": CSS });
  const page = await rig.openStudio(slug);
  const colours = { navy: "#003", pale: "#ddd", wine: "#600" };
  rig.model.script(
    ...Object.entries(colours).flatMap(([variant, content]) => [
      studioCall("variant_create", { slug, variant }),
      studioCall("edit", { slug, variant, path: "css/style.css", old: "#111", content }),
    ]),
  );
  await button(page, "Try alternatives").click();
  await page.getByRole("textbox", { name: "Direction (optional)" }).fill("Other colours");
  await Promise.all([rig.nextTurn(), button(page, "Ask the agent").click()]);
  assert.match(JSON.stringify(rig.model.requests.at(-1).messages), /Try 3 alternatives: Other colours/);
  await becomes(() => board(page, "wine").style("h1", "color"), "rgb(102, 0, 0)");
  assert.equal(rig.read(`${slug}/css/style.css`), CSS);
  const findings = async (id) =>
    Number(await figure(page, id).locator("[data-findings]").getAttribute("data-findings"));
  assert.equal(await findings("pale"), (await findings("navy")) + 1);
  await assertAccessible(page);

  await board(page, "navy").run(() => scrollTo(0, 300));
  await becomes(() => board(page, "wine").run(() => scrollY), 300);
  await board(page, "navy").run(() => scrollTo(0, 0));
  await becomes(() => board(page, "wine").run(() => scrollY), 0);

  await button(page, "Select").click();
  await page.getByText("Select an element").waitFor();
  await board(page, "wine").click("h1");
  await page.getByRole("textbox", { name: "Font size", exact: true }).fill("50");
  await page.keyboard.press("Enter");
  await becomes(() => board(page, "wine").style("h1", "fontSize"), "50px");
  await page.getByText(/^Saved in/).waitFor();
  assert.equal(await mockup(page).style("h1", "fontSize"), "32px");

  const meanwhile = CSS.replace("2000px", "1999px");
  rig.write(slug, { "css/style.css": meanwhile });
  await button(figure(page, "wine"), "Keep this one").click();
  await becomes(
    () => rig.read(`${slug}/css/style.css`),
    meanwhile.replace("#111", "#600").replace("fit-content", "fit-content; font-size: 50px"),
  );
  await becomes(() => page.locator(".at-board").count(), 1);
  await button(page.locator(".at-toast"), "Undo").click();
  await becomes(() => page.locator(".at-board").count(), 4);
  assert.equal(rig.read(`${slug}/css/style.css`), meanwhile);

  rig.write(slug, { "css/style.css": CSS.replace("#111", "#222") });
  await button(figure(page, "navy"), "Keep this one").click();
  await page.getByText(/have both changed css\/style.css:1/).waitFor();
  await button(page, "Take the variant's").click();
  await becomes(() => mockup(page).style("h1", "color"), "rgb(0, 0, 51)");
  await openTab(page, "History");
  await page.getByText("Variant not kept: pale").first().waitFor();
});

test("styles are compared with no model, and a freeze says that they are open", async () => {
  await rig.api("create", { slug: "looks", starter: "landing" });
  const page = await rig.openStudio("looks");
  const turns = rig.model.requests.length;
  await openTab(page, "Styles");
  for (const id of ["brutalism", "neumorphism"]) await page.locator(`[data-style="${id}"] input`).check();
  await button(page, "Compare 2").click();
  const grounds = () =>
    Promise.all(
      [board(page, "brutalism"), board(page, "neumorphism"), mockup(page)].map((view) =>
        view.style("body", "backgroundColor"),
      ),
    );
  await becomes(async () => new Set(await grounds()).size, 3);
  await rig.turn("A marker");
  assert.equal(rig.model.requests.length, turns + 1, "only the marker reached the model");
  await page.locator(".at-freeze").click();
  await page.getByText("2 variants are still open.").waitFor();
  await button(page, "Cancel").click();
  await button(page, "Discard all").click();
  await becomes(() => page.locator(".at-board").count(), 1);
});

/** Two variants, after a change to the design that Undo must leave alone. */
async function withVariants(slug, options) {
  rig.write(slug, { "html/index.html": HTML, "css/style.css": CSS.replace("2000px", "10px") });
  await rig.api("write", { slug, path: "css/style.css", content: CSS });
  for (const [variant, content] of Object.entries({ navy: "#003", wine: "#600" })) {
    await rig.api("variant_create", { slug, variant });
    await rig.api("edit", { slug, variant, path: "css/style.css", old: "#111", content });
  }
  const page = await rig.openStudio(slug, options);
  await becomes(() => board(page, "wine").style("h1", "color"), "rgb(102, 0, 0)");
  return page;
}

test("the keys, the toolbar and a message undo an edit in its variant, and never the design's", async () => {
  const slug = "undoing";
  const page = await withVariants(slug);
  const size = () => board(page, "wine").style("h1", "fontSize");
  await button(page, "Select").click();
  await page.getByText("Select an element").waitFor();
  await board(page, "wine").click("h1");
  await page.getByRole("textbox", { name: "Font size", exact: true }).fill("50");
  await page.keyboard.press("Enter");
  await page.getByText(/^Saved in/).waitFor();
  await becomes(size, "50px");
  await button(page, "Undo last change").click();
  await becomes(size, "32px");
  await page.getByText("Undid the last change to the variant wine.").waitFor();
  await button(page, "Redo").click();
  await becomes(size, "50px");

  // Nothing is selected now.
  await button(page, "Select").click();
  await page.keyboard.press("Control+z");
  await becomes(size, "32px");
  await page.keyboard.press("Control+Shift+z");
  await becomes(size, "50px");

  const title = () => board(page, "navy").run(() => document.querySelector("h1").textContent);
  await board(page, "navy").click("h1", 2);
  await page.locator(".at-room textarea").fill("Retyped");
  await page.keyboard.press("Enter");
  await becomes(title, "Retyped");
  await button(page.locator(".at-toast"), "Undo").click();
  await becomes(title, "Title");
  assert.deepEqual([rig.read(`${slug}/html/index.html`), rig.read(`${slug}/css/style.css`)], [HTML, CSS]);
});

test("discarding all, or one, can be undone", async () => {
  const page = await withVariants("discarding");
  const boards = () => page.locator(".at-board").count();
  await button(page, "Discard all").click();
  await becomes(boards, 1);
  await button(page.locator(".at-toast"), "Undo").click();
  await becomes(boards, 3);
  await button(page, "Discard wine").click();
  await becomes(boards, 2);
  await page.keyboard.press("Control+z");
  await becomes(() => board(page, "wine").style("h1", "color"), "rgb(102, 0, 0)");
  assert.equal(rig.read("discarding/css/style.css"), CSS);
});

test("Undo turn takes back the variants that a turn made", async () => {
  const slug = "turning";
  const page = await withVariants(slug);
  rig.model.script(
    studioCall("variant_create", { slug, variant: "pale" }),
    studioCall("edit", { slug, variant: "navy", path: "css/style.css", old: "#003", content: "#006" }),
  );
  await button(page, "Try alternatives").click();
  await Promise.all([rig.nextTurn(), button(page, "Ask the agent").click()]);
  await becomes(() => board(page, "navy").style("h1", "color"), "rgb(0, 0, 102)");
  await button(page, en["turn.undo"]).click();
  await becomes(() => board(page, "navy").style("h1", "color"), "rgb(0, 0, 51)");
  await becomes(() => page.locator(".at-board").count(), 3);
});

for (const [locale, colorScheme, width] of [
  ["en", "light", 1440],
  ["zh", "dark", 1440],
  ["en", "dark", 390],
  ["zh", "light", 390],
]) {
  test(`${locale}, ${colorScheme}, ${width} px: a variant shows later changes, and marks a conflict`, async () => {
    const slug = `later-${locale}-${colorScheme}`;
    const page = await withVariants(slug, { locale, colorScheme });
    await page.setViewportSize({ width, height: width > 500 ? 900 : 844 });
    await rig.api("edit", { slug, variant: "navy", path: "css/style.css", old: "fit-content", content: "200px" });
    rig.write(slug, { "css/style.css": CSS.replace("fit-content", "300px") });
    await becomes(() => board(page, "wine").style("h1", "width"), "300px");
    const name = { en, zh }[locale]["variants.conflicts.text"].replace("{places}", "css/style.css:1");
    await figure(page, "navy").getByRole("img", { name }).waitFor();
    assert.equal(await board(page, "navy").style("h1", "width"), "200px");
    assert.equal(await page.locator("[data-conflicts]").count(), 1);
    for (const caption of await page.locator(".at-variant-caption").all())
      await caption.locator("[data-findings]").waitFor({ timeout: 60_000 });

    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `conflict-${locale}-${colorScheme}-${width}.png`) });
    const sticksOut = (captions) => captions.filter((caption) => caption.scrollWidth > caption.clientWidth + 1).length;
    assert.equal(await page.locator(".at-variant-caption").evaluateAll(sticksOut), 0);
    // It fails if anything covers the button.
    await button(figure(page, "navy"), { en, zh }[locale]["variants.keep"]).click({ trial: true });
    await assertAccessible(page);
  });
}

for (const keeper of ["user", "agent"])
  test(`a pin in the variant that the ${keeper} keeps goes with it into the design`, async () => {
    const slug = "pinned";
    rig.write(slug, { "html/index.html": HTML, "css/style.css": CSS });
    await rig.api("variant_create", { slug, variant: "wine" });
    await rig.api("edit", { slug, variant: "wine", path: "css/style.css", old: "#111", content: "#600" });
    const page = await rig.openStudio(slug);
    await button(page, "Select").click();
    await page.getByText("Select an element").waitFor();
    await board(page, "wine").click("h1");
    await page.getByRole("textbox", { name: "What should change?" }).fill("Larger");
    if (keeper === "user") await button(figure(page, "wine"), "Keep this one").click();
    else await rig.turn("Keep it", studioCall("variant_keep", { slug, variant: "wine" }));
    await becomes(() => page.locator(".at-board").count(), 1);
    await becomes(async () => (await rig.api("pin_list", { slug })).pins.map(({ pin }) => pin.variant ?? null), [null]);
    await becomes(async () => (await mockup(page).marks()).filter((mark) => mark.startsWith("pin")), ["pin 1"]);
  });

test("the boards are audited one at a time, and each gets its count", async () => {
  const slug = "queued";
  rig.write(slug, { "html/index.html": HTML, "css/style.css": CSS });
  for (const variant of ["a", "b", "c"]) await rig.api("variant_create", { slug, variant });
  const page = await rig.openHarness();
  const open = new Set();
  let most = 0;
  page.on("request", (request) => {
    if (request.url().includes("__api/audit")) most = Math.max(most, open.add(request).size);
  });
  page.on("response", (response) => open.delete(response.request()));
  page.on("requestfailed", (request) => open.delete(request));
  await rig.enterStudio(page);
  await eventually(async () => assert.equal(await page.locator("[data-findings]").count(), 4), 120_000);
  assert.equal(most, 1);
});
