import assert from "node:assert/strict";
import { test } from "node:test";
import { becomes, button, mockup, openTab, studioCall, useRig } from "../support/studio.ts";

const rig = useRig();

async function save(slug, reason, title, colour) {
  rig.write(slug, {
    "html/index.html": `<link rel="stylesheet" href="../css/a.css">\n<h1>${title}</h1>\n`,
    "css/a.css": `body { height: 4000px; background: ${colour} }\n`,
  });
  return (await rig.api("snapshot_save", { slug, reason })).snapshot.id;
}

test("versions are shown with their branches, viewed, compared, restored, undone and redone", async () => {
  await save("past", "Red", "One", "red");
  const green = await save("past", "Green", "Two", "lime");
  await save("past", "Dead end", "Three", "black");
  await rig.api("snapshot_restore", { slug: "past", snapshotId: green });
  await save("past", "Blue", "Four", "blue");

  const page = await rig.openStudio("past");
  await openTab(page, "History");
  const rows = () =>
    page
      .locator(".at-version")
      .evaluateAll((rows) =>
        rows.map((row) => `${row.querySelector("svg").dataset.lane} ${row.querySelector("[data-named]").textContent}`),
      );
  await becomes(rows, ["0 Blue", "1 Dead end", "0 Green", "0 Red"]);

  const [newer, older] = [1, 2].map((layer) => mockup(page, `.at-layer:nth-child(${layer}) iframe`));
  await page.getByRole("button", { name: /^Dead end/ }).click();
  await becomes(() => newer.text("h1"), "Three");
  assert.match(rig.read("past/html/index.html"), /Four/, "viewing restores nothing");

  await button(page, "Compare with #1").click();
  await becomes(() => Promise.all([older.text("h1"), newer.text("h1")]), ["One", "Three"]);
  const { x, y, width } = await page.locator(".at-wipe").boundingBox();
  await page.mouse.move(x + width / 2, y + 40);
  await page.mouse.down();
  await page.mouse.move(x + width / 4, y + 40, { steps: 4 });
  await page.mouse.up();
  assert.match(
    await page
      .locator(".at-layer")
      .nth(1)
      .evaluate((layer) => layer.style.clipPath),
    /^inset\(0px 7[45](\.\d+)?% /,
  );
  await newer.run(() => scrollTo(0, 700));
  await becomes(() => older.run(() => scrollY), 700);

  await page.getByRole("radio", { name: "Source" }).check();
  const sheet = page.getByRole("region", { name: "css/a.css" });
  await becomes(
    () => sheet.locator('[data-sign="+"] code, [data-sign="-"] code').allTextContents(),
    ["body { height: 4000px; background: red }", "body { height: 4000px; background: black }"],
  );
  const state = () => [
    /<h1>(\w+)/.exec(rig.read("past/html/index.html"))[1],
    /background: (\w+)/.exec(rig.read("past/css/a.css"))[1],
  ];
  await button(sheet, "Restore from #1").click();
  await becomes(state, ["Four", "red"]);
  await button(page, "Restore #3").click();
  await becomes(state, ["Three", "black"]);
  await button(page, "Undo last change").click();
  await becomes(state, ["Four", "red"]);
  await button(page, "Redo").click();
  await becomes(state, ["Three", "black"]);

  await button(page, "Name this version").click();
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("给客户看");
  await page.keyboard.press("Enter");
  await page.getByRole("textbox", { name: "Name", exact: true }).waitFor({ state: "detached" });
  await page.getByRole("searchbox", { name: "Search versions" }).fill("客户");
  await becomes(rows, ["0 给客户看"]);
});

test("ten presses on a slider are one version, and the toolbar's Undo takes back a restore", async () => {
  const slug = "slider";
  await rig.api("create", { slug });
  const versions = async () => (await rig.api("history", { slug })).snapshots;
  const [first, before] = [(await versions())[0], rig.read("slider/css/token.css")];
  const page = await rig.openStudio(slug);
  await openTab(page, "Styles");
  await page.getByRole("radio", { name: "Tokens" }).check();
  const row = page.locator('[data-token="--radius"]');
  const start = Number(await row.getByRole("slider").inputValue());
  for (let press = 0; press < 10; press++) await row.getByRole("slider").press("ArrowRight");
  await becomes(() => rig.read("slider/css/token.css").includes(`--radius: ${start + 10}px`), true);
  assert.equal((await versions()).length, 2);

  await rig.api("snapshot_restore", { slug, snapshotId: first.id });
  assert.equal(rig.read("slider/css/token.css"), before);
  await button(page, "Undo last change").click();
  await becomes(() => rig.read("slider/css/token.css").includes(`--radius: ${start + 10}px`), true);
});

test("any version can be named, the filter shows only those, and Ctrl+Z takes back a restore", async () => {
  const slug = "names";
  await rig.api("create", { slug });
  for (const radius of ["1px", "2px"]) await rig.api("tokens_set", { slug, values: { "--radius": radius } });
  const page = await rig.openStudio(slug);
  await openTab(page, "History");
  await page.locator(".at-version").last().click();
  await button(page, "Name this version").click();
  await page.getByRole("textbox", { name: "Name" }).fill("Start");
  await page.keyboard.press("Enter");
  await button(page, "Named versions only").click();
  await becomes(() => page.locator(".at-version [data-named]").allTextContents(), ["Start"]);

  const isLatest = () => rig.read("names/css/token.css").includes("--radius: 2px");
  await page.getByRole("button", { name: /^Restore/ }).click();
  await becomes(isLatest, false);
  await page.keyboard.press("Control+z");
  await becomes(isLatest, true);
});

test("a turn can be undone from History after a restart", async () => {
  const slug = "restarted";
  await save(slug, "Mine", "Mine", "red");
  await rig.turn("Retitle it", studioCall("edit", { slug, path: "html/index.html", old: "Mine", content: "Theirs" }));
  await rig.restart();
  await rig.converse();
  const page = await rig.openStudio(slug);
  await openTab(page, "History");
  await button(page.locator(".at-history"), "Undo turn").click();
  await becomes(() => rig.read("restarted/html/index.html").includes("Mine"), true);
});
