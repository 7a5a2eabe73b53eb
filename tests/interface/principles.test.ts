import assert from "node:assert/strict";
import { test } from "node:test";
import { ANALYSIS } from "../support/palate.ts";
import { becomes, button, openTab, studioCall, useRig } from "../support/studio.ts";

const rig = useRig();

const radius = (op, value) => ({ metric: "max_radius", op, value, scope: "button" });

test("a conflict is settled in the panel, a draft survives another tab, and a double click saves once", async () => {
  await rig.api("palate_learn", { principle: "Sharp buttons", check: radius("<=", 2) });
  await rig.api("palate_learn", { principle: "Round buttons", check: radius(">=", 12) });
  const page = await rig.openHarness();
  await page.getByRole("button", { name: /^Palate/ }).click();
  await openTab(page, "Principles");
  await page.getByText("No design can meet both this principle and another: “Sharp buttons”").waitFor();
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/conflict.png` });
  await button(page, "Replace that one").click();
  const texts = async () => (await rig.api("palate_principles", {})).principles.map(({ principle }) => principle);
  await becomes(async () => (await texts()).filter((text) => text.endsWith(" buttons")), ["Round buttons"]);

  await openTab(page, "Examples");
  await button(page, "Add").click();
  await page.locator(".at-editor [name=ref]").fill("The bakery");
  await openTab(page, "Principles");
  await openTab(page, "Examples");
  assert.equal(await page.locator(".at-editor [name=ref]").inputValue(), "The bakery");
  await button(page, "Save").dblclick();
  await page.locator(".at-editor").waitFor({ state: "detached" });
  assert.equal((await rig.api("palate_list", {})).examples.filter(({ ref }) => ref === "The bakery").length, 1);
});

for (const [choice, left] of [
  ["Accept and replace that one", ["Round buttons, 14 px"]],
  ["Accept and keep both", ["Round buttons, 14 px", "Sharp buttons"]],
]) {
  test(`a candidate names its conflict and its other amount, and "${choice}" settles it`, async () => {
    await rig.api("palate_learn", { principle: "Sharp buttons", check: radius("<=", 2) });
    const proposed_principles = [{ principle: "Round buttons, 14 px", evidence: "Seen", check: radius(">=", 12) }];
    await rig.api("palate_intake", { ...ANALYSIS, proposed_principles });
    const page = await rig.openHarness();
    await page.getByRole("button", { name: /^Palate/ }).click();
    await page.getByText("which still measures 12 px").waitFor();
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/candidate.png` });
    await button(page, choice).dblclick();
    const own = async () =>
      (await rig.api("palate_principles", {})).principles
        .filter(({ principle }) => principle.includes(" buttons"))
        .map(({ principle, conflicts = [] }) => [principle, conflicts])
        .sort();
    await becomes(
      own,
      left.map((principle) => [principle, []]),
    );
    assert.equal(await page.getByText("already decided").count(), 0);
  });
}

test("a conversation is given the user's principles before its first draft, once, and whole in a review", async () => {
  const long = `Never use a carousel. ${"It hides what matters. ".repeat(60)}The end.`;
  await rig.api("palate_learn", { principle: long });
  const [help, again, review] = await rig.turn("Design", studioCall("help"), studioCall("help"), {
    tool: "palate_review",
    input: { subject: "A carousel" },
  });
  assert.match(help, /Never use a carousel/);
  assert.doesNotMatch(again, /Never use a carousel/);
  assert.ok(review.includes(long));
});
