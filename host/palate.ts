import { type FSWatcher, statSync, watch } from "node:fs";
import { join } from "node:path";
import { toFailure } from "./errors.ts";
import type { EventStream } from "./events.ts";
import type { Core } from "./runtime/core.ts";

const MIRROR_MS = 1000;
const EDITABLE_MIRRORS = ["principles.md", "taste.md"];

interface Parts {
  folder: string;
  core: Core;
  events: EventStream;
  warn: (message: string) => void;
}

/** Passes the palate's changes on to open windows, and tells the core when to read and write the mirrors. */
export class PalateChanges {
  readonly #parts: Parts;
  #watcher?: FSWatcher;
  #timer?: NodeJS.Timeout;
  #writing: Promise<unknown> = Promise.resolve();
  #isDue = false;
  #isClosed = false;
  /** When each editable mirror was saved, as far as the core knows. */
  #seen: Record<string, number> = {};

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  changed(): void {
    const { folder, events } = this.#parts;
    events.palateChanged();
    this.#isDue = true;
    this.#flushSoon();
    if (this.#isClosed) return;
    this.#watcher ??= watch(folder, { persistent: false }, (_, name) => {
      // Another harness process may share the store.
      if (name === "palate.db") events.palateChanged();
      if (name && EDITABLE_MIRRORS.includes(name)) this.#flushSoon();
    }).on("error", () => {});
  }

  #flushSoon(): void {
    clearTimeout(this.#timer);
    if (!this.#isClosed) this.#timer = setTimeout(() => this.flush(), MIRROR_MS).unref();
  }

  /** The watcher also reports the core's own writing. */
  #isEdited(name: string): boolean {
    return statSync(join(this.#parts.folder, name), { throwIfNoEntry: false })?.mtimeMs !== this.#seen[name];
  }

  async #readAndWrite(): Promise<void> {
    if (!this.#isDue && !EDITABLE_MIRRORS.some((name) => this.#isEdited(name))) return;
    this.#isDue = false;
    const { seen, is_unfinished } = await this.#parts.core.run("palate_mirrors", {}, {});
    this.#seen = seen;
    if (is_unfinished) {
      this.#isDue = true;
      this.#flushSoon();
    }
  }

  /** Does now what would be done soon. */
  async flush(): Promise<void> {
    if (this.#timer) {
      clearTimeout(this.#timer);
      this.#timer = undefined;
      this.#writing = this.#writing
        .then(() => this.#readAndWrite())
        .catch((error) => this.#parts.warn(`The palate's mirrors were not written. ${toFailure(error).message}`));
    }
    await this.#writing;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#watcher?.close();
    await this.flush();
  }
}
