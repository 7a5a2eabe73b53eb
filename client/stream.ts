/**
 * The host's events. A browser opens only six connections to one host, so its windows share one stream:
 * the window that holds a lock reads it and passes it on. A hidden window takes no part.
 */
import type { StudioEvent, Turn } from "../host/studio-events.ts";
import { ROUTES } from "./api.ts";

const NAME = `dsh-atelier:events:${ROUTES}`;
const WINDOWS = `${NAME}:windows`;
const RETRY_MS = 2000;
/** The harness keeps a connection for each window. From this many on, ours would take the last, so we poll. */
const CROWD = 4;
const RECOUNT_MS = 500;

/** A window that joins asks what it has missed, and only that window takes the answer. */
type Relayed = { event: StudioEvent; to?: number } | { joined: number };

const listeners = new Set<(event: StudioEvent) => void>();
const turns = new Map<string, Turn>();
let membership: AbortController | undefined;

export const latestTurn = (conversation = ""): Turn | undefined => turns.get(conversation);

function deliver(event: StudioEvent): void {
  if (event.type === "connected") turns.clear();
  const news = event.type === "connected" ? event.turns : event.type === "turn" ? [event.turn] : [];
  for (const turn of news) turns.set(turn.conversation, turn);
  for (const listener of [...listeners]) listener(event);
}

async function isCrowded(): Promise<boolean> {
  const { held = [] } = (await navigator.locks?.query()) ?? {};
  return held.filter(({ name }) => name === WINDOWS).length >= CROWD;
}

/** Lets the window that reads the stream count this one. Returns the way to stop. */
export function announceWindow(): () => void {
  const closed = Promise.withResolvers<void>();
  void navigator.locks?.request(WINDOWS, { mode: "shared" }, () => closed.promise);
  return closed.resolve;
}

/** Resolves once this window has left. */
async function read(left: AbortSignal, onEvent: (event: StudioEvent) => void): Promise<void> {
  while (!left.aborted) {
    const polls = await isCrowded();
    const source = new EventSource(`${ROUTES}__events${polls ? "?poll" : ""}`);
    const stopped = Promise.withResolvers<unknown>();
    const recount = setInterval(async () => (await isCrowded()) !== polls && stopped.resolve(null), RECOUNT_MS);
    source.onmessage = ({ data }) => onEvent(JSON.parse(data));
    // The browser reconnects by itself, except after an answer such as a restarting harness's 404.
    source.onerror = () => source.readyState === EventSource.CLOSED && setTimeout(stopped.resolve, RETRY_MS);
    left.addEventListener("abort", stopped.resolve);
    if (!left.aborted) await stopped.promise;
    clearInterval(recount);
    source.close();
  }
}

function join(left: AbortSignal): void {
  // A page on plain HTTP from another machine has no locks.
  if (!navigator.locks) return void read(left, deliver);
  const [channel, id] = [new BroadcastChannel(NAME), Math.random()];
  const relay = (message: Relayed): void => channel.postMessage(message);
  let isReader = false;
  channel.onmessage = ({ data }: MessageEvent<Relayed>) => {
    if ("event" in data && (data.to ?? id) === id) deliver(data.event);
    if ("joined" in data && isReader)
      relay({ to: data.joined, event: { type: "connected", turns: [...turns.values()] } });
  };
  left.addEventListener("abort", () => channel.close());
  relay({ joined: id });
  const lead = (): Promise<void> =>
    read(left, (event) => {
      isReader = true;
      relay({ event });
      deliver(event);
    });
  navigator.locks.request(NAME, { signal: left }, lead).catch(() => {});
}

function joinIfWanted(): void {
  if (listeners.size === 0 || document.hidden) {
    membership?.abort();
    membership = undefined;
  } else if (!membership) {
    membership = new AbortController();
    join(membership.signal);
  }
}

export function subscribe(listener: (event: StudioEvent) => void): () => void {
  listeners.add(listener);
  document.addEventListener("visibilitychange", joinIfWanted);
  joinIfWanted();
  return () => {
    listeners.delete(listener);
    if (listeners.size === 0) document.removeEventListener("visibilitychange", joinIfWanted);
    // A view that replaces another subscribes in the same task, and keeps the stream.
    queueMicrotask(joinIfWanted);
  };
}
