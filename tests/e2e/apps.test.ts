/** The user's real app. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { extname, join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/lib/project.ts";
import { startServer } from "../support/server.ts";
import { becomes, button, chooseFromMenu, mockup, studioCall, useRig } from "../support/studio.ts";

const rig = useRig({ shared: true });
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
  assert.match(audited, /contrast \(error\) body > p.faint:nth-of-type\(1\) p.faint "Nothing yet"/);
  assert.match(audited, /boom is not defined.*The user's checks: \d of/s);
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
    assert.match(rig.read(`${slug}/css/token.css`), /--color-1: #.*--radius-1: /s);
    assert.ok(readdirSync(rig.path(`${slug}/assets/images`)).length > 2);
    await rig.api("freeze", { slug });
    const { match, devices, text } = await rig.api("verify", { slug, url });
    t.diagnostic(JSON.stringify(devices));
    assert.ok(match >= 0.98, text);
  });
}

test("From my app copies no password and no hidden value", async (t) => {
  const { url } = await startServer(t, {
    "/": html(`<meta name="csrf-token" content="SECRET"><h1>Account</h1><input value="Ann"><input type="hidden" value="SECRET">
      <input type="password" value="SECRET"><input hidden value="SECRET"><!-- SECRET --><script>document.querySelector("[type=password]").value = "SECRET"</script>`),
  });
  const page = await rig.openStudio("admin · Frozen");
  await chooseFromMenu(page, "Design actions", "New design");
  await page.getByRole("dialog").getByLabel("Name").fill("account");
  await page.getByRole("radio", { name: "From my app" }).check();
  await page.getByLabel("The page's address").fill(url);
  await button(page.getByRole("dialog"), "Create").click();
  await becomes(() => mockup(page).text("h1"), "Account");
  assert.match(rig.read("account/html/index.html"), /value="Ann"/);
  assert.doesNotMatch(rig.read("account/html/index.html") + (await rig.api("outline", { url })).text, /SECRET/);
});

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
    '<linearGradient id="fade"><stop stop-color="red">',
    "assets/images/logo.svg",
    "a.png?w=20",
    "css?family=Inter",
    "--spare: #123456",
    ".gone + p",
  ])
    assert.ok(copied.includes(needed), needed);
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
  assert.match((await rig.api("outline", { url: `${url}/embeds` })).text, /shown without 2 files/);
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

test("a freeze's folder may start with ~ and can be corrected, and a second freeze keeps its note", async () => {
  await rig.api("create", { slug: "moved" });
  const { freeze, missing } = await rig.api("freeze", {
    slug: "moved",
    implementation: "~/code/shop",
    note: "Use Vue",
  });
  assert.equal(freeze.implementation, join(homedir(), "code/shop"));
  assert.match(missing.join(), /brief is not filled in/);
  assert.doesNotMatch(rig.read("_zips/moved-handoff/tokens/DESIGN.md"), /user's principles/);
  await rig.api("freeze", { slug: "moved", implementation: "web" });
  assert.match(rig.read("_zips/moved-handoff/README.md"), /Build it in `"web"`, from the workspace, and/);
  for (const file of ["_zips/moved-handoff/README.md", "_studio/freeze/moved.json"])
    assert.ok(!rig.read(file).includes(rig.folder), file);

  rig.write("moved", { "notes.md": "Mine" });
  const page = await rig.openStudio("moved · Frozen");
  await button(page, "Put back the frozen state").click();
  await page.getByRole("dialog").getByText("This removes notes.md").waitFor();
  await rig.api("unfreeze", { slug: "moved" });
  const again = (await rig.api("freeze", { slug: "moved" })).freeze;
  assert.deepEqual([again.note, again.implementation], ["Use Vue", join(rig.folder, "web")]);
});
