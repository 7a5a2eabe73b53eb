import { toFailure } from "./errors.ts";
import type { Core } from "./runtime/core.ts";

const QUIET_MS = 2000;

/** Has the core study each changed design once the changes pause, one design at a time. */
export class Learning {
  readonly #core: Core;
  readonly #warn: (message: string) => void;
  readonly #changed = new Map<string, { root: string; folder: string }>();
  readonly #cancel = new AbortController();
  #timer?: NodeJS.Timeout;
  #running = Promise.resolve();

  constructor(core: Core, warn: (message: string) => void) {
    this.#core = core;
    this.#warn = warn;
  }

  designChanged(root: string, folder: string): void {
    this.#changed.set(`${root}/${folder}`, { root, folder });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#running = this.#running.then(() => this.#study());
    }, QUIET_MS).unref();
  }

  /** What is left is studied after the design's next change. */
  close(): void {
    this.#cancel.abort();
    clearTimeout(this.#timer);
  }

  async #study(): Promise<void> {
    const { signal } = this.#cancel;
    for (const [key, design] of [...this.#changed]) {
      this.#changed.delete(key);
      await this.#core
        .call("study_edits", JSON.stringify(design), {}, { signal, isBackground: true })
        .catch((error) => signal.aborted || this.#warn(`Edits were not studied. ${toFailure(error).message}`));
    }
  }
}
