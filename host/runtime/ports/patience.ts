/** How long a step in the browser is waited for, and what is to blame when it takes longer. */
import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { CDPSession } from "playwright-core";

/** On a busy machine, a step gets up to this many times its usual time. */
const MAX_EXTENSION = 3;
/** A machine is busy when its processors are idle for less than this share of the time. */
const BUSY_IDLE_SHARE = 0.1;
/** Most steps have ended long before this share of their time, and are never watched. */
const UNWATCHED_SHARE = 1 / 3;
const ANSWER_MS = 1000;

export interface Overrun {
  seconds: number;
  /** Its thread is inside a script, and takes no other work. */
  isRunningScript: boolean;
  /** What the page says that it still waits for, if it answers. */
  awaited?: string;
}

function processorTimes(): { idle: number; all: number } {
  const times = cpus().map(({ times }) => times);
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  return { idle: sum(times.map(({ idle }) => idle)), all: sum(times.flatMap(Object.values)) };
}

function ifAnswered<T>(answer: Promise<T>): Promise<T | undefined> {
  return Promise.race([answer.catch(() => undefined), sleep(ANSWER_MS, undefined, { ref: false })]);
}

/** How long the page's thread has worked. Chromium answers this even from inside a script, by interrupting it. */
async function workedMillis(session: CDPSession): Promise<number | undefined> {
  const answer = await ifAnswered(session.send("Performance.getMetrics"));
  const seconds = answer?.metrics.find(({ name }) => name === "ThreadTime")?.value;
  return seconds === undefined ? undefined : seconds * 1000;
}

/** Resolves once a step that starts now has had its time. It rejects when `ended` says that the step is over. */
export async function overrun(session: CDPSession, patienceMs: number, ended: AbortSignal): Promise<Overrun> {
  const start = Date.now();
  await sleep(patienceMs * UNWATCHED_SHARE, undefined, { signal: ended });
  const [workedBefore = 0, before] = [await workedMillis(session), processorTimes()];
  await sleep(start + patienceMs - Date.now(), undefined, { signal: ended });
  for (let rounds = 1; ; rounds++) {
    const [worked, now] = [await workedMillis(session), processorTimes()];
    const isBusy = now.idle - before.idle < (now.all - before.all) * BUSY_IDLE_SHARE;
    const hasHadItsTime = (worked ?? 0) - workedBefore >= patienceMs / 2;
    if (isBusy && !hasHadItsTime && rounds < MAX_EXTENSION) {
      await sleep(start + patienceMs * (rounds + 1) - Date.now(), undefined, { signal: ended });
      continue;
    }
    const expression = 'atelierStep("awaited", "null")';
    const answer = await ifAnswered(session.send("Runtime.evaluate", { expression, awaitPromise: true }));
    const isRunningScript = answer === undefined && ((await workedMillis(session)) ?? 0) > (worked ?? Infinity);
    const awaited = typeof answer?.result.value === "string" ? JSON.parse(answer.result.value) : undefined;
    return { seconds: (rounds * patienceMs) / 1000, isRunningScript, awaited: awaited ?? undefined };
  }
}
