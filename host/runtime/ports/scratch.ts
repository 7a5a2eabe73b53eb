/** A folder for one browser's profile, which goes away however the harness ends. */
import { spawn } from "node:child_process";
import { mkdtempSync, readdirSync } from "node:fs";
import { rm } from "node:fs/promises";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

const PREFIX = "dsh-atelier-browser-";
/** It waits for its input to close, and then for the browser to quit, which writes to the profile on its way out. */
const JANITOR = 'read -r _; for _ in 1 2 3; do sleep 1; rm -rf -- "$1"; done';
const TEMPORARY = tmpdir();

const remove = (folder: string): Promise<void> =>
  rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

/** After a power cut, and on Windows, nothing outlives the harness to clean up after it. */
function removeAbandoned(): void {
  for (const name of readdirSync(TEMPORARY).filter((name) => name.startsWith(PREFIX))) {
    if (hasEnded(Number.parseInt(name.slice(PREFIX.length), 10))) void remove(join(TEMPORARY, name));
  }
}

export interface ScratchFolder {
  path: string;
  remove(): Promise<void>;
}

export function scratchFolder(): ScratchFolder {
  removeAbandoned();
  const path = mkdtempSync(join(TEMPORARY, `${PREFIX}${process.pid}-`));
  if (process.platform === "win32") return { path, remove: () => remove(path) };
  const janitor = spawn("/bin/sh", ["-c", JANITOR, "sh", path], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  janitor.on("error", () => {}).unref();
  (janitor.stdin as Socket).unref();
  return { path, remove: () => remove(path).then(() => void janitor.stdin.destroy()) };
}
