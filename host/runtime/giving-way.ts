/** Work that nobody has asked for opens no page while the user is busy. The threads share the time of the last act. */
import { setTimeout as sleep } from "node:timers/promises";

const REST_MS = 1000;
/** A user who never rests still gets the result. */
const LONGEST_WAIT_MS = 5000;
const LOOK_AGAIN_MS = 100;

export type LastAct = BigInt64Array;

export const newLastAct = (): LastAct => new BigInt64Array(new SharedArrayBuffer(8));

export function noteAct(lastAct: LastAct): void {
  Atomics.store(lastAct, 0, BigInt(Date.now()));
}

export async function giveWay(lastAct: LastAct, cancelled: AbortSignal): Promise<void> {
  const latest = Date.now() + LONGEST_WAIT_MS;
  const isBusy = (): boolean => Date.now() - Number(Atomics.load(lastAct, 0)) < REST_MS;
  while (isBusy() && Date.now() < latest && !cancelled.aborted) await sleep(LOOK_AGAIN_MS);
}
