import { randomUUID } from "node:crypto";
import type { ServerResponse } from "node:http";
import type { StudioEvent, Turn } from "./studio-events.ts";

/** Long enough to join the several events of one save, short enough not to be seen. */
const GATHER_MS = 4;
const REMEMBERED_TURNS = 50;
/** For a window that cannot keep a connection open: how often it asks, and how much is kept for it meanwhile. */
const POLL_MS = 150;
const POLLED_FOR_MS = 5000;
const REMEMBERED_EVENTS = 500;
const HEADERS = { "content-type": "text/event-stream", "cache-control": "no-store", "x-accel-buffering": "no" };

/** The one stream of changes to each open window. */
export class EventStream {
  readonly #listeners = new Map<ServerResponse, { isGuest: boolean }>();
  readonly #changed = new Map<string, StudioEvent>();
  readonly #turns = new Map<string, Turn>();
  #recent: { id: string; event: StudioEvent }[] = [];
  #polledUntil = 0;
  #flush?: NodeJS.Timeout;

  get hasListeners(): boolean {
    return this.#listeners.size > 0 || Date.now() < this.#polledUntil;
  }

  /** A guest has only a preview pass, and hears only that a design changed. */
  listen(response: ServerResponse, isGuest: boolean): void {
    response.writeHead(200, HEADERS);
    this.#listeners.set(response, { isGuest });
    response.on("close", () => this.#listeners.delete(response));
    this.#write(response, this.#greeting(isGuest));
  }

  /** Gives what has happened since `lastId`, and ends. The browser then asks again by itself. */
  poll(response: ServerResponse, isGuest: boolean, lastId: unknown): void {
    if (Date.now() >= this.#polledUntil) this.#recent = [{ id: randomUUID(), event: this.#greeting(true) }];
    this.#polledUntil = Date.now() + POLLED_FOR_MS;
    const known = this.#recent.findIndex(({ id }) => id === lastId);
    const missed = this.#recent.slice(known + 1).filter(({ event }) => !isGuest || event.type === "changed");
    response.writeHead(200, HEADERS).write(`retry: ${POLL_MS}\nid: ${this.#recent.at(-1)?.id}\n\n`);
    for (const event of known < 0 ? [this.#greeting(isGuest)] : missed.map(({ event }) => event))
      this.#write(response, event);
    response.end();
  }

  #greeting(isGuest: boolean): StudioEvent {
    return { type: "connected", turns: isGuest ? [] : [...this.#turns.values()] };
  }

  send(event: StudioEvent): void {
    if (Date.now() < this.#polledUntil)
      this.#recent = [...this.#recent.slice(-REMEMBERED_EVENTS), { id: randomUUID(), event }];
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
