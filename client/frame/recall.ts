/** Paces the probe as it brings a reloaded page back to where the user had it, and tells it if the page is busy. */
import type { Memory } from "../../generated/operations.ts";
import { Activity, type Probe, Progress } from "../../generated/probe.js";

/** The old page stays on screen meanwhile. */
const PATIENCE_MS = 4000;
/** From the page's start. The shell takes a page that needs 8 seconds to be caught in a loop. */
const LATEST_MS = 7000;
/** A slower interval is a clock or a carousel, and not a progress bar. */
const SLOWEST_PROGRESS_MS = 500;

/** Returns the way to ask whether any of the page's timers runs between two moments. */
function watchTimers(): (from: number, to: number) => boolean {
  const timeouts = new Map<unknown, number>();
  const intervals = new Set<unknown>();
  const after = (name: string, note: (values: unknown[], result: unknown) => void): void => {
    const native = Reflect.get(window, name);
    Reflect.set(window, name, (...values: unknown[]): unknown => {
      const result = native(...values);
      note(values, result);
      return result;
    });
  };
  const end = performance.now() + LATEST_MS;
  after("setTimeout", ([, millis], id) => {
    if (performance.now() < end) timeouts.set(id, performance.now() + (Number(millis) || 0));
  });
  after("setInterval", ([, millis], id) => {
    if (performance.now() < end && (Number(millis) || 0) <= SLOWEST_PROGRESS_MS) intervals.add(id);
  });
  for (const name of ["clearTimeout", "clearInterval"])
    after(name, ([id]) => {
      timeouts.delete(id);
      // Its last run may have started a drawing that is yet to come.
      if (intervals.delete(id)) timeouts.set(id, performance.now());
    });
  return (from, to) => intervals.size > 0 || [...timeouts.values()].some((due) => due >= from && due <= to);
}

function finishAnimations(): void {
  for (const animation of document.getAnimations()) {
    if (
      animation.timeline === document.timeline &&
      animation.playbackRate !== 0 &&
      Number.isFinite(animation.effect?.getComputedTiming().endTime)
    )
      animation.finish();
  }
}

interface Page {
  /** Resolves once it has had the data that it asked for, and the time to draw. */
  drawn(): Promise<unknown>;
  setReplaying(isReplaying: boolean): void;
}

/** What the user went on typing in the old page while this one loaded. */
export function typedSince(before: Memory, now: Memory): Memory {
  const known = new Set(before.gestures.map((gesture) => JSON.stringify(gesture)));
  const gestures = now.gestures.filter((gesture) => gesture.type === "type" && !known.has(JSON.stringify(gesture)));
  return { gestures, open: [], scrolls: [] };
}

/** Call it before the page's scripts run, and what it returns once the page has loaded. */
export function prepareRecall(probe: Probe, page: Page): (memory: Memory) => Promise<void> {
  const latest = performance.now() + LATEST_MS;
  const hasTimer = watchTimers();

  async function observe(deadline: number): Promise<Activity> {
    const start = performance.now();
    if (start > deadline) return Activity.Overdue;
    let hasChanged = false;
    const observer = new MutationObserver(() => {
      hasChanged = true;
    });
    observer.observe(document, { childList: true, subtree: true });
    await page.drawn();
    observer.disconnect();
    return hasChanged || hasTimer(start, deadline) ? Activity.Busy : Activity.Quiet;
  }

  return async (memory) => {
    const deadline = Math.min(performance.now() + PATIENCE_MS, latest);
    probe.command({ type: "recall", memory });
    for (let activity = Activity.Busy; ; ) {
      page.setReplaying(true);
      const progress = probe.continueRecall(activity);
      // React and Vue answer a gesture in a microtask.
      await undefined;
      page.setReplaying(false);
      if (progress === Progress.Done) break;
      activity = progress === Progress.Waiting ? await observe(deadline) : Activity.Busy;
    }
    // What slid in once should not slide in after every edit.
    finishAnimations();
  };
}
