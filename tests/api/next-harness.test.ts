/** What harness 0.2.3 adds, against a stand-in, since no build of it can be run yet. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadPlugin } from "../support/stand-in.ts";

const statusOf = async ({ url }, headers) =>
  (await fetch(`${url}/design-studio/__api/all`, { method: "POST", headers })).status;

test("from 0.2.3, the harness admits a peer, and only the owner gets in", async (t) => {
  const connection = { admit: () => assert.fail("it throws unless authentication is injected") };
  const peerOf = ({ headers }) => ({ principal: { kind: headers["x-kind"] } });
  const harness = await loadPlugin(t, { services: { connection }, peerOf });
  assert.equal(await statusOf(harness, { "x-kind": "owner" }), 200);
  assert.equal(await statusOf(harness, { "x-kind": "guest" }), 403);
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

test("when the core cannot answer, a write into a design is refused, and any other goes on", async (t) => {
  const { studio, emit, execution, unload } = await loadPlugin(t);
  await studio("create", { slug: "shop" });
  const rulingOn = (file_path) =>
    emit("tools/pre-execute", { ...execution, name: "write", arguments: { file_path } }, async () => ({
      kind: "allow",
    }))[0];
  assert.equal((await rulingOn("design-studio/shop/a.css")).kind, "allow");
  await unload();
  assert.match((await rulingOn("design-studio/shop/a.css")).reason, /could not check/);
  assert.equal((await rulingOn("src/a.css")).kind, "allow");
});
