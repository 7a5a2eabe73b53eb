import "./environment.ts";
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { Core, initSync } from "../../generated/core.js";
import { fromFailure, toFailure } from "../errors.ts";
import { giveWay } from "./giving-way.ts";
import type { CallMessage, FromWorker, Outcome, ToWorker, WorkerData } from "./messages.ts";
import { WarmBrowser } from "./ports/browser.ts";
import { openDatabase } from "./ports/database.ts";
import * as files from "./ports/files.ts";
import { createLocks } from "./ports/lock.ts";
import { createNetwork } from "./ports/network.ts";
import { openSignInWindow } from "./ports/sign-in-window.ts";

const { places, running: lastRun } = workerData as WorkerData;
const port = parentPort as MessagePort;
const post = (message: FromWorker, transfer: ArrayBuffer[] = []): void => port.postMessage(message, transfer);

initSync({ module: readFileSync(join(places.package, "core.wasm")) });
const host = {
  ...files,
  ...createLocks(),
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

function outside({ id, cancelled, givesWayTo }: CallMessage, signal: AbortSignal): object {
  return {
    ...createNetwork(signal),
    async openTab(visit: string): Promise<unknown> {
      if (givesWayTo) await giveWay(givesWayTo, signal);
      return browser.open(visit, signal);
    },
    checkBrowser: (executable: string): Promise<void> => browser.check(executable),
    openSignInWindow: (window: string): Promise<void> => openSignInWindow(window, signal),
    running: (): void => void Atomics.store(lastRun, 0, id),
    isCancelled: (): boolean => Atomics.load(cancelled, 0) === 1,
    notify: (service: string): void => post({ type: "service", id, service }),
    request(service: string): Promise<unknown> {
      const answer = Promise.withResolvers();
      requests.set(++lastRequest, answer);
      post({ type: "service", id, request: lastRequest, service });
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
    if (message.failure) answer?.reject(fromFailure(message.failure));
    else answer?.resolve(message.value);
  } else {
    const { id, name, input, caller, payload } = message;
    const controller = new AbortController();
    running.set(id, controller);
    Atomics.store(lastRun, 0, id);
    const json = typeof input === "string" ? input : new TextDecoder().decode(input) || "{}";
    core
      .call(name, json, caller, payload, outside(message, controller.signal))
      .then(
        ([json, bytes]: [string, Outcome["bytes"]]) =>
          post({ type: "done", id, outcome: { json, bytes } }, bytes && [bytes.buffer]),
        (error: unknown) => post({ type: "failed", id, failure: toFailure(error) }),
      )
      .finally(() => running.delete(id));
  }
});
