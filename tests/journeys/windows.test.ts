import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { button, eventually, mockup, openTab, useRig } from "../support/studio.ts";

const rig = useRig({ shared: true });

test("five windows of one browser all stay live, and all recover once an endless loop is fixed", async () => {
  const write = (html) => rig.write("five", { "html/index.html": html });
  write("<h1>One</h1>");
  const context = await rig.newContext();
  const windows = [];
  for (let count = 0; count < 5; count++) {
    const page = await context.newPage();
    await page.goto(rig.harness.url);
    await rig.enterStudio(page);
    windows.push(page);
  }
  const allShow = async (text) => {
    for (const page of windows) await eventually(async () => assert.equal(await mockup(page).text("h1"), text), 40_000);
  };
  await allShow("One");
  write("<h1>Two</h1>");
  await allShow("Two");

  write("<h1>Stuck</h1><script>for (;;);</script>");
  await sleep(3000);
  write("<h1>Fixed</h1>");
  await allShow("Fixed");

  await windows.shift().close();
  write("<h1>Without the first</h1>");
  await allShow("Without the first");
});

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
