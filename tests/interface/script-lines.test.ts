/** Pins and text edits on elements that scripts make. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { FILES } from "../support/scripted-drafts.ts";
import { becomes, button, mockup, useRig } from "../support/studio.ts";

const rig = useRig();

async function retype(page, selector, text) {
  await mockup(page).click(selector, 2);
  await page.locator(".at-text-editor textarea").fill(text);
  await page.keyboard.press("Enter");
  await becomes(() => mockup(page).text(selector), text);
}

test("text goes to the JSX tag that wrote it, and a pin names that line", async () => {
  const html = FILES["pages/react.html"];
  rig.write("jsx", { ...FILES, "html/index.html": html });
  const page = await rig.openStudio("jsx");
  await mockup(page).locator("h2").waitFor();
  await retype(page, "h2", "Sum");
  assert.equal(rig.read("jsx/html/index.html"), html.replace("Total</h2>", "Sum</h2>"));
  await retype(page, "li:last-child a", "View");
  await page.getByText("js/Row.tsx:4, for all 2 elements").waitFor();

  await button(page, "Select").click();
  await mockup(page).click("li:last-child b");
  const panel = page.getByRole("complementary", { name: "Change this element" });
  await panel.getByText("js/Row.tsx:4 · one of 2 from this line").waitFor();
  await page.keyboard.type("Larger");
  await button(panel, "Save only").click();
  await page.getByText("Nothing was sent").waitFor();
  assert.match(rig.read("jsx/EDIT_REQUEST.md"), /js\/Row.tsx:4 \(a script makes it on this line, as one of 2\)/);
});

test("fixed text in a template string is changed, and a value is refused with its line", async () => {
  const script = `list.innerHTML = ["a", "b"].map((name) => \`<li><b>\${name}</b>\n<i>Paid</i></li>\`).join("")`;
  rig.write("string", { "html/index.html": '<ul id="list"></ul><script src="a.js"></script>', "html/a.js": script });
  const page = await rig.openStudio("string");
  await mockup(page).locator("li:last-child").waitFor();
  await retype(page, "li:last-child i", "`Due`");
  assert.equal(rig.read("string/html/a.js"), script.replace("Paid", "&#96;Due&#96;"));
  await mockup(page).click("li:last-child b", 2);
  await page.getByText("A script works out this text at html/a.js:1").first().waitFor();
});
