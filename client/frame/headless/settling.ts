/** Waits until the page has come to rest. */
import { asksPassword, showing } from "../app/showing.ts";
import { pictureOf } from "../copy/cloning.ts";
import { nextPaint, sleep } from "../show.ts";
import { drawSkippedContent, hiddenHeight, hidesSideways } from "../unrolling.ts";
import { scrolledX, scrolledY, windowHeight } from "../window-box.ts";
import { failures, MAX_FAILURES, refused } from "./failures.ts";
import { measurer } from "./measuring.ts";
import { lookups, shown, sizeReadings, takeLink } from "./opening.ts";

/** A page that fills itself in after a pause is waited for, this long at most. */
const TIMER_MS = 1200;
const CANVAS_MS = 3000;
const LATE_FILES_MS = 3000;
/** An app may put off its answer to a new width or scheme, this long at most. */
const ANSWER_MS = 400;
const MAX_SCROLL_STEPS = 40;

let timersEnd = 0;
let watchesScrolling = false;

/** Call it before the page's own scripts run. */
export function watchTimersAndScrolling(): void {
  const nativeTimeout = setTimeout;
  window.setTimeout = ((work: TimerHandler, delay = 0, ...rest: unknown[]) => {
    if (delay <= TIMER_MS) timersEnd = Math.max(timersEnd, performance.now() + Number(delay));
    return nativeTimeout(work, delay, ...rest);
  }) as typeof setTimeout;
  window.IntersectionObserver = class extends IntersectionObserver {
    override observe(target: Element): void {
      watchesScrolling = true;
      super.observe(target);
    }
  };
}

export const hasShortTimer = (): boolean => performance.now() < timersEnd;

/** Sections that appear as they are scrolled to would otherwise be blank. */
async function scrollThrough(): Promise<void> {
  const [left, top] = [scrolledX(), scrolledY()];
  for (
    let step = 1;
    step <= MAX_SCROLL_STEPS && scrolledY() + windowHeight() < document.documentElement.scrollHeight;
    step++
  ) {
    scrollTo({ top: step * windowHeight() * 0.8, behavior: "instant" });
    await nextPaint();
  }
  scrollTo({ left, top, behavior: "instant" });
  await nextPaint();
}

export async function settle(): Promise<object> {
  drawSkippedContent();
  measurer.holdStill();
  if (watchesScrolling) await scrollThrough();
  for (const limit = performance.now() + TIMER_MS; performance.now() < Math.min(timersEnd, limit); ) await sleep(20);
  watchesScrolling = false;
  const readings = sizeReadings();
  await Promise.all(lookups.splice(0));
  for (const image of document.images) if (image.loading === "lazy") image.loading = "eager";
  const loaded = Promise.allSettled([document.fonts.ready, ...[...document.images].map((image) => image.decode())]);
  // What a real page's server has still not sent is listed as unanswered.
  await (shown ? loaded : Promise.race([loaded, sleep(LATE_FILES_MS)]));
  measurer.holdStill();

  const { scrollWidth, scrollHeight } = document.scrollingElement ?? document.documentElement;
  return {
    viewport: measurer.viewport(),
    page: { x: 0, y: 0, w: scrollWidth, h: scrollHeight },
    hidden: hiddenHeight(),
    hidesSideways: hidesSideways(),
    failures: [...failures.values()],
    refused: [...refused].slice(0, MAX_FAILURES),
    link: takeLink(),
    ...readings,
    address: location.href,
    ...(!shown && { shows: showing().shows, asksPassword: asksPassword() }),
  };
}

/** A chart on a canvas often grows into place, which no style can switch off. */
export async function canvasesAtRest(): Promise<null> {
  const pictures = (): string => [...document.querySelectorAll("canvas")].map(pictureOf).join();
  const limit = performance.now() + CANVAS_MS;
  for (let [before, now] = ["", pictures()]; now !== before && performance.now() < limit; ) {
    await sleep(80);
    await nextPaint();
    [before, now] = [now, pictures()];
  }
  return null;
}

export async function appHasAnswered(): Promise<void> {
  await nextPaint();
  for (const limit = performance.now() + ANSWER_MS; performance.now() < Math.min(timersEnd, limit); ) await sleep(20);
  measurer.holdStill();
  // The end of a transition changes sizes again.
  await nextPaint();
  measurer.holdStill();
}
