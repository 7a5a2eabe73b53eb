import { test } from "node:test";
import { becomes, button, mockup, useRig } from "../support/studio.ts";

const rig = useRig();

test("a new default device takes over from one that was clicked, until the next click", async () => {
  rig.write("shop", { "html/index.html": "<h1>Shop</h1>" });
  const page = await rig.openStudio("shop");
  const width = () => mockup(page).run(() => innerWidth);
  await page.getByRole("radio", { name: "Tablet" }).check();
  await becomes(width, 834);
  await button(page.locator(".at-bar"), "Settings").click();
  await page.locator(".at-settings").getByRole("radio", { name: "Mobile" }).click();
  await becomes(width, 390);
  await page.keyboard.press("Escape");
  await page.locator(".at-preview").getByRole("radio", { name: "Tablet" }).check();
  await page.reload();
  await rig.enterStudio(page);
  await becomes(width, 834);
});
