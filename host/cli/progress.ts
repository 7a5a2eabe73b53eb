const BAR_CELLS = 24;
/** A log cannot redraw a line, so it gets a new one at most this often. */
const LOG_INTERVAL_MS = 10_000;
const CLEAR_LINE = "\r\x1b[K";

/** How far a run over many pages has come. */
export class ProgressLine {
  readonly #stream: NodeJS.WriteStream;
  #loggedAt = Date.now();
  #isShown = false;

  constructor(stream: NodeJS.WriteStream) {
    this.#stream = stream;
  }

  show({ done, total }: { done: number; total: number }): void {
    if (total < 2) return;
    if (this.#stream.isTTY) {
      const filled = Math.round((BAR_CELLS * done) / total);
      this.#stream.write(`${CLEAR_LINE}${"█".repeat(filled)}${"░".repeat(BAR_CELLS - filled)} ${done}/${total}`);
      this.#isShown = true;
    } else if (Date.now() - this.#loggedAt >= LOG_INTERVAL_MS) {
      this.#stream.write(`dsh-atelier: ${done}/${total}\n`);
      this.#loggedAt = Date.now();
    }
  }

  clear(): void {
    if (this.#isShown) this.#stream.write(CLEAR_LINE);
    this.#isShown = false;
  }
}
