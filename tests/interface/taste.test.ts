import assert from "node:assert/strict";
import { test } from "node:test";
import { BLOG } from "../support/palate.ts";
import { assertAccessible, becomes, button, mockup, openTab, studioCall, useRig } from "../support/studio.ts";

const rig = useRig();

test("kept answers to pins teach too, in the user's words", async () => {
  const sheet = (size) => `<!doctype html><title>Menu</title><h1 style="font-size: ${size}px">Menu</h1><p>Soup</p>`;
  rig.write("menu", { "html/index.html": sheet(72) });
  const page = await rig.openStudio("menu");
  for (const size of [60, 48, 36]) {
    if (size === 36) {
      await page.keyboard.press("Alt+Shift+P");
      const near = page.getByRole("region", { name: "Close to a proposal" });
      await near.getByText("2 of 3 edits").waitFor({ timeout: 90_000 });
      assert.match(await near.innerText(), /Keep the largest text in headings at 48 px or less/);
      await assertAccessible(page);
      await page.keyboard.press("Escape");
    }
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
  const write = (slug, content) => studioCall("write", { slug, path: "html/index.html", content });
  await rig.turn(
    "Make three designs",
    ...["shop", "blog", "menu"].map((slug) => studioCall("create", { slug })),
    write("blog", BLOG),
    write("menu", "<!doctype html><title>Menu</title><h1>Menu</h1><p>Soup</p>"),
  );
  for (const slug of ["shop", "blog", "menu"]) await rig.api("audit", { slug });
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
  await rig.api("create", { slug: "blog" });
  await rig.api("write", { slug: "blog", path: "html/index.html", content: BLOG.replace("20px", "4px") });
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
  await rig.turn("Look again", pages, pages);
  // It comes with the user's message, and no tool repeats it.
  const { messages } = rig.model.requests.at(-1);
  const telling = messages.filter(({ content }) => JSON.stringify(content ?? "").includes("Buttons are flat"));
  assert.deepEqual(
    telling.map(({ role }) => role),
    ["user"],
  );

  await rig.api("palate_learn", { principle: "Tiny text", check: { metric: "max_font_size", op: "<=", value: 9 } });
  await page
    .locator('.at-scorecard [data-status="fail"]')
    .getByText("Largest text ≤ 9 px")
    .waitFor({ timeout: 60_000 });
});
