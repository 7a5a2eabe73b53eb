import { type FSWatcher, watch } from "node:fs";
import { toFailure } from "./errors.ts";
import type { EventStream } from "./events.ts";
import type { Core } from "./runtime/core.ts";

const MIRROR_MS = 1000;

interface Parts {
  folder: string;
  core: Core;
  events: EventStream;
  warn: (message: string) => void;
}

/** Passes the palate's changes on to open windows, and tells the core when to write the mirrors. */
export class PalateChanges {
  readonly #parts: Parts;
  #watcher?: FSWatcher;
  #timer?: NodeJS.Timeout;
  #writing: Promise<unknown> = Promise.resolve();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  changed(): void {
    const { folder, events } = this.#parts;
    events.palateChanged();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), MIRROR_MS).unref();
    // Another harness process may share the store.
    this.#watcher ??= watch(
      folder,
      { persistent: false },
      (_, name) => name === "palate.db" && events.palateChanged(),
    ).on("error", () => {});
  }

  /** Writes now what would be written soon. */
  async flush(): Promise<void> {
    const { core, warn } = this.#parts;
    if (this.#timer) {
      clearTimeout(this.#timer);
      this.#timer = undefined;
      this.#writing = this.#writing
        .then(() => core.run("palate_mirrors", {}, {}))
        .catch((error) => warn(`The palate's mirrors were not written. ${toFailure(error).message}`));
    }
    await this.#writing;
  }

  async close(): Promise<void> {
    await this.flush();
    this.#watcher?.close();
  }
}
