/** With SCREENSHOTS set to a folder, it also saves the README's pictures. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { demoReply, TOUR } from "../../scripts/lib/demo-model.ts";
import { becomes, button, mockup, openTab, useFreshHarness } from "../support/studio.ts";

const rig = useFreshHarness();

test("the demo's scripted model goes round the whole loop, and says that it is scripted", async () => {
  rig.addExample();
  rig.model.fallback = demoReply;
  const replyTo = async (act) => (await Promise.all([rig.nextTurn(180_000), act()]))[0].reply;
  const ask = (request) => replyTo(() => rig.harness.prompt(rig.session, request));
  assert.equal(await ask("Hello"), TOUR);
  const page = await rig.openStudio("spoke");
  async function picture(name) {
    if (!process.env.SCREENSHOTS) return;
    await sleep(2500);
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
  }

  const [, slug] = /\*\*(rough-\d+)/.exec(await ask("Make a rough draft"));
  const faults = async () =>
    (await rig.api("audit", { slug, device: "desktop", fixes: false })).findings.filter(
      ({ severity }) => severity !== "note",
    ).length;
  const before = await faults();
  assert.ok(before >= 4, `${before} defects are named`);
  await becomes(() => mockup(page).style(".figures .card:first-child small", "fontSize"), "9px");
  await button(page, "Any width").click();
  await page
    .locator(".at-sweep [role=status]", { hasText: /\d+ faults?/ })
    .waitFor({ timeout: 120_000, state: "attached" });
  await picture("sweep");
  await button(page, "Any width").click();
  await openTab(page, "Review");
  await button(page, "Apply fix").first().waitFor({ timeout: 120_000 });
  await button(page, "Fix all").click();
  await page.getByRole("button", { name: /^Apply \d+ fixes/ }).click({ timeout: 240_000 });
  await page.getByRole("button", { name: "Undo", exact: true }).waitFor();
  assert.ok((await faults()) < before / 2, "most defects are gone");

  await openTab(page, "Preview");
  await button(page, "Select").click();
  const set = async (selector, name, value, property, expected) => {
    await mockup(page).click(selector);
    const field = page.getByRole("textbox", { name, exact: true });
    await becomes(
      () =>
        page
          .locator(".at-side header code")
          .textContent()
          .then((label) => label.startsWith("button")),
      true,
    );
    const count = (await rig.api("history", { slug })).count;
    await field.fill(value);
    await field.press("Enter");
    await becomes(() => mockup(page).style(selector, property), expected);
    await becomes(async () => (await rig.api("history", { slug })).count, count + 1);
  };
  for (const radius of [8, 5, 3])
    await set(".heading .button", "Corner radius", String(radius), "borderRadius", `${radius}px`);
  await page.getByRole("button", { name: /^Palate/ }).click();
  await page.getByText("Keep the corner radius in buttons at 3 px or less.").waitFor({ timeout: 180_000 });
  await picture("palate");
  await button(page, "Accept").dblclick();
  await becomes(async () => (await rig.api("palate_stats", {})).pending_candidates, 0);
  assert.equal(await page.getByText("already decided").count(), 0);
  await page.getByRole("button", { name: /^Palate/ }).click();

  await button(page, "Try alternatives").click();
  await replyTo(() => button(page, "Ask the agent").click());
  await button(page.locator('[data-slot-name="variant-navy"]'), "Keep this one").click();
  await becomes(() => /--accent: #1d3f77/.test(rig.read(`${slug}/css/token.css`)), true);

  assert.match(await ask("Make a new design"), /radius to 3 px.*(\d) of \1 pass[\s\S]*FAIL .*in button, found 12 px/);
  const reply = page.locator(".at-turn p").first();
  await reply.locator("em", { hasText: "Scripted demo" }).waitFor();
  assert.doesNotMatch(await reply.textContent(), /[*`]/);
  assert.match(await ask("Now build it"), /[Mm]issing.*icon|icon.*missing/);

  const editing = await rig.openStudio("spoke");
  await button(editing, "Select").click();
  await mockup(editing).click(".figures > .card:first-child");
  await editing.getByRole("textbox", { name: "Corner radius", exact: true }).waitFor();
  if (process.env.SCREENSHOTS)
    await sleep(2000).then(() => editing.screenshot({ path: join(process.env.SCREENSHOTS, "studio.png") }));
});
