/** A new or copied page works from the start. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { STARTERS } from "../../scripts/lib/starters.ts";
import { useRig } from "../support/studio.ts";

const rig = useRig();
const UNLINKED = "missing-link: No other page leads to this one";

/** What the audit says of a page's scripts and links. A step that finds no element rejects. */
async function faults(slug: string, pageId: string, steps?: object[]): Promise<string[]> {
  const { findings } = await rig.api("audit", { slug, pageId, steps, device: "desktop", fixes: false });
  return findings
    .filter(({ rule }) => ["script-error", "broken-reference", "missing-link", "missing-icon"].includes(rule))
    .map(({ rule, message }) => `${rule}: ${message.split(". ")[0]}`);
}

const edit = (slug: string, path: string, old: string, content: string) =>
  rig.api("edit", { slug, path, old, content });
const currentItems = (path: string) => [...rig.read(path).matchAll(/href="([^"]*)" aria-current/g)].map(([, to]) => to);

for (const starter of STARTERS) {
  test(`the ${starter} starter has no missing link, and neither has a new page of it or a copy`, async () => {
    const slug = starter;
    await rig.api("create", { slug, starter });
    for (const { path, deadEnds, isUnlinked } of (await rig.api("page_links", { slug })).pages)
      assert.deepEqual([deadEnds, isUnlinked], [[], false], path);
    assert.deepEqual(await faults(slug, "index"), []);

    const { pages } = await rig.api("page_list", { slug });
    const before = pages.map(({ path }) => rig.read(`${slug}/${path}`));
    for (const from of [undefined, ...pages.map(({ id }) => id)]) {
      const pageId = `from-${from ?? "nothing"}`;
      await rig.api("page_create", { slug, pageId, from });
      assert.deepEqual(await faults(slug, pageId), [UNLINKED], pageId);
      assert.deepEqual(currentItems(`${slug}/pages/${pageId}.html`), [], pageId);
    }
    assert.deepEqual(
      pages.map(({ path }) => rig.read(`${slug}/${path}`)),
      before,
    );
  });
}

test("the Landing starter's header works on a new page, also after edits on either page", async () => {
  await rig.api("create", { slug: "site", starter: "landing" });
  await rig.api("page_create", { slug: "site", pageId: "about" });
  await rig.api("page_create", { slug: "site", pageId: "twin", from: "index" });
  assert.deepEqual(await faults("site", "about", [{ click: ".top button" }, { waitFor: "#join[open]" }]), [UNLINKED]);

  await edit("site", "html/index.html", "Plans</a>", 'Plans</a><a href="#faq">FAQ</a>');
  await edit("site", "html/index.html", "</main>", '<p id="faq">Ask</p></main>');
  await edit("site", "pages/about.html", "FAQ</a>", 'FAQ</a><a href="about.html">About</a>');
  await edit("site", "pages/twin.html", ">Plans<", ">Prices<");
  const menu = (path: string) =>
    [
      ...rig
        .read(`site/${path}`)
        .split("</header>")[0]
        .matchAll(/<a [^>]*href="([^"]*)"[^>]*>([^<]*)/g),
    ].map(([, to, label]) => `${label} ${to}`);
  const home = "../html/index.html";
  assert.deepEqual(menu("html/index.html"), [
    "How it works #how",
    "Prices #plans",
    "FAQ #faq",
    "About ../pages/about.html",
  ]);
  assert.deepEqual(menu("pages/about.html"), [
    `How it works ${home}#how`,
    `Prices ${home}#plans`,
    `FAQ ${home}#faq`,
    "About about.html",
  ]);
  assert.deepEqual(menu("pages/twin.html"), [
    "How it works #how",
    "Prices #plans",
    `FAQ ${home}#faq`,
    "About about.html",
  ]);
  assert.deepEqual(await faults("site", "about"), []);

  await edit("site", "html/index.html", 'id="faq"', 'id="questions"');
  assert.match(String(await faults("site", "about")), /leads to "html\/index.html#faq"/);
});

const TAILWIND = `<!DOCTYPE html>
<html lang="en"><head><meta charset="UTF-8"><title>Sales</title>
<script src="https://cdn.tailwindcss.com"></script>
<script>tailwind.config = { theme: { extend: { colors: { brand: "#5b21b6" } } } }</script>
<script src="https://cdn.jsdelivr.net/npm/echarts@5.4.3/dist/echarts.min.js"></script>
<script src="https://unpkg.com/lucide@latest"></script>
</head><body>
<header data-shared="top" class="flex gap-4 p-4">
  <button id="menuButton" aria-label="Menu"><i data-lucide="menu"></i></button>
  <button id="help" onclick="openModal('helpModal')">Help</button>
  <button onclick="location.href='reports.html'">Reports</button>
  <form action="reports.html"><input aria-label="Search" name="q"></form>
</header>
<nav id="sidebar" data-shared="side" class="hidden">
  <a href="index.html" class="p-2 bg-brand text-white">Sales</a>
  <a href="reports.html" class="p-2 text-gray-700">Reports</a>
</nav>
<main><h1>Sales</h1><div id="chart" class="h-64"></div><table><tbody id="rows"></tbody></table>
<div id="helpModal" role="dialog" class="hidden">Ask us</div></main>
<script>
const orders = [["Ann", 3], ["Bo", 5]];
function render() {
  const rows = document.getElementById("rows");
  rows.innerHTML = orders.map(([name]) => \`<tr><td>\${name}</td></tr>\`).join("");
}
function openModal(id) { document.getElementById(id).classList.remove("hidden"); }
document.addEventListener("DOMContentLoaded", () => {
  render();
  const chart = echarts.init(document.getElementById("chart"));
  chart.setOption({ xAxis: { data: ["a", "b"] }, yAxis: {}, series: [{ type: "bar", data: [3, 5] }] });
  document.getElementById("menuButton").addEventListener("click", () => {
    chart.resize();
    document.getElementById("sidebar").classList.toggle("hidden");
  });
  window.addEventListener("resize", () => chart.resize());
  lucide.createIcons();
});
</script>
</body></html>`;

test("in a Tailwind draft, the shell of a new page and of a copy does all that it does on the home page", async () => {
  rig.write("sales", { "html/index.html": TAILWIND, "html/reports.html": "<h1>Reports</h1>" });
  const steps = [
    { click: "#menuButton" },
    { click: "#help" },
    { waitFor: "#sidebar:not(.hidden) ~ * #helpModal:not(.hidden), #sidebar:not(.hidden) ~ #helpModal:not(.hidden)" },
  ];
  assert.deepEqual(await faults("sales", "index", steps), []);
  for (const from of [undefined, "index"]) {
    const pageId = from ? "copy" : "blank";
    await rig.api("page_create", { slug: "sales", pageId, from });
    assert.deepEqual(await faults("sales", pageId, steps), [UNLINKED], pageId);
    assert.doesNotMatch(rig.read(`sales/pages/${pageId}.html`), /p-2 bg-brand/);
  }

  await edit("sales", "html/index.html", "</header>", `<button onclick="location='index.html'">Home</button></header>`);
  await edit(
    "sales",
    "html/index.html",
    "</nav>",
    '<a href="../pages/copy.html" class="p-2 text-gray-700">Copy</a></nav>',
  );
  assert.match(rig.read("sales/pages/blank.html"), /location='..\/html\/index.html'/);
  assert.match(rig.read("sales/pages/copy.html"), /class="p-2 bg-brand text-white">Copy/);
  assert.deepEqual(await faults("sales", "copy"), []);
});

test("any name gives an id that a new page can have", async () => {
  await rig.api("create", { slug: "shop" });
  rig.write("shop", { "pages/Page-3.html": "<p>", "pages/page-4.html": "<p>", "pages/page-6.html": "<p>" });
  const ids = [];
  for (const stem of ["", "", "index", "con", "cart", "cart", "a".repeat(99), "a".repeat(99), "购物车"]) {
    const { id } = await rig.api("page_free_id", { slug: "shop", stem });
    ids.push((await rig.api("page_create", { slug: "shop", pageId: id })).page.id.replace(/a{50,}/, "long"));
  }
  assert.deepEqual(ids, ["page-5", "page-7", "index-2", "con-2", "cart", "cart-2", "long", "long-2", "page-13"]);
});

test("a page has its starter's name only while it has the starter's content, and a name that was given stays", async () => {
  await rig.api("create", { slug: "clinic", starter: "app" });
  const name = async () => (await rig.api("page_list", { slug: "clinic" })).pages[0].name;
  const original = rig.read("clinic/html/index.html");
  const become = (html: string) => rig.write("clinic", { "html/index.html": html });
  assert.equal(await name(), "Invoices");
  become(original.replace("<h1>Invoices", "<h1>Patients"));
  assert.equal(await name(), "Patients");
  await rig.api("page_create", { slug: "clinic", pageId: "rooms" });
  become("<title>候诊</title><h1>Good morning</h1>");
  assert.equal(await name(), "候诊");
  become("<title>Invoices</title><p>Nothing yet</p>");
  assert.equal(await name(), "Home");
  become(original);
  assert.equal(await name(), "Invoices");
  await rig.api("page_rename", { slug: "clinic", pageId: "index", name: "Invoices" });
  become("<h1>Patients</h1>");
  assert.equal(await name(), "Invoices");
});
