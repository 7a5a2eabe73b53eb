/** Files, folders, designs and URLs. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { png } from "../../scripts/lib/png.ts";
import { FAINT, faultsOf, page, SOUND, useProject } from "../support/command.ts";
import { startServer } from "../support/server.ts";

const byTarget = (pages, read) => Object.fromEntries(pages.map((own) => [own.target, read(own)]));

test("a folder's pages find their files as a server would, and are named from the working folder", async (t) => {
  const linking = (href) => page(`<link rel="stylesheet" href="${href}">\n<p class="faint">Baked every morning.</p>`);
  const project = useProject(t, {
    "site/index.html": linking("/CSS/首页 a.css"),
    "site/blog/POST.HTM": `\ufeff${linking("../css/首页%20a.css").replaceAll("\n", "\r\n")}`,
    "site/css/首页 a.css": "\n.faint { color: #bbb }",
    "site/links.html": page(
      '<p><a href="/">Home</a> <a href="/links">Here</a> <a href="/cart">Cart</a>\n<a href="gone.html">Gone</a>',
    ),
    "site/node_modules/library/demo.html": FAINT,
    "site/.cache/old.html": FAINT,
  });
  const before = project.contents();
  const { status, pages } = await project.audit("site");
  assert.equal(status, 1);
  assert.deepEqual(byTarget(pages, faultsOf), {
    "site/blog/POST.HTM": ["contrast site/blog/POST.HTM:4"],
    "site/index.html": ["contrast site/index.html:4"],
    "site/links.html": ["broken-reference site/links.html:4"],
  });
  assert.deepEqual(pages[0].findings[0].cause, { file: "site/css/首页 a.css", line: 2 });
  assert.deepEqual(
    pages[2].unmeasured.map(({ label }) => label),
    ["/cart"],
  );

  const { stdout } = await project.run(["audit", "POST.HTM", "--width", "500", "--format", "json"], {
    cwd: project.path("site/blog"),
  });
  const [{ fix, widths }] = JSON.parse(stdout).pages[0].findings;
  assert.deepEqual([fix.path, widths], ["../css/首页 a.css", [[500, 500]]]);
  assert.deepEqual(project.contents(), before);
  assert.deepEqual(readdirSync(project.home), []);
});

test("a file gets the libraries offline and its own data, and what it could not get is unmeasured", async (t) => {
  const server = await startServer(t);
  const project = useProject(t, {
    "tailwind.html": page(
      '<script src="https://cdn.tailwindcss.com"></script>\n<p class="text-gray-300">Baked every morning.</p>',
    ),
    "data.html": page(`<p id="news"></p><script>fetch("data/News.json").then((answer) => answer.json()).then((text) => {
      news.append(text);
      news.after(Object.assign(new Image(), { src: "img/" + "Loaf.png", alt: "A loaf" }));
      document.head.append(Object.assign(document.createElement("script"), { src: "js/" + "later.js" }));
    })</script>`),
    "data/News.json": '"Baked every morning."',
    "img/Loaf.png": png(40, 40),
    "js/later.js": 'news.style.color = "#bbb"',
    "remote.html": page(`<h1>Fresh bread</h1><script src="${server.url}/maps.js"></script>
      <script>Maps.start()</script><script>fetch("${server.url}/api")</script>`),
  });
  const { pages } = await project.audit(".");
  assert.deepEqual(byTarget(pages, faultsOf), {
    "data.html": ["contrast data.html:3"],
    "remote.html": [],
    "tailwind.html": ["contrast tailwind.html:4"],
  });
  const gaps = pages[1].unmeasured.map(({ label }) => label).join();
  for (const name of ["maps.js", "/api", "Maps is not defined"]) assert.ok(gaps.includes(name), `${name} in ${gaps}`);
  assert.deepEqual(server.requests, []);
});

test("a blank page never passes", async (t) => {
  const server = await startServer(t);
  const project = useProject(t, {
    "empty.html": "",
    "app.html": `<div id="root"></div><script src="${server.url}/app.js"></script>`,
  });
  const empty = await project.audit("empty.html");
  assert.deepEqual([empty.status, empty.pages[0].findings[0].rule], [1, "blank-page"]);
  const withheld = await project.audit("app.html");
  assert.equal(withheld.status, 2);
  assert.match(withheld.stderr, /app.html was not checked/);
});

test("the rules about mockups and tokens apply only to a design, which has its own device and states", async (t) => {
  const html = page(`<link rel="stylesheet" href="../css/token.css"><h1 style="color: teal">Fresh bread</h1>
<script>localStorage.seen = 1</script>
<dialog id="help"><p style="color: var(--faint)">Baked every morning.</p></dialog>`);
  const tokens = ":root { --text: #111; --faint: #bbb }";
  const project = useProject(t, {
    "design-studio/shop/html/index.html": html,
    "design-studio/shop/css/token.css": tokens,
    "design-studio/shop/_studio/pages.json": '{ "device": "mobile", "pages": [] }',
    "site/pages/index.html": html,
    "site/css/token.css": tokens,
  });
  const before = project.contents();
  const { stdout } = await project.run(["audit", ".", "--all", "--format", "json"]);
  const [design, plain] = JSON.parse(stdout).pages;
  const rules = ({ findings }) =>
    [
      ...new Set(
        findings
          .filter(({ severity, group }) => severity !== "note" || group === "source")
          .map(({ rule, state }) => `${rule} ${state ?? ""}`.trim()),
      ),
    ].sort();
  assert.deepEqual(
    [rules(design), rules(plain)],
    [["contrast help", "mockup-rules", "off-token-color"], ["contrast help"]],
  );
  assert.deepEqual(
    [design, plain].map(({ viewports }) => viewports.map(({ width }) => width)),
    [[390], [1440, 390]],
  );
  assert.deepEqual(project.contents(), before);
});

test("for a URL, the rules that read source are unmeasured, and not passed", async (t) => {
  const server = await startServer(t, { "/": ["text/html", FAINT] });
  const { status, pages } = await useProject(t).audit(server.url.replace("http://", ""));
  assert.deepEqual([status, pages[0].target, pages[0].findings[0].rule], [1, server.url, "contrast"]);
  const rules = pages[0].unmeasured.map(({ rule }) => rule);
  assert.ok(rules.includes("secret") && !rules.includes("off-token-color"), String(rules));
});

test("outline and screenshot show the view that is asked for", async (t) => {
  const late =
    '<script>setTimeout(() => document.body.insertAdjacentHTML("afterbegin", "<h2>Sold out</h2>"), 1500)</script>';
  const project = useProject(t, { "site/index.html": `${SOUND}<div style="height: 2000px"></div>${late}` });
  const { status, stdout } = await project.run([
    "outline",
    "site",
    "--width",
    "700",
    "--height",
    "500",
    "--wait-for",
    "h2",
  ]);
  assert.equal(status, 0);
  assert.match(
    stdout,
    /^Outline of site\/index.html on 700 px. The screen is 700×500.*Sold out.*h1.* :3 .*Fresh bread/s,
  );

  const sizeOf = async (...flags) => {
    assert.equal((await project.run(["screenshot", "site", "--output", "shots/a.png", ...flags])).status, 0);
    const bytes = readFileSync(project.path("shots/a.png"));
    return [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  };
  assert.deepEqual(await sizeOf(), [1440, 900]);
  const [width, height] = await sizeOf("--device", "mobile", "--full-page");
  assert.ok(width === 390 && height > 2000, `${width} ${height}`);
});

test("a build for a base path finds its files, and one mistyped path is still an error", async (t) => {
  const project = useProject(t, {
    "dist/index.html":
      page(`<link rel="stylesheet" href="/shop/v2/assets/a.css"><script src="/shop/v2/assets/a.js"></script>
<p id="news" class="faint"></p>`),
    "dist/assets/a.css": ".faint { color: #bbb }",
    "dist/assets/a.js": 'fetch("/shop/v2/news.txt").then(async (answer) => news.append(await answer.text()))',
    "dist/news.txt": "Baked every morning.",
    "dist/typo.html": page(
      '<h1>Fresh bread</h1><link rel="stylesheet" href="/old/assets/a.css">\n<img alt="" src="img/none.png">',
    ),
  });
  const { pages } = await project.audit("dist");
  assert.deepEqual(byTarget(pages, faultsOf), {
    "dist/index.html": ["contrast dist/index.html:4"],
    "dist/typo.html": ["broken-reference dist/typo.html:3", "broken-reference dist/typo.html:4"],
  });
  assert.equal(pages[0].findings[0].cause.file, "dist/assets/a.css");
  assert.match(pages[1].findings[1].message, /Create "dist\/img\/none.png"/);
});

test("what became of a page's requests and redirects is never passed over", async (t) => {
  const html = (body) => ["text/html", page(`<h1>Fresh bread</h1>${body}`)];
  const server = await startServer(t, {
    "/account": (response) => response.writeHead(302, { location: "/welcome" }).end(),
    "/welcome": html(""),
    "/unstyled": html('<link rel="stylesheet" href="/gone.css">'),
    "/loading": html('<script>fetch("/slow"); fetch("/broken"); fetch("/optional")</script>'),
    "/slow": () => {},
    "/broken": (response) => response.writeHead(500).end(),
    "/data": ["application/json", "{}"],
  });
  const project = useProject(t, {
    "moved.html": '<script>location.replace("new.html")</script>',
    "shadow.html": page(
      '<div id="app"></div><script>app.attachShadow({ mode: "closed" }).innerHTML = "<p>Bread</p>"</script>',
    ),
  });
  const urls = ["account", "unstyled", "loading", "data"].map((path) => `${server.url}/${path}`);
  const { status, pages } = await project.audit(...urls, "moved.html", "shadow.html", "none.html");
  const [account, unstyled, loading, data, moved, shadow, none] = pages;
  const gapsOf = ({ unmeasured }) =>
    unmeasured
      .filter(({ rule }) => rule === "all")
      .map(({ label, count }) => `${count} ${label.replace(server.url, "")}`);
  assert.equal(status, 2);
  assert.deepEqual([account, loading, moved].map(gapsOf), [["1 /welcome"], ["2 /broken"], ["1 /new.html"]]);
  assert.deepEqual(
    [account, moved].flatMap(({ findings, error }) => error ?? findings),
    [],
  );
  assert.deepEqual(loading.findings, []);
  assert.match(loading.error, /may be incomplete.*\/broken/);
  assert.match(unstyled.findings[0].message, /gone.css", which cannot load/);
  assert.match(data.error, /application\/json, which is not a web page/);
  assert.match(shadow.error, /inside the closed shadow trees/);
  assert.match(none.error, /does not exist/);
});

test("a new colour leaves out the text over a picture that it would make hard to read", async (t) => {
  const styled = (more) =>
    page(`<style>.soft { color: #ddd } .hero { background: linear-gradient(#111, #333) }</style>
<p class="soft">Baked every morning.</p>${more}`);
  const project = useProject(t, {
    "a.html": styled(""),
    "b.html": styled('<div class="hero"><p class="soft">Fresh bread</p></div>'),
  });
  const { pages } = JSON.parse((await project.run(["audit", ".", "--format", "json", "--device", "desktop"])).stdout);
  assert.deepEqual(
    pages.map(({ findings }) => findings.map(({ fix }) => fix.content.split("\n").at(-1))),
    [["color: #767676"], ["body > .soft { color: #767676; }"]],
  );
});

test("React's root is not a control, but an element with onClick is", async (t) => {
  const app = (properties) =>
    page(`<div id="root"></div>
      <script src="https://unpkg.com/react@18/umd/react.production.min.js"></script>
      <script src="https://unpkg.com/react-dom@18/umd/react-dom.production.min.js"></script>
      <script>ReactDOM.createRoot(root).render(React.createElement("p", ${properties}, "Fresh bread"))</script>`);
  const project = useProject(t, { "clicked.html": app("{ onClick() {} }"), "plain.html": app("null") });
  const { pages } = await project.audit(".");
  const fakes = ({ findings }) => findings.filter(({ rule }) => rule === "fake-control").map(({ label }) => label);
  assert.deepEqual(byTarget(pages, fakes), { "clicked.html": ['p "Fresh bread"'], "plain.html": [] });
});
