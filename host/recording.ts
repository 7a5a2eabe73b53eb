import type { Caller, Output, RunningTool } from "../generated/operations.ts";
import { toFailure } from "./errors.ts";
import type { EventStream } from "./events.ts";
import { asHost, type Core } from "./runtime/core.ts";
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
  /** Resolves once what was changed before the turn has been recorded. */
  started?: Promise<unknown>;
  /** Until the agent uses a tool that can write, there is nothing to report. */
  hasActed: boolean;
}

/** Tells the core when edits have settled, when turns begin and end, and which tools are running meanwhile. */
export class Recording {
  readonly #parts: Parts;
  /** The designs with edits that have not settled, by their folders. */
  readonly #timers = new Map<string, NodeJS.Timeout>();
  readonly #turns = new Map<string, RunningTurn>();
  readonly #tools = new Set<RunningTool>();
  readonly #running = new Set<Promise<unknown>>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  get runningTools(): RunningTool[] {
    return [...this.#tools];
  }

  fileChanged(root: string, folder: string): void {
    const key = `${root}/${folder}`;
    const settle = async (): Promise<void> => {
      this.#timers.delete(key);
      const settled = await this.#track(this.#parts.core.run("edits_settled", { root, folder }, {}));
      if (settled?.notes.length) this.#parts.events.send({ type: "sharedRegions", slug: folder, notes: settled.notes });
    };
    clearTimeout(this.#timers.get(key));
    this.#timers.set(key, setTimeout(settle, SETTLE_MS).unref());
  }

  turnStarted(conversation: string, caller: RunningTurn["caller"]): void {
    const started = this.#rootsOf(caller).length > 0 ? this.#recordDesigns(caller) : undefined;
    this.#turns.set(conversation, { caller, started, hasActed: false });
  }

  /** The user's message is logged after the turn starts. */
  requested(conversation: string, request: string): void {
    const turn = this.#turns.get(conversation);
    if (turn) turn.caller.request ??= request;
  }

  /** The turn that a tool is about to act for. */
  actingTurn(conversation: string): Pick<Caller, "conversation" | "request" | "turn"> {
    const running = this.#turns.get(conversation);
    if (running) running.hasActed = true;
    return { conversation, request: running?.caller.request, turn: running?.caller.turn };
  }

  /** The tool counts as running until `record` has seen what it did. Its own result never depends on that. */
  async duringTool<T>(tool: RunningTool, run: () => Promise<T>, record: () => Promise<unknown>): Promise<T> {
    this.#tools.add(tool);
    try {
      return await run();
    } finally {
      await this.#track(record());
      this.#tools.delete(tool);
    }
  }

  /** A command may change any file, so what others changed is recorded before it, and what it changed after it. */
  async duringCommand<T>(tool: RunningTool, namesDesign: boolean, run: () => Promise<T>): Promise<T> {
    const record = async (): Promise<void> => {
      const hasEdits = (root: string): boolean => [...this.#timers.keys()].some((key) => key.startsWith(`${root}/`));
      if (namesDesign || this.#rootsOf(tool.caller).some(hasEdits)) await this.#recordDesigns(tool.caller);
    };
    if (namesDesign) await this.#turns.get(tool.caller.conversation ?? "")?.started;
    await record();
    return this.duringTool(tool, run, record);
  }

  async turnEnded(conversation: string): Promise<Output<"turn_ended">["changes"]> {
    const turn = this.#turns.get(conversation);
    this.#turns.delete(conversation);
    if (!turn?.hasActed || this.#rootsOf(turn.caller).length === 0) return [];
    return (await this.#track(this.#parts.core.run("turn_ended", {}, turn.caller)))?.changes ?? [];
  }

  async idle(): Promise<void> {
    await Promise.all(this.#running);
  }

  /** Edits that have not settled are recorded at the start of the next turn or change. */
  async finish(): Promise<void> {
    for (const timer of this.#timers.values()) clearTimeout(timer);
    await this.idle();
  }

  #rootsOf({ folder }: Caller): string[] {
    return folder ? this.#parts.watcher.rootsOf(folder) : [];
  }

  #recordDesigns(caller: Caller): Promise<unknown> {
    return caller.readOnly
      ? Promise.resolve()
      : this.#track(this.#parts.core.run("record_designs", {}, asHost(caller)));
  }

  /** Nobody asked for these calls, so a failure goes to the log and to the open windows. */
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
