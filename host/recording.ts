import type { Caller, Output } from "../generated/operations.ts";
import type { Core } from "./core.ts";
import type { EventStream } from "./events.ts";
import { toFailure } from "./messages.ts";
import type { Watcher } from "./watcher.ts";

const SETTLE_MS = 2200;

interface Parts {
  core: Core;
  watcher: Watcher;
  events: EventStream;
  warn: (message: string) => void;
}

interface RunningTurn {
  caller: Caller & { folder: string };
  marks: Promise<Output<"turn_started"> | undefined>;
  /** Until the agent uses a tool, a change cannot be its doing. */
  hasActed: boolean;
}

/** Tells the core when edits have settled and when turns begin and end. */
export class Recording {
  readonly #parts: Parts;
  readonly #timers = new Map<string, NodeJS.Timeout>();
  readonly #turns = new Map<string, RunningTurn>();
  readonly #running = new Set<Promise<unknown>>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  fileChanged(root: string, folder: string): void {
    const key = `${root}/${folder}`;
    const turn = [...this.#turns.values()].findLast(
      ({ caller, hasActed }) => hasActed && this.#shelves(caller.folder).includes(root),
    );
    const settle = (): void => {
      this.#timers.delete(key);
      void this.#track(this.#parts.core.run("edits_settled", { root, folder }, turn?.caller ?? {}));
    };
    clearTimeout(this.#timers.get(key));
    this.#timers.set(key, setTimeout(settle, SETTLE_MS).unref());
  }

  turnStarted(conversation: string, caller: RunningTurn["caller"]): void {
    const hasDesigns = this.#shelves(caller.folder).length > 0;
    const marks = hasDesigns
      ? this.#track(this.#parts.core.run("turn_started", {}, caller))
      : Promise.resolve({ marks: [] });
    this.#turns.set(conversation, { caller, marks, hasActed: false });
  }

  /** The user's message is logged after the turn starts. */
  requested(conversation: string, request: string): void {
    const turn = this.#turns.get(conversation);
    if (turn) turn.caller.request ??= request;
  }

  turnOf(conversation: string): Pick<Caller, "request" | "turn"> {
    const { request, turn } = this.#turns.get(conversation)?.caller ?? {};
    return { request, turn };
  }

  /** Resolves once what the tool may overwrite has been recorded. */
  async beforeTool(conversation: string): Promise<void> {
    const turn = this.#turns.get(conversation);
    if (turn) turn.hasActed = true;
    await turn?.marks;
  }

  async turnEnded(conversation: string): Promise<Output<"turn_ended">["changes"]> {
    const turn = this.#turns.get(conversation);
    this.#turns.delete(conversation);
    if (!turn?.hasActed || this.#shelves(turn.caller.folder).length === 0) return [];
    const ended = turn.marks.then((marks) => marks && this.#parts.core.run("turn_ended", marks, turn.caller));
    return (await this.#track(ended))?.changes ?? [];
  }

  async idle(): Promise<void> {
    await Promise.all(this.#running);
  }

  /** Edits that have not settled are recorded at the start of the next turn or change. */
  async finish(): Promise<void> {
    for (const timer of this.#timers.values()) clearTimeout(timer);
    await this.idle();
  }

  #shelves(folder: string): string[] {
    return this.#parts.watcher.rootsOf(folder);
  }

  /** Nobody waits for these calls, so a failure goes to the log and to the open windows. */
  #track<T>(work: Promise<T>): Promise<T | undefined> {
    const tracked = work
      .catch((error) => {
        const { message } = toFailure(error);
        this.#parts.warn(`A snapshot could not be taken. ${message}`);
        this.#parts.events.send({ type: "captureFailed", message });
        return undefined;
      })
      .finally(() => this.#running.delete(tracked));
    this.#running.add(tracked);
    return tracked;
  }
}
