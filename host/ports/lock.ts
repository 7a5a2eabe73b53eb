import { accessSync, constants } from "node:fs";
import { dirname } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { causeOf, codedError } from "../errors.ts";
import { makeFolder } from "./files.ts";

const WAIT_MS = 60_000;
const SQLITE_BUSY = 5;

interface Locks {
  lock(file: string, wait: boolean): boolean;
  unlock(file: string): void;
}

/** Node has no `flock`. An open SQLite write transaction holds across processes and threads, and dies with its owner. */
export function createLocks(): Locks {
  const held = new Map<string, DatabaseSync>();
  return {
    lock(file, wait) {
      makeFolder(dirname(file));
      let database: DatabaseSync | undefined;
      try {
        // It is opened afresh each time, since a workspace can be replaced under us.
        database = new DatabaseSync(file, { timeout: wait ? WAIT_MS : 0 });
        // Nothing is ever stored, so the lock works on a full disk too.
        database.exec("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE");
        held.set(file, database);
        return true;
      } catch (error) {
        database?.close();
        if ((error as { errcode?: number }).errcode === SQLITE_BUSY) {
          if (wait) throw codedError("BUSY", "lock-busy");
          return false;
        }
        // SQLite does not say why it cannot write. The system does.
        accessSync(dirname(file), constants.W_OK);
        throw codedError("IO_ERROR", "lock-damaged", { file, ...causeOf(error) });
      }
    },
    unlock(file) {
      held.get(file)?.close();
      held.delete(file);
    },
  };
}
