import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/lib/project.ts";
import {
  becomes,
  button,
  chooseFromMenu,
  eventually,
  FONT,
  mockup,
  openTab,
  pickFiles,
  png,
  studioCall,
  useRig,
} from "../support/studio.ts";

const rig = useRig();
const fixture = (name) => join(ROOT, "tests/fixtures/tokens", name);

test("the tour tries styles with no reload and no write; Close reverts, Apply keeps, Undo takes back", async () => {
  await rig.api("create", { slug: "tour" });
  const before = rig.read("tour/css/token.css");
  const page = await rig.openStudio("tour");
  const ground = () => mockup(page).style("body", "backgroundColor");
  await becomes(ground, "rgb(11, 14, 20)");
  await mockup(page).run(() => Object.assign(window, { isSamePage: true }) && 0);

  await openTab(page, "Styles");
  await page.getByRole("searchbox", { name: "Search styles" }).fill("brutalism");
  await button(page, "Try them now").click();
  await becomes(ground, "rgb(255, 255, 255)");
  await page.keyboard.press("ArrowRight");
  await becomes(ground, "rgb(255, 235, 59)");
  await button(page, "Try another random").click();
  await eventually(async () => assert.notEqual(await ground(), "rgb(255, 235, 59)"));
  await button(page.locator(".at-tour"), "Close").click();
  await becomes(ground, "rgb(11, 14, 20)");
  assert.equal(await mockup(page).run(() => window.isSamePage), true);
  assert.equal(rig.read("tour/css/token.css"), before);

  await openTab(page, "Styles");
  await button(page, "Try Brutalism").click();
  // The style is written at once. The answer, which waits for a check of the pages, is held back here.
  const answer = Promise.withResolvers();
  await page.route(/style_apply/, async (route) => {
    const response = await route.fetch();
    await answer.promise;
    await route.fulfill({ response });
  });
  await button(page.locator(".at-tour"), "Apply").click();
  await eventually(() => assert.match(rig.read("tour/css/token.css"), /--border-width: 4px/));
  await page.locator(".at-tour").waitFor({ state: "detached" });
  await page.getByText(/^Applying Brutalism/).waitFor();
  answer.resolve();
  await button(page.locator(".at-toast"), "Undo").click();
  await becomes(ground, "rgb(11, 14, 20)");
  assert.equal(rig.read("tour/css/token.css"), before);
});

test("the tour shows a saved style's font, and the rules with which Apply mends text", async () => {
  const dataUrl = `data:font/woff2;base64,${FONT.toString("base64")}`;
  await rig.api("create", { slug: "source" });
  await rig.api("asset_upload", { slug: "source", name: "House Sans.woff2", dataUrl });
  await rig.api("tokens_set", { slug: "source", values: { "--font-body": '"House Sans", sans-serif' } });
  await rig.api("style_save", { slug: "source", name: "House" });
  await rig.api("create", { slug: "draft" });
  // No token can reach a colour that a script puts together.
  rig.write("draft", {
    "html/index.html": `<!doctype html><title>Shop</title><style>body { background: #fff; color: #222; font-family: Georgia }</style>
      <h1>Orders</h1><p id="late">Three are open.</p><script>late.style.color = ["bl", "ack"].join("")</script>`,
  });
  const page = await rig.openStudio("draft");
  await openTab(page, "Styles");
  await button(page, "Try House").click();
  const loaded = () => [...document.fonts].filter(({ status }) => status === "loaded").map(({ family }) => family);
  await eventually(async () => assert.match(String(await mockup(page).run(loaded)), /House Sans/));
  const ink = () => mockup(page).style("#late", "color");
  await eventually(async () => assert.equal(await ink(), "rgb(230, 235, 245)"), 60_000);
  assert.doesNotMatch(rig.read("draft/html/index.html"), /data-mended/);

  await rig.api("style_apply", { slug: "draft", styleId: "house" });
  assert.match(rig.read("draft/html/index.html"), /#late \{ color: var\(--text\) !important/);
});

test("the token panel shows contrast as a colour is dragged, and writes one value", async () => {
  await rig.api("create", { slug: "panel" });
  const before = rig.read("panel/css/token.css");
  const page = await rig.openStudio("panel");
  await openTab(page, "Styles");
  await page.getByRole("radio", { name: "Tokens" }).click();
  await page.getByLabel("Adjust --muted").evaluate((input) => {
    Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value").set.call(input, "#333344");
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
  await page.locator('[data-token="--muted"] [data-fails="true"]').waitFor();
  await becomes(() => mockup(page).style(".hero p", "color"), "rgb(51, 51, 68)");
  assert.equal(rig.read("panel/css/token.css"), before);

  await page.getByLabel("Adjust --radius", { exact: true }).fill("3");
  await becomes(() => rig.read("panel/css/token.css"), before.replace("--radius: 12px", "--radius: 3px"));
  await page.getByRole("textbox", { name: "--bg", exact: true }).fill("var(--a) } body {");
  await page.keyboard.press("Enter");
  await page.getByText("is not one whole CSS value").waitFor();

  await button(page, "Import and export").click();
  await pickFiles(page, button(page, "Import a token file…"), fixture("shadcn.css"));
  await button(page.getByRole("dialog"), "Apply").click();
  await becomes(() => mockup(page).style(".primary", "backgroundColor"), "rgb(0, 85, 204)");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    chooseFromMenu(page, "Import and export", "Export as DESIGN.md"),
  ]);
  assert.match(readFileSync(await download.path(), "utf8"), /primary: "#0055cc"/);
  await page.getByText("DESIGN.md has no dark mode.").waitFor();
});

test("a brand is made in the editor, with a logo, and the agent starts a design in it", async () => {
  await rig.api("create", { slug: "plain" });
  const page = await rig.openStudio("plain");
  await openTab(page, "Styles");
  await page.getByRole("radio", { name: "Brands" }).click();
  await button(page, "New brand").click();
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("Acme");
  const accent = page.getByRole("textbox", { name: "Accent", exact: true });
  await accent.fill("ff0000");
  await page
    .getByRole("dialog")
    .getByRole("alert")
    .getByText(/ff0000/)
    .waitFor();
  await accent.fill("tomato");
  await becomes(() => page.locator('.at-brand-colour [type="color"]').nth(2).inputValue(), "#ff6347");
  await accent.fill("oklch(0.55 0.2 30)");
  await pickFiles(page, button(page, "Logo"), {
    name: "标志.png",
    mimeType: "image/png",
    buffer: png(8, 8, [1, 2, 3]),
  });
  await page.getByRole("img", { name: "Logo" }).waitFor();
  await button(page, "Save").click();
  await page.locator(".at-sample img").waitFor();

  const told = await rig.turn(
    "Start",
    studioCall("create", { slug: "branded", presetId: "acme" }),
    studioCall("audit", { slug: "branded" }),
    "Done",
  );
  assert.match(told[0], /assets\/logos\/acme-mark\.png/);
  assert.match(rig.read("branded/css/token.css"), /--accent: oklch\(0\.55 0\.2 30\)/);
  assert.deepEqual((await rig.api("audit", { slug: "branded" })).findings, []);
});
