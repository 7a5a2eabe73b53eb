/** A copy of a running app looks like the app, and is a design that one can work in. */
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { extname } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { startServer } from "../support/server.ts";
import { useRig } from "../support/studio.ts";

const rig = useRig();
const html = (body) => [
  "text/html",
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>App</title>${body}`,
];
const namesIn = (slug) => readdirSync(rig.path(slug), { recursive: true, encoding: "utf8" }).filter(extname);
const textOf = (slug) =>
  namesIn(slug)
    .map((name) => `${name}\n${rig.read(`${slug}/${name}`)}`)
    .join("\n");

/** Each word that is drawn, with its place and its colours. */
function drawnWords() {
  const words = [];
  const visit = (node) => {
    for (const child of [...(node.shadowRoot?.childNodes ?? []), ...node.childNodes]) visit(child);
    if (!(node instanceof Text)) return;
    const style = getComputedStyle(node.assignedSlot ?? node.parentElement ?? (node.parentNode as ShadowRoot).host);
    for (const { 0: word, index } of node.data.matchAll(/[A-Z][a-z]+\d*/g)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const { x, y, width } = range.getBoundingClientRect();
      if (width > 0) words.push(`${word} ${Math.round(x)} ${Math.round(y)} ${style.color} ${style.backgroundColor}`);
    }
  };
  visit(document.body);
  return words;
}

/** Opens the app anew in each view, as a visitor would. */
async function assertLooksAlike(url, file, widths, { isDark = false, switchApp = () => {} } = {}) {
  const page = await rig.newPage();
  await page.emulateMedia({ colorScheme: isDark ? "dark" : "light" });
  for (const width of widths) {
    await page.setViewportSize({ width, height: 900 });
    await page.goto(url);
    await page.evaluate(switchApp);
    const wanted = await page.evaluate(drawnWords);
    await page.goto(pathToFileURL(rig.path(file)).href);
    if (isDark) await page.evaluate(() => document.documentElement.classList.add("dark"));
    assert.ok(wanted.length > 0);
    assert.deepEqual(await page.evaluate(drawnWords), wanted, `${file} at ${width}`);
  }
}

test("indenting moves no word of any markup, and leaves preformatted text alone", async (t) => {
  let [seed, count] = [7, 0];
  const pick = (list) => {
    seed = (seed * 48271) % 2147483647;
    return list[seed % list.length];
  };
  const kinds = ["", "", "block", "tile", "flex", "grid", "float", "plain", "lines", "wide", "gone", "sign", "open"];
  const markup = (depth) =>
    Array.from({ length: pick([1, 2, 3]) }, () => {
      const tag = pick(["span", "span", "div", "b", "x-box", "x-plain"]);
      const element = () => `<${tag} class="${pick(kinds)}">${markup(depth - 1)}</${tag}>`;
      const item =
        depth > 0 && pick([true, true, false]) ? element() : pick([`Word${count++}`, `Word${count++}`, "<br>"]);
      return pick(["", "", " ", "\n  "]) + item + pick(["", "", " "]);
    }).join("");
  const code = "\n\n  Let a\n\n\n\n    <b>Then</b>\t&lt;b&gt; \n";
  // Chromium loses a slotted space if it lays a host out before the host has its tree, so the body is hidden until then.
  const { url } = await startServer(t, {
    "/": html(`<style>
        section { display: flow-root } .block { display: block } .tile { display: inline-block } .flex { display: flex }
        .grid { display: inline-grid } .float { float: left } .plain { white-space: pre-wrap } .lines { white-space: pre-line }
        .wide, .gone { display: none } .sign::before, .sign::after { content: "*" } .open { display: contents }
        @media (min-width: 700px) { .wide { display: block } .tile { display: block } }
      </style>
      <body hidden><pre>${code}</pre>${Array.from({ length: 120 }, () => `<section>${markup(3)}</section>`).join("")}
      <script>
        for (const [tag, inner] of [["x-box", "<i>Before</i><slot>Fallback</slot>"], ["x-plain", "<div>Own</div><div>Text</div>"]])
          for (const host of document.querySelectorAll(tag)) host.attachShadow({ mode: "open" }).innerHTML = inner;
        document.body.hidden = false;
      </script>`),
  });
  await rig.api("create", { slug: "indented", url });
  await assertLooksAlike(url, "indented/html/index.html", [390, 1440]);
  const copied = rig.read("indented/html/index.html");
  assert.ok(copied.includes(`<pre>${code}</pre>`));
  assert.equal(copied.match(/^ {2}<section>/gm)?.length, 120);
});

test("web components are copied with one sheet each, and without what they hide", async (t) => {
  const { url } = await startServer(t, {
    "/": html(`<style>:not(:defined) { display: none } member-card::part(since) { color: #fde68a } p { color: red }</style>
      <member-card><b slot="name">Robin</b><b slot="nowhere">MARK-unslotted</b></member-card>
      <member-card class="new">MARK-loose</member-card><sealed-note></sealed-note>
      <script>
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(\`:host { display: block; margin: 16px } :host(.new) { margin-left: 60px } :host(.MARK-host) { margin: 0 }
          div { padding: 24px; background: #14532d; color: #fff } ::slotted(b) { color: #bfdbfe } .MARK-rule { color: red }
          .veiled { position: relative } .veiled i { position: absolute; inset: 0; background: #000 }\`);
        customElements.define("member-card", class extends HTMLElement { connectedCallback() {
          const tree = this.attachShadow({ mode: "open" });
          tree.adoptedStyleSheets = [sheet];
          tree.innerHTML = '<div data-id="MARK-data"><slot name="name">Nobody</slot><p part="since">Member</p><p hidden>MARK-hidden</p><p class="veiled">covered-mark<i></i></p></div>';
        } });
        customElements.define("sealed-note", class extends HTMLElement { connectedCallback() {
          this.attachShadow({ mode: "closed" }).innerHTML = '<p>Sealed</p><p style="display: none">MARK-closed</p>';
        } });
      </script>`),
  });
  const { text } = await rig.api("create", { slug: "components", url });
  assert.doesNotMatch(text, /not copied/);
  assert.doesNotMatch(textOf("components"), /MARK|covered-mark/);
  assert.deepEqual(readdirSync(rig.path("components/css/components")), ["member-card.css"]);
  assert.match((await rig.api("outline", { slug: "components" })).text, /Robin.*Member.*Nobody.*Sealed/s);
  // No script of the test can see into the app's closed tree.
  rig.write("components", { "html/index.html": rig.read("components/html/index.html").replace("Sealed", "sealed") });
  await assertLooksAlike(url, "components/html/index.html", [800]);
});

test("what a script changes with the width or the scheme follows them in the copy, and a clock does not", async (t) => {
  const { url } = await startServer(t, {
    "/": html(`<style>
        body { margin: 0 } .shell { display: flex } aside { width: 200px } .folded aside { width: 60px; color: teal }
        table { table-layout: fixed } td { text-align: right } [data-theme=night] { color: #eee; background: #111 }
        [data-theme=day] h1 { color: navy } time { position: absolute; top: 400px }
      </style>
      <div class="shell"><aside>Side</aside><main><h1></h1><table><tr><td>Total</table></main></div><time></time>
      <script>
        const [shell, title, table] = [".shell", "h1", "table"].map((selector) => document.querySelector(selector));
        const night = matchMedia("(prefers-color-scheme: dark)");
        (night.onchange = () => document.documentElement.dataset.theme = night.matches ? "night" : "day")();
        (onresize = () => {
          shell.classList.toggle("folded", innerWidth < 915);
          title.innerHTML = innerWidth < 500 ? "<button>Menu</button>Orders" : "Open Orders";
          table.style.width = innerWidth - (innerWidth < 915 ? 80 : 220) + "px";
          document.querySelector("time").textContent = performance.now();
        })();
      </script>`),
  });
  await rig.api("create", { slug: "following", url });
  await assertLooksAlike(url, "following/html/index.html", [350, 499, 500, 914, 915, 1300, 2100]);
  await assertLooksAlike(url, "following/html/index.html", [700], { isDark: true });
  assert.match(rig.read("following/html/index.html"), /<time>[\d.]+<\/time>/);
});

test("a shorthand with a variable is kept where a later declaration changes one of its sides", async (t) => {
  const { url } = await startServer(t, {
    "/": html(`<link rel="stylesheet" href="/a.css"><style>:root { --gap: 20px } .own { margin: var(--gap); margin-top: 0 }</style>
      <p class="own">Own</p><p class="linked">Linked</p><p style="padding: var(--gap); padding-top: 0">Inline</p>`),
    "/a.css": ["text/css", "@media (min-width:1px){.linked{border:var(--gap) solid;border-top:0}}"],
  });
  await rig.api("create", { slug: "sides", url });
  await assertLooksAlike(url, "sides/html/index.html", [800]);
});

test("a dark theme behind the app's own switch is the copy's dark scheme, and shows nothing that was hidden", async (t) => {
  const { url } = await startServer(t, {
    "/": html(`<style>
        .bg-dark { color: #fff } body { color: #111; background: #fff } body.theme-dark { color: #eee; background: #111 }
        .moon, .theme-dark .sun { display: none } .theme-dark .moon { display: block }
      </style><p class="sun">Light</p><p class="moon">Night</p><p>Orders Of Today</p><p style="color: #fff">white-mark</p>`),
  });
  await rig.api("create", { slug: "switched", url });
  assert.doesNotMatch(textOf("switched"), /white-mark/);
  await assertLooksAlike(url, "switched/html/index.html", [800]);
  const switchApp = () => document.body.classList.add("theme-dark");
  await assertLooksAlike(url, "switched/html/index.html", [800], { isDark: true, switchApp });
});

test("the pages of the navigation are copied around one shell, and no link that acts is opened", async (t) => {
  const links = {
    "/": "Home",
    "/orders?key=MARK-key": "Orders",
    "/team": "Team",
    "/broken": "Broken",
    "/bye": "Log out",
    "/?theme=dark": "Night",
  };
  const page = (here, body) =>
    html(`<style>.on { color: red } .card { padding: 9px } .total { margin: 30px }</style>
      <nav>${Object.entries(links)
        .map(([href, label]) => `<a href="${href}" class="${label === here ? "on" : ""}">${label}</a>`)
        .join(" ")}</nav>
      <main>${body}</main>`);
  const { url, requests } = await startServer(t, {
    "/": page("Home", '<p class="card">Welcome <a href="/customers/MARK-customer">Ada</a></p>'),
    "/orders?key=MARK-key": page("Orders", '<p class="card total">Sum</p>'),
    "/team": page("Team", '<style>.card { color: green }</style><p class="card">Robin</p>'),
  });
  const { text } = await rig.api("create", { slug: "paged", url });
  assert.match(text, /copied too:.*pages\/orders.html.*pages\/team.html.*not copied.*Broken/s);
  assert.doesNotMatch(requests.join(), /bye|customers|theme/);
  assert.doesNotMatch(textOf("paged"), /MARK|atelier-link/);
  assert.deepEqual(readdirSync(rig.path("paged/css")), ["style.css", "team.css", "token.css"]);
  for (const [path, file] of [
    ["/", "html/index.html"],
    ["/orders?key=MARK-key", "pages/orders.html"],
    ["/team", "pages/team.html"],
  ])
    await assertLooksAlike(url + path, `paged/${file}`, [800]);

  const home = rig.read("paged/html/index.html");
  assert.match(home, /<nav data-shared="navigation">.*href="..\/pages\/orders.html"/s);
  await rig.api("write", { slug: "paged", path: "html/index.html", content: home.replace(">Team<", ">People<") });
  assert.match(rig.read("paged/pages/team.html"), /class="on">People</);
});
