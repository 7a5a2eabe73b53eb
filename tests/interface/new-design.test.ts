/** Where a new design can start from. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { faultsOf } from "../../scripts/lib/starters.ts";
import { startServer } from "../support/server.ts";
import { becomes, button, chooseFromMenu, mockup, useRig } from "../support/studio.ts";

const rig = useRig();

test("New design offers the starters, and a sidebar that is retyped once follows on every page", async () => {
  await rig.api("create", { slug: "first" });
  const page = await rig.openStudio("first");
  await chooseFromMenu(page, "Design actions", "New design");
  await page.getByRole("dialog").getByLabel("Name").fill("books");
  await page.getByRole("radio", { name: "App", exact: true }).check();
  await button(page.getByRole("dialog"), "Create").click();
  await becomes(() => mockup(page).text(".brand"), "Books");
  await mockup(page).click(".brand .clip", 2);
  await page.locator(".at-text-editor textarea").fill("Ledger");
  await page.keyboard.press("Enter");
  await becomes(() => mockup(page).text(".brand"), "Ledger");
  await mockup(page).click("nav a:last-child");
  await becomes(
    async () => [await mockup(page).text(".brand"), await mockup(page).text("[aria-current]")],
    ["Ledger", "Settings"],
  );

  await rig.api("page_create", { slug: "books", pageId: "clients" });
  assert.deepEqual(await faultsOf(rig, "books", { pageId: "clients" }), []);
  assert.doesNotMatch(rig.read("books/pages/clients.html"), /aria-current|<dialog/);
});

test("From my app copies no password and no hidden value", async (t) => {
  const { url } = await startServer(t, {
    "/": [
      "text/html",
      `<!doctype html><html lang="en"><title>App</title><meta name="csrf-token" content="SECRET"><h1>Account</h1><input value="Ann"><input type="hidden" value="SECRET">
      <input type="password" autocomplete="new-password" value="SECRET"><input hidden value="SECRET"><!-- SECRET --><script>document.querySelector("[type=password]").value = "SECRET"</script>`,
    ],
  });
  await rig.api("create", { slug: "first" });
  const page = await rig.openStudio("first");
  await chooseFromMenu(page, "Design actions", "New design");
  await page.getByRole("dialog").getByLabel("Name").fill("account");
  await page.getByRole("radio", { name: "From my app" }).check();
  await page.getByLabel("The page's address").fill(url);
  await button(page.getByRole("dialog"), "Create").click();
  await becomes(() => mockup(page).text("h1"), "Account");
  assert.match(rig.read("account/html/index.html"), /value="Ann"/);
  assert.doesNotMatch(rig.read("account/html/index.html") + (await rig.api("outline", { url })).text, /SECRET/);
});

test("From a phone takes a tree and its screenshot, and says when they do not belong together", async () => {
  const file = (name) => join(import.meta.dirname, "../fixtures/phone", name);
  await rig.api("create", { slug: "first" });
  const page = await rig.openStudio("first");
  await chooseFromMenu(page, "Design actions", "New design");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Name").fill("account");
  await page.getByRole("radio", { name: "From a phone" }).check();
  await page.getByLabel("UI tree").setInputFiles(file("account.xml"));
  await page.getByLabel("Screenshot", { exact: true }).setInputFiles(file("walks.jpg"));
  await button(dialog, "Create").click();
  await dialog.getByText("The screenshot does not fit the UI tree").waitFor();
  await page.getByLabel("Screenshot", { exact: true }).setInputFiles(file("account.png"));
  await button(dialog, "Create").click();
  await becomes(() => mockup(page).text("h1"), "Account");
});
