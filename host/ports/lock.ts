import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { CodedError, toFailure } from "../messages.ts";

const WAIT_MS = 60_000;
const SQLITE_BUSY = 5;

/** Node has no `flock`. An open SQLite write transaction holds across processes and dies with its owner. */
export function createLock(home: string): { lock(): void; unlock(): void } {
  const file = join(home, "lock.db");
  let database: DatabaseSync | undefined;
  return {
    lock() {
      try {
        if (!database) {
          mkdirSync(home, { recursive: true });
          database = new DatabaseSync(file, { timeout: WAIT_MS });
          // Nothing is ever stored, so the lock works on a full disk too.
          database.exec("PRAGMA journal_mode = MEMORY");
        }
        database.exec("BEGIN IMMEDIATE");
      } catch (error) {
        throw new CodedError(
          (error as { errcode?: number }).errcode === SQLITE_BUSY
            ? { code: "BUSY", message: "Another harness process has held the studio's lock for a minute. Try again." }
            : {
                code: "IO_ERROR",
                message: `${file} cannot be locked (${toFailure(error).message}). It holds no data and may be deleted.`,
              },
        );
      }
    },
    unlock: () => database?.exec("ROLLBACK"),
  };
}
