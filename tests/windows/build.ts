/** The build on Windows's own Node. `scripts/windows` bundles this file and runs it under Wine, where no socket can connect. */
import assert from "node:assert/strict";
import fs from "node:fs";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { createLocks } from "../../host/runtime/ports/lock.ts";
import { Watcher } from "../../host/watcher.ts";
import { startStandIn } from "../support/stand-in.ts";

assert.equal(process.platform, "win32");

const TOP = "C:\\atelier";
/** The same folder, as a share. */
const SHARE = "\\\\nas\\team";
const PROJECT = join(TOP, "我的 Project");

const harness = await startStandIn(join(TOP, "home"), PROJECT);
const at = (path) => join(PROJECT, "design-studio", path);
const said = async (action, input) => JSON.stringify(await harness.studio(action, input));

function put(file, content) {
  fs.mkdirSync(dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
}

/** Runs `work` in a conversation whose workspace is `folder`. */
async function inWorkspace(folder, work) {
  const { header } = harness.execution.agent.session;
  fs.mkdirSync(folder, { recursive: true });
  header.cwd = folder;
  try {
    await work();
  } finally {
    header.cwd = PROJECT;
  }
}

async function rulingOn(file_path) {
  const call = { ...harness.execution, name: "write", arguments: { file_path } };
  return (await harness.emit("tools/pre-execute", call, async () => ({ reason: "allowed" }))[0]).reason;
}

after(async () => {
  await harness.unload();
  harness.server.close();
});

test("a design is made, changed with backslashes, taken back, exported, deleted and brought back", async () => {
  const slug = "shop";
  await harness.studio("create", { slug });
  for (const path of ["css\\a.css", "design-studio\\shop\\css\\a.css", at("shop\\css\\a.css"), "CSS\\A.css"]) {
    await harness.studio("write", { slug, path, content: `/* ${path} */` });
    assert.equal(fs.readFileSync(at("shop/css/a.css"), "utf8"), `/* ${path} */`);
  }
  await harness.studio("snapshot_undo", { slug });
  assert.match(await said("read", { slug, path: `\\\\?\\${at("shop\\css\\a.css")}` }), /Project/);
  for (const action of ["zip", "export_html", "delete", "undelete"]) await harness.studio(action, { slug });
  assert.ok(fs.existsSync(at("_zips/shop.zip")));
  assert.ok(fs.readdirSync(at("shop/css")).includes("a.css"));
});

test("reserved names are refused for new things, and a design that has them still works", async () => {
  await assert.rejects(harness.studio("create", { slug: "con" }), /device on Windows/);
  await harness.studio("create", { slug: "names" });
  for (const path of ["nul.css", "css/a:b.css", "css/style.css:hidden", "css/a.css.", "css/a?.css"]) {
    await assert.rejects(harness.studio("write", { slug: "names", path, content: "a" }), /Windows cannot hold it/);
    assert.match(await rulingOn(`design-studio\\names\\${path}`), /Windows cannot hold it/);
  }
  put(at("aux/html/index.html"), "<h1>Mine</h1>");
  await harness.studio("edit", { slug: "aux", path: "html/index.html", old: "Mine", content: "Ours" });
  assert.equal(fs.readFileSync(at("aux/html/index.html"), "utf8"), "<h1>Ours</h1>");
});

test("no spelling of a path leads into a frozen design, from a drive or from a share", async () => {
  await harness.studio("create", { slug: "done" });
  await harness.studio("freeze", { slug: "done" });
  const shared = PROJECT.replace(TOP, SHARE);
  const spellings = (slug) => [
    `design-studio\\${slug}\\a.css`,
    `DESIGN-STUDIO/${slug.toUpperCase()}\\new\\a.css`,
    ...[PROJECT, PROJECT.toLowerCase(), `\\\\?\\${PROJECT}`, `\\\\.\\${PROJECT}`]
      .concat(shared, `\\\\?\\UNC${shared.slice(1)}`, PROJECT.replace(TOP, `${SHARE}\\..`))
      .map((folder) => `${folder}\\design-studio\\${slug}\\a.css`),
  ];
  await harness.studio("create", { slug: "open" });
  for (const workspace of [PROJECT, shared, `\\\\?\\${PROJECT}`]) {
    await inWorkspace(workspace, async () => {
      for (const path of spellings("done")) assert.match(await rulingOn(path), /DESIGN FROZEN/, path);
      for (const path of spellings("open")) assert.equal(await rulingOn(path), "allowed", path);
    });
  }
  for (const path of ["C:design-studio\\done\\a.css", at("done\\a.css").slice("C:".length)])
    assert.match(await rulingOn(path), /DESIGN FROZEN/, path);
});

test("a lock keeps out a second owner until it is released, on a path of over 260 characters too", () => {
  const [file, mine, theirs] = [join(TOP, "a".repeat(140), "b".repeat(140), "a.db"), createLocks(), createLocks()];
  assert.equal(theirs.lock(file, true), true);
  assert.equal(mine.lock(file, false), false);
  theirs.unlock(file);
  assert.equal(mine.lock(file, false), true);
  mine.unlock(file);
});

test("the palate is stored and read", async () => {
  const call = (name, input) => harness.tools.get(name).execute(input, harness.execution);
  await call("palate_learn", { principle: "Keep tables airy, as on 首页" });
  assert.match(JSON.stringify(await call("palate_principles", {})), /Keep tables airy, as on 首页/);
});

test("a change is reported, and so is one that the watch had no room for", async (t) => {
  const root = join(TOP, "watched/design-studio");
  for (const slug of ["busy", "quiet"]) put(join(root, slug, "a"), "");
  const changed = new Set();
  const watcher = new Watcher((_, slug) => changed.add(slug));
  t.after(() => watcher.close());
  async function untilReported(slug, change = () => {}) {
    for (let tries = 0; !changed.has(slug); tries++) {
      assert.ok(tries < 150, `${slug} was never reported`);
      change();
      await sleep(100);
    }
  }
  watcher.watchWorkspaces([dirname(root)]);
  await untilReported("busy", () => put(join(root, "busy/a"), "a"));
  // Node gives Windows 4 KB for the names.
  for (let count = 0; count < 100; count++) put(join(root, "busy", `${"a".repeat(100)}${count}`), "");
  put(join(root, "quiet/a"), "a");
  await untilReported("quiet");
});

test("in a worker, the name of an environment variable has no letter case, and a change stays there", async () => {
  const script = `
    import { parentPort } from "node:worker_threads";
    import ${JSON.stringify(import.meta.resolve("./environment.js"))};
    process.env.temp = "C:\\\\other";
    parentPort.postMessage([process.env.systemroot, "programfiles" in process.env, { ...process.env }.TEMP]);`;
  const worker = new Worker(new URL(`data:text/javascript,${encodeURIComponent(script)}`));
  const answer = await new Promise((resolve, reject) => worker.on("message", resolve).on("error", reject));
  assert.deepEqual(answer, [process.env.SystemRoot, true, "C:\\other"]);
  assert.notEqual(process.env.TEMP, "C:\\other");
});

/** There is no browser for Wine, so each one is an empty file, and the error names the one that was chosen. */
test("a worker finds Edge and Chrome where their installers put them", async (t) => {
  await harness.studio("create", { slug: "seen" });
  await assert.rejects(harness.studio("snapshot", { slug: "seen" }), /No browser was found/);
  for (const program of [
    "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
    join(process.env.LOCALAPPDATA, "Google\\Chrome\\Application\\chrome.exe"),
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  ]) {
    put(program, "");
    t.after(() => fs.rmSync(program));
    const error = await harness.studio("snapshot", { slug: "seen" }).catch((error) => error);
    assert.ok(error.message.includes(`${program} did not start`), error.message);
  }
});
