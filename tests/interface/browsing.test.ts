/** The preview does what a browser would. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { startServer } from "../support/server.ts";
import { becomes, button, chooseFromMenu, eventually, FONT, mockup, openTab, png, useRig } from "../support/studio.ts";

const rig = useRig();

test("a form keeps its fields, Back goes back, a file downloads, and the address keeps its query", async () => {
  rig.write("walk", {
    "html/index.html": `<form action="../pages/found.html?old#top"><input name="q" value="茶 &"><button name="by" value="x">Go</button></form>
      <a href="../assets/价目.pdf">Prices</a>`,
    "pages/found.html":
      '<h1></h1><button onclick="history.back()">Back</button><script>document.querySelector("h1").append(...new URLSearchParams(location.search).values())</script>',
    "assets/价目.pdf": "%PDF-1.4",
  });
  const page = await rig.openStudio("walk");
  const shown = mockup(page);
  await eventually(() => shown.click("form button"));
  await becomes(() => shown.text("h1"), "茶 &x");
  await shown.click("button");
  await becomes(() => shown.text("a"), "Prices");
  const [download] = await Promise.all([page.waitForEvent("download"), shown.click("a")]);
  assert.equal(download.suggestedFilename(), "价目.pdf");

  await page.goto(`${rig.harness.url}/design-studio/walk/pages/found.html?q=typed`);
  await becomes(() => mockup(page, null).text("h1"), "typed");
  await page.goto(`${rig.harness.url}/design-studio/walk/html/index.html`);
  await eventually(() => mockup(page, null).click("form button"));
  await becomes(() => new URL(page.url()).searchParams.get("q"), "茶 &");
});

test("preloaded and swapped sheets apply, under a base and a policy, and one that is missing is reported", async () => {
  rig.write("sheets", {
    "html/index.html": `<base href="../"><meta http-equiv="Content-Security-Policy" content="default-src 'self'">
      <link rel="preload" as="style" href="css/early.css" onload="this.rel='stylesheet'"><link id="theme" rel="stylesheet" href="css/day.css">
      <h1>Title</h1><button id="night" onclick="theme.href = 'css/' + id + '.css'">Night</button><button id="dusk" onclick="theme.href = 'css/dusk.css'">Dusk</button>`,
    "css/early.css": "h1 { font-size: 50px }",
    "css/day.css": "h1 { color: red }",
    "css/night.css": "h1 { color: blue }",
  });
  const page = await rig.openStudio("sheets");
  const shown = mockup(page);
  const look = async () => [await shown.style("h1", "fontSize"), await shown.style("h1", "color")];
  await becomes(look, ["50px", "rgb(255, 0, 0)"]);
  await shown.click("#night");
  await becomes(look, ["50px", "rgb(0, 0, 255)"]);
  assert.equal(await page.locator(".at-problems").count(), 0);
  await shown.click("#dusk");
  await page.locator(".at-problems summary").getByText("css/dusk.css").waitFor();
});

test("Make local finds an address in a class, and those that a script builds", async (t) => {
  const image = ["image/png", png(9, 7)];
  const { url } = await startServer(t, { "/hero": image, "/face/1": image, "/face/2": image });
  await rig.api("config_save", { patch: { allowPrivateDownloads: true } });
  rig.write("late", {
    "html/index.html": `<script src="https://cdn.tailwindcss.com"></script><p class="h-9 bg-[url('${url}/hero')]"></p><div></div>
      <script>document.querySelector("div").innerHTML = [1, 2].map((id) => \`<img src="${url}/face/\${id}">\`).join("")</script>`,
  });
  const found = async () =>
    (await rig.api("remotes", { slug: "late" })).remotes.map((remote) => remote.url.slice(url.length));
  assert.deepEqual(await found(), ["/hero", "/face/1", "/face/2"]);
  await rig.api("make_local", { slug: "late" });
  assert.deepEqual(await found(), []);
  const page = await rig.openStudio("late");
  await becomes(() => mockup(page).run(() => [...document.images].map((image) => image.naturalWidth)), [9, 9]);
  await eventually(async () => assert.match(await mockup(page).style("p", "backgroundImage"), /blob:/));
  assert.equal(await page.locator(".at-problems").count(), 0);
});

test("deleting a page or a font names what uses it, and a copied URL works in CSS", async () => {
  await rig.api("create", { slug: "used", starter: "app" });
  await rig.api("asset_upload", {
    slug: "used",
    name: "Brand-Bold.woff2",
    dataUrl: `data:;base64,${FONT.toString("base64")}`,
  });
  rig.write("used", { "css/style.css": "h1 { font-family: Brand, serif }", "assets/照片 (1).png": png(4, 4) });
  const { usages } = await rig.api("usages", { slug: "used", path: "assets/files/Brand-Bold.woff2" });
  assert.deepEqual(
    usages.map(({ file }) => file),
    ["css/style.css", "html/index.html", "pages/settings.html"],
  );

  const page = await rig.openStudio("used", { permissions: ["clipboard-read", "clipboard-write"] });
  await openTab(page, "Assets");
  await page.getByRole("button", { name: /照片/ }).click();
  await button(page, "Copy URL").click();
  await becomes(
    () => page.evaluate(() => navigator.clipboard.readText()),
    "../assets/%E7%85%A7%E7%89%87%20%281%29.png",
  );
  await openTab(page, "Pages");
  await chooseFromMenu(page, "Actions for Settings", "Delete");
  assert.match(await page.getByRole("dialog").textContent(), /lead nowhere.*html\/index.html:\d+/);
});
