/** Gathers the profile's layers, rows and presets, with the harness's own loader and composer. */
import { existsSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, dirname, join, resolve } from "node:path";
import { setImmediate as giveWay } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { toFailure } from "../errors.ts";
import { portable } from "../paths.ts";
import type { Context } from "./types.ts";

const MAX_DEPTH = 48;
const MAX_VALUES = 500_000;
const PRESET_ROW = "@deepseek-ai/dsh-agent-preset";

interface Row {
  name?: unknown;
  config?: unknown;
}

interface Layer {
  label: string;
  kind: string;
  files: string[];
  patches: object[];
}

interface LoadedProfile {
  layers: { packageName: string; patchPath?: string; patchPaths?: string[]; patches: object[] }[];
  skippedBundles?: object[];
}

interface Boot {
  composeEntries(layers: object[][], warn?: (message: string) => void): Row[];
  loadOverlayPatches(bin: string, file: string): object[];
  loadProfile(bin: string, name: string, anchor: string, home: string, options: object): LoadedProfile;
  loadProfileDirectory?(bin: string, dir: string, anchor: string, options: object): LoadedProfile;
}

/** YAML's aliases can make a small file endless. */
function bounded<T>(value: T): T {
  let left = MAX_VALUES;
  const copy = (node: unknown, depth: number): unknown => {
    if (--left < 0) throw new Error("It holds more than 500,000 values.");
    if (typeof node === "string") return node.toWellFormed();
    if (typeof node !== "object" || node === null) return node;
    if (depth > MAX_DEPTH) return "… (nested too deeply to show)";
    return Array.isArray(node)
      ? node.map((item) => copy(item, depth + 1))
      : Object.fromEntries(Object.entries(node).map(([key, item]) => [key, copy(item, depth + 1)]));
  };
  return copy(value, 0) as T;
}

/** What a preset's row declares. The core reads it there, so it need not be sent twice. */
function declaredRows(rows: Row[], preset: string): unknown {
  const configs = rows.map(({ config }) => config as { id?: unknown; plugins?: unknown } | undefined);
  return configs.find((config, at) => rows[at]?.name === PRESET_ROW && config?.id === preset)?.plugins;
}

export class Profile {
  readonly #ctx: Context;
  readonly #home: string;
  readonly #packages = new Map<string, object>();
  readonly #parsed = new Map<string, { source: unknown; value: unknown }>();
  #replayed?: { of: string; layers: Promise<object[]> };

  constructor(ctx: Context, home: string) {
    this.#ctx = ctx;
    this.#home = home;
  }

  get #dir(): string {
    const base = fileURLToPath(this.#ctx.baseUrl ?? "");
    return /\.ya?ml$/.test(base) ? dirname(base) : resolve(base);
  }

  get #require(): NodeJS.Require {
    return createRequire(join(this.#dir, "package.json"));
  }

  /** The very copy of one of its packages that the harness is running. */
  import<Module>(name: string): Promise<Module> {
    return import(pathToFileURL(this.#require.resolve(name)).href);
  }

  /** Parsing YAML is most of the host's work, so it is repeated only when its source has changed. */
  #parseOnce<T>(name: string, source: unknown, parse: () => T): T {
    if (this.#parsed.get(name)?.source !== source) this.#parsed.set(name, { source, value: parse() });
    return this.#parsed.get(name)?.value as T;
  }

  async facts(replay: boolean): Promise<object> {
    const boot = await this.import<Boot>("@deepseek-ai/dsh-app-boot");
    const skipped: object[] = [];
    const layers = this.#layers(boot, skipped);
    const rows = boot.composeEntries(layers.map(({ patches }) => patches));
    const presets = await this.#presets();
    const entries = [...(this.#ctx.get("loader")?.entries() ?? [])].filter(({ options }) =>
      rows.some((row) => "id" in row && row.id === options.id),
    );
    return {
      profile: { dir: this.#dir, name: basename(this.#dir) },
      layers: replay ? await this.#replay(boot, layers) : [],
      skipped,
      rows,
      presets: presets.map((preset) =>
        isDeepStrictEqual(preset.rows, declaredRows(rows, preset.id)) ? { ...preset, rows: undefined } : preset,
      ),
      packages: this.#packagesOf([...rows, ...presets.flatMap(({ rows = [] }) => rows)]),
      running: Object.fromEntries(entries.reverse().map(({ options, disabled }) => [options.id, !disabled])),
    };
  }

  /** One that cannot be read is noted as skipped, so that the others still show. */
  #layers(boot: Boot, skipped: object[]): Layer[] {
    const read = (label: string, load: () => Layer[]): Layer[] => {
      try {
        return bounded(load());
      } catch (error) {
        skipped.push({ packageName: label, reason: toFailure(error).message });
        return [];
      }
    };
    const bundles = read(this.#dir, () => {
      const anchor =
        this.#ctx.get("profileContext")?.installAnchor ??
        this.#require.resolve("@deepseek-ai/dsh-app-boot/package.json");
      const options = { userLayer: false };
      const loaded =
        boot.loadProfileDirectory?.("dsh", this.#dir, anchor, options) ??
        boot.loadProfile("dsh", basename(this.#dir), anchor, this.#home, options);
      skipped.push(...(loaded.skippedBundles ?? []));
      return loaded.layers.map(({ packageName, patchPath, patchPaths, patches }) => ({
        label: packageName,
        kind: "bundle",
        files: patchPaths ?? [patchPath ?? ""],
        patches,
      }));
    });
    const overlays = process.argv.flatMap((argument, index) =>
      process.argv[index - 1] === "--patch"
        ? [argument]
        : argument.startsWith("--patch=")
          ? [argument.slice("--patch=".length)]
          : [],
    );
    const files = [
      ["profile", join(this.#dir, "cordis.patch.yml")],
      ["home", join(this.#home, "cordis.patch.yml")],
      ...overlays.map((file) => ["overlay", resolve(file)]),
    ] as [string, string][];
    const present = files.filter(([, file]) => existsSync(file));
    return [
      ...bundles,
      ...present.flatMap(([kind, file]) =>
        read(file, () => {
          const patches = this.#parseOnce(file, readFileSync(file, "utf8"), () => boot.loadOverlayPatches("dsh", file));
          return [{ label: file, kind, files: [file], patches }];
        }),
      ),
    ];
  }

  /** Applies one patch at a time, and notes the rows that it changed. */
  #replay(boot: Boot, layers: Layer[]): Promise<object[]> {
    const of = JSON.stringify(layers);
    const replay = async (): Promise<object[]> => {
      let [rows, texts] = [[] as Row[], [] as string[]];
      const replayed = [];
      for (const layer of layers) {
        const patches = [];
        for (const patch of layer.patches) {
          const [warnings, before] = [[] as string[], texts];
          rows = boot.composeEntries([[{ insert: rows }], [patch]], (warning) => warnings.push(warning));
          texts = rows.map((row) => JSON.stringify(row));
          patches.push({
            patch,
            warnings,
            changed: [...rows.entries()].filter(([position]) => texts[position] !== before[position]),
          });
          await giveWay();
        }
        replayed.push({ ...layer, patches });
      }
      return replayed;
    };
    if (this.#replayed?.of !== of) this.#replayed = { of, layers: replay() };
    return this.#replayed.layers;
  }

  async #presets(): Promise<{ id: string; rows?: Row[] }[]> {
    const service = this.#ctx.get("agentPresets");
    const include = this.#require.resolve("@deepseek-ai/cordis-plugin-include");
    // In this schema a `!!js` value is read as its text.
    const { entryListSchema: schema } = await this.import<{ entryListSchema: unknown }>(include);
    const yaml: { load(text: string, options: object): unknown } = createRequire(include)("js-yaml");
    const describe = async ({
      id,
      name,
      description,
      order = 0,
      broken,
      path,
    }: Awaited<ReturnType<NonNullable<typeof service>["list"]>>[number]): Promise<{
      id: string;
      rows?: Row[];
      broken?: string;
    }> => {
      const facts = {
        id,
        name,
        description,
        order,
        path,
        isDefault: id === service?.defaultId,
        broken: broken ? toFailure(broken).message : undefined,
      };
      try {
        // On 0.1 the service's own `read` parses every preset again, for each one.
        const text = path && (await readFile(path, "utf8"));
        const rows = await this.#parseOnce(`preset ${id}`, text ?? service?.definitions?.get(id) ?? {}, async () =>
          bounded(yaml.load(text ?? (await service?.readDocument?.(id))?.content ?? "", { schema })),
        );
        return { ...facts, rows: Array.isArray(rows) ? rows : undefined };
      } catch (error) {
        return { ...facts, broken: facts.broken ?? toFailure(error).message };
      }
    };
    return Promise.all(((await service?.list()) ?? []).map(describe));
  }

  #packagesOf(rows: Row[]): Record<string, object> {
    const inside = ({ config }: Row): unknown => (config as { plugins?: unknown } | undefined)?.plugins ?? config;
    const all = (rows: unknown): Row[] =>
      Array.isArray(rows) ? rows.filter(Boolean).flatMap((row) => [row, ...all(inside(row))]) : [];
    const names = new Set(all(rows).map(({ name }) => String(name)));
    return Object.fromEntries([...names].map((name) => [name, this.#packages.get(name) ?? this.#locate(name)]));
  }

  /** It is only found, never imported. */
  #locate(name: string): object {
    const find = (specifier: string): string | undefined => {
      try {
        return this.#require.resolve(specifier);
      } catch {
        // A group, or a package that is missing, has no files.
      }
    };
    const [entry, manifest] = [
      find(name),
      find(`${name.split("/", name.startsWith("@") ? 2 : 1).join("/")}/package.json`),
    ];
    const found = {
      entry: entry?.includes(".") ? portable(entry) : undefined,
      dir: manifest && dirname(manifest),
      version: manifest && this.#require(manifest).version,
    };
    if (entry) this.#packages.set(name, found);
    return found;
  }
}
