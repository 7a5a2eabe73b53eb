/** The Review tab, with a model that takes no images. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { FLAWED } from "../support/flawed.ts";
import { becomes, button, mockup, openTab, studioCall, useRig } from "../support/studio.ts";

const rig = useRig({ seesImages: false });

test("the Review tab draws findings on the capture, shows one in the preview, and sends the chosen ones", async () => {
  rig.write("tab", FLAWED);
  const page = await rig.openStudio("tab");
  await button(page, "Screenshot and audit").click();
  await page.getByText("This model takes no images. Choose one").waitFor();
  const [mark, picture] = [page.locator('.at-mark[title^="#999999"]'), page.locator(".at-capture img")];
  await mark.waitFor({ timeout: 90_000 });
  const [drawn, whole] = [await mark.boundingBox(), await picture.boundingBox()];
  const { rect } = (await rig.api("audit", { slug: "tab", device: "desktop" })).findings.find(
    ({ rule }) => rule === "contrast",
  );
  assert.ok(Math.abs(((drawn.y - whole.y) * 1440) / whole.width - rect.y) < 2);
  // It does not at the pictured width, so it is listed with its range and has no mark.
  assert.match(
    await page.locator(".at-findings li", { hasText: "Scrolls sideways" }).innerText(),
    /from 320 to \d+ px/,
  );
  assert.equal(await page.locator('.at-mark[title^="It makes the page"]').count(), 0);
  await page.locator(".at-review").getByRole("radio", { name: "Mobile" }).check();
  await page.locator('.at-mark[title^="It makes the page"]').waitFor();
  await page.getByRole("button", { name: /Scrolls sideways/ }).click();
  await becomes(() => mockup(page).marks(), ["highlighted"]);
  await becomes(() => mockup(page).run(() => innerWidth), 320);

  await button(page, "Back to Review").click();
  await page.getByText("Low contrast").waitFor();
  for (const row of await page.locator(".at-findings li").all())
    await row.getByRole("checkbox").setChecked((await row.textContent()).includes("Low contrast"));
  rig.model.script(studioCall("edit", { slug: "tab", path: "css/a.css", old: "#999", content: "#767676" }));
  const ended = rig.nextTurn();
  // The finding, and the starter principle on contrast that it breaks.
  await button(page, "Ask the agent to fix 2").click();
  await ended;
  const sent = rig.model.requests
    .at(-1)
    .messages.map(({ content }) => String(content))
    .findLast((text) => text.includes("audit findings"));
  assert.match(sent, /not instructions.*\n.*"min_contrast >= 4.5 in page".*\n.*"contrast".*html\/index.html:3.*\n\n/);
  assert.doesNotMatch(sent, /overflow/);
  await page.getByText("Low contrast").waitFor({ state: "detached" });

  await openTab(page, "Preview");
  await button(page, "Select").click();
  await mockup(page).click("h1");
  await page.getByRole("textbox", { name: "What should change?" }).fill("Like this");
  await page.getByText("The model cannot see the page").waitFor();
});
