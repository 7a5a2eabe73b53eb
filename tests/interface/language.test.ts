import assert from "node:assert/strict";
import { test } from "node:test";
import { button, openTab, useRig } from "../support/studio.ts";

const rig = useRig();

test("in Chinese, errors, findings and version labels are Chinese", async () => {
  await rig.api("create", { slug: "chinese" });
  await rig.api("write", {
    slug: "chinese",
    path: "html/index.html",
    content: '<p style="color: #ccc">你好</p><img src="a.png"><input>',
  });
  await rig.api("page_create", { slug: "chinese", pageId: "cart", name: "购物车" });
  await rig.api("snapshot_restore", {
    slug: "chinese",
    snapshotId: (await rig.api("history", { slug: "chinese" })).snapshots[0].id,
    path: "html/index.html",
  });
  await rig.api("snapshot_undo", { slug: "chinese" });
  const page = await rig.openStudio("chinese", { locale: "zh-CN" });
  const assertChinese = async (selector, count) => {
    await page
      .locator(selector)
      .nth(count - 1)
      .waitFor();
    // Names of files, colours and attributes stay as they are, but never come three in a row.
    for (const text of await page.locator(selector).allTextContents())
      assert.ok(/[一-鿿]/.test(text) && !/[a-z]+ [a-z]+ [a-z]+/i.test(text), text);
  };
  await openTab(page, "历史");
  await assertChinese(".at-version [data-named]", 4);
  await openTab(page, "评审");
  await assertChinese(".at-findings button > span > span:nth-child(2)", 4);
  await button(page, "设计操作").click();
  await button(page, "新建设计").click();
  await page.getByRole("dialog").getByRole("textbox").fill("chinese");
  await page.keyboard.press("Enter");
  await assertChinese(".at-dialog .at-error", 1);
});
