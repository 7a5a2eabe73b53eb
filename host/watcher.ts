import { type FSWatcher, realpathSync, statSync, watch } from "node:fs";
import { lstat, readdir } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { designFolders, ignoredFiles, ignoredFolders } from "../generated/manifest.ts";
import { portable } from "./paths.ts";

/**
 * macOS and Windows watch a tree natively. On Linux Node imitates that by reading the whole tree
 * synchronously and watching every file, so there each folder gets a watch of its own instead.
 */
const WATCHES_TREES = process.platform !== "linux";

/** A watch says nothing when a folder above it is replaced. */
const CHECK_WORKSPACES_MS = 1000;

/**
 * Linux queues 16,384 events by default, for all of a program's watches together, and Node does not pass on its word
 * that more were dropped. A queue that was full arrives in one burst, so a burst this long is taken as an overflow.
 */
const OVERFLOW_BURST = 1000;

function isIgnored(name: string): boolean {
  const lower = name.toLowerCase();
  const matches = (pattern: string): boolean => {
    const [start = "", end] = pattern.split("*");
    return end === undefined
      ? lower === start
      : lower.length >= pattern.length - 1 && lower.startsWith(start) && lower.endsWith(end);
  };
  return ignoredFolders.includes(name) || ignoredFiles.some(matches);
}

/** Where a folder really is, and which folder that is at the moment. */
function identify(folder: string): { real: string; identity: string } | undefined {
  try {
    const real = realpathSync.native(folder);
    // A new folder often gets the number of the one that was just deleted.
    const { dev, ino, birthtimeMs } = statSync(real);
    return { real, identity: `${real} ${dev} ${ino} ${birthtimeMs}` };
  } catch {
    return undefined;
  }
}

/**
 * Reports which design of a root changed. The studio's own `_` folders are left out.
 * The usual libraries watch every folder on Windows too, where a watched folder cannot be renamed.
 */
export class Watcher {
  readonly #onChange: (root: string, slug: string) => void;
  readonly #watches = new Map<string, FSWatcher>();
  readonly #workspaces = new Map<string, ReturnType<typeof identify>>();
  readonly #checks = setInterval(() => this.#check(), CHECK_WORKSPACES_MS).unref();
  #closed = false;
  /** The events of this turn of the event loop. */
  #burst = 0;
  #hasOverflowed = false;

  constructor(onChange: (root: string, slug: string) => void) {
    this.#onChange = onChange;
  }

  /** Also notices a root that appears there later, as after a `git pull`, and a workspace that has been replaced. */
  watchWorkspaces(folders: string[]): void {
    for (const folder of folders) {
      const [before, now, isKnown] = [this.#workspaces.get(folder), identify(folder), this.#workspaces.has(folder)];
      this.#workspaces.set(folder, now);
      if (before?.identity === now?.identity) continue;
      if (before) this.#forgetWorkspace(before.real);
      if (!now) continue;
      const rootNamed = (name: string): [string, string] => [portable(join(now.real, name)), join(now.real, name)];
      this.#watch(now.real, false, (name) => designFolders.includes(name) && void this.#rewatch(...rootNamed(name)));
      for (const name of designFolders) void this.#watchFolder(...rootNamed(name), isKnown);
    }
  }

  watchRoot(root: string): void {
    this.watchWorkspaces([dirname(root)]);
    void this.#watchFolder(root, join(root), false);
  }

  /** The roots that exist in a workspace. */
  rootsOf(folder: string): string[] {
    this.watchWorkspaces([folder]);
    const real = this.#workspaces.get(folder)?.real;
    return designFolders.flatMap((name) =>
      real && this.#watches.has(join(real, name)) ? [portable(join(real, name))] : [],
    );
  }

  close(): void {
    this.#closed = true;
    clearInterval(this.#checks);
    for (const watcher of this.#watches.values()) watcher.close();
    this.#watches.clear();
  }

  #check(): void {
    this.watchWorkspaces([...this.#workspaces.keys()]);
    if (!this.#hasOverflowed) return;
    this.#hasOverflowed = false;
    // Any design may have changed, and any new folder may lack its watch.
    for (const real of new Set([...this.#workspaces.values()].flatMap((workspace) => workspace?.real ?? []))) {
      for (const name of designFolders) {
        this.#forget(join(real, name));
        void this.#watchFolder(portable(join(real, name)), join(real, name), true);
      }
    }
  }

  /** Windows reports an overflow as an event with no name. */
  #noteEvent(name: string | null): void {
    if (this.#burst++ === 0) {
      setImmediate(() => {
        this.#burst = 0;
      });
    }
    if (!name || this.#burst >= OVERFLOW_BURST) this.#hasOverflowed = true;
  }

  #watch(folder: string, recursive: boolean, listener: (name: string, renamed: boolean) => void): boolean {
    if (this.#closed || this.#watches.has(folder)) return false;
    try {
      const watcher = watch(folder, { persistent: false, recursive }, (event, name) => {
        this.#noteEvent(name);
        if (name) listener(name, event === "rename");
      });
      this.#watches.set(
        folder,
        watcher.on("error", () => this.#forget(folder)),
      );
      return true;
    } catch {
      // It is not there, or not any more. Its parent's watch sees it come back.
      return false;
    }
  }

  /** The design that a path in a root belongs to, if any. */
  #slug(root: string, path: string): string | undefined {
    const [first, ...rest] = relative(root, path).split(sep);
    return first && !/^[_.]/.test(first) && ![first, ...rest].some(isIgnored) ? first : undefined;
  }

  async #watchFolder(root: string, folder: string, isNew: boolean): Promise<void> {
    const isWatched = this.#watch(folder, WATCHES_TREES, (name, renamed) => {
      const path = join(folder, name);
      const slug = this.#slug(root, path);
      if (!slug) return;
      this.#onChange(root, slug);
      if (renamed && !WATCHES_TREES) void this.#rewatch(root, path);
    });
    if (!isWatched) return;
    for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
      const path = join(folder, entry.name);
      const slug = this.#slug(root, path);
      // What was written into a new folder before its watch began has not been reported.
      if (slug && isNew) this.#onChange(root, slug);
      if (slug && entry.isDirectory() && !WATCHES_TREES) await this.#watchFolder(root, path, isNew);
    }
  }

  /** A watch follows the folder, not its name, so a replaced folder needs a new one. */
  async #rewatch(root: string, path: string): Promise<void> {
    this.#forget(path);
    if ((await lstat(path).catch(() => undefined))?.isDirectory()) await this.#watchFolder(root, path, true);
  }

  /** Another workspace may lie inside it, and keeps its watches. */
  #forgetWorkspace(folder: string): void {
    for (const name of designFolders) this.#forget(join(folder, name));
    this.#watches.get(folder)?.close();
    this.#watches.delete(folder);
  }

  #forget(path: string): void {
    if (!this.#watches.has(path)) return;
    for (const [folder, watcher] of this.#watches) {
      if (folder !== path && !folder.startsWith(path + sep)) continue;
      watcher.close();
      this.#watches.delete(folder);
    }
  }
}
