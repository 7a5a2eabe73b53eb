import assert from "node:assert/strict";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { becomes, button, mockup, png, studioCall, useRig } from "../support/studio.ts";

const rig = useRig({ shared: true });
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
  const page = await rig.openStudio("draft");
  await rig.turn("Fail", { status: 400 });
  await page
    .locator('.at-turn[data-status="failed"]')
    .getByText(/scripted model refused/)
    .waitFor();

  await rig.turn("Make another", studioCall("create", { slug: "newcomer" }));
  await becomes(() => mockup(page).text(".bar strong"), "Newcomer");
});
