import assert from "node:assert/strict";
import { test } from "node:test";
import { zh } from "../../scripts/lib/texts.ts";
import { ANALYSIS } from "../support/palate.ts";
import { becomes, button, noteRequests, openTab, sendMarker, useRig } from "../support/studio.ts";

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

const CHINESE_TEXTS = /texts-zh\.json/;

function chooseLanguage(page, language: string): Promise<void> {
  return page.evaluate((language) => {
    window.chosenLanguage = language;
    dispatchEvent(new Event("languagechange"));
  }, language);
}

test("Chinese is loaded once, when it is chosen, and the views change only when it is here", async () => {
  await rig.api("create", { slug: "shop" });
  const page = await rig.openStudio("shop");
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.doesNotMatch(loaded.join(), CHINESE_TEXTS);
  const firstTab = () => page.locator(".at-root").getByRole("tab").first().innerText();
  const [requests, arrival] = [noteRequests(page, CHINESE_TEXTS), Promise.withResolvers<void>()];
  await page.route(CHINESE_TEXTS, (route) => arrival.promise.then(() => route.continue()));

  await chooseLanguage(page, "zh");
  await sendMarker(page);
  assert.equal(await page.locator(".at-studio").getAttribute("lang"), "en");
  arrival.resolve();
  await becomes(firstTab, "预览");
  await chooseLanguage(page, "en");
  await becomes(firstTab, "Preview");
  await chooseLanguage(page, "zh");
  await becomes(firstTab, "预览");
  assert.equal(requests.length, 1);
});

test("a page that starts in Chinese draws nothing before its texts, and falls back to English without them", async () => {
  const page = await rig.newPage({ locale: "zh-CN" });
  const arrival = Promise.withResolvers<void>();
  await page.route(CHINESE_TEXTS, (route) => arrival.promise.then(() => route.abort()), { times: 1 });
  await Promise.all([page.waitForRequest(CHINESE_TEXTS), page.goto(rig.harness.url)]);
  await sendMarker(page);
  assert.equal(await button(page, "Palate").count(), 0);
  arrival.resolve();
  await button(page, "Palate").waitFor();
  await chooseLanguage(page, "zh");
  await button(page, zh.palate).waitFor();
});

test("Edit and Reword open Chinese words, and store as it was whatever the user leaves alone", async () => {
  await rig.api("palate_intake", ANALYSIS);
  const stored = async () => {
    const { principles, waiting } = await rig.api("palate_panel", { limit: 20 });
    const { examples } = await rig.api("palate_search", { query: "", retired: false, limit: 30 });
    return { principles, waiting, examples };
  };
  const before = await stored();
  const page = await rig.openHarness({ locale: "zh-CN" });
  await button(page, zh.palate).click();
  const [form, changes] = [page.locator(".at-editor"), noteRequests(page, /palate_(edit|reword)/)];
  const row = (text: string) => page.locator(".at-taste-rows li").filter({ hasText: text });
  async function save(): Promise<void> {
    await button(form, zh.save).click();
    await form.waitFor({ state: "detached" });
  }

  await button(page.locator('[data-kind="example"]'), zh["palate.reword"]).click();
  assert.match(await form.locator("textarea").inputValue(), /\n逐项观察：\n\[层级\/高\] The bike/);
  await save();
  await openTab(page, zh["palate.principles"]);
  await button(row("文字与其实际背景"), zh["palate.edit"]).click();
  assert.match(await form.locator("textarea").inputValue(), /^文字与其实际背景的对比度至少为 4.5:1/);
  await save();
  await sendMarker(page);
  assert.deepEqual([changes, await stored()], [[], before]);

  await button(row("文字与其实际背景"), zh["palate.edit"]).click();
  await form.getByRole("spinbutton").fill("7");
  await save();
  await row("文字与其实际背景的对比度至少为 7:1").waitFor();
  assert.equal((await stored()).principles.find(({ check }) => check?.value === 7).category, "contrast");

  await openTab(page, zh["palate.examples"]);
  await button(row("套用模板的落地页"), zh["palate.edit"]).click();
  await form.getByRole("textbox", { name: zh["palate.tags"] }).fill("自带，营销，首页");
  await save();
  const changed = (await stored()).examples.find(({ tags }) => tags.includes("首页"));
  const old = before.examples.find(({ id }) => id === changed.id);
  assert.deepEqual(
    [changed.ref, changed.reason, changed.tags],
    [old.ref, old.reason, ["starter", "marketing", "首页"]],
  );
});
