import assert from "node:assert/strict";
import { test } from "node:test";
import { becomes, button, eventually, mockup, openTab, sendMarker, useRig } from "../support/studio.ts";

const rig = useRig();
const THREE = '<script src="https://cdn.tailwindcss.com"></script>';
const FOUR = '<script src="https://cdn.jsdelivr.net/npm/@tailwindcss/browser@4"></script>';
const configured = (darkMode) => `${THREE}<script>tailwind.config = { darkMode: ${darkMode} }</script>`;
const withVariant = (selector) =>
  `${FOUR}<style type="text/tailwindcss">@custom-variant dark (&:where(${selector}, ${selector} *));</style>`;
const OWN_CHOICE = '<script>document.documentElement.classList.toggle("dark", localStorage.theme === "dark")</script>';
const HEADS = {
  "three-media": THREE,
  "three-class": configured('"class"') + OWN_CHOICE,
  "three-attribute": configured(`["selector", '[data-theme="dark"]']`),
  "three-other-class": configured('["class", ".night"]'),
  "four-media": FOUR,
  "four-class": withVariant(".dark") + OWN_CHOICE,
  "four-attribute": withVariant("[data-mode=dark]"),
};
const draft = (head) => `<!doctype html>${head}<h1 class="m-20 bg-[#eee] dark:bg-[#111]">Title</h1>`;

// The test browser keeps every frame light, as a browser does that passes no scheme on to one.
test("the Dark switch turns on Tailwind's dark: classes, in each version and with each strategy", async () => {
  const pages = Object.entries(HEADS).map(([name, head]) => [`pages/${name}.html`, `${draft(head)}<p>${name}</p>`]);
  rig.write("ways", { "html/index.html": draft(THREE), ...Object.fromEntries(pages) });
  const page = await rig.openStudio("ways");
  const view = mockup(page);
  await becomes(() => view.style("h1", "backgroundColor"), "rgb(238, 238, 238)");
  await page.getByRole("radio", { name: "Dark" }).check();
  for (const name of Object.keys(HEADS)) {
    await page.getByLabel("Page", { exact: true }).selectOption(`pages/${name}.html`);
    await becomes(
      async () => [await view.text("p"), await view.style("h1", "backgroundColor")],
      [name, "rgb(17, 17, 17)"],
    );
  }
  await page.getByRole("radio", { name: "Light" }).check();
  await becomes(() => view.style("h1", "backgroundColor"), "rgb(238, 238, 238)");
});

test("in dark, the panel changes a colour for dark alone, unless it is told otherwise", async () => {
  rig.write("edited", { "html/index.html": draft(THREE) });
  const page = await rig.openStudio("edited");
  const view = mockup(page);
  await page.getByRole("radio", { name: "Dark" }).check();
  await becomes(() => view.style("h1", "backgroundColor"), "rgb(17, 17, 17)");
  await button(page, "Select").click();
  await view.click("h1");
  const set = async (property, value) => {
    await page.locator(`[data-property="${property}"] input:not([type])`).fill(value);
    await page.keyboard.press("Enter");
  };
  await set("color", "#ff0000");
  await eventually(() => assert.match(rig.read("edited/html/index.html"), / dark:text-\[#ff0000\]"/));
  await becomes(() => view.style("h1", "color"), "rgb(255, 0, 0)");
  await page.getByRole("radio", { name: "Nothing" }).check();
  await set("border-color", "#00ff00");
  await eventually(() => assert.match(rig.read("edited/html/index.html"), / border-\[#00ff00\]"/));
});

test("a chart takes the tokens only where the page is drawn in them, and its labels suit what lies behind it", async () => {
  await rig.api("create", { slug: "charts" });
  const chartPage = (head, body) => `<!doctype html><link rel="stylesheet" href="../css/token.css">${head}
    <script src="https://cdn.jsdelivr.net/npm/echarts@5"></script><script src="https://cdn.jsdelivr.net/npm/chart.js"></script>
    ${body}<div id="e" style="height: 200px"></div><canvas id="c"></canvas></div>
    <script>
      const one = echarts.init(e);
      one.setOption({ xAxis: { data: ["a"] }, yAxis: {}, series: { type: "bar", data: [1] } });
      const other = new Chart(c, { type: "bar", data: { labels: ["a"], datasets: [{ data: [1] }] } });
      window.inks = [one.getOption().xAxis[0].axisLabel.color ?? "own", other.scales.x.options.ticks.color];
    </script>`;
  const MUTED = "rgba(136, 148, 171, 1)";
  const DARK_INK = "rgba(0, 0, 0, 0.75)";
  const CASES = [
    ["", '<body style="background: #fff; color: #111"><div>', ["own", "#666"]],
    ["", '<body style="background: var(--bg)"><div>', [MUTED, MUTED]],
    ["", '<body style="color: var(--text)"><div style="background: #fff">', [DARK_INK, DARK_INK]],
    [THREE, '<body class="bg-bg"><div>', [MUTED, MUTED]],
    [THREE, '<body class="bg-white"><div>', ["own", "#666"]],
    [FOUR, '<body class="bg-bg"><div>', [MUTED, MUTED]],
  ];
  const page = await rig.openStudio("charts");
  for (const [number, [head, body, inks]] of CASES.entries()) {
    rig.write("charts", { "html/index.html": `${chartPage(head, body)}<p>${number}</p>` });
    await becomes(
      async () => [await mockup(page).text("p"), await mockup(page).run(() => window.inks)],
      [`${number}`, inks],
    );
  }
});

test("Review says when it shows a light page because the design has no dark scheme", async () => {
  rig.write("plain", { "html/index.html": "<!doctype html><h1>Title</h1>" });
  const page = await rig.openStudio("plain");
  const schemes = [];
  page.on("request", (request) => request.url().includes("/examine") && schemes.push(request.postDataJSON().scheme));
  await openTab(page, "Review");
  await page.locator(".at-review img").waitFor({ timeout: 60_000 });
  await page.locator(".at-review").getByRole("radio", { name: "Dark" }).check();
  await page.getByText(/^This design has no dark scheme/).waitFor();
  await sendMarker(page);
  assert.deepEqual(schemes.filter(Boolean), []);
});
