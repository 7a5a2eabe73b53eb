/** Walks through every view. With SCREENSHOTS set to a folder, it also saves a picture of each. */
import assert from "node:assert/strict";
import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { en, zh } from "../../scripts/lib/texts.ts";
import { clientFile, codeOf, siteData } from "../support/comments.ts";
import { ANALYSIS } from "../support/palate.ts";
import {
  assertAccessible,
  button,
  mockup,
  openTab,
  pickFiles,
  png,
  studioCall,
  useFreshHarness,
} from "../support/studio.ts";

const rig = useFreshHarness();

for (const [language, colorScheme, width] of [
  ["en", "light", 1440],
  ["zh", "dark", 1440],
  ["en", "dark", 390],
  ["zh", "light", 390],
]) {
  test(`${language}, ${colorScheme}, ${width} px: no serious axe violation, and nothing sticks out`, async () => {
    const text = { en, zh }[language];
    const slug = `spoke-${language}-${colorScheme}`;
    rig.addExample(slug);
    rig.write(slug, {
      "assets/images/门店 照片.png": png(640, 360, [31, 92, 69]),
      "assets/images/logo.png": png(96, 96, [224, 180, 90]),
    });
    const page = await rig.openStudio(slug, { colorScheme, locale: language });
    await page.setViewportSize({ width, height: width > 500 ? 900 : 844 });

    async function check(view) {
      if (process.env.SCREENSHOTS)
        await sleep(1500).then(() =>
          page.screenshot({ path: join(process.env.SCREENSHOTS, `${view}-${language}-${colorScheme}-${width}.png`) }),
        );
      await assertAccessible(page);
      const sticksOut = (elements) =>
        elements.filter((element) => element.scrollWidth > element.clientWidth + 1).map(({ className }) => className);
      assert.deepEqual(
        await page.locator(".at-root, .at-bar, .at-toolbar, .at-scroll").evaluateAll(sticksOut),
        [],
        view,
      );
    }

    if (width < 500) await page.locator(".at-preview").getByRole("radio", { name: text["device.mobile"] }).check();
    await button(page, text.select).click();
    await mockup(page).click("h1");
    await page
      .getByRole("textbox", { name: text["pin.note"] })
      .fill({ en: "Greet the mechanic instead", zh: "改成对技师的问候" }[language]);
    await check("pin");
    await page.keyboard.press("Escape");
    await button(page, text.select).click();

    const content = rig
      .read(`${slug}/html/index.html`)
      .replace("Saturday at the workshop", "Good afternoon")
      .replace("</head>", '<link rel="stylesheet" href="https://fonts.example/css?family=Fraunces"></head>');
    const reply = { en: "The heading now greets whoever is at the counter.", zh: "标题已改为对当班技师的问候。" }[
      language
    ];
    await rig.turn(
      { en: "Greet the mechanic", zh: "问候技师" }[language],
      studioCall("write", { slug, path: "html/index.html", content }),
      reply,
    );
    await page.getByText(text["turn.undo"]).waitFor();
    await check("turn");
    await button(page.locator(".at-turn"), text.dismiss).click();
    await button(page, text.local).click();
    await page.getByRole("checkbox").waitFor();
    await check("local");
    await page.keyboard.press("Escape");

    const site = (await rig.api("export_site", { slug })).path;
    const heading = Number(/<h1 data-atelier=\\"(\d+)/.exec(JSON.stringify(siteData(site).pages[0].bundle.html))[1]);
    const wishes = { en: ["Could it name the shop?", "Drop this"], zh: ["可以加上店名吗？", "去掉这个"] }[language];
    const comments = clientFile(site, "Ana", [
      [wishes[0], heading],
      [wishes[1], 99_999],
    ]);
    await rig.api("comments_import", { slug, content: codeOf(comments) });

    for (const [tab, ready] of [
      ["pages", ".at-artboard"],
      ["styles", ".at-looks iframe"],
      ["review", ".at-findings li"],
      ["comments", ".at-comment"],
      ["agent", ".at-composer"],
      ["upload", ".at-drop-zone"],
      ["assets", ".at-asset"],
      ["history", ".at-version"],
    ]) {
      await openTab(page, text[`tab.${tab}`]);
      await page.locator(ready).first().waitFor({ timeout: 120_000 });
      if (tab === "assets") await page.getByRole("button", { name: /^门店/ }).click();
      if (tab === "history") await page.getByRole("radio", { name: text["history.compare"] }).check();
      await check(tab);
    }
    await page.getByRole("radio", { name: text["history.source"] }).check();
    await page.locator(".at-hunks").waitFor();
    await check("diff");

    await openTab(page, text["tab.styles"]);
    await page.locator('[data-style="glassmorphism"] > button').click();
    await check("tour");
    await page.keyboard.press("Escape");
    await openTab(page, text["tab.styles"]);
    await page.getByRole("radio", { name: text["styles.tokens"] }).click();
    await page.locator(".at-token").first().waitFor();
    await check("tokens");
    await button(page, text["tokens.files"]).click();
    const buffer = Buffer.from(":root { --canvas: #fbf8f3; --ink: #1c1a17; --brand: #b8422e; --odd: var(--gone) }");
    await pickFiles(page, button(page, text["tokens.import"]), { name: "team.css", mimeType: "text/css", buffer });
    await page.getByRole("dialog").locator("iframe").waitFor();
    await check("import");
    await page.keyboard.press("Escape");
    for (const radius of ["9px", "6px", "3px"]) await rig.api("tokens_set", { slug, values: { "--radius": radius } });
    await page.getByRole("radio", { name: text["styles.brands"] }).click();
    await button(page, text["brand.new"]).click();
    await check("brand");
    await page.keyboard.press("Escape");

    const styles = ["brutalism", "neumorphism"].map((id) => [id, id]);
    await rig.api("variant_styles", { slug, styles });
    await openTab(page, text["tab.preview"]);
    await button(page, text["variants.keep"]).first().waitFor();
    await check("variants");
    await button(page, text["variants.discard"]).click();

    await button(page, text.freeze).click();
    await button(page, text["freeze.go"]).and(page.locator(":enabled")).waitFor();
    await check("freeze");
    await button(page, text["freeze.go"]).click();
    await page.locator(".at-handoff").waitFor({ timeout: 180_000 });
    cpSync(rig.path(slug), join(rig.folder, "built"), { recursive: true });
    appendFileSync(join(rig.folder, "built/css/style.css"), ".card { border-radius: 0 } h1 { font-size: 28px }");
    await rig.api("verify", { slug, sourcePath: "built/html/index.html", device: width > 500 ? "desktop" : "mobile" });
    await page.locator(".at-likeness img").first().waitFor();
    await check("handoff");

    await button(page, text.designs).click();
    await page.locator(".at-cards").waitFor();
    await check("library");
    await page.keyboard.press("Escape");
    await button(page.locator(".at-bar"), text.settings).click();
    await page.locator(".at-setting").first().waitFor();
    await check("preferences");
    await button(page, text["clean.look"]).click();
    await page.locator(".at-clutter").waitFor();
    await check("cleaning");
    await button(page, text.cancel).click();
    await page.getByRole("tab", { name: text["library.all"] }).click();
    await page.locator(".at-rows").waitFor();
    await check("designs");
    await page.keyboard.press("Escape");

    await rig.api("palate_intake", ANALYSIS);
    const { review_id, principle_ids } = await rig.api("palate_review", { subject: "A dashboard of equal KPI cards" });
    await rig.api("palate_feedback", {
      review_id,
      outcome: "mixed",
      accepted_principles: principle_ids.slice(0, 2),
      rejected_principles: principle_ids.slice(-1),
    });
    await rig.api("palate_review", { subject: "A dark table of invoices" });
    await button(page, text.palate).click();
    for (const tab of ["candidates", "principles", "examples", "packs", "reviews"]) {
      await page
        .locator(".at-floating")
        .getByRole("tab", { name: text[`palate.${tab}`] })
        .click();
      if (tab === "reviews") await button(page, text["palate.rate"]).first().click();
      await page.locator(".at-card, .at-taste-rows li").first().waitFor();
      await check(`palate-${tab}`);
    }
    await openTab(page, text["palate.candidates"]);
    await page.locator(".at-exhibit img").first().waitFor({ timeout: 120_000 });
    await page.locator(".at-backtest").scrollIntoViewIfNeeded();
    await check("habit");
    await button(page.getByRole("region", { name: text.habit }), text["palate.reword"]).click();
    await check("check-editor");
    await button(page, text.cancel).last().click();
    await button(page.locator(".at-floating"), text.close).first().focus();
    await page.keyboard.press("Escape");

    await page.evaluate(() =>
      dispatchEvent(new CustomEvent("preset-inspector:open", { detail: { preset: "cordis" } })),
    );
    for (const face of ["model", "cost", "compare", "layers", "tree"]) {
      await page.getByRole("tab", { name: text[`face.${face}`] }).click();
      await page.locator(".at-face .at-list").first().waitFor();
      if (face === "tree") await page.locator('[data-row$="persona"] .at-head').click();
      await check(`inspector-${face}`);
    }
  });
}
