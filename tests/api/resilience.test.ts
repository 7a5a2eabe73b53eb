/** What must not lose or block work, on a real disk. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, statSync } from "node:fs";
import { test } from "node:test";
import { startNeighbour } from "../support/rigs.ts";
import { becomes, useRig } from "../support/studio.ts";

const rig = useRig();
const many = (count, make) => Array.from({ length: count }, (_, number) => make(number));

test("a repository and packages inside a design are neither watched, restored nor shipped", async () => {
  const slug = "repo";
  await rig.api("create", { slug });
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=T", "-c", "user.email=t@example.invalid", ...args], {
      cwd: rig.path(slug),
      encoding: "utf8",
    });
  const [first] = (await rig.api("history", { slug })).snapshots;
  const changes = [];
  rig.events.on("event", (event) => event.type === "changed" && changes.push(event.slug));
  /** The watcher reports in order, so whatever was written before the marker has been reported by then. */
  const passMarker = async (marker) => {
    rig.write(marker, { "a.txt": "" });
    await becomes(() => changes.includes(marker), true);
  };
  await passMarker("before");
  changes.length = 0;
  rig.write(slug, {
    ".env": "KEY=1",
    ...Object.fromEntries(many(1000, (number) => [`node_modules/p${number}/index.html`, ""])),
  });
  git("init", "--quiet");
  git("commit", "--quiet", "--allow-empty", "--message", "Kept");
  await passMarker("after");
  assert.ok(!changes.includes(slug), String(changes));

  assert.equal((await rig.api("page_list", { slug })).pages.length, 1);
  rig.write(slug, { "js/app.js": "edited" });
  await rig.api("snapshot_restore", { slug, snapshotId: first.id });
  assert.match(git("log", "--oneline"), /Kept/);
  const names = execFileSync("python3", ["-m", "zipfile", "--list", (await rig.api("zip", { slug })).path], {
    encoding: "utf8",
  });
  assert.doesNotMatch(names, /\.git|\.env|node_modules/);
});

test("two harnesses with different homes lose no acknowledged write", async (t) => {
  const other = await startNeighbour(t, rig);
  await rig.api("create", { slug: "both" });
  const write = async (process, name) => {
    for (const path of many(60, (number) => `${name}/${number}.txt`))
      await process.api("write", { slug: "both", path, content: path });
  };
  await Promise.all([write(rig, "a"), write(other, "b")]);
  const paths = ["a", "b"].flatMap((name) => many(60, (number) => `${name}/${number}.txt`));
  assert.deepEqual(
    paths.map((path) => rig.read(`both/${path}`)),
    paths,
  );
  assert.equal((await other.api("history", { slug: "both" })).count, 121);
});

test("a file keeps its mode, and a name that is too long changes nothing", async () => {
  const slug = "modes";
  rig.write(slug, { "run.sh": "old" });
  chmodSync(rig.path("modes/run.sh"), 0o750);
  await rig.api("write", { slug, path: "run.sh", content: "new" });
  await assert.rejects(
    rig.api("write", { slug, path: `notes/${"字".repeat(85)}.md`, content: "" }),
    /INVALID_PATH.*255 bytes/,
  );
  await rig.api("snapshot_undo", { slug });
  assert.deepEqual([statSync(rig.path("modes/run.sh")).mode & 0o777, readdirSync(rig.path(slug))], [0o750, ["run.sh"]]);
});

test("a script that stops the core fails only its own call", async () => {
  await rig.api("create", { slug: "calm" });
  await rig.api("create", { slug: "wild" });
  const before = rig.read("wild/js/app.js");
  const audit = rig.api("audit", { slug: "calm" });
  const wild = rig.api("write", { slug: "wild", path: "js/app.js", content: `${"!".repeat(200_000)}1` });
  const reads = many(5, () => rig.api("read", { slug: "calm", path: "js/app.js" }));
  await assert.rejects(wild, /INTERNAL.*stopped during this call/);
  assert.deepEqual((await audit).findings, []);
  assert.deepEqual(
    (await Promise.all(reads)).map(({ content }) => content),
    many(5, () => before),
  );
  assert.equal(rig.read("wild/js/app.js"), before);
  await rig.api("write", { slug: "wild", path: "js/app.js", content: "" });
});

test("190,000 palate items are within the limit", async () => {
  const examples = many(190_000, () => ({ ref: "The same", verdict: "good", reason: "Calm. ".repeat(30) }));
  const content = JSON.stringify({ format: "dsh-atelier-palate", version: 1, examples });
  assert.ok(content.length > 32 << 20);
  assert.deepEqual(await rig.api("palate_import", { name: "a.json", content }), { staged: 1, skipped: 189_999 });
});
