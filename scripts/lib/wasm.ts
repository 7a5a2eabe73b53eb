/** Compiles the Rust crates, and asks them for the operation table. */
import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { hashOf, ROOT, RUST_SOURCES } from "./project.ts";

export type Profile = "release" | "quick";

const TARGET = process.env.CARGO_TARGET_DIR ?? join(ROOT, "target");
const MODULES = { plugin: "core", probe: "probe" };

function run(program: string, args: string[], env: object = {}): string {
  return execFileSync(program, args, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    encoding: "utf8",
    maxBuffer: 64 << 20,
    stdio: ["ignore", "pipe", "inherit"],
  });
}

function compile(profile: Profile): void {
  // Panic messages name source files; these flags keep this machine's folders out of them.
  const folders = {
    cargo: process.env.CARGO_HOME ?? join(homedir(), ".cargo"),
    rust: run("rustc", ["--print", "sysroot"]).trim(),
    target: TARGET,
  };
  const flags = Object.entries(folders).map(([name, folder]) => `--remap-path-prefix=${folder}=${name}`);
  // Input that slipped past every limit would end one call, rather than exhaust the machine.
  flags.push(`-Clink-arg=--max-memory=${2 ** 30}`);
  const packages = Object.keys(MODULES).flatMap((crate) => ["--package", crate]);
  const target = ["--profile", profile, "--target", "wasm32-unknown-unknown"];
  run("cargo", ["build", "--quiet", "--locked", "--lib", ...target, ...packages], {
    CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
  });
}

/** The folder that `make` filled for this key. Only the last one of each name is kept. */
function cached(name: string, key: string, make: (folder: string) => void): string {
  const parent = join(TARGET, "built", name);
  const [folder, draft] = [join(parent, key), join(parent, "draft")];
  if (!existsSync(folder)) {
    rmSync(parent, { recursive: true, force: true });
    mkdirSync(draft, { recursive: true });
    make(draft);
    renameSync(draft, folder);
  }
  return folder;
}

function bind(profile: Profile, crate: string, name: string): string {
  const module = join(TARGET, "wasm32-unknown-unknown", profile, `${crate}.wasm`);
  return cached(`${profile}-${name}`, hash("sha256", readFileSync(module)), (folder) => {
    const options = ["--remove-name-section", "--remove-producers-section", "--omit-default-module-path"];
    run("wasm-bindgen", [module, "--target", "web", "--out-dir", folder, "--out-name", name, ...options]);
    const bound = join(folder, `${name}_bg.wasm`);
    if (profile === "release" && name === "core") run("wasm-opt", ["-Oz", bound, "-o", bound]);
  });
}

/** A folder with both modules, their JavaScript glue and `plugin.json`. */
export function buildRust(profile: Profile): string {
  return cached(profile, hashOf(RUST_SOURCES), (folder) => {
    compile(profile);
    for (const [crate, name] of Object.entries(MODULES))
      cpSync(bind(profile, crate, name), folder, { recursive: true });
    writeFileSync(join(folder, "plugin.json"), run("cargo", ["run", "--quiet", "--locked", "--bin", "manifest"]));
  });
}
