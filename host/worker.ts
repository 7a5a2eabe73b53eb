import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { Core, initSync } from "../generated/core.js";
import type { FromWorker, Outcome, Places, ServiceInputs, ToWorker } from "./messages.ts";
import { CodedError, toFailure } from "./messages.ts";
import { WarmBrowser } from "./ports/browser.ts";
import { openDatabase } from "./ports/database.ts";
import * as files from "./ports/files.ts";
import { createLock } from "./ports/lock.ts";
import { createNetwork } from "./ports/network.ts";

const places = workerData as Places;
const port = parentPort as MessagePort;
const post = (message: FromWorker, transfer: ArrayBuffer[] = []): void => port.postMessage(message, transfer);

initSync({ module: readFileSync(join(places.package, "core.wasm")) });
const host = {
  ...files,
  ...createLock(places.home),
  openDatabase,
  now: Date.now,
  uniqueId: (): string => randomUUID(),
  panicked: (message: string): void => post({ type: "panic", message }),
};
const core = new Core(host, JSON.stringify(places));

const browser = new WarmBrowser(places.package);
const running = new Map<number, AbortController>();
const requests = new Map<number, PromiseWithResolvers<unknown>>();
let lastRequest = 0;

function outside(id: number, signal: AbortSignal): object {
  return {
    ...createNetwork(signal),
    openTab: (visit: string): Promise<unknown> => browser.open(visit, signal),
    notify: (name: keyof ServiceInputs, input: string): void => post({ type: "service", id, name, input }),
    request(name: keyof ServiceInputs, input: string): Promise<unknown> {
      const answer = Promise.withResolvers();
      requests.set(++lastRequest, answer);
      post({ type: "service", id, request: lastRequest, name, input });
      return answer.promise;
    },
  };
}

port.on("message", (message: ToWorker) => {
  if (message.type === "cancel") {
    running.get(message.id)?.abort();
  } else if (message.type === "close") {
    void browser.close().then(() => process.exit());
  } else if (message.type === "answer") {
    const answer = requests.get(message.request);
    requests.delete(message.request);
    if (message.failure) answer?.reject(new CodedError(message.failure));
    else answer?.resolve(message.value);
  } else {
    const { id, name, input, caller, payload } = message;
    const controller = new AbortController();
    running.set(id, controller);
    core
      .call(name, input, caller, payload, outside(id, controller.signal))
      .then(
        ([json, bytes]: [string, Outcome["bytes"]]) =>
          post({ type: "done", id, outcome: { json, bytes } }, bytes && [bytes.buffer]),
        (error: unknown) => post({ type: "failed", id, failure: toFailure(error) }),
      )
      .finally(() => running.delete(id));
  }
});
