import { spawn } from "node:child_process";
import { once } from "node:events";
import { dirname, join, normalize } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { codedError } from "./errors.ts";

/** An opener that is going to fail does so at once; one that works may run for as long as its window. */
const VERDICT_MS = 1000;
const EXPLORER = "explorer.exe";

/** By its bare name, Windows would look for the program in the working folder first, which may be a cloned project. */
const windowsProgram = (path: string): string => join(process.env.SystemRoot ?? "C:\\Windows", path);

export function openInBrowser(url: string): Promise<void> {
  if (process.platform === "win32")
    return launch(url, windowsProgram("System32/rundll32.exe"), ["url.dll,FileProtocolHandler", url]);
  return launch(url, process.platform === "darwin" ? "open" : "xdg-open", [url]);
}

export function showInFolder(path: string): Promise<void> {
  // Explorer splits its arguments at commas, and Node would put quotes only around a path with a space.
  if (process.platform === "win32") return launch(path, windowsProgram(EXPLORER), [`/select,"${normalize(path)}"`]);
  return process.platform === "darwin" ? launch(path, "open", ["-R", path]) : launch(path, "xdg-open", [dirname(path)]);
}

async function launch(target: string, program: string, args: string[]): Promise<void> {
  const isExplorer = program.endsWith(EXPLORER);
  const child = spawn(program, args, { detached: true, stdio: "ignore", windowsVerbatimArguments: isExplorer });
  child.unref();
  const [status] = await Promise.race([once(child, "exit"), sleep(VERDICT_MS, [0])]).catch(() => [-1]);
  // Explorer exits with 1 even when it works.
  if (status !== 0 && !(isExplorer && status === 1)) {
    throw codedError("UNAVAILABLE", "opener-failed", { program, target });
  }
}
