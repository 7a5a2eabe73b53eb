import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { BLOG } from "../support/palate.ts";
import {
  assertAccessible,
  becomes,
  button,
  eventually,
  openTab,
  studioCall,
  useFreshHarness,
} from "../support/studio.ts";

const rig = useFreshHarness();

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
  await card.getByText("You reduced the corner radius over 3 edits, from 12 px to 4 px.").waitFor();
  await card.getByText("How to read this").click();
  await card.getByText("4 versions are left out").waitFor();
  await card.getByText("There are no measured versions to try it on yet.").waitFor();
  await becomes(() => card.locator("img").evaluateAll((all) => all.map((image) => image.naturalWidth)), [640, 640]);
  await assertAccessible(page);
  assert.deepEqual(await totals(), before);
  await button(card, "Accept").click();
  await becomes(totals, { ...before, principles: before.principles + 1 });

  const review = { tool: "palate_review", input: { subject: "A blog", slug: "blog" } };
  const earlier = rig.model.requests.length;
  const [, , broken, , mended] = await rig.turn(
    "Make a blog",
    studioCall("create", { slug: "blog" }),
    studioCall("write", { slug: "blog", path: "html/index.html", content: BLOG }),
    review,
    studioCall("edit", { slug: "blog", path: "html/index.html", old: "20px", content: "4px" }),
    review,
  );
  // It is told with the message, so before the first draft.
  assert.match(JSON.stringify(rig.model.requests[earlier].messages), /Keep the corner radius at 4 px or less/);
  assert.match(broken, /FAIL #\d+ .*max_radius <= 4, found 20 px.* html\/index.html:4 article.post "First post"/);
  assert.match(mended, /checks: 7 of 7 pass/);
  const prompts = rig.model.requests.map(({ messages }) => messages[0].content);
  assert.equal(new Set(prompts).size, 1, "the system prompt is byte-stable");
});

test("after the harness has compacted a conversation, the model is given the user's principles again", async () => {
  await rig.api("palate_learn", { principle: "Never use a carousel" });
  const timesTold = () => JSON.stringify(rig.model.requests.at(-1).messages).split("Never use a carousel").length - 1;
  await rig.turn("Design", studioCall("help"));
  for (const round of [1, 2, 3]) await rig.turn(`More ${round}`, "Words. ".repeat(2000));
  assert.equal(timesTold(), 1);

  await rig.harness.command(rig.session, "/compact");
  await rig.turn("Go on");
  assert.doesNotMatch(JSON.stringify(rig.model.requests.at(-1).messages), /# Workflow/);
  assert.equal(timesTold(), 1);
});
