/** The studio in the harness's right panel, while the user writes in the chat. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertTypesThrough, dialogPage, grabbingPage } from "../support/keyboard.ts";
import {
  becomes,
  button,
  FULL_BROWSER,
  handFile,
  mockup,
  png,
  sendMarker,
  studioCall,
  useHarness,
} from "../support/studio.ts";
import { reportAfter, toldWith } from "../support/this-screen.ts";

const rig = useHarness({ browser: FULL_BROWSER });
const write = (slug, content) => studioCall("write", { slug, path: "html/index.html", content });

async function openCard(slug, html) {
  const page = await rig.openHarness();
  await rig.enterConversation(page);
  await rig.turn("Design it", studioCall("create", { slug }), write(slug, html));
  await button(page.locator(".at-turn-card"), "Open").click();
  await becomes(() => mockup(page).text("h1"), "One");
  return page;
}

const chatBox = (page) => page.getByRole("textbox", { name: /^Message or run a task/ });

test("an agent's edits never take the keyboard from the chat box", async () => {
  const page = await openCard("ask", dialogPage("One"));
  const view = mockup(page);
  await view.click("#ask");
  await becomes(() => view.run(() => box.open), true);
  await assertTypesThrough(page, chatBox(page), async () => {
    await rig.turn("Rename it", write("ask", dialogPage("Two")));
    await becomes(() => view.run(() => [document.querySelector("h1").textContent, box.open]), ["Two", true]);
  });
  await assertTypesThrough(page, chatBox(page), async () => {
    await rig.turn("Add a form", write("ask", grabbingPage("Three")));
    await page.locator(".at-turn-card").nth(2).scrollIntoViewIfNeeded();
    const thumbnail = mockup(page, ".at-turn-card >> nth=2 >> iframe");
    for (const frame of [view, thumbnail]) await becomes(() => frame.run(() => window.rounds >= 3), true);
  });
});

test("the toolbar keeps to one row, with a pin too", async () => {
  const page = await openCard("row", dialogPage("One"));
  await button(page, "Select").click();
  await mockup(page).click("h1");
  await page.getByRole("textbox", { name: "What should change?" }).fill("Larger");
  await button(page, "1 pin").waitFor();
  const toolbar = page.locator(".at-preview > .at-toolbar");
  const [height, overflow] = await toolbar.evaluate((bar) => [bar.offsetHeight, bar.scrollWidth - bar.clientWidth]);
  assert.ok(height < 50 && overflow === 0, `${height} px high, and ${overflow} px too wide`);
});

test("a closed panel tells the model nothing, and takes no paste", async () => {
  const page = await openCard("shut", dialogPage("One"));
  await reportAfter(page, /dark/, () => page.getByTitle("Dark", { exact: true }).click());
  await reportAfter(page, /^null$/, () => button(page, "Collapse right sidebar").click());
  assert.equal(await handFile(page.locator("body"), "paste", "unseen.png", png(3, 3)), false);
  assert.deepEqual(await toldWith(rig, "Something else"), []);

  await reportAfter(page, /dark/, () => button(page.locator(".at-turn-card"), "Open").click());
  assert.deepEqual(await toldWith(rig, "This screen"), [
    'The user is looking at the design shut, page `"Home"` (`"html/index.html"`), in the dark scheme, on desktop (1440 px).',
  ]);
  await reportAfter(page, /^null$/, () => button(page, "New tab").click());
});

test("Open on a deleted design's card says so, and shows no other design", async () => {
  const page = await rig.openHarness();
  await rig.api("create", { slug: "other" });
  await rig.enterConversation(page);
  await rig.turn("Design it", studioCall("create", { slug: "gone" }), write("gone", dialogPage("One")));
  const card = page.locator(".at-turn-card");
  await card.waitFor();
  await rig.api("delete", { slug: "gone" });
  await button(card, "Open").click();
  await card.getByRole("alert").getByText("This design has been deleted.").waitFor();
  assert.equal(await page.locator(".at-studio").count(), 0);

  await rig.api("create", { slug: "gone" });
  await Promise.all([page.waitForResponse(/turn_cards/), button(card, "Open").click()]);
  await sendMarker(page);
  assert.equal(await page.locator(".at-studio").count(), 0, "a new design of that name is another design");
});

test("Open works again once the design is restored", async () => {
  const page = await openCard("back", dialogPage("One"));
  await button(page, "Collapse right sidebar").click();
  await rig.api("delete", { slug: "back" });
  const card = page.locator(".at-turn-card");
  await button(card, "Open").click();
  await card.getByRole("alert").waitFor();
  await rig.api("undelete", { slug: "back" });
  await button(card, "Open").click();
  await card.getByRole("alert").waitFor({ state: "detached" });
  await becomes(() => mockup(page).text("h1"), "One");
});
