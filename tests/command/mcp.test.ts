/** `dsh-atelier mcp`, with the official clients. */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, symlinkSync } from "node:fs";
import { test } from "node:test";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as OldClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as OldTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { COMMAND, page, SOUND, useProject } from "../support/command.ts";
import { startServer } from "../support/server.ts";

const NAME = { name: "test", version: "1" };
const CLIENTS = {
  "2026-07-28": (server) => [
    new Client(NAME, { versionNegotiation: { mode: { pin: "2026-07-28" } } }),
    new StdioClientTransport(server),
  ],
  "2025-11-25": (server) => [new OldClient(NAME), new OldTransport(server)],
};
const WIDE = page(
  '<h1>Fresh bread</h1>\n<p class="offer">Two for one</p>\n<style>.offer { width: 600px; background: #fec }</style>',
);

async function connect(t, project, revision = "2026-07-28") {
  const args = [COMMAND, "mcp", "--workspace", project.folder];
  const [client, transport] = CLIENTS[revision]({ command: process.execPath, args, env: project.env });
  await client.connect(transport);
  t.after(() => client.close());
  const call = (name, input, options = {}) => {
    const request = { name, arguments: input };
    return client instanceof OldClient
      ? client.callTool(request, undefined, options)
      : client.callTool(request, options);
  };
  return { client, call };
}

const imagesOf = ({ content }) =>
  content.filter(({ type }) => type === "image").map(({ data }) => Buffer.from(data, "base64"));

for (const revision of Object.keys(CLIENTS)) {
  test(`a client of ${revision} finds a fault, sees it, and finds it gone after the edit that it was given`, async (t) => {
    const project = useProject(t, { "site/index.html": WIDE, "site/about.html": SOUND });
    const { client, call } = await connect(t, project, revision);
    const { tools } = await client.listTools();
    assert.deepEqual(tools.map(({ name }) => name).sort(), [
      "audit",
      "fix",
      "outline",
      "palate_review",
      "screenshot",
      "verify",
    ]);
    assert.ok(JSON.stringify(tools).length <= 4000, String(JSON.stringify(tools).length));

    const progress = [];
    const found = await call(
      "audit",
      { target: "site" },
      { onprogress: (step) => progress.push(`${step.progress}/${step.total}`) },
    );
    assert.deepEqual(progress.slice(0, 2), ["0/2", "1/2"]);
    assert.match(
      found.content[0].text,
      /overflow \(error, from 320 to \d+ px, here at 390\) site\/index.html:4 p.offer/,
    );
    assert.equal(imagesOf(found)[0].toString("latin1", 1, 4), "PNG");
    const [picture] = imagesOf(await call("screenshot", { path: "site/index.html", width: "400" }));
    assert.equal(picture.readUInt32BE(16), 400);

    const { fix } = found.structuredContent.pages[1].findings[0];
    project.write({ [fix.path]: project.read(fix.path).replace(fix.old, fix.content) });
    assert.match((await call("audit", { target: "site/index.html" })).content[0].text, /: no findings\./);
  });
}

test("a tool that says that it only reads changes nothing, and none needs a home", async (t) => {
  const design = "design-studio/shop";
  const project = useProject(t, { [`${design}/html/index.html`]: WIDE, "dist/index.html": SOUND });
  const { client, call } = await connect(t, project);
  const before = project.contents();
  const inputs = { verify: { design, target: "dist", device: "desktop" }, palate_review: { subject: "A bakery" } };
  const readers = [];
  for (const { name, annotations } of (await client.listTools()).tools) {
    if (name === "fix") continue;
    const result = await call(name, inputs[name] ?? { target: design, device: "desktop" });
    assert.ok(!result.isError && result.content[0].text.length > 30, `${name}: ${result.content[0].text}`);
    assert.deepEqual(
      [annotations.openWorldHint, annotations.readOnlyHint || !annotations.destructiveHint],
      [false, true],
    );
    if (annotations.readOnlyHint) readers.push(name);
  }
  assert.deepEqual(readers, ["audit", "outline", "screenshot", "verify"]);
  assert.deepEqual(project.contents(), before);
  assert.deepEqual(readdirSync(project.home), []);
});

test("`fix` says that it changes files, and names those that it has changed", async (t) => {
  const project = useProject(t, { "site/index.html": WIDE });
  const { client, call } = await connect(t, project);
  const { annotations } = (await client.listTools()).tools.find(({ name }) => name === "fix");
  assert.equal(annotations.readOnlyHint, false);
  assert.deepEqual((await call("fix", { target: "site" })).structuredContent.files, ["site/index.html"]);
  assert.match((await call("audit", { target: "site" })).content[0].text, /: no findings\./);
});

test("an agent stays inside the workspace, and on this machine", async (t) => {
  const project = useProject(t, {
    "../outside/index.html": page("<h1>PRIVATE</h1>"),
    "../outside/a.js": 'document.body.append("PRIVATE")',
    "index.html": page(`<h1>Fresh bread</h1><script src="../outside/a.js"></script><script src="link/a.js"></script>
      <script>fetch("link/a.js").then((answer) => answer.text()).then((text) => document.body.append(text))</script>`),
  });
  symlinkSync(project.path("../outside"), project.path("link"));
  const { call } = await connect(t, project);
  const outside = project.path("../outside/index.html");
  for (const [name, input, refusal] of [
    ...["../outside/index.html", "../none.html", "link", "link/index.html", outside, `file://${outside}`].map(
      (target) => ["outline", { target }, /outside the workspace/],
    ),
    ["verify", { design: "link", target: "index.html" }, /outside the workspace/],
    ["audit", { target: "https://shop.invalid/" }, /not on this machine/],
    ["audit", {}, /target is required/],
  ]) {
    const { isError, content } = await call(name, input);
    assert.ok(isError, JSON.stringify(input));
    assert.match(content[0].text, refusal);
  }
  const { text } = (await call("outline", { target: "index.html" })).content[0];
  assert.ok(text.includes("Fresh bread") && !text.includes("PRIVATE"), text);
});

test("audit leaves out what the project's baseline has, until a rule asks for it", async (t) => {
  const project = useProject(t, { "index.html": WIDE, "dsh-atelier.json": '{ "baseline": "old.json" }' });
  await project.run(["audit", "index.html", "--device", "mobile", "--no-fixes", "--update-baseline"]);
  project.write({ "index.html": `${WIDE}<p style="color: #bbb">Baked every morning.</p>` });
  const { call } = await connect(t, project);
  const found = await call("audit", { target: "index.html", device: "mobile" });
  assert.match(
    found.content[0].text,
    /apart from the project's baseline.*\n- contrast .*baseline has findings of .*overflow/s,
  );
  assert.doesNotMatch(found.content[0].text, /- overflow/);
  assert.deepEqual(imagesOf(found), []);
  const asked = await call("audit", { target: "index.html", device: "mobile", rule: "overflow" });
  assert.match(asked.content[0].text, /- overflow/);
});

test("a cancelled call stops its work, and the next one is answered", async (t) => {
  const project = useProject(t, { "index.html": SOUND });
  const [asked, dropped] = [Promise.withResolvers(), Promise.withResolvers()];
  const server = await startServer(t, { "/": (response) => asked.resolve(response.once("close", dropped.resolve)) });
  const { call } = await connect(t, project);
  const cancel = new AbortController();
  const slow = call("audit", { target: server.url }, { signal: cancel.signal });
  await asked.promise;
  cancel.abort();
  await assert.rejects(slow);
  // The request would otherwise stay open for 15 s, which is longer than the next call takes.
  const next = call("outline", { target: "index.html" });
  assert.equal(await Promise.race([dropped.promise.then(() => "dropped"), next]), "dropped");
  assert.match((await next).content[0].text, /Fresh bread/);
});

test("the server says nothing unasked, and ends when its input does", async (t) => {
  const project = useProject(t);
  const child = spawn(process.execPath, [COMMAND, "mcp"], { cwd: project.folder, env: project.env });
  child.stdin.end();
  assert.deepEqual(await Promise.all([child.stdout.toArray(), once(child, "exit")]), [[], [0, null]]);
});
