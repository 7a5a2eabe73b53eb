import { createHash } from "node:crypto";
import { globSync, readFileSync, statSync } from "node:fs";
import { join, resolve, sep } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../..");
export const CACHE = process.env.ATELIER_CACHE ?? "";
/** The fresh build. */
export const PACKAGE = process.env.ATELIER_PACKAGE ?? join(CACHE, "package");

export const RUST_SOURCES = [
  "Cargo.{toml,lock}",
  "crates/*/Cargo.toml",
  "crates/*/src/**",
  "messages/*/*.ftl",
  "scripts/lib/wasm.ts",
];
const OTHER_SOURCES = [
  "host/**",
  "client/**",
  "messages/*/client/*.ftl",
  "starters/**",
  "pnpm-lock.yaml",
  "scripts/lib/{build,descriptions,generate,icons,libraries,licences,texts}.ts",
];

export function hashOf(patterns: string[]): string {
  const hash = createHash("sha256");
  const files = globSync(patterns, { cwd: ROOT }).map((file) => file.replaceAll(sep, "/"));
  for (const file of files.sort().filter((file) => statSync(join(ROOT, file)).isFile())) {
    hash.update(`${file}\0`).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest("hex");
}

/** Compilers differ between machines, so the built bytes cannot be compared; their sources can. */
export const sourceHash = (): string => hashOf([...RUST_SOURCES, ...OTHER_SOURCES]);
