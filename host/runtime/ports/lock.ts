import { randomUUID } from "node:crypto";
import { accessSync, constants, rmSync } from "node:fs";
import { dirname, join, toNamespacedPath } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { causeOf, codedError } from "../../errors.ts";
import { makeFolder } from "./files.ts";

const WAIT_MS = 60_000;
/** Long enough for a virus scanner to let go of a new file. */
const TRIAL_MS = 200;
const SQLITE_BUSY = 5;
/** `SQLITE_IOERR_RDLOCK` and `SQLITE_IOERR_LOCK`. */
const LOCK_FAILURES = [2314, 3850];

interface Locks {
  lock(file: string, wait: boolean): boolean;
  unlock(file: string): void;
}

/** Gives nothing if the lock is refused for `timeout` milliseconds. */
function take(file: string, timeout: number): DatabaseSync | undefined {
  let database: DatabaseSync | undefined;
  try {
    // It is opened afresh each time, since a workspace can be replaced under us. Unlike Node's own calls, SQLite needs
    // the namespaced form on Windows for a long path, and for a name such as `con.db`.
    database = new DatabaseSync(toNamespacedPath(file), { timeout });
    // Nothing is ever stored, so the lock works on a full disk too.
    database.exec("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE");
    return database;
  } catch (error) {
    database?.close();
    const { errcode = 0 } = error as { errcode?: number };
    if (errcode === SQLITE_BUSY) return undefined;
    if (LOCK_FAILURES.includes(errcode)) throw codedError("UNAVAILABLE", "lock-unsupported", { folder: dirname(file) });
    // SQLite does not say why it cannot write. The system does.
    accessSync(dirname(file), constants.W_OK);
    throw codedError("IO_ERROR", "lock-damaged", { file, ...causeOf(error) });
  }
}

/** SQLite says "busy" on a disk with no locks too. There, a file that nobody else knows of cannot be locked either. */
function hasLocks(folder: string): boolean {
  const file = join(folder, `.${randomUUID()}.atelier-draft`);
  try {
    const database = take(file, TRIAL_MS);
    database?.close();
    return database !== undefined;
  } catch {
    // A full or read-only disk says nothing about its locks.
    return true;
  } finally {
    rmSync(file, { force: true, maxRetries: 3 });
  }
}

/** Node has no `flock`. An open SQLite write transaction holds across processes and threads, and dies with its owner. */
export function createLocks(): Locks {
  const held = new Map<string, DatabaseSync>();
  const foldersWithLocks = new Set<string>();
  return {
    lock(file, wait) {
      const folder = dirname(file);
      makeFolder(folder);
      let database = take(file, 0);
      if (!database) {
        if (!foldersWithLocks.has(folder) && !hasLocks(folder))
          throw codedError("UNAVAILABLE", "lock-unsupported", { folder });
        foldersWithLocks.add(folder);
        if (!wait) return false;
        database = take(file, WAIT_MS);
      }
      if (!database) throw codedError("BUSY", "lock-busy");
      held.set(file, database);
      return true;
    },
    unlock(file) {
      held.get(file)?.close();
      held.delete(file);
    },
  };
}
