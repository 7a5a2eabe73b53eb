/** The steps for a page that its own server sends. */
import type { Activity } from "../../../host/runtime/ports/app-visit.ts";
import { compileError, hideDevelopmentOverlays, quietMillis, watchChanges } from "../app/entering.ts";
import { awaitsHydration } from "../app/hydration.ts";
import { showing } from "../app/showing.ts";
import { watchSources } from "../app/sources.ts";
import type { Show } from "../messages.ts";
import { nextPaint } from "../show.ts";
import { markRoot } from "../states.ts";
import { fail, failures } from "./failures.ts";
import { measurer } from "./measuring.ts";
import { hasShortTimer } from "./settling.ts";

let ignoresResizes = false;

interface Entering {
  scheme: Show["scheme"];
  state: string | null;
  folder: string;
  libraries: string[];
}

/** Runs before a real page's own scripts. */
export function enter({ scheme, state, folder, libraries }: Entering): null {
  watchChanges(libraries);
  watchSources(folder);
  const mark = (): void => markRoot(scheme, state ? { id: state, name: "", click: [] } : null);
  const observer = new MutationObserver(() => {
    mark();
    observer.disconnect();
  });
  observer.observe(document, { childList: true });
  addEventListener("resize", (event) => ignoresResizes && event.stopImmediatePropagation());
  addEventListener("error", ({ filename, lineno, message }) => {
    if (message && !message.startsWith("ResizeObserver loop"))
      fail({ file: URL.parse(filename)?.pathname ?? "", line: lineno, message: message.replace("Uncaught ", "") });
  });
  return null;
}

/** Of a real page. It ends each transition, since the page may wait for that before it goes on. */
export async function activity(): Promise<Activity> {
  hideDevelopmentOverlays();
  measurer.holdStill();
  await nextPaint();
  const message = compileError();
  if (message) fail({ file: "", message });
  const isWaiting = hasShortTimer() || document.readyState === "loading";
  return {
    ...showing(),
    quietMillis: isWaiting ? 0 : quietMillis(),
    awaitsHydration: awaitsHydration(),
    hasFailed: failures.size > 0,
  };
}

/** Chromium resizes the window for a picture beyond it, and an app may fold its sidebar on hearing that. */
export async function ignoreResizes(isIgnored: boolean): Promise<null> {
  if (!isIgnored) await nextPaint();
  ignoresResizes = isIgnored;
  return null;
}
