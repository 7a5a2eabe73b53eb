import { join } from "node:path";
import { lanes } from "../../generated/manifest.ts";
import type { Caller, Input, OperationName, Output, RunningTool, Service } from "../../generated/operations.ts";
import { codedError, refusal } from "../errors.ts";
import type { Agent } from "../harness/types.ts";
import { PACKAGE, portable } from "../paths.ts";
import { newLastAct, noteAct } from "./giving-way.ts";
import { Lane, sharedNumber } from "./lane.ts";
import type { CallMessage, Outcome, ServiceInputs, WorkerData } from "./messages.ts";

/** Each worker takes memory. Further long jobs wait for one of these. */
const MAX_LONG_JOBS = 8;
/** How long the service `pause` lets other calls run. */
export const PAUSE_MS = 5;

export interface CallOptions {
  signal?: AbortSignal;
  /** Whose user to ask, if the call has a question. */
  agent?: Agent;
  /** The operation, when the call names a tool that has several. */
  action?: string;
  /** Handed over, not copied. */
  payload?: Uint8Array<ArrayBuffer>;
  /** Nobody is waiting for it, so it gives way to what the user does. */
  isBackground?: boolean;
  onProgress?: (progress: ServiceInputs["progress"]) => void;
}

export type Services = {
  [Name in keyof ServiceInputs]: (input: ServiceInputs[Name], call: CallOptions & Caller) => unknown;
};

interface Settings {
  home: string;
  /** The folder of the built files. By default, that of this module. */
  package?: string;
  /** Without a harness, most are absent. */
  services: Partial<Services>;
  /** Keeps the shared worker although no call is running. */
  isInUse: () => boolean;
  runningTools: () => RunningTool[];
}

/** For a call that the host makes by itself, about a caller's work. */
export const asHost = (caller: Caller): Caller => ({ ...caller, actor: "system" });

/** The Rust core. The operation table gives each call a lane, so that quick work never waits for long work. */
export class Core {
  readonly #settings: Settings;
  readonly #places: WorkerData["places"];
  readonly #shared: Lane;
  readonly #palate: Lane;
  readonly #alone: Lane[] = [];
  readonly #longJobs = new Set<Promise<unknown>>();
  readonly #lastAct = newLastAct();
  #lastId = 0;
  #isClosed = false;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#places = {
      home: portable(join(settings.home, "atelier")),
      launch: portable(process.cwd()),
      package: portable(settings.package ?? PACKAGE),
    };
    this.#shared = new Lane(this.#places, settings.isInUse);
    this.#palate = new Lane(this.#places);
  }

  async run<Name extends OperationName>(name: Name, input: Input<Name>, caller: Caller): Promise<Output<Name>> {
    return JSON.parse((await this.call(name, JSON.stringify(input), caller)).json);
  }

  /** `input` and the result stay JSON, so a large one is never parsed on this thread. */
  async call(name: string, input: CallMessage["input"], caller: Caller, options: CallOptions = {}): Promise<Outcome> {
    const { signal, payload, isBackground, action = name } = options;
    const kind = lanes[action as OperationName];
    // The palate's panel reads again after each step of a back-test, which is no act of the user's.
    if (caller.actor === "person" && !isBackground && !name.startsWith("palate_")) noteAct(this.#lastAct);
    // The design agent's own calls must not wait for a place that the agent holds.
    while (kind === "alone" && !caller.run && this.#longJobs.size >= MAX_LONG_JOBS) await Promise.race(this.#longJobs);
    if (this.#isClosed || signal?.aborted) throw refusal("CANCELLED", "cancelled", {}, caller.language);

    const facts = JSON.stringify({ ...caller, runningTools: this.#settings.runningTools() });
    const message: CallMessage = {
      type: "call",
      id: ++this.#lastId,
      name,
      input,
      caller: facts,
      payload,
      cancelled: sharedNumber(),
      givesWayTo: isBackground ? this.#lastAct : undefined,
    };
    const serve = (service: Service): unknown => {
      const provide = this.#settings.services[service.name];
      if (!provide) throw codedError("UNAVAILABLE", "no-harness", { name });
      return provide(("input" in service ? service.input : undefined) as never, { ...caller, ...options });
    };
    const call = { message, caller, signal, serve, transfer: [] };
    if (kind !== "alone") return (kind === "palate" ? this.#palate : this.#shared).call(call);

    const transfer = [input, payload].flatMap((bytes) => (bytes instanceof Uint8Array ? [bytes.buffer] : []));
    const outcome = this.#freeLane().call({ ...call, transfer });
    const job: Promise<unknown> = outcome.catch(() => {}).finally(() => this.#longJobs.delete(job));
    this.#longJobs.add(job);
    return outcome;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([this.#shared, this.#palate, ...this.#alone].map((lane) => lane.close()));
  }

  #freeLane(): Lane {
    const lane = this.#alone.find(({ isFree }) => isFree) ?? new Lane(this.#places);
    if (!this.#alone.includes(lane)) this.#alone.push(lane);
    return lane;
  }
}
