import { spawn } from "node:child_process";
import { once } from "node:events";
import { dirname, normalize } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { codedError } from "./errors.ts";

/** An opener that is going to fail does so at once; one that works may run for as long as its window. */
const VERDICT_MS = 1000;

export function openInBrowser(url: string): Promise<void> {
  if (process.platform === "win32") return launch(url, "rundll32", ["url.dll,FileProtocolHandler", url]);
  return launch(url, process.platform === "darwin" ? "open" : "xdg-open", [url]);
}

export function showInFolder(path: string): Promise<void> {
  if (process.platform === "win32") return launch(path, "explorer", ["/select,", normalize(path)]);
  return process.platform === "darwin" ? launch(path, "open", ["-R", path]) : launch(path, "xdg-open", [dirname(path)]);
}

async function launch(target: string, program: string, args: string[]): Promise<void> {
  const child = spawn(program, args, { detached: true, stdio: "ignore" });
  child.unref();
  const [status] = await Promise.race([once(child, "exit"), sleep(VERDICT_MS, [0])]).catch(() => [-1]);
  // Explorer exits with 1 even when it works.
  if (status !== 0 && !(program === "explorer" && status === 1)) {
    throw codedError("UNAVAILABLE", "opener-failed", { program, target });
  }
}
