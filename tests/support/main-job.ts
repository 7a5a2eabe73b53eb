import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE, Rig } from "../../scripts/lib/rig.ts";
import { becomes, button, LIGHT_BROWSER, mockup, studioCall } from "./studio.ts";

export function copyOfPackage(folder, name = "插件 source") {
  const copy = join(folder, name);
  cpSync(PACKAGE, copy, { recursive: true, dereference: true, filter: (path) => !path.endsWith("node_modules") });
  return copy;
}

/** A rig that has not started, and a package that the test may change. */
export function freshRig(t, rig = new Rig(LIGHT_BROWSER)) {
  t.after(() => rig.stop());
  return { rig, copy: copyOfPackage(rig.scratch) };
}

export function gitUrlOf(folder) {
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", ...args], { cwd: folder });
  git("init", "--quiet");
  git("add", "--all");
  git("commit", "--quiet", "--message", "Release");
  return `git+file://${folder}`;
}

export async function mainJob(rig) {
  const first = "<!doctype html><h1>Fresh bread</h1>\n";
  const [created, written] = await rig.turn(
    "Design a bakery",
    studioCall("create", { slug: "bakery" }),
    studioCall("write", { slug: "bakery", path: "html/index.html", content: first }),
  );
  assert.match(created, /^created design system bakery/);
  assert.match(written, /^wrote 36 bytes to bakery\/html\/index.html/);
  const named = (await rig.api("history", { slug: "bakery" })).snapshots.at(-1);
  assert.deepEqual(
    [named.reason, named.by, named.conversation, named.request, named.preset],
    ["agent: Design a bakery", "agent", rig.session, "Design a bakery", "standard"],
  );

  const page = await rig.openStudio("bakery");
  await becomes(() => mockup(page).text("h1"), "Fresh bread");
  rig.write("bakery", { "html/index.html": "<!doctype html><h1>Stale bread</h1>\n" });
  await becomes(() => mockup(page).text("h1"), "Stale bread");
  await becomes(async () => (await rig.api("history", { slug: "bakery" })).snapshots.at(-1).by, "system");

  await button(page, "Undo last change").click();
  await becomes(() => mockup(page).text("h1"), "Fresh bread");
  assert.equal(rig.read("bakery/html/index.html"), first);

  const [audited] = await rig.turn("Check it", studioCall("audit", { slug: "bakery" }));
  assert.match(audited, /^Audit of bakery/);

  const styled = '<!doctype html><script src="https://cdn.tailwindcss.com"></script><h1 class="p-8">Tailwind</h1>';
  await rig.turn("Use Tailwind", studioCall("write", { slug: "bakery", path: "html/index.html", content: styled }));
  await becomes(() => mockup(page).style("h1", "padding"), "32px");
  await button(page, "Undo turn").click();
  await becomes(() => rig.read("bakery/html/index.html"), first);

  rig.write("bakery", { "assets/首页 图.txt": "x" });
  const [zipped] = await rig.turn("Package it", studioCall("zip", { slug: "bakery" }));
  const read =
    "import sys, zipfile; z = zipfile.ZipFile(sys.argv[1]); assert z.testzip() is None; sys.stdout.buffer.write(z.read('bakery/html/index.html') + z.read('bakery/assets/首页 图.txt'))";
  assert.equal(
    execFileSync("python3", ["-c", read, zipped.replace("zip written: ", "")], { encoding: "utf8" }),
    `${first}x`,
  );
}
