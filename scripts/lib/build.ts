/** Usage: node build.ts [--quick] [package folder] */
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { type BuildOptions, type BuildResult, build, type Plugin, transform } from "esbuild";
import { commandManifest, hostManifest, type Manifest, reference, types } from "./generate.ts";
import { iconCatalogue } from "./icons.ts";
import { buildLibraries, FONTS } from "./libraries.ts";
import { licencesOf } from "./licences.ts";
import { ROOT, sourceHash } from "./project.ts";
import { common, en, site, zh } from "./texts.ts";
import { buildRust } from "./wasm.ts";

const { values, positionals } = parseArgs({ options: { quick: { type: "boolean" } }, allowPositionals: true });
const destination = resolve(positionals[0] ?? ROOT);
const pkg = join(destination, "pkg");
const generated = join(ROOT, "generated");

function write(file: string, content: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

async function generate(rust: string): Promise<void> {
  cpSync(rust, generated, { recursive: true });
  cpSync(join(rust, "core_bg.wasm"), join(pkg, "core.wasm"));
  const json = readFileSync(join(rust, "plugin.json"), "utf8");
  const manifest: Manifest = JSON.parse(json);
  write(join(destination, "plugin.json"), json);
  write(join(destination, "docs/tools.md"), reference(manifest));
  write(join(pkg, "help.json"), JSON.stringify(manifest.help));
  write(join(generated, "operations.ts"), await types(manifest));
  write(join(generated, "manifest.ts"), hostManifest(manifest));
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  write(join(generated, "commands.ts"), commandManifest(manifest, version));

  write(join(generated, "fonts.ts"), `export const FONTS = ${JSON.stringify(FONTS)};\n`);
  cpSync(await buildLibraries(), join(pkg, "libraries"), { recursive: true });
  write(join(pkg, "libraries/texts-zh.json"), JSON.stringify(zh));
  const texts = Object.entries({ en, common, site }).map(
    ([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`,
  );
  write(join(generated, "texts.ts"), texts.join(""));
  cpSync(join(ROOT, "starters"), join(pkg, "starters"), { recursive: true });

  const framed = await build({
    absWorkingDir: ROOT,
    entryPoints: ["client/frame/framed.ts"],
    bundle: true,
    write: false,
    minify: true,
    format: "iife",
    target: "es2022",
  });
  const runtime = JSON.stringify(framed.outputFiles.map(({ text }) => text).join(""));
  write(join(generated, "framed-runtime.ts"), `export const FRAMED_RUNTIME = ${runtime};\n`);

  const catalogue = iconCatalogue();
  write(join(pkg, "icons.json"), JSON.stringify(catalogue));
  const used: string[] = JSON.parse(readFileSync(join(ROOT, "client/ui/icons.json"), "utf8"));
  const shapes = used.map((name) => [name, catalogue.icons[name]?.[0] ?? assertIcon(name)]);
  write(join(generated, "icons.ts"), `export const icons = ${JSON.stringify(Object.fromEntries(shapes))};\n`);
}

function assertIcon(name: string): never {
  throw new Error(`Lucide has no icon named ${name}.`);
}

/** A style sheet is imported as its text. */
const sheetsAsText: Plugin = {
  name: "sheets-as-text",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: "css", minify: true, charset: "utf8" });
      return { contents: code, loader: "text" };
    }),
};

async function bundle(): Promise<void> {
  const entry = (source: string, name: string, options: BuildOptions): Promise<BuildResult> =>
    build({
      absWorkingDir: ROOT,
      entryPoints: [source],
      outfile: join(pkg, name),
      bundle: true,
      metafile: true,
      charset: "utf8",
      logLevel: "warning",
      ...options,
    });
  const node: BuildOptions = { platform: "node", format: "esm", target: "node22", external: ["playwright-core"] };
  const browser: BuildOptions = {
    format: "iife",
    target: "es2022",
    minify: true,
    loader: { ".wasm": "binary" },
    plugins: [sheetsAsText],
  };
  const results = await Promise.all([
    entry("host/index.ts", "index.js", node),
    entry("host/runtime/worker.ts", "worker.js", node),
    entry("host/cli/main.ts", "cli.js", node),
    entry("host/mcp/server.ts", "mcp.js", { ...node, minify: true }),
    entry("client/shell/main.ts", "shell.js", browser),
    entry("client/frame/main.ts", "frame.js", browser),
    entry("client/frame/headless.ts", "headless.js", browser),
    entry("client/frame/export.ts", "export.js", browser),
    entry("client/frame/disk.ts", "disk.js", browser),
    entry("client/site/main.ts", "site.js", browser),
    entry("client/ui/markdown-compiler.ts", "libraries/markdown.mjs", {
      ...browser,
      format: "cjs",
      external: ["react"],
      banner: { js: "export default function(require){var module={exports:{}};" },
      footer: { js: "return module.exports}" },
    }),
    entry("client/index.tsx", "client.js", {
      ...browser,
      format: "cjs",
      jsx: "automatic",
      external: ["react", "react/jsx-runtime", "react-dom"],
      banner: { js: 'window.__ModuleLoader__.load({id:"dsh-atelier",factory(require){var module={exports:{}};' },
      footer: { js: "return module.exports}});" },
    }),
  ]);
  write(join(pkg, "licences.txt"), licencesOf(results.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}))));
}

const rust = buildRust(values.quick ? "quick" : "release");
rmSync(pkg, { recursive: true, force: true });
await generate(rust);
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
