/** The core's `Files` port. Errors pass through with their system codes. */
import * as fs from "node:fs";
import { dirname } from "node:path";
import { portable } from "../../paths.ts";

interface Listing {
  /** Joined by NUL: one string crosses into wasm much faster than thousands. */
  names: string;
  numbers: Float64Array;
}

function isMissing(error: unknown): boolean {
  return ["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "");
}

/** Nothing can exist under a name that is too long. */
function unlessMissing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!isMissing(error) && (error as NodeJS.ErrnoException).code !== "ENAMETOOLONG") throw error;
  }
}

/** Node's recursive `mkdir` reports a read-only disk as a missing folder. */
export function makeFolder(folder: string): void {
  if (fs.existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  try {
    fs.mkdirSync(folder);
  } catch (error) {
    if (stat(folder)?.[0] !== 1) throw error;
  }
}

function withParents(path: string, change: () => void): void {
  try {
    change();
  } catch (error) {
    if (!isMissing(error)) throw error;
    makeFolder(dirname(path));
    change();
  }
}

/** Windows refuses to move or delete a file while a virus scanner or an indexer has it open. */
function patiently(change: () => void): void {
  for (let waitMs = 10; ; waitMs *= 2) {
    try {
      change();
      return;
    } catch (error) {
      const isHeld = ["EPERM", "EBUSY", "EACCES"].includes((error as NodeJS.ErrnoException).code ?? "");
      if (process.platform !== "win32" || !isHeld || waitMs > 1000) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, waitMs);
    }
  }
}

export function stat(path: string): number[] | undefined {
  const found = unlessMissing(() => fs.lstatSync(path, { throwIfNoEntry: false }));
  return found && [found.isFile() ? 0 : found.isDirectory() ? 1 : 2, found.size, found.mtimeMs, found.ctimeMs];
}

function gather(root: string, limit: number, descend: boolean, skipped: string[] = []): Listing {
  const names: string[] = [];
  const numbers: number[] = [];
  const folders = [""];
  for (const folder of folders) {
    for (const name of unlessMissing(() => fs.readdirSync(`${root}/${folder}`)) ?? []) {
      if (names.length > limit || skipped.includes(name)) continue;
      // A name that is not Unicode arrives with replacement characters, and cannot be opened by them.
      const meta = stat(`${root}/${folder}${name}`) ?? (name.includes("\uFFFD") ? [2, 0, 0, 0] : undefined);
      if (descend && meta?.[0] === 1) folders.push(`${folder}${name}/`);
      else if (meta) {
        names.push(folder + name);
        numbers.push(...meta);
      }
    }
  }
  return { names: names.join("\0"), numbers: new Float64Array(numbers) };
}

export const list = (folder: string): Listing => gather(folder, Number.POSITIVE_INFINITY, false);
/** The names in `skipped` are joined by slashes. */
export const walk = (folder: string, limit: number, skipped: string): Listing =>
  gather(folder, limit, true, skipped.split("/"));
export const realPath = (path: string): string => portable(fs.realpathSync.native(path));
export const read = (path: string): Uint8Array => fs.readFileSync(path);

export function readAt(path: string, offset: number, buffer: Uint8Array): number {
  const file = fs.openSync(path, "r");
  try {
    let filled = 0;
    for (let length = -1; length !== 0 && filled < buffer.length; filled += length) {
      length = fs.readSync(file, buffer, filled, buffer.length - filled, offset + filled);
    }
    return filled;
  } finally {
    fs.closeSync(file);
  }
}

export const write = (path: string, bytes: Uint8Array): void => withParents(path, () => fs.writeFileSync(path, bytes));
export const append = (path: string, bytes: Uint8Array): void =>
  withParents(path, () => fs.appendFileSync(path, bytes));
export const copy = (from: string, to: string): void =>
  withParents(to, () => fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE));
export const rename = (from: string, to: string): void =>
  withParents(to, () => patiently(() => fs.renameSync(from, to)));

/** Gives a file a second name. Says whether it could, since some disks have no hard links. */
function link(file: string, name: string): boolean {
  try {
    fs.linkSync(file, name);
    return true;
  } catch {
    return false;
  }
}

/**
 * Node cannot exchange two files in one step. The hard link follows every save that writes into the file. It misses
 * only a save that renames over it between the link and our rename, so nothing else may come between those two.
 */
export function replace(from: string, to: string, displaced: string): void {
  makeFolder(dirname(to));
  // Unlike a rename, a link fails if another program has just created the file.
  if (!stat(to) && link(from, to)) {
    remove(from);
    return;
  }
  patiently(() => {
    remove(displaced);
    if (!link(to, displaced)) unlessMissing(() => fs.copyFileSync(to, displaced));
    fs.renameSync(from, to);
  });
}

export const copyMode = (from: string, to: string): void => fs.chmodSync(to, fs.statSync(from).mode);

export function sync(paths: string[]): void {
  const isWindows = process.platform === "win32";
  for (const path of paths) {
    // Windows syncs only what is open for writing, which a folder or a read-only file cannot be.
    const meta = unlessMissing(() => fs.statSync(path, { throwIfNoEntry: false }));
    if (!meta || (isWindows && (meta.isDirectory() || (meta.mode & 0o200) === 0))) continue;
    const file = fs.openSync(path, isWindows ? "r+" : "r");
    try {
      fs.fsyncSync(file);
    } catch (error) {
      // Some network and virtual disks cannot sync at all.
      if (!["EINVAL", "ENOTSUP"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    } finally {
      fs.closeSync(file);
    }
  }
}

export function remove(path: string): void {
  const kind = stat(path)?.[0];
  if (kind === 1) patiently(() => fs.rmSync(path, { recursive: true }));
  else if (kind !== undefined) patiently(() => fs.unlinkSync(path));
}

export function removeIfEmpty(folder: string): void {
  // Windows would also remove a link to a folder.
  if (stat(folder)?.[0] !== 1) return;
  try {
    unlessMissing(() => patiently(() => fs.rmdirSync(folder)));
  } catch (error) {
    if (!["ENOTEMPTY", "EEXIST"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
  }
}
