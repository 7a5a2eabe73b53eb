import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ANALYSIS } from "../support/palate.ts";
import { startNeighbour } from "../support/rigs.ts";
import {
  assertFallsIdle,
  becomes,
  button,
  chooseFromMenu,
  eventually,
  openTab,
  pickFiles,
  useRig,
} from "../support/studio.ts";

const rig = useRig();
const totals = (page) => page.locator("[data-total]").allTextContents();
const mirror = (name) => readFileSync(join(rig.home, "palate", name), "utf8");

async function openPanel(given?) {
  const page = given ?? (await rig.newPage());
  await page.goto(rig.harness.url);
  await button(page, "Palate").click();
  await page.locator(".at-tiles").waitFor();
  return page;
}

test("the 90-second loop: an example, a review that cites it, and feedback in the panel", async () => {
  const page = await openPanel();
  await page.getByText("Teach it your taste").waitFor();
  assert.deepEqual(await totals(page), ["4", "12", "0"]);
  const [, review] = await rig.turn(
    "Build our first taste record",
    {
      tool: "palate_add",
      input: {
        ref: "Our <b>KPI</b> wall",
        verdict: "bad",
        reason: "all 12 KPI cards have equal visual weight, so the decision signal is buried",
        tags: ["dashboard", "hierarchy"],
      },
    },
    {
      tool: "palate_review",
      input: {
        subject:
          "an analytics dashboard with twelve equal KPI cards, one primary revenue metric, and a small trend chart",
      },
    },
  );
  assert.match(review, /^Review #1\..*#1 \[hierarchy\].*\[bad\] Our <b>KPI<\/b> wall: all 12/s);
  await becomes(() => totals(page), ["5", "12", "1"]);

  await openTab(page, "Reviews");
  await page.getByRole("region", { name: "Review 1" }).getByText("Our <b>KPI</b> wall").waitFor();
  await button(page, "Give feedback").click();
  await button(page.getByRole("listitem").filter({ hasText: "one thing to see first" }), "It was right here").click();
  await button(page.getByRole("listitem").filter({ hasText: "two typefaces" }), "It was wrong here").click();
  await button(page, "Save").click();
  await openTab(page, "Principles");
  await page.locator(".at-taste-rows li").first().getByRole("img", { name: "1 accepted, 0 rejected" }).waitFor();
  await eventually(() =>
    assert.match(mirror("feedback.md"), /one thing to see first.*1 accepted, 0 rejected \(100%\)/),
  );
});

test("the training desk: staging changes nothing until the user decides, in the panel or through the agent", async () => {
  const page = await openPanel();
  const [staged] = await rig.turn("Analyse the landing page", { tool: "palate_intake", input: ANALYSIS });
  assert.match(staged, /Staged training session #1.*aligned \(reference_only\).*only after they say/s);
  await becomes(() => button(page, "Palate").textContent(), "Palate3");
  await page.getByText("For reference only").waitFor();
  await page.getByText(ANALYSIS.observations[0].finding).waitFor();
  assert.deepEqual(await totals(page), ["4", "12", "0"]);

  const first = page.locator('li[data-kind="principle"]').first();
  await first.getByText(ANALYSIS.proposed_principles[0].evidence).waitFor();
  await button(first, "Reword").click();
  await page.getByRole("textbox", { name: "Principle" }).fill("Lead with the bike itself");
  await page.getByRole("combobox", { name: "Applies" }).selectOption({ label: "Only in 工作 shop" });
  await button(page, "Save").click();
  await button(first, "Accept").click();
  await becomes(() => totals(page), ["4", "13", "0"]);
  await button(page.locator('li[data-kind="principle"]').first(), "Reject").click();
  await becomes(() => button(page, "Palate").textContent(), "Palate1");
  await rig.turn("Accept the example", { tool: "palate_decide", input: { candidate_ids: [1], decision: "accept" } });
  await becomes(() => totals(page), ["5", "13", "0"]);
  await page.getByText("Nothing is waiting").waitFor();
  await eventually(() =>
    assert.match(
      mirror("training.md"),
      /example\/accepted.*through: agent.*Lead with the bike itself.*through: panel.*principle\/rejected/s,
    ),
  );
  assert.deepEqual((await rig.api("palate_principles", {})).principles.at(-1).workspaces, [rig.folder]);
});

test("examples are searched, edited and retired with undo; a pack is applied; a palate is exported and imported", async () => {
  const page = await openPanel();
  await openTab(page, "Examples");
  await page.getByRole("searchbox").fill("深色表格");
  await becomes(() => page.locator(".at-statement").allTextContents(), ["Readable data table in a dark theme"]);
  await button(page, "Edit").click();
  await page.getByRole("textbox", { name: "Example" }).fill("Night table");
  await page.keyboard.press("Enter");
  await page.getByText("Night table").waitFor();
  await button(page, "Retire").click();
  await becomes(() => totals(page), ["3", "12", "0"]);
  await button(page, "Undo").click();
  await becomes(() => totals(page), ["4", "12", "0"]);

  await openTab(page, "Packs");
  await button(page, "Apply").first().click();
  await becomes(() => totals(page), ["9", "17", "0"]);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    chooseFromMenu(page, "Export or import", "Export as a file"),
  ]);
  const buffer = Buffer.from(readFileSync(await download.path(), "utf8").replace("Night table", "A colleague's table"));
  await button(page, "Export or import").click();
  await pickFiles(page, button(page, "Import a file as candidates"), {
    name: "团队 palate.json",
    mimeType: "application/json",
    buffer,
  });
  await page.getByRole("region", { name: "团队 palate.json" }).getByText("A colleague's table").waitFor();
  assert.deepEqual(await totals(page), ["9", "17", "0"]);
});

test("the panel follows a drag, stays on screen, asks for nothing when idle, and gives the focus back", async () => {
  const page = await rig.newPage({ viewport: { width: 1366, height: 768 } });
  await page.clock.install();
  await openPanel(page);
  const panel = page.getByRole("dialog", { name: "Palate" });
  const start = await panel.boundingBox();
  await page.mouse.move(start.x + 40, start.y + 20);
  await page.mouse.down();
  await page.mouse.move(start.x + 240, start.y + 10, { steps: 3 });
  assert.deepEqual(await panel.boundingBox(), { ...start, x: start.x + 200, y: start.y - 10 });
  await page.mouse.move(3000, 3000);
  await page.mouse.up();
  for (const size of [
    { width: 1366, height: 768 },
    { width: 390, height: 500 },
  ]) {
    await page.setViewportSize(size);
    const { x, y, width, height } = await panel.boundingBox();
    assert.ok(x >= 0 && y >= 0 && x + width <= size.width && y + height <= size.height);
  }
  const requests = await assertFallsIdle(page, /palate/);
  await rig.api("palate_add", { ref: "A marker", verdict: "note" });
  await eventually(() => assert.notDeepEqual(requests, []));
  await panel.press("Escape");
  await page.locator(".at-sidebar-button:focus").waitFor();
});

test("two harness processes share the store, and the panel follows the other", async (t) => {
  const other = (await startNeighbour(t, rig, rig.home)).harness;
  const page = await openPanel();
  const add = async (harness, ref) =>
    (
      await harness.fetch("/design-studio/__api/palate_add", {
        method: "POST",
        body: JSON.stringify({ ref, verdict: "note" }),
      })
    ).json();
  const answers = await Promise.all(
    Array.from({ length: 60 }, (_, index) => add(index % 2 ? other : rig.harness, `Parallel ${index}`)),
  );
  assert.deepEqual(
    answers.filter(({ ok }) => !ok),
    [],
  );
  await becomes(async () => (await totals(page))[0], "64");
  await add(other, "Last");
  await becomes(async () => (await totals(page))[0], "65");
});
