/** A frozen design in a real git clone that has other line ends, as is the default of Git for Windows. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/lib/project.ts";
import { loadPlugin } from "../support/stand-in.ts";

const SAMPLES = join(ROOT, "tests/fixtures/formats");
const slug = "shop";

const FILES = {
  "html/index.html": `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Shop</title>
<link rel="stylesheet" href="../css/style.css">
<h1>订单 Orders</h1>
<pre>one
two</pre>
<img src="../assets/images/mark.svg" alt="Mark" width="20" height="20">
</html>
`,
  "css/style.css": "body {\n  font-family: serif;\n}\nh1 {\n  color: #1a4d8f;\n}\n",
  "assets/images/mark.svg": '<svg xmlns="http://www.w3.org/2000/svg">\n<circle cx="9" cy="9" r="9"/>\n</svg>\n',
};

function git(cwd: string, ...args: string[]): string {
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: "1" };
  const person = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  return execFileSync("git", [...person, ...args], { cwd, env, encoding: "utf8", stdio: "pipe" });
}

/** Commits the design and its freeze record, clones them, and moves the conversation into the clone. */
function enterClone(harness, autocrlf: string): string {
  const clone = join(dirname(harness.project), "clone");
  git(harness.project, "init");
  git(harness.project, "-c", "core.autocrlf=true", "add", "design-studio/shop", "design-studio/_studio/freeze");
  git(harness.project, "commit", "-m", "Freeze the shop");
  git(harness.project, "clone", "-c", `core.autocrlf=${autocrlf}`, ".", clone);
  harness.execution.agent.session.header.cwd = clone;
  const files = git(clone, "ls-files", "-z", "design-studio/shop").split("\0").filter(Boolean);
  const differs = (file) => !readFileSync(join(clone, file)).equals(readFileSync(join(harness.project, file)));
  assert.ok(files.some(differs), "git has changed some line ends");
  return clone;
}

async function assertFrozenAndDelivered({ api, studio }, clone: string): Promise<void> {
  const { freeze, drift, problem } = await api("freeze_standing", { slug });
  assert.deepEqual([Boolean(freeze), drift, problem], [true, [], null]);
  await assert.rejects(studio("write", { slug, path: "a.css", content: "a {}" }), /frozen/i);
  for (const action of ["zip", "export_html", "export_site"]) {
    const { path } = await api(action, { slug });
    assert.ok(path.startsWith(clone) && statSync(path).size > 0, `${action} gave ${path}`);
  }
  assert.equal(git(clone, "status", "--porcelain", "--untracked-files=no"), "");
}

for (const [frozenWith, end, autocrlf] of [
  ["LF", "\n", "true"],
  ["CRLF", "\r\n", "false"],
]) {
  test(`frozen with ${frozenWith}, a design is zipped, exported and verified in a clone with autocrlf=${autocrlf}`, async (t) => {
    const harness = await loadPlugin(t);
    for (const [name, text] of Object.entries(FILES)) {
      const file = join(harness.project, "design-studio/shop", name);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text.replaceAll("\n", end));
    }
    await harness.api("freeze", { slug });
    const clone = enterClone(harness, autocrlf);
    await assertFrozenAndDelivered(harness, clone);

    cpSync(join(harness.project, "design-studio/shop"), join(clone, "built"), { recursive: true });
    const verify = () => harness.api("verify", { slug, sourcePath: "built/html/index.html", device: "desktop" });
    const faithful = await verify();
    assert.deepEqual([faithful.match, faithful.differences], [1, []]);

    // A real change is drift, and a build that copies it is still compared with what was frozen.
    for (const folder of ["design-studio/shop", "built"])
      appendFileSync(join(clone, folder, "css/style.css"), "h1 { color: #b00020 }");
    assert.deepEqual((await harness.api("freeze_standing", { slug })).drift, ["css/style.css"]);
    assert.match(JSON.stringify((await verify()).differences), /#1a4d8f/);
    await harness.api("undrift", { slug });
    assert.equal(git(clone, "diff"), "");
  });
}

for (const version of readdirSync(SAMPLES)) {
  test(`what ${version} froze is zipped and exported in a clone with autocrlf=true`, async (t) => {
    const harness = await loadPlugin(t);
    cpSync(join(SAMPLES, version, "workspace"), harness.project, { recursive: true });
    await assertFrozenAndDelivered(harness, enterClone(harness, "true"));
  });
}
