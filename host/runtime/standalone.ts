/** The core with no harness around it, for the command, the MCP server and scripts. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Core, PAUSE_MS } from "./core.ts";

interface StandaloneOptions {
  /** A harness's home. Without one it gets an empty home, which goes when the process ends. */
  home?: string;
  /** The folder of the built files, for a script that runs from the source. */
  package?: string;
}

function emptyHome(): string {
  const home = mkdtempSync(join(tmpdir(), "dsh-atelier-home-"));
  process.once("exit", () => rmSync(home, { recursive: true, force: true, maxRetries: 3 }));
  return home;
}

/** Close it to end its worker and its browser. */
export function standaloneCore(options: StandaloneOptions = {}): Core {
  const nobodyListens = (): void => {};
  return new Core({
    home: options.home ?? emptyHome(),
    package: options.package,
    isInUse: () => false,
    runningTools: () => [],
    services: {
      progress: (progress, { onProgress }) => onProgress?.(progress),
      pause: () => sleep(PAUSE_MS),
      watch: nobodyListens,
      changed: nobodyListens,
      palateChanged: nobodyListens,
    },
  });
}
