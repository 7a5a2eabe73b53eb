import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type { Caller, Input, OperationName, Output } from "../generated/operations.ts";
import type { Agent } from "./harness/types.ts";
import type { FromWorker, Outcome, Places, Progress, ServiceInputs, ToWorker } from "./messages.ts";
import { CodedError, refusal, toFailure } from "./messages.ts";
import { PACKAGE, portable } from "./paths.ts";

const IDLE_MS = 60_000;
const CLOSE_MS = 3000;

export interface CallOptions {
  signal?: AbortSignal;
  /** Whose user to ask, if the call has a question. */
  agent?: Agent;
  /** Handed over, not copied. */
  payload?: Uint8Array<ArrayBuffer>;
  onProgress?: (progress: Progress) => void;
}

type Services = { [Name in keyof ServiceInputs]: (input: ServiceInputs[Name], call: CallOptions & Caller) => unknown };

interface Settings {
  home: string;
  services: Services;
  /** Keeps the worker although no call is running. */
  isInUse: () => boolean;
}

interface InFlight extends PromiseWithResolvers<Outcome> {
  options: CallOptions & Caller;
}

/** The Rust core, in a worker that starts on demand, stops when idle, and is replaced if it crashes. */
export class Core {
  readonly #settings: Settings;
  readonly #calls = new Map<number, InFlight>();
  #worker?: Worker;
  #idle?: NodeJS.Timeout;
  #lastId = 0;
  #closed = false;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  async run<Name extends OperationName>(name: Name, input: Input<Name>, caller: Caller): Promise<Output<Name>> {
    return JSON.parse((await this.call(name, JSON.stringify(input), caller)).json);
  }

  /** `input` and the result stay JSON text, so a large one is never parsed on this thread. */
  async call(name: string, input: string, caller: Caller, options: CallOptions = {}): Promise<Outcome> {
    const { signal, payload } = options;
    if (this.#closed || signal?.aborted) throw refusal("CANCELLED", "The call was cancelled before it began.");
    const worker = this.#worker ?? this.#start();
    const id = ++this.#lastId;
    const call = { ...Promise.withResolvers<Outcome>(), options: { ...caller, ...options } };
    const cancel = (): void => worker.postMessage({ type: "cancel", id } satisfies ToWorker);
    this.#calls.set(id, call);
    signal?.addEventListener("abort", cancel);
    worker.ref();
    const message: ToWorker = { type: "call", id, name, input, caller: JSON.stringify(caller), payload };
    worker.postMessage(message, payload ? [payload.buffer] : []);
    try {
      return await call.promise;
    } finally {
      signal?.removeEventListener("abort", cancel);
      this.#calls.delete(id);
      if (this.#calls.size === 0) worker.unref();
      this.#stopWhenIdle();
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#idle);
    const worker = this.#worker;
    if (!worker) return;
    // It first closes its browser, whose profile would otherwise be left on the disk.
    const timer = setTimeout(() => void worker.terminate(), CLOSE_MS);
    worker.postMessage({ type: "close" } satisfies ToWorker);
    await new Promise((exited) => worker.once("exit", exited));
    clearTimeout(timer);
  }

  #start(): Worker {
    const workerData: Places = {
      home: portable(join(this.#settings.home, "atelier")),
      launch: portable(process.cwd()),
      package: portable(PACKAGE),
    };
    const worker = new Worker(join(PACKAGE, "worker.js"), {
      workerData,
      execArgv: ["--disable-warning=ExperimentalWarning"],
      resourceLimits: { maxYoungGenerationSizeMb: 8 },
    });
    let cause: string | undefined;
    worker.on("message", (message: FromWorker) => {
      if (message.type === "panic") cause = message.message;
      else this.#receive(worker, message);
    });
    worker.on("error", (error) => {
      cause ??= toFailure(error).message;
    });
    // A panic runs no destructors, so nothing in that worker can be trusted again.
    worker.on("exit", () => {
      if (this.#worker !== worker) return;
      this.#worker = undefined;
      const error = refusal(
        "INTERNAL",
        `The studio's core stopped (${cause ?? "unloaded"}). The next call starts it afresh.`,
      );
      for (const call of this.#calls.values()) call.reject(error);
    });
    this.#worker = worker;
    return worker;
  }

  #receive(worker: Worker, message: Exclude<FromWorker, { type: "panic" }>): void {
    const call = this.#calls.get(message.id);
    if (message.type === "done") call?.resolve(message.outcome);
    else if (message.type === "failed") call?.reject(new CodedError(message.failure));
    else {
      const { request, name, input } = message;
      const answer = (result: object): void => {
        if (request !== undefined) worker.postMessage({ type: "answer", request, ...result } satisfies ToWorker);
      };
      (async () => this.#settings.services[name](JSON.parse(input) as never, call?.options ?? {}))().then(
        (value) => answer({ value }),
        (error) => answer({ failure: toFailure(error) }),
      );
    }
  }

  #stopWhenIdle(): void {
    clearTimeout(this.#idle);
    if (this.#closed) return;
    this.#idle = setTimeout(() => {
      if (this.#calls.size > 0 || this.#settings.isInUse()) return this.#stopWhenIdle();
      void this.#worker?.terminate();
      this.#worker = undefined;
    }, IDLE_MS).unref();
  }
}
