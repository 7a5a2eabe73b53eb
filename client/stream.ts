/** The host's events. The stream is open only while someone listens and the browser tab is visible. */

import type { StudioEvent } from "../host/studio-events.ts";
import { ROUTES } from "./api.ts";

const listeners = new Set<(event: StudioEvent) => void>();
let source: EventSource | undefined;

function connectIfWanted(): void {
  if (listeners.size === 0 || document.hidden) {
    source?.close();
    source = undefined;
  } else if (!source || source.readyState === EventSource.CLOSED) {
    source = new EventSource(`${ROUTES}__events`);
    source.onmessage = ({ data }) => {
      const event: StudioEvent = JSON.parse(data);
      for (const listener of [...listeners]) listener(event);
    };
  }
}

export function subscribe(listener: (event: StudioEvent) => void): () => void {
  listeners.add(listener);
  document.addEventListener("visibilitychange", connectIfWanted);
  connectIfWanted();
  return () => {
    listeners.delete(listener);
    if (listeners.size === 0) document.removeEventListener("visibilitychange", connectIfWanted);
    // A view that replaces another subscribes in the same task, and keeps the stream.
    queueMicrotask(connectIfWanted);
  };
}
