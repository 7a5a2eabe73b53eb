import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type { Caller, Service } from "../../generated/operations.ts";
import { fromFailure, refusal, toFailure } from "../errors.ts";
import type { CallMessage, FromWorker, Outcome, ToWorker, WorkerData } from "./messages.ts";

const IDLE_MS = 60_000;
const CLOSE_MS = 3000;

export interface LaneCall {
  message: CallMessage;
  caller: Caller;
  signal?: AbortSignal;
  serve: (service: Service) => unknown;
  /** Large buffers to hand over, and not copy. Such a call cannot be sent again. */
  transfer: ArrayBuffer[];
}

export const sharedNumber = (): Int32Array => new Int32Array(new SharedArrayBuffer(4));

/** One worker with the Rust core. It starts on demand, stops when idle, and is replaced if it crashes. */
export class Lane {
  readonly #places: WorkerData["places"];
  /** Keeps the worker although no call is running. */
  readonly #isWanted: () => boolean;
  readonly #calls = new Map<number, LaneCall & PromiseWithResolvers<Outcome>>();
  #worker?: Worker;
  #idle?: NodeJS.Timeout;
  #isClosed = false;

  constructor(places: WorkerData["places"], isWanted = () => false) {
    this.#places = places;
    this.#isWanted = isWanted;
  }

  get isFree(): boolean {
    return this.#calls.size === 0;
  }

  async call(given: LaneCall): Promise<Outcome> {
    const call = { ...given, ...Promise.withResolvers<Outcome>() };
    const { id, cancelled } = call.message;
    const cancel = (): void => {
      Atomics.store(cancelled, 0, 1);
      this.#worker?.postMessage({ type: "cancel", id } satisfies ToWorker);
    };
    this.#calls.set(id, call);
    call.signal?.addEventListener("abort", cancel);
    try {
      this.#send(call);
      return await call.promise;
    } finally {
      call.signal?.removeEventListener("abort", cancel);
      this.#calls.delete(id);
      if (this.isFree) this.#worker?.unref();
      this.#stopWhenIdle();
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#idle);
    const worker = this.#worker;
    if (!worker) return;
    for (const { message } of this.#calls.values()) Atomics.store(message.cancelled, 0, 1);
    // It first closes its browser in good order.
    const timer = setTimeout(() => void worker.terminate(), CLOSE_MS);
    worker.postMessage({ type: "close" } satisfies ToWorker);
    await new Promise((exited) => worker.once("exit", exited));
    clearTimeout(timer);
  }

  #send({ message, transfer }: LaneCall): void {
    this.#worker ??= this.#start();
    this.#worker.ref();
    this.#worker.postMessage(message, transfer);
  }

  #start(): Worker {
    const running = sharedNumber();
    const worker = new Worker(join(this.#places.package, "worker.js"), {
      workerData: { places: this.#places, running } satisfies WorkerData,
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
    worker.on("exit", () => this.#worker === worker && this.#recover(Atomics.load(running, 0), cause ?? "unloaded"));
    return worker;
  }

  /** A panic runs no destructors, so nothing in that worker can be trusted again. The other calls go to a new one. */
  #recover(culprit: number, cause: string): void {
    this.#worker = undefined;
    const hasCulprit = this.#calls.has(culprit) && !this.#isClosed;
    for (const [id, call] of this.#calls) {
      if (hasCulprit && id !== culprit) this.#send(call);
      else call.reject(refusal("INTERNAL", "core-stopped", { cause }, call.caller.language));
    }
  }

  #receive(worker: Worker, message: Exclude<FromWorker, { type: "panic" }>): void {
    const call = this.#calls.get(message.id);
    if (message.type === "done") call?.resolve(message.outcome);
    else if (message.type === "failed") call?.reject(fromFailure(message.failure));
    else {
      const { request, service } = message;
      const answer = (result: object): void => {
        if (request !== undefined) worker.postMessage({ type: "answer", request, ...result } satisfies ToWorker);
      };
      (async () => call?.serve(JSON.parse(service)))().then(
        (value) => answer({ value }),
        (error) => answer({ failure: toFailure(error) }),
      );
    }
  }

  #stopWhenIdle(): void {
    clearTimeout(this.#idle);
    if (this.#isClosed) return;
    this.#idle = setTimeout(() => {
      if (!this.isFree || this.#isWanted()) return this.#stopWhenIdle();
      void this.#worker?.terminate();
      this.#worker = undefined;
    }, IDLE_MS).unref();
  }
}
