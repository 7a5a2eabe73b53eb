/** Disks and git settings that many people on Windows have, as far as Linux can produce them. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { createLocks } from "../../host/runtime/ports/lock.ts";
import { Watcher } from "../../host/watcher.ts";
import { ROOT } from "../../scripts/lib/project.ts";

const ON_LINUX = { skip: process.platform !== "linux" };

function scratch(t) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "atelier-")));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("on a disk with no locks, a design can be read, and a change is refused with the true cause", ON_LINUX, (t) => {
  const folder = scratch(t);
  const [library, design] = [join(folder, "no-locks.so"), join(folder, "share/design-studio/shop")];
  execFileSync("cc", ["-shared", "-fPIC", "-o", library, join(ROOT, "tests/fixtures/no-locks.c"), "-ldl"]);
  mkdirSync(join(design, "html"), { recursive: true });
  writeFileSync(join(design, "html/index.html"), "<h1>Shop</h1>");
  const script = `
    const { startStandIn } = await import("./tests/support/stand-in.ts");
    const { studio } = await startStandIn("${folder}/home", "${folder}/share");
    const page = { slug: "shop", path: "html/index.html" };
    const said = (action, input) => studio(action, input).then(JSON.stringify, (error) => error.message);
    const write = () => said("write", { ...page, content: "new" });
    console.log(JSON.stringify([await write(), await write(), await said("create", { slug: "b" }), await said("read", page)]));
    process.exit();`;
  const env = { ...process.env, LD_PRELOAD: library };
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: ROOT, env });
  const answers = JSON.parse(String(output));
  assert.match(answers.pop(), /<h1>Shop<\/h1>/);
  for (const answer of answers) assert.match(answer, /^UNAVAILABLE: The disk that holds .*share.* cannot lock files/);
  assert.deepEqual(readdirSync(join(dirname(design), "_studio/locks")).sort(), ["b.db", "shop.db"]);
});

test("a lock that is really held is only busy", (t) => {
  const [file, mine, theirs] = [join(scratch(t), "shop.db"), createLocks(), createLocks()];
  assert.equal(theirs.lock(file, true), true);
  assert.equal(mine.lock(file, false), false);
  theirs.unlock(file);
  assert.equal(mine.lock(file, false), true);
  mine.unlock(file);
  assert.deepEqual(readdirSync(dirname(file)), ["shop.db"]);
});

test("changes that the system's queue had no room for are found, and a new folder is watched", ON_LINUX, async (t) => {
  const workspace = scratch(t);
  const at = (path) => join(workspace, "design-studio", path);
  for (const slug of ["busy", "quiet"]) mkdirSync(at(slug), { recursive: true });
  const changed = new Set();
  const watcher = new Watcher((_, slug) => changed.add(slug));
  t.after(() => watcher.close());
  async function untilReported(slug, change = () => {}) {
    for (let tries = 0; !changed.has(slug); tries++) {
      assert.ok(tries < 300, `${slug} was never reported`);
      change();
      await sleep(100);
    }
  }
  /** Reports come in order, so no earlier one is still on its way after the marker's. */
  async function forgetReports(marker) {
    mkdirSync(at(marker));
    await untilReported(marker);
    changed.clear();
  }
  watcher.watchWorkspaces([workspace]);
  for (const slug of ["busy", "quiet"]) await untilReported(slug, () => appendFileSync(at(`${slug}/a`), "a"));
  await forgetReports("first");

  // Nothing reads the queue meanwhile. Two files take turns, since equal events in a row are joined.
  const room = Number(readFileSync("/proc/sys/fs/inotify/max_queued_events", "utf8"));
  for (let count = 0; count <= room; count++) appendFileSync(at(`busy/${count % 2}`), "a");
  appendFileSync(at("quiet/a"), "a");
  mkdirSync(at("late/css"), { recursive: true });
  for (const slug of ["quiet", "late"]) await untilReported(slug);
  await forgetReports("second");
  await untilReported("late", () => appendFileSync(at("late/css/a.css"), "a"));
});
