/** Fix all, in the Review tab. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { FIXABLE } from "../support/fixable.ts";
import { assertAccessible, becomes, button, useRig } from "../support/studio.ts";

const rig = useRig({ seesImages: false });
const HTML = FIXABLE.panel.replace("</style>", "p { color: #aaa }\n</style>");

test("it shows the fixes first, writes those that are ticked as one version, and undoes them", async () => {
  rig.write("all", { "html/index.html": HTML });
  const text = () => readFileSync(rig.path("all/html/index.html"), "utf8");
  const page = await rig.openStudio("all");
  await button(page, "Screenshot and audit").click();
  await button(page, "Fix all").click();
  await button(page, "Cancel").click();
  await button(page, "Fix all").click();
  await page.getByText("2 findings can be fixed").waitFor({ timeout: 90_000 });
  await page.getByRole("slider").waitFor();
  await assertAccessible(page);
  assert.equal(text(), HTML);

  await page.getByRole("checkbox", { name: /Low contrast/ }).uncheck();
  await button(page, "Apply 1 fix").click();
  await page.getByText("1 fix was applied.").waitFor({ timeout: 60_000 });
  assert.ok(text() !== HTML && text().includes("#aaa"));
  await page.getByText("Scrolls sideways").waitFor({ state: "detached" });
  await button(page, "Undo").last().click();
  await becomes(text, HTML);
});

test("a finding that was unticked stays so when its line moves", async () => {
  rig.write("ticks", { "html/index.html": HTML });
  const page = await rig.openStudio("ticks");
  await button(page, "Screenshot and audit").click();
  const row = page.locator(".at-findings li", { hasText: "Scrolls sideways" });
  await row.getByRole("checkbox").uncheck();
  const before = await row.innerText();
  rig.write("ticks", { "html/index.html": HTML.replace("<main>", "\n\n\n<main>") });
  await becomes(async () => (await row.innerText()) !== before, true);
  assert.equal(await row.getByRole("checkbox").isChecked(), false);
});
