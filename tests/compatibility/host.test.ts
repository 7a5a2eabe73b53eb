/** Each call whose shape differs on harness 0.2, against a stand-in of that shape. */
import assert from "node:assert/strict";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { loadPlugin, strict } from "../support/harness-0.2.ts";

const statusOf = async ({ url }, headers) =>
  (await fetch(`${url}/design-studio/__api/all`, { method: "POST", headers })).status;

test("up to 0.2.2, the connection service decides who is logged in", async (t) => {
  const connection = { requestRejection: ({ headers }) => (headers.cookie === "dsh-auth=1" ? undefined : 401) };
  const harness = await loadPlugin(t, { services: { connection } });
  assert.deepEqual([await statusOf(harness), await statusOf(harness, { cookie: "dsh-auth=1" })], [401, 200]);
});

test("from 0.2.3, the harness admits a peer, and only the owner gets in", async (t) => {
  const connection = { admit: () => assert.fail("it throws unless authentication is injected") };
  const peerOf = ({ headers }) => ({ principal: { kind: headers["x-kind"] } });
  const harness = await loadPlugin(t, { services: { connection }, peerOf });
  assert.equal(await statusOf(harness, { "x-kind": "owner" }), 200);
  assert.equal(await statusOf(harness, { "x-kind": "guest" }), 403);
});

test("a design is made in the working directory, and the prompt follows the tools' guidance", async (t) => {
  const { studio, project, worktree, url, sections } = await loadPlugin(t);
  assert.ok((await studio("create", { slug: "shop" })).url.startsWith(`${url}/design-studio/shop/`));
  assert.deepEqual(
    [worktree, project].map((folder) => existsSync(join(folder, "design-studio/shop"))),
    [true, false],
  );
  const [{ order, text }] = sections.values();
  assert.ok(order > 3100 && order < 5000);
  assert.doesNotMatch(text, /\{\{/);
});

test("apply_patch cannot reach into a frozen design by any of its headers", async (t) => {
  const { studio, api, emit, execution } = await loadPlugin(t);
  await api("config_save", { patch: { browserPath: "/no/browser" } });
  await studio("create", { slug: "shop" });
  await studio("freeze", { slug: "shop" });
  const rulingOn = async (lines) => {
    const call = {
      ...execution,
      name: "apply_patch",
      arguments: { input: `*** Begin Patch\n${lines}\n*** End Patch` },
    };
    return (await emit("tools/pre-execute", call, async () => ({ kind: "allow" }))[0]).kind;
  };
  for (const header of ["Add File", "Update File", "Delete File", "Update File: a.css\n*** Move to"]) {
    assert.equal(await rulingOn(`*** Add File: b.css\n+b\n*** ${header}: design-studio/shop/css/style.css`), "deny");
    assert.equal(await rulingOn(`*** ${header}: src/style.css`), "allow");
  }
});

test("the design agent takes the conversation's chosen model, and only our tool", async (t) => {
  const seen = {};
  const tools = { restrict: (filter) => Object.assign(seen, filter), guard: (guard) => Object.assign(seen, { guard }) };
  async function create({ sessionId: id, agentOptions, setup }) {
    const session = { id, header: { origin: "subagent" } };
    const agent = {
      followup: ({ source }) => Object.assign(seen, { source, agentOptions }),
      async whenIdle() {
        const message = { content: [{ type: "text", text: "Rounder now." }] };
        harness.emit("session/event", session, { type: "assistant/message", data: { message } });
        harness.emit("session/event", session, { type: "turn/end", data: { reason: { kind: "completed" } } });
      },
    };
    await setup(strict({ tools }), agent);
    return { agent, dispose: async () => Object.assign(seen, { isDisposed: true }) };
  }
  const harness = await loadPlugin(t, { services: { agents: { create } } });
  const [chosen, used] = ["chosen", "used"].map((model) => ({ provider: "deepseek", model }));
  harness.agent.model = { current: () => chosen };
  harness.agent.session.requestHeader = () => ({ config: used });
  await harness.studio("create", { slug: "shop" });

  assert.match((await harness.studio("agent", { slug: "shop", message: "Rounder" })).text, /Rounder now/);
  const { guard, ...rest } = seen;
  assert.deepEqual(rest, {
    allow: ["design_studio"],
    source: { kind: "user" },
    agentOptions: chosen,
    isDisposed: true,
  });
  assert.deepEqual(
    ["design_studio", "run_code"].map((name) => Boolean(guard({ name }))),
    [false, true],
  );
});

test("the inspector reads a profile by its folder, and a preset through a lease", async (t) => {
  const leases = [];
  const agentPresets = {
    defaultId: "ptc",
    list: async () => [{ id: "ptc", name: "PTC" }],
    readDocument: async () => ({ content: '[{"id":"persona","name":"@deepseek-ai/dsh-persona"}]' }),
    async acquireScope(key) {
      leases.push("taken");
      return { key, [Symbol.asyncDispose]: async () => leases.push("returned") };
    },
    mount: async () => {},
  };
  const assemble = async ({ scope, agent }) => ({
    sections: [{ name: "persona", text: `You are ${agent?.id ?? scope}.` }],
    contexts: [],
    tools: [],
    variables: {},
  });
  const agents = { create: ({ setup }) => setup(strict({}), { id: "a dry run" }) };
  const { profile, api } = await loadPlugin(t, { services: { agentPresets, agents, systemPrompt: { assemble } } });
  const modules = {
    "@deepseek-ai/dsh-app-boot": `
      exports.loadProfileDirectory = () => ({
        layers: [{ packageName: "base", patchPaths: ["/a.yml", "/b.yml"], patches: [{ insert: [{ id: "tools", name: "tools" }] }] }],
        skippedBundles: [{ packageName: "old", reason: "incompatible-version" }],
      });
      exports.composeEntries = (layers) => layers.flat().flatMap(({ insert }) => insert);`,
    "@deepseek-ai/dsh-system-prompt": "exports.renderPrompt = ({ sections }) => sections[0].text;",
    "@deepseek-ai/dsh-agent": "exports.emitAgentEvent = () => {};",
    "@deepseek-ai/cordis-plugin-include": "exports.entryListSchema = {};",
    "js-yaml": "exports.load = (text) => JSON.parse(text);",
  };
  for (const [name, code] of Object.entries(modules)) {
    const folder = join(profile, "node_modules", name);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "package.json"), JSON.stringify({ name }));
    writeFileSync(join(folder, "index.js"), code);
  }

  const data = JSON.stringify(await api("preset_data"));
  for (const fact of ["/b.yml", "incompatible-version", "@deepseek-ai/dsh-persona"])
    assert.ok(data.includes(fact), fact);
  assert.match(JSON.stringify(await api("preset_assemble", { preset: "ptc" })), /You are ptc\./);
  assert.deepEqual(leases, ["taken", "returned"]);
  assert.match(JSON.stringify(await api("preset_dryrun", { preset: "ptc" })), /You are a dry run\./);
});
