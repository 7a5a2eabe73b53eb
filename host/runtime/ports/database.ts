/** The core's `Database` port. */
import { dirname, toNamespacedPath } from "node:path";
import { DatabaseSync, type StatementSync } from "node:sqlite";
import { causeOf, codedError } from "../../errors.ts";
import { makeFolder } from "./files.ts";

const WAIT_MS = 20_000;
/** By SQLite's primary result code. */
const CODES: Record<number, string> = {
  3: "NO_PERMISSION",
  5: "BUSY",
  8: "NO_PERMISSION",
  11: "DAMAGED",
  13: "DISK_FULL",
  26: "DAMAGED",
};

interface Database {
  query(sql: string, parameters: string): string;
  exec(sql: string): void;
  close(): void;
}

function explaining<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { errcode } = error as { errcode?: number };
    throw errcode === undefined
      ? error
      : codedError(CODES[errcode & 0xff] ?? "IO_ERROR", "sqlite-failed", causeOf(error));
  }
}

export function openDatabase(file: string): Database {
  makeFolder(dirname(file));
  const database = explaining(() => new DatabaseSync(toNamespacedPath(file), { timeout: WAIT_MS }));
  const statements = new Map<string, StatementSync>();
  // A JavaScript number would be bound as a real.
  const bind = (value: string | number | null, index: number): [string, unknown] => [
    `?${index + 1}`,
    Number.isInteger(value) ? BigInt(value as number) : value,
  ];
  return {
    query: (sql, parameters) =>
      explaining(() => {
        const statement = statements.get(sql) ?? database.prepare(sql);
        statements.set(sql, statement);
        return JSON.stringify(statement.all(Object.fromEntries(JSON.parse(parameters).map(bind))));
      }),
    exec: (sql) => explaining(() => database.exec(sql)),
    close: () => database.close(),
  };
}
