import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { hostManifest, type Manifest, reference, types } from "./generate.ts";
import { iconCatalogue } from "./icons.ts";
import { ROOT, sourceHash } from "./project.ts";

const destination = resolve(process.argv[2] ?? ROOT);
const pkg = join(destination, "pkg");
const generated = join(ROOT, "generated");
const target = process.env.CARGO_TARGET_DIR ?? join(ROOT, "target");

function run(program: string, args: string[], env: object = {}): string {
  return execFileSync(program, args, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
}

function write(file: string, content: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

function buildWasm(): void {
  // Panic messages name source files; these flags keep this machine's folders out of them.
  const folders = {
    cargo: process.env.CARGO_HOME ?? join(homedir(), ".cargo"),
    rust: run("rustc", ["--print", "sysroot"]).trim(),
    target,
  };
  const flags = Object.entries(folders).map(([name, folder]) => `--remap-path-prefix=${folder}=${name}`);
  // Input that slipped past every limit would end one call, rather than exhaust the machine.
  flags.push(`-Clink-arg=--max-memory=${2 ** 30}`);
  run(
    "cargo",
    [
      "build",
      "--quiet",
      "--locked",
      "--release",
      "--target",
      "wasm32-unknown-unknown",
      "--lib",
      "-p",
      "plugin",
      "-p",
      "probe",
    ],
    {
      CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
    },
  );
  for (const [crate, name] of [
    ["plugin", "core"],
    ["probe", "probe"],
  ] as const) {
    const options = [
      "--target",
      "web",
      "--remove-name-section",
      "--remove-producers-section",
      "--omit-default-module-path",
    ];
    run("wasm-bindgen", [
      join(target, `wasm32-unknown-unknown/release/${crate}.wasm`),
      "--out-dir",
      generated,
      "--out-name",
      name,
      ...options,
    ]);
  }
  cpSync(shrunk(join(generated, "core_bg.wasm")), join(pkg, "core.wasm"));
}

/** It takes half a minute, so the last result is kept. */
function shrunk(module: string): string {
  const folder = join(target, "shrunk");
  const result = join(folder, `${hash("sha256", readFileSync(module))}.wasm`);
  if (!existsSync(result)) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    run("wasm-opt", ["-Oz", module, "-o", result]);
  }
  return result;
}

async function generate(): Promise<void> {
  const json = run("cargo", ["run", "--quiet", "--locked", "--bin", "manifest"]);
  const manifest: Manifest = JSON.parse(json);
  write(join(destination, "plugin.json"), json);
  write(join(destination, "docs/tools.md"), reference(manifest));
  write(join(generated, "operations.ts"), await types(manifest));
  write(join(generated, "manifest.ts"), hostManifest(manifest));

  const catalogue = iconCatalogue();
  write(join(pkg, "icons.json"), JSON.stringify(catalogue));
  const used: string[] = JSON.parse(readFileSync(join(ROOT, "client/ui/icons.json"), "utf8"));
  const shapes = used.map((name) => [name, catalogue.icons[name]?.[0] ?? assertIcon(name)]);
  write(join(generated, "icons.ts"), `export const icons = ${JSON.stringify(Object.fromEntries(shapes))};\n`);
}

function assertIcon(name: string): never {
  throw new Error(`Lucide has no icon named ${name}.`);
}

async function bundle(): Promise<void> {
  const entry = (source: string, name: string, options: BuildOptions): Promise<unknown> =>
    build({
      absWorkingDir: ROOT,
      entryPoints: [source],
      outfile: join(pkg, name),
      bundle: true,
      charset: "utf8",
      logLevel: "warning",
      ...options,
    });
  const node: BuildOptions = { platform: "node", format: "esm", target: "node22", external: ["playwright-core"] };
  const browser: BuildOptions = {
    format: "iife",
    target: "es2022",
    minify: true,
    loader: { ".wasm": "base64", ".css": "text" },
  };
  await Promise.all([
    entry("host/index.ts", "index.js", node),
    entry("host/worker.ts", "worker.js", node),
    entry("client/shell/main.ts", "shell.js", browser),
    entry("client/frame/main.ts", "frame.js", browser),
    entry("client/frame/headless.ts", "headless.js", browser),
    entry("client/frame/export.ts", "export.js", browser),
    entry("client/index.tsx", "client.js", {
      ...browser,
      format: "cjs",
      jsx: "automatic",
      external: ["react", "react/jsx-runtime", "react-dom"],
      banner: { js: 'window.__ModuleLoader__.load({id:"dsh-atelier",factory(require){var module={exports:{}};' },
      footer: { js: "return module.exports}});" },
    }),
  ]);
}

rmSync(pkg, { recursive: true, force: true });
buildWasm();
await generate();
await bundle();
write(join(pkg, "sources.sha256"), `${sourceHash()}\n`);
if (destination !== ROOT) {
  for (const file of [
    "package.json",
    "cordis.patch.yml",
    "icon.svg",
    "locale",
    "LICENSE",
    "README.md",
    "THIRD_PARTY_NOTICES.md",
  ])
    cpSync(join(ROOT, file), join(destination, file), { recursive: true });
  // A package that is installed from a folder is linked, and finds its dependency there.
  rmSync(join(destination, "node_modules"), { force: true });
  symlinkSync(join(ROOT, "node_modules"), join(destination, "node_modules"), "junction");
}
