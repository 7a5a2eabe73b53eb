/** Candidates that change what the palate has: from a colleague's file, and from the mirrors. */
import assert from "node:assert/strict";
import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { startNeighbour } from "../support/rigs.ts";
import { becomes, button, eventually, useRig } from "../support/studio.ts";

const rig = useRig();
const pathOf = (name: string): string => join(rig.home, "palate", name);
const mirror = (name: string): string => readFileSync(pathOf(name), "utf8");

async function openPanel() {
  const page = await rig.newPage();
  await page.goto(rig.harness.url);
  await button(page, "Palate").click();
  await page.locator(".at-tiles").waitFor();
  return page;
}

test("a colleague's change shows what it changes, and what both sides changed", async (t) => {
  const colleague = (await startNeighbour(t, rig)).harness;
  const ask = (name: string, input: object): Promise<Response> =>
    colleague.fetch(`/design-studio/__api/${name}`, { method: "POST", body: JSON.stringify(input) });
  const table = (await rig.api("palate_list", { tag: "contrast" })).examples[0];
  await rig.api("palate_edit_example", { ...table, retired: false, ref: "Night table", reason: "Easy to scan" });
  await ask("palate_edit_example", { ...table, retired: false, ref: "Dark <b>table</b>", verdict: "bad", tags: ["a"] });
  await rig.api("palate_import", { name: "mei.json", content: await (await ask("palate_export", {})).text() });

  const page = await openPanel();
  const card = page.getByRole("region", { name: "mei.json" });
  await becomes(
    () => card.locator(".at-changes > div").allTextContents(),
    [
      "WordsYoursNight tableTheirsDark <b>table</b>",
      "VerdictFromGoodToBad",
      "TagsRemoved#analytics #contrast #starterAdded#a",
    ],
  );
  await card.getByText("Each side has its own version (Words)").waitFor();
  await card.getByText("You have changed this too (Why)").waitFor();
  await button(card, "Accept").click();
  await page.getByText("Nothing is waiting").waitFor();
  const { examples } = await rig.api("palate_list", { tag: "a" });
  assert.deepEqual(
    examples.map(({ id, ref, verdict, reason }) => [id, ref, verdict, reason]),
    [[table.id, "Dark <b>table</b>", "bad", "Easy to scan"]],
  );
});

test("a saved mirror gives candidates and names what it cannot read, and a deleted one comes back", async () => {
  const page = await openPanel();
  await eventually(() => assert.match(mirror("training.md"), /0 sessions/));
  const edited = mirror("principles.md").replace("two typefaces", "three typefaces");
  // As many editors save.
  writeFileSync(pathOf("saving"), `\ufeff${edited}- [motion] Move little\nAsk <b>Mei</b>\n`.replaceAll("\n", "\r\n"));
  renameSync(pathOf("saving"), pathOf("principles.md"));

  const card = page.getByRole("region", { name: "principles.md", exact: true });
  await becomes(() => card.locator("mark").allTextContents(), ["two", "three", "2", "3"]);
  await card.getByText("Move little").waitFor();
  const unread = page.getByRole("region", { name: "Not read in principles.md" });
  await unread.getByText("Ask <b>Mei</b>").waitFor();
  assert.equal((await rig.api("palate_stats", {})).principles, 12);

  await button(card, "Accept all 2").click();
  await eventually(() => assert.match(mirror("principles.md"), /three typefaces.*Move little _.*Ask <b>Mei<\/b>/s));
  await button(unread, "Remove from the file").click();
  await eventually(() => assert.doesNotMatch(mirror("principles.md"), /Mei/));

  writeFileSync(pathOf("taste.md"), "");
  await eventually(() => assert.match(mirror("taste.md"), /Readable data table/));
  rmSync(pathOf("taste.md"));
  await eventually(() => assert.match(mirror("taste.md"), /Readable data table/));
  assert.equal((await rig.api("palate_stats", {})).pending_candidates, 0);
});
