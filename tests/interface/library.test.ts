import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { becomes, button, chooseFromMenu, eventually, mockup, openTab, useRig } from "../support/studio.ts";

const rig = useRig();

test("a first design is made from the empty studio, and its pages are added, copied, renamed and deleted", async () => {
  const page = await rig.openStudio();
  await button(page, "New design").click();
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("Café Shop");
  await page.keyboard.press("Enter");
  await becomes(() => mockup(page).text(".bar strong"), "Cafe Shop");

  await openTab(page, "Pages");
  await button(page, "New page").click();
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("购物车");
  await page.keyboard.press("Enter");
  await chooseFromMenu(page, "Actions for Home", "Duplicate");
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("Second home");
  await page.keyboard.press("Enter");
  const names = () => page.locator(".at-artboard strong").allTextContents();
  await becomes(names, ["Home", "购物车", "Second home"]);

  const thumbnail = mockup(page, ".at-artboard:nth-child(3) iframe");
  await becomes(() => thumbnail.text(".bar strong"), "Cafe Shop");
  rig.write("cafe-shop", { "pages/second-home.html": "<h1>Live</h1>" });
  await becomes(() => thumbnail.text("h1"), "Live");

  await chooseFromMenu(page, "Actions for 购物车", "Rename");
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("Cart");
  await page.keyboard.press("Enter");
  await chooseFromMenu(page, "Actions for Cart", "Delete");
  await becomes(names, ["Home", "Second home"]);
  await button(page, "Undo").click();
  await becomes(names, ["Home", "Cart", "Second home"]);
  await button(page, "Open Second home").click();
  await becomes(() => mockup(page).text("h1"), "Live");

  const saved = page.waitForEvent("download");
  await chooseFromMenu(page, "Design actions", "Export page as one file");
  assert.match(readFileSync(await (await saved).path(), "utf8"), /<h1>Live<\/h1>/);
});

test("Designs opens the library and the studio with no conversation, and tells namesakes apart", async () => {
  rig.write("twin", { "html/index.html": "<h1>First</h1>" });
  await rig.converse("second");
  rig.write("twin", { "html/index.html": '<h1 style="width: fit-content">Second</h1>' });
  const page = await rig.openHarness();
  await button(page, "Designs").click();
  await page
    .getByRole("region", { name: /second\/design-studio/ })
    .getByTitle("Open twin")
    .click();
  await becomes(() => mockup(page).text("h1"), "Second");

  await button(page, "Select").click();
  await mockup(page).click("h1");
  await page.getByRole("textbox", { name: "What should change?" }).fill("Bigger");
  await page.keyboard.press("Enter");
  await eventually(() => assert.match(rig.read("twin/EDIT_REQUEST.md"), /Bigger/));

  await button(page, "All designs").click();
  await page
    .getByRole("region", { name: /工作 shop/ })
    .getByTitle("Open twin")
    .click();
  await becomes(() => mockup(page).text("h1"), "First");
  await button(page, "Close").click();
  await becomes(() => page.evaluate(() => document.activeElement.textContent), "Designs");
});

test("Settings has the preferences, starting from the original's, and all designs with their trash", async () => {
  const legacy = join(rig.scratch, "launch/temp_design_folder");
  for (const folder of ["_studio", "old-one/html"]) mkdirSync(join(legacy, folder), { recursive: true });
  writeFileSync(join(legacy, "_studio/config.json"), '{"autoDeleteWithSession":true,"reviewStyle":"lenient"}');
  writeFileSync(join(legacy, "old-one/html/index.html"), "<h1>Old</h1>");
  rig.addExample("spare");
  rig.addExample("done");
  rig.write("_studio", { "freeze/done.json": '{"frozen":true}' });

  const page = await rig.openHarness();
  await rig.enterStudio(page);
  await button(page.locator(".at-bar"), "Settings").click();
  const settings = page.locator(".at-settings");
  await settings.getByRole("switch", { name: "Clean up legacy designs", checked: true }).waitFor();
  await settings.getByRole("radio", { name: "Mobile" }).click();
  await settings.getByText("Saved").waitFor();
  const { preview, reviewStyle } = JSON.parse(readFileSync(join(rig.home, "atelier/config.json"), "utf8"));
  assert.deepEqual([preview.device, reviewStyle], ["mobile", "lenient"]);
  await becomes(() => mockup(page).run(() => innerWidth), 390);

  await settings.getByRole("tab", { name: "All designs" }).click();
  const listed = () => settings.locator(".at-rows strong").allTextContents();
  await settings.getByText("Legacy").waitFor();
  await settings.getByRole("radio", { name: "Frozen 1" }).check();
  await becomes(listed, ["done"]);
  await settings.getByRole("radio", { name: /^All/ }).check();
  await settings.getByRole("searchbox").fill("spa");
  await becomes(listed, ["spare"]);

  const saved = page.waitForEvent("download");
  await chooseFromMenu(settings, "Actions for spare", "Download zip");
  assert.deepEqual(readFileSync(await (await saved).path()), readFileSync(rig.path("_zips/spare.zip")));
  await settings.getByText(/^Zip: Today/).waitFor();

  await chooseFromMenu(settings, "Actions for spare", "Delete design");
  await button(settings, "Cancel").click();
  assert.ok(existsSync(rig.path("spare")));
  await chooseFromMenu(settings, "Actions for spare", "Delete design");
  await button(settings, "Delete").click();
  await settings.getByRole("radio", { name: "Trash 1" }).check();
  assert.ok(!existsSync(rig.path("spare")));
  await button(settings, "Restore").click();
  await settings.getByRole("radio", { name: /^All/ }).check();
  await chooseFromMenu(settings, "Actions for spare", "Preview");
  await becomes(
    () => mockup(page, '.at-overlay [data-slot-name="main"] iframe').text("h1"),
    "Saturday at the workshop",
  );
});

test("the trash is sized up, and is removed only when asked", async () => {
  await rig.converse("tidy");
  for (const slug of ["kept", "binned"]) rig.write(slug, { "html/index.html": " ".repeat(1 << 20) });
  await rig.api("delete", { slug: "binned" });
  const trash = () => readdirSync(rig.path("_studio/trash")).length;
  const page = await rig.openStudio();
  await button(page.locator(".at-bar"), "Settings").click();
  await button(page, "Review…").click();
  const dialog = page.getByRole("dialog", { name: "Free up space" });
  await dialog.getByText("0 deleted designs").waitFor();
  await dialog.getByRole("radio", { name: "All trash" }).check();
  await dialog.getByText("1 deleted design", { exact: true }).waitFor();
  await dialog.getByRole("listitem").filter({ hasText: "binned · tidy" }).waitFor();
  assert.notEqual(trash(), 0);
  await dialog.getByRole("button", { name: /^Remove \d.* MB$/ }).click();
  await page.getByText(/^Freed .* MB/).waitFor();
  assert.deepEqual([trash(), rig.read("kept/html/index.html").length], [0, 1 << 20]);
});

test("the Designs panel makes a design in a chosen workspace, and restores a namesake under a new name", async () => {
  await rig.converse("chosen");
  const page = await rig.openHarness();
  await button(page, "Designs").click();
  await button(page, "New design").click();
  await page.getByRole("combobox", { name: "Workspace" }).selectOption({ label: "chosen" });
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("Twice");
  await button(page, "Create").click();
  await mockup(page).locator("h1").waitFor();
  assert.ok(existsSync(rig.path("twice/html/index.html")));

  // With no design left, the studio would go back to the library by itself.
  await rig.api("create", { slug: "another" });
  await rig.api("page_create", { slug: "twice", pageId: "cart" });
  await rig.api("delete", { slug: "twice" });
  await rig.api("create", { slug: "twice" });
  await button(page, "All designs").click();
  await page.getByRole("radio", { name: /^Trash/ }).check();
  const row = page.getByRole("listitem").filter({ hasText: "2 pages · 2 versions · Last change: Added the page Cart" });
  await button(row, "Restore").click();
  await page.getByText("Another design is now named twice.").waitFor();
  await page.keyboard.press("Enter");
  await becomes(() => existsSync(rig.path("twice-restored/pages/cart.html")), true);
});
