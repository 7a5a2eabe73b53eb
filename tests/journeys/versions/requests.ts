/** What a button of the studio sends: a few words in the user's chat, and the details beside them for the model. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { zh } from "../../../scripts/lib/texts.ts";
import { becomes, button, eventually, mockup } from "../../support/studio.ts";
import { rig } from "./rig.ts";

const PAGE = '<!doctype html><html lang="zh"><title>泳池</title>\n<h1>泳道</h1>\n<p>六条开放。</p></html>\n';
const NOTE = "再大一点";

async function sendPin(page, selector: string): Promise<void> {
  await button(page, zh.select).click();
  await mockup(page).click(selector);
  const note = page.getByRole("textbox", { name: zh["pin.note"] });
  await note.fill(NOTE);
  await page.keyboard.press("Enter");
  await note.waitFor({ state: "hidden" });
}

/** What the request holds after the model's last reply. */
function newIn({ messages }): string {
  const start = messages.findLastIndex(({ role }) => role === "assistant") + 1;
  return messages
    .slice(start)
    .map(({ content }) => content)
    .join("\n");
}

test("a pin's bubble holds only its note, and its details are in the same request, also from the queue", async () => {
  await rig.api("create", { slug: "pool" });
  await rig.api("write", { slug: "pool", path: "html/index.html", content: PAGE });
  const page = await rig.openStudio("pool", { locale: "zh-CN" });
  await becomes(() => mockup(page).text("h1"), "泳道");

  // Two pins with the same words wait behind a turn, and then the user types those words.
  const [earlier, held] = [rig.model.requests.length, Promise.withResolvers<string>()];
  rig.model.script(() => held.promise);
  await rig.harness.prompt(rig.session, "先想一想");
  await becomes(() => rig.model.requests.length, earlier + 1);
  await sendPin(page, "h1");
  await sendPin(page, "p");
  await rig.harness.prompt(rig.session, NOTE);
  held.resolve("好了。");
  await becomes(() => rig.model.requests.length, earlier + 4);

  const told = rig.model.requests.slice(earlier + 1).map(newIn);
  for (const text of told) assert.ok(text.includes(NOTE), text);
  assert.deepEqual(
    told.map((text) => text.match(/html\/index\.html:\d+, on desktop/g)),
    [["html/index.html:2, on desktop"], ["html/index.html:3, on desktop"], null],
  );

  await page.getByRole("tab", { name: "对话", exact: true }).click();
  await eventually(async () =>
    assert.equal(await page.getByText(NOTE, { exact: true }).filter({ visible: true }).count(), 3),
  );
  assert.doesNotMatch(await page.locator("body").innerText(), /Pinned in the mockup|Page data|Design Studio/);

  // The host goes by the language of the last window.
  await rig.closePages();
  await rig.openStudio("pool");
});
