/** Where Chrome, Edge and Chromium are installed. */
import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { codedError } from "../../errors.ts";

const COMMANDS = [
  "google-chrome",
  "google-chrome-stable",
  "chromium",
  "chromium-browser",
  "microsoft-edge",
  "microsoft-edge-stable",
];

function candidates(env: NodeJS.ProcessEnv): string[] {
  const under = (folders: (string | undefined)[], names: string[]): string[] =>
    names.flatMap((name) => folders.flatMap((folder) => (folder ? [join(folder, name)] : [])));
  if (process.platform === "win32") {
    const programs = [
      "Google/Chrome/Application/chrome.exe",
      "Microsoft/Edge/Application/msedge.exe",
      "Chromium/Application/chrome.exe",
    ];
    // To a 32-bit Node, only the third names the folder of 64-bit programs.
    return under([env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.PROGRAMW6432, env.LOCALAPPDATA], programs);
  }
  const apps = ["Google Chrome", "Microsoft Edge", "Chromium"].map((name) => `${name}.app/Contents/MacOS/${name}`);
  const inApplications =
    process.platform === "darwin" ? under(["/Applications", join(homedir(), "Applications")], apps) : [];
  // A relative entry on the PATH would let a workspace choose the program.
  return [
    ...inApplications,
    ...under(env.PATH?.split(delimiter).filter((folder) => folder.startsWith("/")) ?? [], COMMANDS),
  ];
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function findBrowser(chosen: string, env = process.env): string {
  const found = (chosen ? [chosen] : [env.CHROME_PATH ?? "", ...candidates(env)]).find(isProgram);
  if (found) return found;
  throw codedError("UNAVAILABLE", chosen ? "browser-not-a-program" : "browser-missing", { path: chosen });
}

/** The command has no settings, so there `CHROME_PATH` is the user's choice, and no other browser stands in for it. */
export function findBrowserForCommand(env = process.env): string {
  if (env.CHROME_PATH && !isProgram(env.CHROME_PATH))
    throw codedError("UNAVAILABLE", "cli-browser-not-a-program", { path: env.CHROME_PATH });
  const found = env.CHROME_PATH || candidates(env).find(isProgram);
  if (!found) throw codedError("UNAVAILABLE", "cli-browser-missing");
  return found;
}

/** Ubuntu 23.10 and later let only a program with an AppArmor profile start Chromium's sandbox. */
export function launchFailure(path: string, cause: string): Error {
  const isSandbox = /No usable sandbox|Chromium sandboxing failed|SUID sandbox helper/.test(cause);
  return codedError("UNAVAILABLE", isSandbox ? "browser-sandbox" : "browser-did-not-start", {
    path,
    cause: cause.slice(0, 400),
  });
}
