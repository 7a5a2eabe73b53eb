/** The agent's turns, with the harness's own tools and its questions to the user. */
import assert from "node:assert/strict";
import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { SHOP, serveShop } from "../support/shop.ts";
import { becomes, button, eventually, mockup, png, studioCall, useHarness } from "../support/studio.ts";

const rig = useHarness();
const write = (file_path, content) => ({ tool: "write", input: { file_path, content } });

test("the harness's own write and edit tools report remote and broken references, in a design only", async () => {
  await rig.api("create", { slug: "draft" });
  const html = '<script src="https://cdn.example/tailwind.js"></script>\n<img src="gone.png">\n';
  const [inside, edited, outside] = await rig.turn(
    "Draft it",
    write("design-studio/draft/pages/a.html", html),
    {
      tool: "edit",
      input: { file_path: rig.path("draft/pages/a.html"), old_string: "gone.png", new_string: "lost.png" },
    },
    write("site/a.html", html),
  );
  assert.match(inside, /pages\/a.html:1 .*remote.*plain CSS.*\n.*pages\/a.html:2 "gone.png" does not exist/);
  assert.match(edited, /pages\/a.html:2 "lost.png" does not exist/);
  assert.doesNotMatch(outside, /will not load/);
});

test("bad input reaches the model as an error that names the cause", async () => {
  await rig.api("create", { slug: "guarded" });
  writeFileSync(join(rig.scratch, "secret.txt"), "secret");
  symlinkSync(rig.scratch, rig.path("guarded/out"));
  const slug = "guarded";
  const results = await rig.turn(
    "Misbehave",
    studioCall("create", { slug: "Not A Slug" }),
    studioCall("read", { slug, path: "../x" }),
    studioCall("read", { slug, path: "out/secret.txt" }),
    studioCall("write", { slug, path: "out/secret.txt", content: "x" }),
    studioCall("write", { slug, path: "a.txt", content: 5 }),
    studioCall("snapshot_restore", { slug, snapshotId: "nope" }),
    studioCall("retype", { slug }),
  );
  const causes = [
    /INVALID_SLUG/,
    /INVALID_PATH/,
    /PATH_ESCAPES/,
    /PATH_ESCAPES/,
    /content.*string/,
    /UNKNOWN_SNAPSHOT/,
    /UNKNOWN_ACTION|action.*must be one of/,
  ];
  for (const [index, cause] of causes.entries()) assert.match(results[index], cause);
});

test("importing from outside the workspace asks the user, and the studio shows the question", async () => {
  rig.addExample("asks");
  const sourcePath = join(rig.scratch, "logo.png");
  writeFileSync(sourcePath, png(8, 4));
  const page = await rig.openStudio("asks");
  const results = rig.turn("Use my logo", studioCall("asset_import", { slug: "asks", sourcePath }));
  await page
    .locator('.at-turn[data-status="asking"]')
    .getByText(/outside this workspace/)
    .waitFor();
  await page.getByText("Copy it", { exact: true }).click();
  await page.getByRole("button", { name: /^(Submit|Confirm|Send)$/ }).click();
  assert.match((await results)[0], /asset added: assets\/images\/logo.png \(image\/png, 8x4/);
});

test("the studio shows the agent at work, marks what changed, and undoes the whole turn", async () => {
  const html =
    '<!doctype html><link rel="stylesheet" href="../css/a.css"><h1>Title</h1><p>Same</p><button>Buy</button>';
  rig.write("turn", { "html/index.html": html, "css/a.css": "button { color: red }" });
  const page = await rig.openStudio("turn");
  await becomes(() => mockup(page).text("h1"), "Title");

  const go = Promise.withResolvers();
  const edit = (path, content) => studioCall("write", { slug: "turn", path, content });
  const ended = rig.turn(
    "Rework it",
    edit("css/a.css", "button { color: blue }"),
    () => go.promise,
    edit("js/new.js", "// new"),
    "Made it <b>blue</b>.",
  );
  await page.getByText("The agent is working").waitFor();
  await becomes(() => mockup(page).style("button", "color"), "rgb(0, 0, 255)");
  go.resolve(edit("html/index.html", html.replace("Title", "Better")));
  await ended;

  await page.locator(".at-turn").getByText("Made it <b>blue</b>.").waitFor();
  await page.getByText("3 files changed").waitFor();
  await becomes(() => mockup(page).marks(), ["changed", "changed"]);

  rig.write("turn", { "mine.txt": "written after the turn" });
  await button(page, "Undo turn").click();
  await becomes(() => mockup(page).text("h1"), "Title");
  assert.deepEqual(
    [rig.read("turn/html/index.html"), rig.read("turn/css/a.css"), rig.read("turn/mine.txt")],
    [html, "button { color: red }", "written after the turn"],
  );
  assert.throws(() => rig.read("turn/js/new.js"), /ENOENT/);
  await becomes(() => mockup(page).marks(), []);
});

test("the studio shows a failed turn's error, and a design that the agent creates", async () => {
  await rig.api("create", { slug: "draft" });
  const page = await rig.openStudio("draft");
  await rig.turn("Fail", { status: 400 });
  await page
    .locator('.at-turn[data-status="failed"]')
    .getByText(/scripted model refused/)
    .waitFor();

  await rig.turn("Make another", studioCall("create", { slug: "newcomer" }));
  await becomes(() => mockup(page).text(".bar strong"), "Newcomer");
});

test("the agent is told of an edit by hand, and may not overwrite it", async () => {
  const CSS = ".card { padding: 8px; width: 200px }\n";
  const css = () => rig.read("drag/css/style.css");
  rig.write("drag", {
    "html/index.html": '<!doctype html><link rel="stylesheet" href="../css/style.css"><div class="card">One</div>',
    "css/style.css": CSS,
  });
  const page = await rig.openStudio("drag");
  await button(page, "Select").click();
  await mockup(page).click(".card");
  await page.getByRole("textbox", { name: "Left padding", exact: true }).fill("2");
  await page.keyboard.press("Enter");
  await eventually(() => assert.match(css(), /padding: 8px 8px 8px 2px/));

  const file_path = "design-studio/drag/css/style.css";
  const overwrite = (content) => ({ tool: "write", input: { file_path, content } });
  const kept = `${css()}h3 { margin: 0 }`;
  const [, refusal] = await rig.turn("Go on", { tool: "read", input: { file_path } }, overwrite(CSS), overwrite(kept));
  assert.match(refusal, /would undo what the user has just changed by hand.*padding-left: 2px/);
  assert.equal(css(), kept);
  assert.match(
    JSON.stringify(rig.model.requests.at(-1).messages),
    /the user edited by hand.*padding-left: 2px.*Keep these changes/,
  );
});

test("an agent freezes, is denied both ways of editing, and verify names exactly the planted deviation", async (t) => {
  const { url } = await serveShop(t, [
    ["Front light", 1299],
    ["Pump", 5],
    ["Tyre", 40],
    ["Lock", 7],
    ["Mudguard", 18],
  ]);
  rig.write("shop", { "html/index.html": SHOP });
  symlinkSync(rig.path("shop"), join(rig.folder, "alias"));
  const [frozen, byStudio, byWrite, byLink, elsewhere, verified] = await rig.turn(
    "LGTM",
    studioCall("freeze", { slug: "shop" }),
    studioCall("write", { slug: "shop", path: "a.txt", content: "a" }),
    { tool: "write", input: { file_path: "design-studio/shop/a.txt", content: "a" } },
    { tool: "write", input: { file_path: "alias/new/a.txt", content: "a" } },
    { tool: "write", input: { file_path: "app/a.txt", content: "a" } },
    studioCall("verify", { slug: "shop", url: `${url}/?radius=8`, waitFor: ".row" }),
    "Done",
  );
  assert.match(frozen, /design frozen: shop/);
  for (const denial of [byStudio, byWrite, byLink])
    assert.ok(denial.includes("DESIGN FROZEN") && denial.includes(rig.folder), denial);
  assert.deepEqual(
    [existsSync(rig.path("shop/a.txt")), existsSync(join(rig.folder, "app/a.txt"))],
    [false, true],
    elsewhere,
  );
  assert.equal(readFileSync(rig.path("_zips/shop-handoff/captures/index.tablet.png")).readUInt32BE(16), 834);
  assert.match(
    verified,
    /^9\d(\.\d)?% match. Differences to fix: 1\..*\n- "Checkout" button: radius 8 px, frozen 12 px \(desktop, tablet, mobile;.*\n\d+ elements only hold other data/,
  );

  await rig.harness.stop();
  await rig.boot();
  const [afterRestart] = await rig.turn(
    "Change it",
    { tool: "write", input: { file_path: "alias/a.txt", content: "a" } },
    "Done",
  );
  assert.match(afterRestart, /DESIGN FROZEN/);
});

test("the agent cannot thaw a design that the user keeps frozen", async () => {
  rig.write("spoke", { "html/index.html": "<h1>Spoke</h1>" });
  await rig.api("freeze", { slug: "spoke" });
  const page = await rig.openStudio("spoke · Frozen");
  const asked = rig.turn("Thaw it", studioCall("unfreeze", { slug: "spoke", confirm: true }), "Done");
  await page.getByText("Keep it frozen", { exact: true }).click();
  await page.getByRole("button", { name: /^(Submit|Confirm|Send)$/ }).click();
  assert.match((await asked)[0], /The user keeps spoke frozen/);
  assert.ok((await rig.api("freeze_standing", { slug: "spoke" })).freeze);
});
