import assert from "node:assert/strict";
import { test } from "node:test";
import { startServer } from "../support/server.ts";
import { becomes, button, chooseFromMenu, eventually, mockup, openTab, pickFiles, useRig } from "../support/studio.ts";

const rig = useRig();
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const pictured = (place) => place.frameLocator(".at-thumbnail iframe").frameLocator("iframe.current");
const fill = (element) => element.evaluate((own) => getComputedStyle(own).backgroundColor);
const SYSTEM = `:where(html) { --ui-canvas: #fbf8f3; --ui-ink: #221f1a; --ui-brand-600: #b8422e; --ui-teal: #0b6e6e; --ui-lost: var(--elsewhere) }
[data-theme=dark] { --ui-canvas: #17130e; --ui-ink: #f4efe6; --ui-brand-600: #f08b76 }`;

async function openTokens(slug) {
  const page = await rig.openStudio(slug);
  await openTab(page, "Styles");
  await page.getByRole("radio", { name: "Tokens" }).click();
  return page;
}

test("an import is shown on the user's page first, a role can be changed, and both values can be edited", async () => {
  await rig.api("create", { slug: "team", starter: "app" });
  const before = rig.read("team/css/token.css");
  const page = await openTokens("team");
  await button(page, "Import and export").click();
  await pickFiles(page, button(page, "Import a token file…"), file("主题.css", SYSTEM));
  const dialog = page.getByRole("dialog");
  await dialog.getByText("It brings dark values.").waitFor();
  await becomes(() => fill(pictured(dialog).locator(".primary").first()), "rgb(184, 66, 46)");
  await dialog.getByLabel("Accent", { exact: true }).fill("--ui-teal");
  await becomes(() => fill(pictured(dialog).locator(".primary").first()), "rgb(11, 110, 110)");
  assert.equal(rig.read("team/css/token.css"), before);
  await button(dialog, "Apply").click();
  await becomes(() => mockup(page).style("body", "backgroundColor"), "rgb(251, 248, 243)");

  const dark = page.getByRole("textbox", { name: "--bg in the dark", exact: true });
  await becomes(() => dark.inputValue(), "var(--ui-canvas)");
  await dark.fill("red");
  await page.keyboard.press("Escape");
  assert.equal(await dark.inputValue(), "var(--ui-canvas)");
  await dark.fill("#101820");
  await page.keyboard.press("Enter");
  await eventually(() => assert.match(rig.read("team/css/token.css"), /\.dark \{[^}]*--bg: #101820/));
  await becomes(() => mockup(page).style("body", "backgroundColor"), "rgb(16, 24, 32)");
});

test("a running app gives its look from what it draws, in light and dark", async (t) => {
  const html = `<style>body { background: #f6f4ef; color: #1f2328; font: 15px Georgia, serif } small { color: #6a6f76 }
    section { background: #fff; border: 1px solid #ddd8cc; border-radius: 14px; padding: 24px; margin: 24px; width: 500px }
    button { background: #7a1fa2; color: #fff; border: 0; border-radius: 6px; padding: 8px 16px }
    @media (prefers-color-scheme: dark) { body { background: #15130f; color: #eee } section { background: #211e18 } }</style>
    <section><h1>Orders</h1><p>Twelve orders are waiting for you today.</p><small>Updated at noon</small> <button>Send</button></section>`;
  const server = await startServer(t, { "/": ["text/html", html] });
  await rig.api("create", { slug: "drawn" });
  const url = server.url.replace("http://", "");
  const page = await openTokens("drawn");
  await chooseFromMenu(page, "Import and export", "Import from a running app");
  await page.getByRole("dialog").getByRole("textbox").fill(url);
  await button(page, "Read its look").click();
  await page.getByText("It brings dark values.").waitFor();

  const { mapping, dark } = await rig.api("tokens_import", { slug: "drawn", url });
  const values = Object.fromEntries(mapping.map(({ role, value }) => [role, value]));
  assert.deepEqual(
    ["--bg", "--panel", "--text", "--muted", "--accent", "--border", "--radius"].map((role) => values[role]),
    ["#f6f4ef", "#ffffff", "#1f2328", "#6a6f76", "#7a1fa2", "#ddd8cc", "14px"],
  );
  assert.equal(dark, "brought");
  assert.match(rig.read("drawn/css/token.css"), /\.dark \{[^}]*--bg: #15130f/);
});

test("a style keeps a hard-coded text legible, and a page's own style can be toured, edited and cleared", async () => {
  await rig.api("create", { slug: "own" });
  await rig.api("page_create", { slug: "own", pageId: "cart" });
  const content = `${rig.read("own/css/style.css")}\n.hero p { color: #cccccc }`;
  await rig.api("write", { slug: "own", path: "css/style.css", content });
  const page = await rig.openStudio("own");
  await openTab(page, "Styles");
  await page.getByRole("searchbox", { name: "Search styles" }).fill("neobrutal");
  const card = page.locator('[data-style="neubrutalism"]');
  await becomes(() => fill(pictured(card).locator("body")), "rgb(255, 235, 59)");
  await page.getByRole("radio", { name: "This page" }).click();
  await button(card, "Apply").click();
  await page
    .locator(".at-toast")
    .getByText(/^Applied/)
    .waitFor();
  assert.deepEqual((await rig.api("audit", { slug: "own", device: "desktop", rule: "contrast" })).findings, []);
  await page.getByRole("searchbox", { name: "Search styles" }).fill("电商");
  await card.page().locator("[data-style]").first().waitFor();

  await page.getByRole("radio", { name: "Tokens" }).click();
  await becomes(
    async () => (await page.getByRole("textbox", { name: "--bg", exact: true }).inputValue()).toLowerCase(),
    "#ffeb3b",
  );
  await button(page, "Clear page style").click();
  await becomes(() => mockup(page).style("body", "backgroundColor"), "rgb(11, 14, 20)");
});
