/** A preview has the keyboard only when the user has put it there. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertTypesThrough, dialogPage, grabbingPage } from "../support/keyboard.ts";
import { becomes, button, eventually, FULL_BROWSER, mockup, openTab, useRig } from "../support/studio.ts";

const rig = useRig({ browser: FULL_BROWSER });

/** The bare page has no chat box. */
async function openBesideChat(slug) {
  const page = await rig.openStudio(slug);
  await page
    .locator("aside")
    .first()
    .evaluate((side) => side.insertAdjacentHTML("beforeend", "<textarea id=chat></textarea>"));
  return { page, chat: page.locator("#chat"), view: mockup(page) };
}

async function edit(view, slug, html, title) {
  rig.write(slug, { "html/index.html": html(title) });
  await becomes(() => view.text("h1"), title);
}

/** A frame that is removed while it is asked may never answer, so the question has a limit. */
const ask = (frame, question) =>
  frame
    .locator("html")
    .evaluate(question, undefined, { timeout: 2000 })
    .catch(() => undefined);

/** Until as many of the page's frames as are expected have each made a whole round of late attempts. */
async function afterLateAttempts(page, count) {
  const rounds = (frame) => ask(frame, () => window.rounds);
  await eventually(async () => {
    const all = await Promise.all(page.frames().map(rounds));
    assert.ok(all.filter((done) => done >= 3).length >= count);
  }, 40_000);
}

test("an edit reopens the user's dialog, and leaves the keyboard where it is", async () => {
  rig.write("ask", { "html/index.html": dialogPage("One") });
  const { page, chat, view } = await openBesideChat("ask");
  await view.click("#ask");
  await becomes(() => view.run(() => document.activeElement.id), "first");
  await assertTypesThrough(page, chat, () => edit(view, "ask", dialogPage, "Two"));
  assert.deepEqual(await view.run(() => [box.matches(":modal"), document.querySelectorAll("[inert]").length]), [
    true,
    0,
  ]);

  await view.click("#second");
  await page.keyboard.type("ab");
  await edit(view, "ask", dialogPage, "Three");
  await becomes(() => view.run(() => document.hasFocus() && document.activeElement.id), "second");
  await page.keyboard.type("c");
  assert.equal(await view.run(() => second.value), "abc", "one who types in the mockup goes on in the same field");

  await page.getByRole("combobox", { name: "State" }).selectOption("box");
  await assertTypesThrough(page, chat, () => edit(view, "ask", dialogPage, "Four"));
  assert.ok(await view.run(() => box.open));
});

test("what is typed in the mockup while its next version loads is kept", async () => {
  // The next version lacks what was clicked, so it is waited for until the test ends its timer.
  const held = `<h1>Two</h1><input id="field"><script>window.timer = setInterval(() => {}, 100)</script>`;
  rig.write("slow", { "html/index.html": '<h1>One</h1><input id="field"><button>Gone</button>' });
  const { page, view } = await openBesideChat("slow");
  await view.click("button");
  await view.click("#field");
  await page.keyboard.type("ab");
  await becomes(() => view.run(() => field.value), "ab");
  rig.write("slow", { "html/index.html": held });
  const next = await eventually(async () => {
    for (const frame of page.frames()) if (await ask(frame, () => "timer" in window)) return frame;
    assert.fail("The next version has not started.");
  });
  await page.keyboard.type("cd");
  await ask(next, () => clearInterval(window.timer));
  await becomes(() => view.run(() => [document.querySelector("h1").textContent, field.value]), ["Two", "abcd"]);
});

test("no script takes the keyboard: in the preview, a frame of its own, a variant or a thumbnail", async () => {
  const framing = (title) => `${grabbingPage(title)}<iframe src="../pages/inner.html"></iframe>`;
  rig.write("grab", { "html/index.html": "<h1>Calm</h1>" });
  const { page, chat, view } = await openBesideChat("grab");
  const alerts = [];
  page.on("dialog", (dialog) => alerts.push(dialog.message()) && dialog.dismiss());
  await becomes(() => view.text("h1"), "Calm");
  await assertTypesThrough(page, chat, async () => {
    rig.write("grab", { "pages/inner.html": grabbingPage("Inner") });
    await edit(view, "grab", framing, "Grabbing");
    await afterLateAttempts(page, 2);
  });
  await edit(view, "grab", grabbingPage, "Alone");
  await assertTypesThrough(page, chat, async () => {
    await rig.api("variant_create", { slug: "grab", variant: "bold" });
    await becomes(() => mockup(page, '[data-slot-name="variant-bold"] iframe').text("h1"), "Alone");
    await afterLateAttempts(page, 2);
  });
  await openTab(page, "Pages");
  await assertTypesThrough(page, chat, async () => {
    rig.write("grab", { "html/index.html": grabbingPage("Small") });
    await becomes(() => mockup(page, ".at-thumbnail iframe >> nth=0").text("h1"), "Small");
    await afterLateAttempts(page, 4);
  });
  assert.deepEqual(alerts, []);
});

test("a fragment that names a field, and a dialog that closes late, leave the keyboard alone", async () => {
  const form = (title) => `${dialogPage(title)}<input id="email"><input id="phone">`;
  rig.write("late", { "html/index.html": '<a href="../pages/form.html#email">Go</a>', "pages/form.html": form("One") });
  const { page, chat, view } = await openBesideChat("late");
  await view.click("a");
  await becomes(() => view.text("h1"), "One");
  await assertTypesThrough(page, chat, async () => {
    rig.write("late", { "pages/form.html": form("Two") });
    await becomes(() => view.text("h1"), "Two");
    await view.run(() => Object.assign(location, { hash: "phone" }) && 0);
    await becomes(() => view.run(() => document.querySelectorAll("[inert]").length), 0);
  });
  await view.click("#ask");
  await becomes(() => view.run(() => box.open), true);
  await assertTypesThrough(page, chat, () => view.run(() => box.close()));
});

test("the user's own press lets the page move the focus, even if the page cancels the press", async () => {
  rig.write("press", {
    "html/index.html": '<p onmousedown="event.preventDefault(); field.focus()">Search</p><input id="field">',
  });
  const { page, chat, view } = await openBesideChat("press");
  await chat.click();
  await view.click("p");
  await becomes(() => view.run(() => document.hasFocus() && document.activeElement.id), "field");
  await page.keyboard.type("mine");
  assert.equal(await view.run(() => field.value), "mine");
});

test("a page in a tab of its own gets the focus that it asks for", async () => {
  rig.write("alone", { "html/index.html": '<input id="field"><script>field.focus()</script>' });
  const page = await rig.newPage();
  await page.goto((await rig.api("list", {})).designs[0].url);
  await becomes(() => mockup(page, null).run(() => document.hasFocus() && document.activeElement.id), "field");
});

test("a pin's note takes the keyboard when it is picked, and not when an edit moves its element", async () => {
  rig.write("pinned", { "html/index.html": "<!doctype html>\n<h1>Title</h1><p>Text</p>" });
  const { page, chat, view } = await openBesideChat("pinned");
  await button(page, "Select").click();
  await chat.click();
  await view.click("h1");
  await page.locator(".at-pin-note textarea:focus").waitFor();
  await assertTypesThrough(page, chat, async () => {
    rig.write("pinned", { "html/index.html": "<!doctype html>\n<main>\n<h1>Title</h1></main><p>Text</p>" });
    await page.locator(".at-pin-what").getByText("html/index.html:3").waitFor();
  });
});
