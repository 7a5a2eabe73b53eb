/** The user's real app. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/lib/project.ts";
import { startServer } from "../support/server.ts";
import { studioCall, useRig } from "../support/studio.ts";

const rig = useRig();
const html = (body) => [
  "text/html",
  `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>App</title>${body}`,
];
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

function serveFolder(t, folder) {
  const route = (_, url) => (response) => {
    const path = url.split("?")[0];
    try {
      const body = readFileSync(join(folder, path));
      response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  };
  return startServer(t, new Proxy({}, { get: route }));
}

test("audit, outline, snapshot and review look at a running app, by selectors", async (t) => {
  const { url } = await startServer(t, {
    "/": html('<h1>Orders</h1><p class="faint" style="color: #ccc">Nothing yet</p><script>boom()</script>'),
  });
  const [audited, outlined, shot, reviewed] = await rig.turn(
    "Check my app",
    ...["audit", "outline", "snapshot", "review"].map((action) =>
      studioCall(action, { url: url.replace("http://", "") }),
    ),
  );
  assert.match(audited, /contrast \(error\) p.faint "Nothing yet"/);
  assert.match(audited, /boom is not defined.*Built-in checks: \d of/s);
  assert.match(outlined, /^Outline of http:.*"Orders"/s);
  assert.doesNotMatch(outlined, / :\d/);
  assert.match(shot, /preview captured: http:/);
  assert.match(reviewed, /Audit of http:.*contrast/s);
});

for (const [slug, folder] of [
  ["admin", "startbootstrap-sb-admin-2"],
  ["creative", "startbootstrap-creative/dist"],
]) {
  test(`a design made from ${folder} matches it by at least 98%`, async (t) => {
    const url = `${(await serveFolder(t, join(ROOT, "node_modules", folder))).url}/index.html`;
    await rig.api("create", { slug, url });
    assert.doesNotMatch(rig.read(`${slug}/html/index.html`), /<script|127\.0\.0\.1/);
    assert.ok(rig.read(`${slug}/css/style.css`).length < 60_000);
    assert.match(rig.read(`${slug}/css/token.css`), /--bg: #.*--accent: #.*--radius: /s);
    assert.ok(readdirSync(rig.path(`${slug}/assets/images`)).length > 2);
    await rig.api("freeze", { slug });
    const { match, devices, text } = await rig.api("verify", { slug, url });
    t.diagnostic(JSON.stringify(devices));
    assert.ok(match >= 0.98, text);
  });
}

test("From my app keeps what is drawn at some width, and nothing else", async (t) => {
  const source = readFileSync(join(ROOT, "tests/fixtures/hidden-data.html"), "utf8");
  const logo =
    '<svg xmlns="http://www.w3.org/2000/svg"><!-- MARK-file --><metadata>MARK-file-metadata</metadata></svg>';
  const { url } = await startServer(t, {
    "/": ["text/html", source],
    "/logo.svg?signature=MARK-image": ["image/svg+xml", logo],
    "/MARK-unseen.svg": ["image/svg+xml", logo],
    "/MARK-pixel.gif": ["image/svg+xml", logo],
  });
  await rig.api("create", { slug: "drawn", url });
  const names = readdirSync(rig.path("drawn"), { recursive: true, encoding: "utf8" }).filter(extname);
  const copied = names.map((name) => `${name}\n${rig.read(`drawn/${name}`)}`).join("\n");
  const exported = readFileSync((await rig.api("export_site", { slug: "drawn" })).path, "utf8");
  assert.deepEqual((copied + exported).match(/MARK-[\w-]*/g) ?? [], []);
  const shown = source.match(/SHOWN-[a-z]+/g) ?? [];
  assert.deepEqual(
    shown.filter((marker) => !copied.includes(marker)),
    [],
  );
  t.diagnostic(`${source.match(/MARK-/g)?.length} hidden and ${shown.length} drawn markers`);
  for (const needed of [
    'data-page=""',
    'data-state="open" data-key="live"',
    '<label for="name">Name</label><input id="name"',
    '<p class="gone" style="display: none;"></p>',
    '<symbol id="used" viewBox="0 0 9 9"><path d="M0 0h9v9z">',
    '<linearGradient id="fade"><stop stop-color="var(--',
    "assets/images/logo.svg",
    "a.png?w=20",
    "/file/-/hero.3f9a8c1d7e5b2a4c6d.png",
    "css?family=Inter",
    "--spare: #123456",
    ".gone + p",
  ])
    assert.ok(copied.includes(needed), needed);
});

test("From my app leaves out what a blur, a narrow field or a picture hides", async (t) => {
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99" data-owner="MARK-owner">
    <style>.off, .wide { display: none } @media (min-width: 50px) { .wide { display: block } } [data-on] { fill: red }</style>
    <title>MARK-title</title><text display="none">MARK-attribute</text><g class="off"><text>MARK-layer</text></g>
    <text style="opacity: 0">MARK-clear</text><text y="20" data-on="">SHOWN-text</text><text y="40" class="wide">SHOWN-wide</text>
    <g display="none"><text id="a" y="60">SHOWN-used</text></g><use href="#a"/></svg>`;
  const body = `<style>
      div { position: relative } header { position: fixed; top: 0; width: 100%; height: 60px; backdrop-filter: blur(9px) }
      i, .veiled::after { content: ""; position: absolute; inset: 0; backdrop-filter: blur(9px); pointer-events: none }
    </style><header>SHOWN-header</header><p style="height: 80px"></p>
    <div>MARK-veil<i></i></div><div class="veiled">MARK-own</div><div class="veiled"><p>MARK-inner</p></div>
    <div><input value="MARK-field"><i></i></div><div><i></i><b style="position: relative">SHOWN-above</b></div>
    <input style="width: 60px" value="abcdefghijklmnopqrstuvwx-MARK-tail">
    <input value="SHOWN-value" placeholder="MARK-placeholder"><input placeholder="SHOWN-placeholder">
    <textarea placeholder="MARK-area">SHOWN-area</textarea><input type="password" value="MARK-password">
    <img alt="" width="99" src="/a.svg">`;
  const { url } = await startServer(t, { "/": html(body), "/a.svg": ["image/svg+xml", picture] });
  await rig.api("create", { slug: "veiled", url });
  const copied = rig.read("veiled/html/index.html") + rig.read("veiled/assets/images/a.svg");
  assert.deepEqual(copied.match(/MARK-\w*/g) ?? [], []);
  assert.deepEqual(copied.match(/SHOWN-\w+/g), (body + picture).match(/SHOWN-\w+/g));
  for (const kept of [/value="abcdef[a-n]*…"/, /type="password" value="•{8}"/, /data-on=""/])
    assert.match(copied, kept);
});

test("From my app keeps what scrolling reveals, and the page still looks as it does at its top", async (t) => {
  const { url } = await startServer(t, {
    "/": html(`<style>
        p { margin-top: 1500px } .fades { opacity: 0; transform: translateY(40px); transition: 2s } .in { opacity: 1; transform: none }
        #up { position: fixed; bottom: 0; visibility: hidden } .scrolled #up { visibility: visible } .scrolled h1 { color: red }
      </style>
      <h1>Tour</h1><a id="up">MARK-up</a>
      <div style="height: 200px; overflow: auto"><p class="fades observed">SHOWN-panel</p></div>
      <p class="fades observed">SHOWN-observed</p><p class="fades late">SHOWN-late</p><p class="fades">MARK-never</p>
      <script>
        const observer = new IntersectionObserver((entries) => entries.forEach((entry) => entry.target.classList.toggle("in", entry.isIntersecting)));
        document.querySelectorAll(".observed").forEach((element) => observer.observe(element));
        const late = document.querySelector(".late");
        onscroll = () => setTimeout(() => {
          document.body.classList.toggle("scrolled", scrollY > 0);
          late.classList.toggle("in", late.getBoundingClientRect().top < innerHeight);
        }, 50);
      </script>`),
  });
  await rig.api("create", { slug: "revealed", url });
  const page = await rig.newPage();
  await page.goto(pathToFileURL((await rig.api("export_html", { slug: "revealed" })).path).href);
  const drawn = await page.evaluate(() =>
    [...document.querySelectorAll("p")]
      .filter((text) => text.checkVisibility({ opacityProperty: true }))
      .map((text) => `${text.textContent} ${new DOMMatrix(getComputedStyle(text).transform).f}`),
  );
  assert.deepEqual(drawn, ["SHOWN-panel 0", "SHOWN-observed 0", "SHOWN-late 0"]);
  assert.doesNotMatch(rig.read("revealed/html/index.html"), /MARK|scrolled/);
});

test("a photo loses its EXIF data in a copy and in an export, and stays upright", async (t) => {
  const page = await rig.newPage();
  const drawn = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 40, height: 20 });
    return canvas.getContext("2d") && canvas.toDataURL("image/jpeg");
  });
  const turned = "\xff\xd8\xff\xe1\0\x26Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0MARK";
  const photo = Buffer.concat([Buffer.from(turned, "latin1"), Buffer.from(drawn.split(",")[1], "base64").subarray(2)]);
  const { url } = await startServer(t, { "/": html('<img alt="" src="/me.jpg">'), "/me.jpg": ["image/jpeg", photo] });
  await rig.api("create", { slug: "photo", url });
  assert.doesNotMatch(rig.read("photo/assets/images/me.jpg"), /MARK/);
  rig.write("photo", { "assets/images/me.jpg": photo });
  await page.goto(pathToFileURL((await rig.api("export_html", { slug: "photo" })).path).href);
  const [bytes, ...size] = await page
    .locator("img")
    .evaluate((image: HTMLImageElement) => [atob(image.src.split(",")[1]), image.naturalWidth, image.naturalHeight]);
  assert.doesNotMatch(String(bytes), /MARK/);
  assert.deepEqual(size, [20, 40]);
});

test("the harness is never opened, and a server that is down or wants a sign-in says so", async (t) => {
  const { port } = new URL(rig.harness.url);
  const redirect = (location) => (response) => response.writeHead(302, { location }).end();
  const { url } = await startServer(t, {
    "/to-harness": redirect(rig.harness.url),
    "/embeds": html(
      `<h1>App</h1><iframe src="/to-harness"></iframe><img alt="" src="http://localhost:${port}/favicon.svg">`,
    ),
    "/private": redirect("/login"),
    "/login": html('<h1>Sign in</h1><input type="password" aria-label="Password">'),
    "/locked": (response) => response.writeHead(401).end(),
  });
  for (const address of [
    rig.harness.url,
    `localhost:${port}`,
    `http://127.1:${port}/`,
    `http://LOCALHOST:0${port}`,
    `${url}/to-harness`,
  ])
    await assert.rejects(rig.api("outline", { url: address }), /is the harness itself/, address);
  assert.match((await rig.api("outline", { url: `${url}/embeds` })).text, /requests that were blocked \(2\)/);
  for (const path of ["/private", "/locked"])
    await assert.rejects(rig.api("audit", { url: url + path }), /asks for a sign-in/);
  assert.match((await rig.api("outline", { url: `${url}/login` })).text, /the page behind it was not seen/);
  const closers = [];
  const closed = await startServer({ after: (close) => closers.push(close) });
  await closers[0]();
  await assert.rejects(rig.api("create", { slug: "down", url: closed.url }), /Is its server running/);
});

test("a picture gives its palette, in words and as a brand", async () => {
  const page = await rig.newPage();
  await page.setContent(
    '<body style="background: #f7f2e8"><p style="height: 90px; background: #201a14"></p><p style="height: 60px; background: #c2410c"></p>',
  );
  writeFileSync(join(rig.folder, "参考.jpg"), await page.screenshot({ type: "jpeg", quality: 95 }));
  const [created] = await rig.turn("Like this", studioCall("create", { slug: "pictured", sourcePath: "参考.jpg" }));
  assert.match(created, /palette: white #f\w+ \(8\d%\), black #\w+ \(\d+%\), red #c\w+/);
  assert.match(rig.read("pictured/css/token.css"), /--accent: #c[123]4[012]0/);
  assert.equal((await rig.api("brands", {})).brands.at(-1).preset.name, "参考.jpg");
});
