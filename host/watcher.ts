import { type FSWatcher, realpathSync, watch } from "node:fs";
import { lstat, readdir } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { designFolders } from "../generated/manifest.ts";
import { portable } from "./paths.ts";

/**
 * macOS and Windows watch a tree natively. On Linux Node imitates that by reading the whole tree
 * synchronously and watching every file, so there each folder gets a watch of its own instead.
 */
const WATCHES_TREES = process.platform !== "linux";

/** Reports which folder of a shelf changed. The studio's own `_` folders are left out. */
export class Watcher {
  readonly #onChange: (root: string, slug: string) => void;
  readonly #watches = new Map<string, FSWatcher>();
  readonly #workspaces = new Map<string, string[]>();
  #closed = false;

  constructor(onChange: (root: string, slug: string) => void) {
    this.#onChange = onChange;
  }

  /** Also notices a shelf that appears there later, as after a `git pull`. */
  watchWorkspaces(folders: string[]): void {
    for (const folder of folders.filter((folder) => !this.#workspaces.has(folder))) {
      let real: string;
      try {
        real = realpathSync.native(folder);
      } catch {
        continue;
      }
      const roots = designFolders.map((name) => portable(join(real, name)));
      this.#workspaces.set(folder, roots);
      this.#watch(real, false, (name) => {
        if (designFolders.includes(name)) void this.#rewatch(portable(join(real, name)), join(real, name));
      });
      for (const root of roots) this.watchRoot(root);
    }
  }

  watchRoot(root: string): void {
    void this.#watchFolder(root, join(root), false);
  }

  /** The shelves that exist in a workspace. */
  rootsOf(folder: string): string[] {
    this.watchWorkspaces([folder]);
    return (this.#workspaces.get(folder) ?? []).filter((root) => this.#watches.has(join(root)));
  }

  close(): void {
    this.#closed = true;
    for (const watcher of this.#watches.values()) watcher.close();
    this.#watches.clear();
  }

  #watch(folder: string, recursive: boolean, listener: (name: string, renamed: boolean) => void): boolean {
    if (this.#closed || this.#watches.has(folder)) return false;
    try {
      const watcher = watch(
        folder,
        { persistent: false, recursive },
        (event, name) => name && listener(name, event === "rename"),
      );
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

  /** The design that a path on a shelf belongs to, if any. */
  #slug(root: string, path: string): string | undefined {
    const [first] = relative(root, path).split(sep);
    return first && !/^[_.]/.test(first) ? first : undefined;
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

  #forget(path: string): void {
    if (!this.#watches.has(path)) return;
    for (const [folder, watcher] of this.#watches) {
      if (folder !== path && !folder.startsWith(path + sep)) continue;
      watcher.close();
      this.#watches.delete(folder);
    }
  }
}
