import type { ServerResponse } from "node:http";
import type { StudioEvent, Turn } from "./studio-events.ts";

/** Long enough to join the several events of one save, short enough not to be seen. */
const GATHER_MS = 4;
const REMEMBERED_TURNS = 50;

/** The one stream of changes to each open window. */
export class EventStream {
  readonly #listeners = new Map<ServerResponse, { isGuest: boolean }>();
  readonly #changed = new Map<string, StudioEvent>();
  readonly #turns = new Map<string, Turn>();
  #flush?: NodeJS.Timeout;

  get hasListeners(): boolean {
    return this.#listeners.size > 0;
  }

  /** A guest has only a preview pass, and hears only that a design changed. */
  listen(response: ServerResponse, isGuest: boolean): void {
    response.writeHead(200, {
      "content-type": "text/event-stream",
      "cache-control": "no-store",
      "x-accel-buffering": "no",
    });
    this.#listeners.set(response, { isGuest });
    response.on("close", () => this.#listeners.delete(response));
    this.#write(response, { type: "connected", turns: isGuest ? [] : [...this.#turns.values()] });
  }

  send(event: StudioEvent): void {
    for (const [listener, { isGuest }] of this.#listeners) {
      if (!isGuest || event.type === "changed") this.#write(listener, event);
    }
  }

  designChanged(root: string, slug: string): void {
    this.#gather(`${root}/${slug}`, { type: "changed", root, slug });
  }

  palateChanged(): void {
    this.#gather("palate", { type: "palate" });
  }

  #gather(key: string, event: StudioEvent): void {
    if (!this.hasListeners) return;
    this.#changed.set(key, event);
    this.#flush ??= setTimeout(() => {
      this.#flush = undefined;
      for (const event of this.#changed.values()) this.send(event);
      this.#changed.clear();
    }, GATHER_MS);
  }

  /** The latest turn of each conversation is kept, for a window that opens in the middle of it. */
  turnChanged(turn: Turn): void {
    this.#turns.delete(turn.conversation);
    this.#turns.set(turn.conversation, turn);
    for (const conversation of [...this.#turns.keys()].slice(0, -REMEMBERED_TURNS)) this.#turns.delete(conversation);
    this.send({ type: "turn", turn });
  }

  close(): void {
    clearTimeout(this.#flush);
    for (const listener of this.#listeners.keys()) listener.end();
    this.#listeners.clear();
  }

  #write(listener: ServerResponse, event: StudioEvent): void {
    listener.write(`data: ${JSON.stringify(event)}\n\n`);
  }
}
