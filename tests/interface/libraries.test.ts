import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { becomes, chooseFromMenu, eventually, mockup, studioCall, useRig } from "../support/studio.ts";
import { AS_ONLINE, drawn, FILES } from "../support/usual-drafts.ts";

const rig = useRig();

test("a draft written the usual way is drawn as it would be online, and its text can be edited", async () => {
  rig.write("usual", FILES);
  const page = await rig.openStudio("usual");
  const shown = mockup(page);
  await becomes(() => shown.run(drawn), AS_ONLINE["html/index.html"]);
  assert.equal(await page.locator(".at-problems").count(), 0);
  await shown.click("nav a:first-child");
  await becomes(() => shown.run(drawn), AS_ONLINE["pages/react.html"]);

  await shown.click("h1", 2);
  await page.locator(".at-text-editor textarea").fill("Refunds <3");
  await page.keyboard.press("Enter");
  await becomes(() => shown.text("h1"), "Refunds <3");
  assert.equal(rig.read("usual/js/Title.jsx"), FILES["js/Title.jsx"].replace("Orders &amp; returns", "Refunds &#60;3"));
  await shown.click("button");
  await becomes(() => shown.run(drawn), AS_ONLINE["pages/four.html"]);
  assert.equal(rig.read("usual/html/index.html"), FILES["html/index.html"]);
});

test("a version that is missing is named first, and a plain design loads no library", async () => {
  rig.write("old", { "html/index.html": "<h1>Plain</h1>" });
  const page = await rig.openHarness();
  const asked = [];
  page.on("request", (request) => request.url().includes("__library") && asked.push(request.url()));
  await rig.enterStudio(page);
  await page.locator(".at-bar-design select").selectOption({ label: "old" });
  await becomes(() => mockup(page).text("h1"), "Plain");
  asked.length = 0;
  rig.write("old", {
    "html/index.html":
      '<script src="https://cdn.jsdelivr.net/npm/chart.js@2.9.4"></script><script>new Chart()</script>',
  });
  await eventually(async () =>
    assert.match(
      await page.locator(".at-problems summary").textContent(),
      /2 problems.*Chart.js 2 does not come with the studio/,
    ),
  );
  await page.getByRole("button", { name: "Make local" }).waitFor();
  assert.deepEqual(asked, []);
});

test("the menu saves a site, and a PDF with a sheet for each page and state", async () => {
  await rig.turn("Start", studioCall("create", { slug: "client", starter: "app" }));
  const page = await rig.openStudio("client");
  const save = async (item) => {
    const [download] = await Promise.all([
      page.waitForEvent("download", { timeout: 60_000 }),
      chooseFromMenu(page, "Design actions", item),
    ]);
    return [download.suggestedFilename(), readFileSync(await download.path(), "latin1")];
  };
  const [name, pdf] = await save("Export as PDF");
  assert.equal(name, "client.pdf");
  assert.deepEqual([pdf.slice(0, 5), pdf.match(/\/Type \/Page\b/g).length], ["%PDF-", 4]);
  assert.match((await save("Export one file for a client"))[1], /"comments":\{"design":/);
  assert.match((await save("Export page as one file"))[1], /"path":"pages\/settings.html"/);
});

test("each export of the menu names what does not load in it, as the agent's does", async () => {
  rig.write("lacking", {
    "html/index.html": '<h1>Home</h1><img src="../assets/没有.png"><img src="../assets/没有.png">',
    "pages/more.html": '<h1>More</h1><img src="https://example.com/photo.jpg">',
  });
  const page = await rig.openStudio("lacking");
  const both = /2 things do not load in it, such as ..\/assets\/没有.png, https:\/\/example.com\/photo.jpg/;
  for (const [item, warning] of [
    ["Export as PDF", both],
    ["Export one file for a client", both],
    ["Export page as one file", /but ..\/assets\/没有.png does not load/],
  ] as const) {
    await Promise.all([
      page.waitForEvent("download", { timeout: 60_000 }),
      chooseFromMenu(page, "Design actions", item),
    ]);
    const toast = page.locator(".at-toast");
    await eventually(async () => assert.match(await toast.textContent(), warning));
    await toast.getByRole("button").click();
  }
  const told = await rig.turn("Export", studioCall("export_html", { slug: "lacking" }));
  assert.match(JSON.stringify(told), /will not load.*没有.png.*photo.jpg/);
});
