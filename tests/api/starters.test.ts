import assert from "node:assert/strict";
import { test } from "node:test";
import { faultsOf, STARTERS } from "../../scripts/lib/starters.ts";
import { becomes, button, chooseFromMenu, mockup, studioCall, useRig } from "../support/studio.ts";

const rig = useRig({ shared: true });

for (const starter of STARTERS) {
  test(`the ${starter} starter passes the audit in every state and scheme, in Chinese, and in unlike styles`, async () => {
    const [english] = await rig.turn("Start", studioCall("create", { slug: starter, starter }));
    assert.match(english, /`tag` \(add `ok`/);
    assert.deepEqual(await faultsOf(rig, starter, { all: true }), []);
    await rig.turn("做一个", studioCall("create", { slug: `${starter}-zh`, starter }));
    assert.match(rig.read(`${starter}-zh/html/index.html`), /lang="zh-CN"/);
    assert.deepEqual(await faultsOf(rig, `${starter}-zh`, { pageId: "index" }), []);
    for (const styleId of ["brutalism", "pixel-art"]) {
      await rig.api("style_apply", { slug: starter, styleId });
      assert.deepEqual(await faultsOf(rig, starter, { pageId: "index" }), [], styleId);
    }
    const { metrics } = await rig.api("audit", { slug: starter, fixes: false, device: "mobile" });
    assert.ok(metrics.fontFamilies.some(({ value }) => value === "Pixelify Sans"));
  });
}

test("New design offers the starters, and a sidebar that is retyped once follows on every page", async () => {
  const page = await rig.openStudio("app");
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

test("icon search understands a plain word and Chinese", async () => {
  const { suggestions } = await rig.api("asset_icons", { slug: "app", names: ["cart", "购物车", "设置图标", "alarm"] });
  assert.deepEqual(
    ["cart", "购物车", "设置图标", "alarm"].map((word) => suggestions[word][0]),
    ["shopping-cart", "shopping-cart", "settings", "alarm-plus"],
  );
});
