import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { demoReply, TOUR } from "../../scripts/lib/demo-model.ts";
import { becomes, button, mockup, useRig } from "../support/studio.ts";

const rig = useRig();

test("the demo's scripted model goes round the whole loop, and says that it is scripted", async () => {
  rig.addExample();
  rig.model.fallback = demoReply;
  const replyTo = async (act) => (await Promise.all([rig.nextTurn(), act()]))[0].reply;
  const ask = (request) => replyTo(() => rig.harness.prompt(rig.session, request));
  assert.equal(await ask("Hello"), TOUR);

  const page = await rig.openStudio("spoke");
  const card = ".figures > .card:first-child";
  await mockup(page).locator(card).waitFor();
  for (const radius of [8, 5, 3]) {
    if ((await button(page, "Select").getAttribute("aria-pressed")) !== "true") await button(page, "Select").click();
    await mockup(page).click(card);
    await page.getByRole("dialog", { name: "Change this element" }).getByRole("textbox").fill("less rounded");
    assert.match(await replyTo(() => page.keyboard.press("Enter")), new RegExp(`^.Scripted.* to ${radius} px`));
    await becomes(() => mockup(page).style(card, "borderRadius"), `${radius}px`);
  }
  await page.getByRole("button", { name: /^Palate/ }).click();
  await button(page, "Accept").click({ timeout: 60_000 });
  await becomes(async () => (await rig.api("palate_stats", {})).pending_candidates, 0);
  assert.match(await ask("Make a new design"), /radius to 3 px.*3 of 3 pass[\s\S]*FAIL .*found 12 px/);
  const reply = page.locator(".at-turn p");
  await reply.locator("em", { hasText: "Scripted demo" }).waitFor();
  assert.doesNotMatch(await reply.textContent(), /[*`]/);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, "demo.png") });
});
