/** One conversation, from the first request to a verified build, with a restart in the middle. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { VERSION } from "../../../scripts/lib/harness.ts";
import { assertAccessible, becomes, button, mockup, studioCall } from "../../support/studio.ts";
import { rig } from "./rig.ts";

const HAS_PANEL = VERSION !== "0.1.0-rc.8";
const CHANGES_DIRECTORY = { skip: VERSION !== "0.2.1" && "Only 0.2.1 can change directory." };
const lanes = (heading) =>
  `<!doctype html><html lang="en"><title>Lanes</title><h1>${heading}</h1><p>Six are open.</p></html>\n`;
const writeLanes = (heading) =>
  studioCall("write", { slug: "pool", path: "pages/lanes.html", content: lanes(heading) });
const cd = (folder) => ({ tool: "working_directory", input: { cd: folder } });
const linesOnView = () =>
  rig.model.requests.at(-1).messages.flatMap(({ content }) => content.match(/The user is looking at.*/g) ?? []);

async function answerAndUndoPin(page) {
  await button(page, "Select").click();
  await mockup(page).click("h1");
  await page.getByRole("textbox", { name: "What should change?" }).fill("Say swimming");
  rig.model.script(writeLanes("Swimming lanes"), "It says so now.");
  await page.keyboard.press("Enter");
  await becomes(() => mockup(page).text("h1"), "Swimming lanes");
  await button(page, "Undo turn").click();
  await becomes(() => mockup(page).text("h1"), "Lanes");
}

async function openLanes() {
  const page = await rig.openHarness();
  await rig.enterConversation(page);
  await button(page.locator(".at-turn-card").nth(2), "Open").click();
  await becomes(() => mockup(page).text("h1"), "Lanes");
  return page;
}

async function turnsEndWithCardsThatOpenTheStudio() {
  const page = await rig.openHarness();
  await rig.enterConversation(page);
  await rig.turn(
    "Design a pool's booking screen",
    studioCall("create", { slug: "pool" }),
    studioCall("page_create", { slug: "pool", pageId: "lanes" }),
    writeLanes("Lanes"),
    "Here it is.",
  );
  await page.locator(".at-turn-card").getByText("New design").waitFor();
  await rig.turn("Shorter", writeLanes("Lane"));
  await rig.turn("No design work in this turn");
  await rig.turn("As it was", writeLanes("Lanes"));

  const cards = page.locator(".at-turn-card");
  await becomes(() => cards.count(), 3);
  assert.deepEqual(
    await cards
      .last()
      .locator("div > *")
      .allTextContents()
      .then((texts) => texts.filter(Boolean)),
    ["pool · Lanes", "1 file changed", "lanes.html"],
  );
  await cards.nth(1).scrollIntoViewIfNeeded();
  await becomes(
    () => cards.nth(1).frameLocator("iframe").frameLocator("iframe.current").locator("h1").textContent(),
    "Lane",
  );
  await assertAccessible(page);

  await button(cards.last(), "Open").click();
  await becomes(() => mockup(page).text("h1"), "Lanes");
  if (HAS_PANEL) {
    const [card, studio] = [await cards.last().boundingBox(), await page.locator(".at-studio").boundingBox()];
    assert.ok(card.x + card.width <= studio.x, "the chat is still in sight");
  }
  return page;
}

async function modelIsToldOnceWhatIsOnScreen(page) {
  await Promise.all([
    page.waitForResponse((response) => response.request().postData()?.includes("mobile")),
    page.getByTitle("Mobile").click(),
  ]);
  await rig.turn("This screen feels cramped");
  await rig.turn("Really cramped");
  assert.deepEqual(linesOnView(), [
    'The user is looking at the design pool, page `"Lanes"` (`"pages/lanes.html"`), on mobile (390 px).',
  ]);
}

async function agentHasTheDesignsFromAnyFolder() {
  cpSync(rig.path("pool/pages/lanes.html"), join(rig.folder, "app/lanes.html"));
  const [, listed, , verified, , , advised] = await rig.turn(
    "Build it",
    cd("app"),
    studioCall("list"),
    studioCall("freeze", { slug: "pool" }),
    studioCall("verify", { slug: "pool", pageId: "lanes", sourcePath: "lanes.html", device: "desktop" }),
    cd("../design-studio/pool"),
    studioCall("create", { slug: "sauna" }),
    { tool: "write", input: { file_path: "../sauna/a.html", content: '<img src="gone.png">' } },
  );
  assert.match(listed, /^Designs:\n- pool: /);
  assert.match(verified, /^100% match\. There is no difference to fix\./);
  assert.match(advised, /"gone.png" does not exist/);
  assert.deepEqual([existsSync(rig.path("sauna")), existsSync(rig.path("pool/design-studio"))], [true, false]);
  const [denied] = await rig.turn("Touch it", { tool: "write", input: { file_path: "new.css", content: "" } });
  assert.match(denied, /DESIGN FROZEN/);

  await rig.restart();
  const [again] = await rig.turn(
    "Verify",
    studioCall("verify", { slug: "pool", pageId: "lanes", sourcePath: "app/lanes.html", device: "desktop" }),
  );
  assert.match(again, /^100% match\./);
  await openLanes();
}

test("cards open the studio, the model knows what is on screen, and pins are answered, also after a restart", async () => {
  const page = await turnsEndWithCardsThatOpenTheStudio();
  await modelIsToldOnceWhatIsOnScreen(page);
  await answerAndUndoPin(page);
  await button(page.locator(".at-bar"), "Settings").click();
  await page.getByRole("switch", { name: "List every tool from the start" }).waitFor();

  await rig.closePages();
  await rig.restart();
  await answerAndUndoPin(await openLanes());
  await rig.closePages();
  if (!CHANGES_DIRECTORY.skip) await agentHasTheDesignsFromAnyFolder();
});

test("a git worktree has designs of its own", CHANGES_DIRECTORY, async () => {
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", ...args], {
      cwd: rig.folder,
    });
  await rig.api("create", { slug: "pool" });
  git("init", "--quiet");
  git("commit", "--quiet", "--allow-empty", "--message", "Start");
  git("worktree", "add", "--quiet", "branch");
  mkdirSync(join(rig.folder, "branch/src"));
  const [, listed] = await rig.turn(
    "Branch",
    cd(join(rig.folder, "branch/src")),
    studioCall("list"),
    studioCall("create", { slug: "gym" }),
  );
  assert.match(listed, /^No designs yet/);
  assert.ok(existsSync(join(rig.folder, "branch/design-studio/gym")));
});
