/** The committed package, which is what an install gets. */
import assert from "node:assert/strict";
import { existsSync, globSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { HARNESS_PACKAGES } from "../scripts/lib/harness.ts";
import { CACHE, ROOT, sourceHash } from "../scripts/lib/project.ts";
import { PACKAGE } from "../scripts/lib/rig.ts";

const read = (file, folder = ROOT) => readFileSync(join(folder, file), "utf8");
const manifest = JSON.parse(read("package.json"));
const plugin = JSON.parse(read("plugin.json", PACKAGE));

test("the committed build matches its sources; if not, run scripts/build", () => {
  assert.equal(read("pkg/sources.sha256").trim(), sourceHash());
  for (const file of ["plugin.json", "docs/tools.md", "pkg/index.js", "pkg/client.js"]) {
    assert.ok(read(file) === read(file, PACKAGE), file);
  }
});

test("the manifest needs no build, and names files that exist", () => {
  assert.equal(manifest.scripts, undefined);
  assert.equal(manifest.peerDependencies, undefined, "harness 0.2 would gate on them");
  const named = [manifest.icon, manifest.dsh.bundle.patch, ...manifest.files, ...Object.values(manifest.exports)];
  assert.deepEqual(
    named.filter((file) => !existsSync(join(ROOT, file.replace("*", "en")))),
    [],
  );
  assert.match(read("cordis.patch.yml"), new RegExp(`name: "?${manifest.name}"?\n`));
  for (const language of ["en", "zh"]) {
    assert.deepEqual(Object.keys(JSON.parse(read(`locale/${language}.json`)).meta), ["title", "description"]);
  }
});

test("the libraries and fonts add at most 25 MB, with their licences, and every listed icon exists", () => {
  const files = globSync(join(PACKAGE, "pkg/libraries/*"));
  assert.ok(files.reduce((sum, file) => sum + statSync(file).size, 0) <= 25e6);
  const licences = read("pkg/libraries/licences.txt", PACKAGE)
    .split(/^# (?=\S+ \d+\.\d+\.\d+ \()/m)
    .slice(1);
  for (const name of ["echarts", "@fontsource-variable/inter", "@fortawesome/fontawesome-free", "tailwindcss"])
    assert.ok(licences.find((section) => section.startsWith(`${name} `)).length > 500, name);
  const { icons } = JSON.parse(read("pkg/icons.json", PACKAGE));
  assert.deepEqual(
    read("crates/studio/src/assets/icon-words.txt")
      .match(/^\S+/gm)
      .filter((name) => !icons[name]),
    [],
  );
});

test("the icon is small and self-contained", () => {
  const icon = read(manifest.icon);
  assert.ok(icon.startsWith("<svg") && icon.length < 256 * 1024);
  assert.doesNotMatch(icon, /href=|<script|<image|@import|url\((?!#)/);
});

test("no built file holds a path of the machine that built it", () => {
  for (const file of globSync([ROOT, PACKAGE].map((folder) => join(folder, "{pkg/**/*.*,plugin.json}")))) {
    const text = readFileSync(file, "latin1");
    for (const path of [`${ROOT}/`, CACHE, `${homedir()}/.`, "/.cargo/", "/.rustup/"])
      assert.ok(!text.includes(path), `${path} in ${file}`);
  }
});

test("the harness accepts each tool's parameters", async () => {
  const require = createRequire(`${HARNESS_PACKAGES}/`);
  const { assertSupportedJsonSchema } = await import(require.resolve("@deepseek-ai/dsh-tools"));
  assert.throws(() => assertSupportedJsonSchema({ type: ["string", "null"] }));
  for (const { parameters } of [...plugin.tools, ...plugin.shortTools]) assertSupportedJsonSchema(parameters);
});

test("the palate's 13 tools add at most 8,400 characters to a request, and the whole plugin 16,000", () => {
  const tools = plugin.tools.filter(({ name }) => name.startsWith("palate_"));
  assert.equal(tools.length, 13);
  assert.ok(JSON.stringify(tools).length <= 8400);
  assert.ok(plugin.prompt.length + JSON.stringify(plugin.tools).length <= 16_000);
});

test("the studio adds at most 7,000 characters to a request, and the client is at most 150 KB gzipped", () => {
  const characters =
    plugin.prompt.length + JSON.stringify(plugin.tools.find(({ name }) => name === "design_studio")).length;
  assert.ok(characters <= 7000, String(characters));
  assert.ok(gzipSync(read("pkg/client.js", PACKAGE)).length <= 150_000);
});
