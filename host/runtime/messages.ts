/** What passes between the harness's thread and a worker. */
import type { Service } from "../../generated/operations.ts";
import type { Failure } from "../errors.ts";
import type { LastAct } from "./giving-way.ts";

/** What the core can ask of the harness's thread, by input. */
export type ServiceInputs = {
  [Each in Service as Each["name"]]: Each extends { input: infer Input } ? Input : undefined;
};

export interface Outcome {
  json: string;
  bytes?: Uint8Array<ArrayBuffer>;
}

export interface WorkerData {
  places: { home: string; launch: string; package: string };
  /** Holds the id of the call whose code ran last, which is the one to blame for a crash. */
  running: Int32Array;
}

export interface CallMessage {
  type: "call";
  id: number;
  name: string;
  /** JSON, as text or as its bytes. */
  input: string | Uint8Array<ArrayBuffer>;
  caller: string;
  payload?: Uint8Array<ArrayBuffer>;
  /** Shared memory, since a busy worker reads no messages. It holds 1 once the call is cancelled. */
  cancelled: Int32Array;
  /** Present for work in the background. */
  givesWayTo?: LastAct;
}

export type ToWorker =
  | CallMessage
  | { type: "cancel"; id: number }
  | { type: "close" }
  | { type: "answer"; request: number; value?: unknown; failure?: Failure };

export type FromWorker =
  | { type: "done"; id: number; outcome: Outcome }
  | { type: "failed"; id: number; failure: Failure }
  | { type: "service"; id: number; request?: number; service: string }
  | { type: "panic"; message: string };
