/** The branches for Windows and macOS, with the platform's name and its refusals imitated. */
import assert from "node:assert/strict";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { openInBrowser, showInFolder } from "../../host/desktop.ts";
import { WarmBrowser } from "../../host/runtime/ports/browser.ts";
import { findBrowser } from "../../host/runtime/ports/browsers.ts";
import { rename } from "../../host/runtime/ports/files.ts";

function on(t, platform) {
  const [folder, env, real] = [fs.mkdtempSync(join(tmpdir(), "atelier-")), process.env, process.platform];
  Object.defineProperty(process, "platform", { value: platform });
  process.env = { ...env, PATH: folder };
  t.after(() => {
    Object.defineProperty(process, "platform", { value: real });
    process.env = env;
    t.mock.reset();
    syncBuiltinESMExports();
    fs.rmSync(folder, { recursive: true });
  });
  /** A program that notes its arguments. */
  const program = (name, status = 0) => {
    fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
    fs.writeFileSync(
      join(folder, name),
      `#!/bin/sh\nprintf '%s|' ${name.split("/").at(-1)} "$@" >> '${folder}/log'\nexit ${status}`,
      { mode: 0o755 },
    );
    return join(folder, name);
  };
  return { folder, program, log: () => fs.readFileSync(join(folder, "log"), "utf8") };
}

const URL = "http://127.0.0.1:1/a?w=1&b=%20";

test("Windows opens and reveals without a shell, and finds Edge", async (t) => {
  const { folder, program, log } = on(t, "win32");
  process.env.SystemRoot = folder;
  program("System32/rundll32.exe");
  program("explorer.exe", 1);
  await openInBrowser(URL);
  await showInFolder("/工作,play&/a.zip");
  assert.equal(log(), `rundll32.exe|url.dll,FileProtocolHandler|${URL}|explorer.exe|/select,"/工作,play&/a.zip"|`);
  const edge = program("Microsoft/Edge/Application/msedge.exe");
  assert.equal(findBrowser("", { "PROGRAMFILES(X86)": folder }), edge);
});

test("macOS opens and reveals with open", async (t) => {
  const { program, log } = on(t, "darwin");
  program("open");
  await openInBrowser(URL);
  await showInFolder("/a b.zip");
  assert.equal(log(), `open|${URL}|open|-R|/a b.zip|`);
});

for (const [platform, refusals, isMoved] of [
  ["win32", 3, true],
  ["win32", 99, false],
  ["linux", 1, false],
]) {
  test(`on ${platform}, a rename that is refused ${refusals} times ${isMoved ? "succeeds" : "fails"}`, (t) => {
    const { folder, program } = on(t, platform);
    const [from, real] = [program("a"), fs.renameSync];
    let left = refusals;
    t.mock.method(fs, "renameSync", (...paths) => {
      if (left-- > 0) throw Object.assign(new Error("held"), { code: "EPERM" });
      real(...paths);
    });
    syncBuiltinESMExports();
    const move = () => rename(from, join(folder, "b"));
    isMoved ? move() : assert.throws(move, /held/);
    assert.equal(fs.existsSync(from), !isMoved);
  });
}

test("a browser that cannot start its sandbox, as on Ubuntu 24.04, is explained", async (t) => {
  const { folder } = on(t, "linux");
  const browser = join(folder, "chromium");
  const complaint = "FATAL:zygote_host_impl_linux.cc(128)] No usable sandbox! If you are running on Ubuntu 23.10+";
  fs.writeFileSync(browser, `#!/bin/sh\necho '${complaint}' >&2\nexit 1`, { mode: 0o755 });
  const warm = new WarmBrowser(folder);
  t.after(() => warm.close());
  const opening = warm.open(JSON.stringify({ executable: browser }), t.signal);
  await assert.rejects(opening, /could not start its sandbox.*AppArmor.*Install Google Chrome/);
});
