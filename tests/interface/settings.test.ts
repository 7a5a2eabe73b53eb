/** Each preference has the effect that its label promises. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { becomes, button, mockup, useRig } from "../support/studio.ts";

const rig = useRig({ shared: true });
const saved = async () => (await rig.api("config", {})).config;

async function openSettings() {
  rig.write("shop", { "html/index.html": "<h1>Shop</h1>" });
  const page = await rig.openStudio("shop");
  const open = () => button(page.locator(".at-bar"), "Settings").click();
  return { page, open, settings: page.locator(".at-settings") };
}

test("Escape keeps what was typed, and a browser that does not start is not saved", async () => {
  const { page, open, settings } = await openSettings();
  await open();
  await settings.getByRole("spinbutton").first().fill("1280");
  await page.keyboard.press("Escape");
  await becomes(async () => (await saved()).capture.width, 1280);
  assert.equal((await rig.api("snapshot", { slug: "shop" })).width, 1280);

  const browser = settings.getByRole("textbox", { name: "Browser" });
  await browser.fill("/no/such/browser");
  await browser.press("Enter");
  await settings.getByText("/no/such/browser, is not a program").waitFor();
  assert.equal((await saved()).browserPath, "");
  await browser.fill(process.env.CHROME_PATH);
  await browser.press("Enter");
  await becomes(async () => (await saved()).browserPath, process.env.CHROME_PATH);
});

test("a new default device takes over from one that was clicked, until the next click", async () => {
  const { page, open, settings } = await openSettings();
  const width = () => mockup(page).run(() => innerWidth);
  await page.getByRole("radio", { name: "Tablet" }).check();
  await becomes(width, 834);
  await open();
  await settings.getByRole("radio", { name: "Mobile" }).click();
  await becomes(width, 390);
  await page.keyboard.press("Escape");
  await page.locator(".at-preview").getByRole("radio", { name: "Tablet" }).check();
  await page.reload();
  await rig.enterStudio(page);
  await becomes(width, 834);
});
