import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import {
  assertAccessible,
  becomes,
  button,
  eventually,
  mockup,
  openTab,
  studioCall,
  useRig,
} from "../support/studio.ts";

const rig = useRig();
const BLOG = `<!doctype html><html lang="en"><title>Blog</title><meta name="viewport" content="width=device-width">
<style>body { font: 16px/1.5 sans-serif } .post { padding: 16px; background: #eef; border-radius: 20px }</style>
<h1>Notes</h1>
<article class="post">First post</article></html>`;

test("three reductions become a principle, which the next design is measured against", async () => {
  await rig.turn("Make a shop", studioCall("create", { slug: "shop" }));
  const totals = async () => {
    const { examples, principles } = await rig.api("palate_stats", {});
    return { examples, principles };
  };
  const before = await totals();
  const page = await rig.openStudio("shop");
  await openTab(page, "Styles");
  await page.getByRole("radio", { name: "Tokens" }).check();
  for (const radius of ["10px", "8px", "4px"]) {
    const field = page.getByRole("textbox", { name: "--radius", exact: true });
    await field.fill(radius);
    await field.press("Enter");
    await becomes(() => rig.read("shop/css/token.css").includes(`--radius: ${radius}`), true);
    // Changes to one token that follow at once are one decision.
    await sleep(1700);
  }

  await eventually(async () => assert.equal((await rig.api("palate_stats", {})).pending_candidates, 1), 90_000);
  await page.getByRole("button", { name: /^Palate/ }).click();
  const card = page.getByRole("region", { name: "Noticed in your edits" });
  await card.getByText("You reduced the corner radius 3 times, last from 8 px to 4 px.").waitFor();
  await card.getByText("4 versions are left out").waitFor();
  await card.getByText("There are no measured versions to try it on yet.").waitFor();
  await becomes(() => card.locator("img").evaluateAll((all) => all.map((image) => image.naturalWidth)), [640, 640]);
  await assertAccessible(page);
  assert.deepEqual(await totals(), before);
  await button(card, "Accept").click();
  await becomes(totals, { ...before, principles: before.principles + 1 });

  const review = { tool: "palate_review", input: { subject: "A blog", slug: "blog" } };
  const [created, , broken, , mended] = await rig.turn(
    "Make a blog",
    studioCall("create", { slug: "blog" }),
    studioCall("write", { slug: "blog", path: "html/index.html", content: BLOG }),
    review,
    studioCall("edit", { slug: "blog", path: "html/index.html", old: "20px", content: "4px" }),
    review,
  );
  assert.match(created, /Keep the corner radius at 4 px or less/);
  assert.match(broken, /FAIL #\d+ .*max_radius <= 4, found 20 px.* html\/index.html:4 article.post "First post"/);
  assert.match(mended, /checks: 7 of 7 pass/);
  const prompts = rig.model.requests.map(({ messages }) => messages[0].content);
  assert.equal(new Set(prompts).size, 1, "the system prompt is byte-stable");
});

test("kept answers to pins teach too, in the user's words", async () => {
  const sheet = (size) => `<!doctype html><title>Menu</title><h1 style="font-size: ${size}px">Menu</h1><p>Soup</p>`;
  rig.write("menu", { "html/index.html": sheet(72) });
  const page = await rig.openStudio("menu");
  for (const size of [60, 48, 36]) {
    rig.model.script(studioCall("write", { slug: "menu", path: "html/index.html", content: sheet(size) }));
    const ended = rig.nextTurn();
    await mockup(page).locator("h1").waitFor();
    const pick = button(page, "Select");
    if ((await pick.getAttribute("aria-pressed")) !== "true") await pick.click();
    await mockup(page).click("h1");
    await page.getByRole("textbox", { name: "What should change?" }).fill("A smaller title");
    await page.keyboard.press("Enter");
    await ended;
    await becomes(() => mockup(page).style("h1", "fontSize"), `${size}px`);
  }
  await page.getByRole("button", { name: /^Palate/ }).click();
  await page.locator(".at-occasions li:visible").first().waitFor({ timeout: 90_000 });
  await becomes(
    () => page.locator(".at-occasions li:visible").last().innerText(),
    "menu · “A smaller title”\n48 → 36 px",
  );
  await button(page, "Reject").click();
});

test("a check is edited in the panel, and the Review tab shows what breaks it", async () => {
  const page = await rig.openStudio("shop");
  await page.getByRole("button", { name: /^Palate/ }).click();
  await openTab(page, "Principles");
  const row = page.locator(".at-taste-rows > li").filter({ hasText: "Build in neutrals" });
  await button(row, "Edit").click();
  await page.getByRole("combobox", { name: "What to measure" }).selectOption("colors");
  await page.getByRole("spinbutton", { name: "Limit" }).fill("1");
  await page.getByText("Fails 2 of 3 current drafts").waitFor();
  await assertAccessible(page);
  await button(page, "Save").click();
  await row.getByText("Colours ≤ 1").waitFor();
  await button(page.locator(".at-floating"), "Close").first().click();

  await openTab(page, "Review");
  assert.match(
    await page.locator('.at-scorecard [data-status="fail"]').innerText(),
    /Colours ≤ 1 · fails at \d+\s+html\/index.html:\d+/,
  );
  const ended = rig.nextTurn();
  await page.locator('.at-side footer [data-kind="primary"]').click();
  await ended;
  assert.match(JSON.stringify(rig.model.requests.at(-1).messages), /colors <= 1.*Build in neutrals/);
});

test("a version is saved as an example from History", async () => {
  const page = await rig.openStudio("blog");
  await openTab(page, "History");
  await button(page, "Save as a good example").click();
  await page.getByRole("textbox", { name: "Why?" }).fill("Plain and calm");
  await button(page, "Send to the Palate").click();
  await button(page, "Open").click();
  const card = page.getByRole("region", { name: /^blog #/ });
  await card.locator("img").waitFor();
  assert.match(await card.innerText(), /Plain and calm[\s\S]*Corner radius\s+4 px/);
});

test("a principle is added in the panel with a check on the open design, and Review says who broke it", async () => {
  const slug = "glossy";
  const content = `<!doctype html><html lang="en"><title>A</title><h1>Hello</h1>
<button style="padding: 14px; color: #fff; border: 0; background: linear-gradient(#5b21b6, #86198f)">Start</button></html>`;
  await rig.turn(
    "Make it glossy",
    studioCall("create", { slug }),
    studioCall("write", { slug, path: "html/index.html", content }),
  );
  const page = await rig.openStudio(slug);
  await page.getByRole("button", { name: /^Palate/ }).click();
  await page.getByRole("tab", { name: "Principles" }).click();
  await button(page, "Add").click();
  await page.getByRole("textbox", { name: "Principle", exact: true }).fill("Buttons are flat");
  await page.getByRole("combobox", { name: "What to measure" }).selectOption("gradients");
  await page.getByRole("combobox", { name: "Where to measure" }).selectOption("button");
  await page.getByText("glossy fails, at 1 in its worst view.").waitFor();
  await assertAccessible(page);
  await button(page, "Save").click();
  await page.locator(".at-taste-rows > li").first().getByText("Not told to a model yet").waitFor();

  // The form has gone with its focused button, and Escape still reaches the panel.
  await page.keyboard.press("Escape");
  await page.locator(".at-floating").waitFor({ state: "hidden" });
  await openTab(page, "Review");
  await page.getByText(/“Make it glossy”\. The model had not been given this principle/).waitFor({ timeout: 60_000 });
  const pages = studioCall("page_list", { slug });
  const told = await rig.turn("Look again", pages, pages);
  assert.deepEqual(
    told.map((text) => text.includes("Buttons are flat")),
    [true, false],
  );

  await rig.api("palate_learn", { principle: "Tiny text", check: { metric: "max_font_size", op: "<=", value: 9 } });
  await page
    .locator('.at-scorecard [data-status="fail"]')
    .getByText("Largest text ≤ 9 px")
    .waitFor({ timeout: 60_000 });
});
