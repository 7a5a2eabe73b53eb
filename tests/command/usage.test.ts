/** The help, and everything that ends with the status 2. */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PACKAGE } from "../../scripts/lib/rig.ts";
import { COMMAND, FAINT, SOUND, useProject } from "../support/command.ts";
import { startServer } from "../support/server.ts";

const { commands } = JSON.parse(readFileSync(join(PACKAGE, "plugin.json"), "utf8"));

test("the help names every command, and each command's help every one of its flags", async (t) => {
  const project = useProject(t);
  const main = await project.run(["--help"]);
  assert.equal(main.status, 0);
  assert.deepEqual(Object.keys(commands), ["audit", "outline", "screenshot", "verify"]);
  for (const [name, { flags }] of Object.entries({ ...commands, mcp: { flags: { workspace: {} } } })) {
    assert.match(main.stdout, new RegExp(`^  ${name} `, "m"));
    const { status, stdout } = await project.run([name, "--help"]);
    assert.equal(status, 0);
    for (const flag of Object.keys(flags)) assert.match(stdout, new RegExp(`^  --(no-)?${flag}\\b`, "m"));
  }
  const { version } = JSON.parse(readFileSync(join(PACKAGE, "package.json"), "utf8"));
  assert.equal((await project.run(["--version"])).stdout, `${version}\n`);
});

test("what cannot be checked exits with 2, says what to do, and changes nothing", async (t) => {
  const project = useProject(t, {
    "a.html": SOUND,
    "a.css": "",
    "package.json": '{ "name": "shop" }',
    "empty/note.txt": "",
    "two/a.html": SOUND,
    "two/b.html": SOUND,
  });
  const before = project.contents();
  for (const [args, advice, env] of [
    ["", /Usage: dsh-atelier COMMAND/],
    ["lint a.html", /no command "lint".*audit, outline/],
    ["audit", /Give an HTML file, a folder or a URL/],
    ["audit b.html", /"b.html" does not exist/],
    ["audit b.html", /"b.html" 不存在/, { LC_ALL: "zh_CN.UTF-8" }],
    ["audit a.css", /not an HTML file/],
    ["audit empty", /holds no HTML file/],
    ["audit a.html --formt json", /no option --formt/],
    ["audit a.html --format xml", /one of text, json, sarif, html/],
    ["audit a.html --width wide", /--width takes a whole number/],
    ["audit a.html --width 0", /from 280 to 3840/],
    ["audit a.html --width 320 --width 768", /only once/],
    ["audit a.html --output --all", /--output needs a value/],
    ["audit a.html --rule contrats", /no rule or group "contrats"/],
    ["audit a.html --baseline old.json", /does not exist.*--update-baseline/],
    ["audit a.html --config other.json", /"other.json" does not exist/],
    ["audit a.html --format html --output a.html", /is not a report. It was left as it is/],
    ["audit a.html --output package.json", /is not a report. It was left as it is/],
    ["audit a.html --baseline new.json --update-baseline --output new.json", /names the baseline/],
    ["outline two", /2 pages, and none is its index.html/],
    ["outline a.html two", /no further argument/],
    ["screenshot a.html", /needs --output/],
    ["screenshot a.html --output a.css", /must end in .png or .jpg/],
    ["verify a.html", /needs TARGET/],
    ["mcp --workspace nowhere", /"nowhere" is not a folder/],
    ["audit a.html", /No browser was found.*CHROME_PATH/, { CHROME_PATH: "", PATH: "" }],
    ["audit a.html", /CHROME_PATH is .*not a program/, { CHROME_PATH: project.path("a.css") }],
  ]) {
    const { status, stdout, stderr } = await project.run(args.split(" ").filter(Boolean), { env });
    assert.deepEqual([status, stdout], [2, ""], args);
    assert.match(stderr, advice, args);
  }
  assert.deepEqual(project.contents(), before);
  assert.deepEqual(readdirSync(project.home), []);
});

test("a server that is down fails the run whatever --fail-on says, and the other pages are still audited", async (t) => {
  const project = useProject(t, { "a.html": FAINT });
  const server = await startServer(t, { "/": (response) => response.destroy() });
  const { status, stderr, pages } = await project.audit(
    server.url,
    `${server.url}/gone`,
    "a.html",
    "--fail-on",
    "never",
  );
  assert.equal(status, 2);
  assert.match(stderr, /was not checked.*Is its server running\?/);
  assert.match(pages[1].error, /status 404/);
  assert.equal(pages[2].findings[0].rule, "contrast");
});

test("an interrupted run ends at once, and leaves no file behind", async (t) => {
  const project = useProject(t);
  const temporary = join(project.scratch, "tmp");
  mkdirSync(temporary);
  const opened = Promise.withResolvers();
  const server = await startServer(t, { "/": ["text/html", '<img src="/never">'], "/never": opened.resolve });
  const child = spawn(process.execPath, [COMMAND, "audit", server.url], { env: { ...project.env, TMPDIR: temporary } });
  await opened.promise;
  child.kill("SIGINT");
  assert.deepEqual(await once(child, "exit"), [130, null]);
  assert.deepEqual(readdirSync(temporary), []);
});
