/** A morning's work in Chinese shows no English but names and code. SCREENSHOTS names a folder for its pictures. */
import assert from "node:assert/strict";
import { appendFileSync, cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { zh } from "../../scripts/lib/texts.ts";
import { clientFile, codeOf, siteData } from "../support/comments.ts";
import { englishOn, englishWordsIn } from "../support/english.ts";
import { ANALYSIS } from "../support/palate.ts";
import {
  button,
  chooseFromMenu,
  eventually,
  mockup,
  openTab,
  pickFiles,
  png,
  studioCall,
  useHarness,
} from "../support/studio.ts";

const rig = useHarness();
const slug = "shop";
const PATIENT = { timeout: 180_000 };

const PAGE = `<!doctype html><html lang="zh-CN"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>茶铺</title><link rel="stylesheet" href="../css/token.css"><link rel="stylesheet" href="../css/style.css">
<h1>今日新茶</h1>
<p style="color: #ccc">明前龙井，每天限量。</p><img src="../assets/没有.png"><input><a href="无.html">更多</a>
<button style="border-radius: var(--radius)">购买</button></html>`;

const CHINESE_ANALYSIS = {
  ...ANALYSIS,
  subject: "货运自行车的落地页",
  summary: "一个产品，大图展示。",
  tags: ["落地页"],
  observations: ANALYSIS.observations.map((observation) => ({ ...observation, finding: "车占了首屏的三分之二。" })),
  proposed_principles: [{ principle: "先展示产品。", evidence: "首屏就是车。", category: "imagery" }],
  comparisons: [{ ...ANALYSIS.comparisons[0], evidence: "每屏一个主题。" }],
};

/** As release 0.2.0 exports one. */
const COLLEAGUES_PALATE = JSON.stringify({
  format: "dsh-atelier-palate",
  version: 1,
  principles: [
    {
      principle: "留白要多。",
      category: "spacing",
      evidence: "Accepted in 2 reviews and rejected in 1, in the palate that it came from.",
    },
  ],
  examples: [
    {
      ref: "茶铺首页",
      verdict: "good",
      reason: "安静。\nStructured observations:\n[color/high] 只有一种绿色。",
      tags: ["marketing"],
    },
  ],
  retired: [],
});

/** Collects the English of each view, so that one run names all of it. */
async function startWalk(t) {
  await rig.turn(
    "做一个茶铺的页面",
    studioCall("create", { slug }),
    studioCall("write", { slug, path: "html/index.html", content: PAGE }),
    "做好了。",
  );
  const page = await rig.openStudio(slug, { locale: "zh-CN" });
  const found = new Map<string, string>();
  t.after(() =>
    assert.deepEqual(
      [...found].map(([text, view]) => `${view}: ${text}`),
      [],
    ),
  );
  async function look(view: string, ready?: string, { names = [], except = "" } = {}): Promise<void> {
    if (ready) await page.locator(ready).first().waitFor(PATIENT);
    for (const text of await englishOn(page, { names: [slug, "none", ...names], except }))
      found.set(text, found.get(text) ?? view);
    if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `chinese-${view}.png`) });
  }
  async function lookAtError(view: string, expected: RegExp): Promise<void> {
    const error = page.locator(".at-toast[data-error=true]").last();
    await eventually(async () => assert.match(await error.innerText(), expected));
    await look(view);
    await button(error, zh.dismiss).click();
  }
  return { page, look, lookAtError };
}

const file = (name: string, text: string) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

/** Presses what sends a request. The model must get `details` with the words that the chat shows. */
async function assertSends(press: () => Promise<unknown>, words: RegExp, details: RegExp): Promise<void> {
  rig.model.script("好的。");
  const ended = rig.nextTurn();
  await press();
  await ended;
  const { messages } = rig.model.requests.at(-1);
  const told = messages.slice(messages.findLastIndex(({ role }) => role === "assistant") + 1);
  const text = told.map(({ content }) => content).join("\n");
  assert.match(text, words);
  assert.match(text, details);
}

async function chatOf(page: Page): Promise<string> {
  await page.getByRole("tab", { name: "对话", exact: true }).click();
  await page.getByText("做一个茶铺的页面").last().waitFor();
  return page.locator("body").innerText();
}

test("the search for English finds sentences, single words and parameters, and passes names and code", () => {
  assert.deepEqual(englishWordsIn("options.baseUrl 必须是 an URL"), ["options", "baseUrl", "an"]);
  assert.deepEqual(englishWordsIn("#starter Home shopping", ["shop"]), ["starter", "Home", "shopping"]);
  assert.deepEqual(englishWordsIn("shop 的 css/style.css:3 中，--radius 是 12 px", ["shop"]), []);
});

test("the preview, its buttons for the agent, the review and a client's comments", async (t) => {
  const { page, look } = await startWalk(t);
  await look("preview", ".at-problems");
  await page.locator(".at-problems summary").click();
  await look("problems");
  await assertSends(() => button(page, zh["problems.fix"]).click(), /修复 html\/index.html 中无法加载/, /没有\.png/);

  await button(page, zh.select).click();
  await mockup(page).click("h1");
  await page.getByRole("textbox", { name: zh["pin.note"] }).fill("标题再大一点");
  // The fields of the panel hold CSS values.
  await look("pin", ".at-root input[value=transparent]", { names: ["rgb", "rgba", "transparent", "start"] });
  await assertSends(() => page.keyboard.press("Enter"), /标题再大一点/, /html\/index.html:3, on desktop/);

  await button(page, zh["variants.try"]).click();
  await page.getByRole("dialog").getByRole("textbox").fill("更安静");
  await look("alternatives");
  await assertSends(() => button(page, zh["variants.ask"]).click(), /尝试 3 个备选方案：更安静/, /variant_create/);

  await openTab(page, zh["tab.review"]);
  await look("review", ".at-findings li");
  const fix = page.locator(".at-side").getByRole("button", { name: /^让智能体修复/ });
  await assertSends(() => fix.click(), /修复 html\/index.html 中的 \d+ 个问题/, /"rule":"image-alt"/);

  await openTab(page, zh["tab.comments"]);
  await look("no-comments", ".at-empty");
  const site = (await rig.api("export_site", { slug })).path;
  const heading = Number(/<h1 data-atelier=\\"(\d+)/.exec(JSON.stringify(siteData(site).pages[0].bundle.html))[1]);
  const comments = clientFile(site, "安娜", [
    ["可以加上店名吗？", heading],
    ["去掉这个", 99_999],
  ]);
  await rig.api("comments_import", { slug, content: codeOf(comments) });
  await look("comments", ".at-comment");
  const send = page.locator(".at-side footer").getByRole("button").last();
  await assertSends(() => send.click(), /处理客户的评论：#1/, /The client wrote: .*可以加上店名吗/);

  rig.model.script("改好了。");
  await button(page, zh["pin.designAgent"]).click();
  await page.locator(".at-chat").getByText("改好了。").waitFor();
  assert.match(JSON.stringify(rig.model.requests.at(-1).messages), /The client wrote: .*可以加上店名吗/);
  assert.equal(await page.locator('.at-chat [data-role="operator"]').innerText(), "处理客户的评论：#1");
  await look("agent");

  const chat = await chatOf(page);
  await look("chat", ".at-turn-card");
  for (const words of ["标题再大一点", "尝试 3 个备选方案：更安静", "处理客户的评论：#1"])
    assert.ok(chat.split("\n").includes(words), chat);
  assert.doesNotMatch(chat, /[a-z]+ [a-z]+ [a-z]+|可以加上店名吗/i);
});

test("pages, styles, assets, history, the handoff, the designs and the settings", async (t) => {
  const { page, look, lookAtError } = await startWalk(t);
  rig.write(slug, { "assets/images/门店.png": png(64, 36, [31, 92, 69]) });
  await rig.api("page_create", { slug, pageId: "cart", name: "购物车" });
  await openTab(page, zh["tab.pages"]);
  await look("pages", ".at-artboard");
  assert.equal(JSON.parse(rig.read(`${slug}/_studio/pages.json`)).pages[0].name, "Home");

  await openTab(page, zh["tab.styles"]);
  await look("styles", ".at-looks iframe");
  await page.locator('[data-style="glassmorphism"] > button').click();
  await look("tour");
  await page.keyboard.press("Escape");
  await openTab(page, zh["tab.styles"]);
  await page.getByRole("radio", { name: zh["styles.tokens"] }).click();
  await look("tokens", ".at-token");
  for (const [given, expected] of [
    [file("team.json", '{"color": {"ink": "#111",}'), /第 1 行第 \d+ 列有语法错误/],
    [file("DESIGN.md", "---\ncolors: [a\n---\n"), /YAML 在第 \d+ 行附近有误/],
  ] as const) {
    await button(page, zh["tokens.files"]).click();
    await pickFiles(page, button(page, zh["tokens.import"]), given);
    await lookAtError(`import-${given.name}`, expected);
  }
  await button(page, zh["tokens.files"]).click();
  await pickFiles(
    page,
    button(page, zh["tokens.import"]),
    file("team.css", ":root { --ink: #1c1a17; --odd: var(--gone) }"),
  );
  await look("import", "dialog iframe");
  await page.keyboard.press("Escape");
  await page.getByRole("radio", { name: zh["styles.brands"] }).click();
  await button(page, zh["brand.new"]).click();
  await look("brand");
  await page.keyboard.press("Escape");

  await openTab(page, zh["tab.upload"]);
  await look("upload", ".at-drop-zone");
  await openTab(page, zh["tab.assets"]);
  await page.getByRole("button", { name: /^门店/ }).click();
  await look("assets");
  await openTab(page, zh["tab.history"]);
  await look("history", ".at-version");

  await button(page, zh.freeze).click();
  await button(page, zh["freeze.go"]).and(page.locator(":enabled")).waitFor();
  await look("freeze");
  await button(page, zh["freeze.go"]).click();
  await look("frozen", ".at-handoff");
  cpSync(rig.path(slug), join(rig.folder, "built"), { recursive: true });
  appendFileSync(join(rig.folder, "built/css/style.css"), "h1 { font-size: 20px; color: #c00 }");
  await rig.api("verify", { slug, sourcePath: "built/html/index.html", device: "desktop" });
  await look("handoff", ".at-likeness img");

  await button(page, zh.designs).click();
  await look("library", ".at-cards");
  await page.keyboard.press("Escape");
  await chooseFromMenu(page, zh["design.menu"], zh["design.new"]);
  await page.getByRole("dialog").getByRole("textbox").fill(slug);
  await page.keyboard.press("Enter");
  await look("new-design", ".at-dialog .at-error");
  await page.keyboard.press("Escape");

  await button(page.locator(".at-bar"), zh.settings).click();
  await look("settings", ".at-setting");
  for (const [label, typed, expected] of [
    [zh["pref.baseUrl"], "随便", /^“接口地址”必须是以 http/],
    [zh["pref.models"], "", /^“视觉模型”必须列出名称/],
  ] as const) {
    await page.getByRole("textbox", { name: label }).fill(typed);
    await page.keyboard.press("Enter");
    await lookAtError("settings-error", expected);
  }
  await button(page, zh["clean.look"]).click();
  await look("cleaning", ".at-clutter");
  await button(page, zh.cancel).click();
  await page.getByRole("tab", { name: zh["library.all"] }).click();
  await look("designs", ".at-rows");
});

test("the agent's question for the user is in Chinese, and so is the answer that it takes", async (t) => {
  const { page } = await startWalk(t);
  const sourcePath = join(rig.scratch, "门店.png");
  writeFileSync(sourcePath, png(8, 8, [31, 92, 69]));
  await chatOf(page);
  const ended = rig.turn("用这张照片", studioCall("asset_import", { slug, sourcePath }));
  await page.getByText("在此工作区之外。要把它复制到设计 shop 中吗？").filter({ visible: true }).first().waitFor();
  await page.getByText("不允许", { exact: true }).waitFor();
  await page.getByRole("radio", { name: "复制" }).click();
  await button(page, "提交").click();
  assert.match((await ended)[0], /assets\/images\/门店.png/);
});

test("the palate and the inspector", async (t) => {
  const { page, look, lookAtError } = await startWalk(t);
  const panel = page.locator(".at-floating");
  const show = (tab: string): Promise<void> => panel.getByRole("tab", { name: zh[`palate.${tab}`] }).click();
  await button(page, zh.palate).click();
  await look("palate-new", ".at-floating .at-card");

  await rig.api("palate_intake", CHINESE_ANALYSIS);
  await look("candidates", ".at-comparison");
  await button(panel.locator('[data-kind="example"]'), zh["palate.reword"]).click();
  await look("reword", ".at-editor");
  await button(panel, zh.save).click();
  await panel.getByRole("button", { name: /^全部接受/ }).click();
  await panel.locator(".at-decided summary").click();
  await look("decided");

  for (const radius of ["9px", "6px", "3px"]) await rig.api("tokens_set", { slug, values: { "--radius": radius } });
  await look("habit", ".at-exhibit img");
  await button(panel, zh["palate.reword"]).first().click();
  await look("reword-habit", ".at-editor");
  await button(panel.locator(".at-editor > footer"), zh.cancel).click();

  await show("packs");
  await look("packs", ".at-floating .at-card");
  await button(panel, zh["palate.apply"]).first().click();
  await panel.locator('[data-word="applied"]').waitFor();
  for (const tab of ["principles", "examples"]) {
    await show(tab);
    await look(tab, ".at-taste-rows li");
    for (const row of [panel.locator(".at-taste-rows li").first(), panel.locator(".at-taste-rows li").last()]) {
      await button(row, zh["palate.edit"]).click();
      await look(`edit-${tab}`, ".at-editor");
      await row.locator("textarea").fill("长".repeat(50_000));
      await button(row, zh.save).click();
      await lookAtError(`edit-${tab}-error`, /^“.+”超过/);
      await button(row.locator(".at-editor > footer"), zh.cancel).click();
    }
  }

  await rig.api("palate_review", { subject: "一排相同卡片组成的仪表盘", slug });
  await show("reviews");
  await button(panel, zh["palate.rate"]).first().click();
  await look("reviews", ".at-ratings");

  const importFile = async (given): Promise<void> => {
    await button(panel, zh["palate.share"]).click();
    await pickFiles(page, button(page, zh["palate.import"]), given);
  };
  await importFile(file("palate.json", '{"principles": ['));
  await lookAtError("palate-import-error", /内容不完整/);
  await importFile(file("palate.json", COLLEAGUES_PALATE));
  await panel.getByText("留白要多。").waitFor();
  await look("imported");
  await button(panel, zh.close).first().click();

  await page.evaluate(() =>
    dispatchEvent(new CustomEvent("preset-inspector:open", { detail: { preset: "standard" } })),
  );
  const names = `web standard ptc minimal cordis plan:policy tool:subagent_fork:depth tool:subagent:depth
    tool:subagent_fork mcp-resource-servers deployment:persona-suffix`.split(/\s+/);
  for (const face of ["model", "cost", "compare", "layers", "tree"]) {
    await page.getByRole("tab", { name: zh[`face.${face}`] }).click();
    // The prompts, and the names of plugins, tools and settings in each row, are the harness's own.
    await look(`inspector-${face}`, ".at-face .at-list", { except: ".at-exact, .at-head > :not(.at-badge)", names });
  }
});
