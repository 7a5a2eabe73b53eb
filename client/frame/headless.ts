/** Stands in for the shell in the headless browser, where the page is the whole window. */
import type { PagePatch, Rect, RuleQuery, Stress, Trial } from "../../generated/operations.ts";
import {
  applyStress,
  changedSelectors,
  drawnElement,
  drawnMarkup,
  Measurer,
  surveyLooks,
} from "../../generated/probe.js";
import { SCRIPT_SOURCES } from "../../host/routes/policy.ts";
import type { Activity } from "../../host/runtime/ports/app-visit.ts";
import { compileError, hideDevelopmentOverlays, quietMillis, watchChanges } from "./app/entering.ts";
import { unmarkedByScripts } from "./app/focus.ts";
import { awaitsHydration } from "./app/hydration.ts";
import { asksPassword, showing } from "./app/showing.ts";
import { loadMaps } from "./app/source-maps.ts";
import { scriptsToMap, sheets, watchSources } from "./app/sources.ts";
import { labelsOf } from "./chart-labels.ts";
import { hasClosedTree } from "./closed-trees.ts";
import { pictureOf } from "./copy/cloning.ts";
import { revealByScrolling } from "./copy/revealing.ts";
import { asDataUrl, type CopyRequest, PageCopy } from "./copy-page.ts";
import { drawnFonts, loadedFonts } from "./drawn-fonts.ts";
import { applicable, matchedAround, select, tryEdit } from "./editing.ts";
import { fontFaces } from "./font-faces.ts";
import { pauseFrameLoops, restAfterSlowFrames, resumeFrameLoops } from "./frame-loops.ts";
import { force, forcedSelector, type Interaction } from "./interactions.ts";
import { bringIntoSight } from "./into-sight.ts";
import type { Failure, FromFrame, Show, ToFrame } from "./messages.ts";
import { hasPatch, layoutSignature, patchPage } from "./patching.ts";
import { spelledPath } from "./paths.ts";
import { keepWebGlDrawings, prepareToPrint } from "./print/layout.ts";
import { linkPlaces } from "./print/link-places.ts";
import { containerWidths, queries, scriptsAskForWidth } from "./queries.ts";
import { Restyling } from "./restyling.ts";
import { nextPaint, show, sleep } from "./show.ts";
import { type SizeReadings, watchSizeReadings } from "./size-readings.ts";
import { markRoot, openerOf } from "./states.ts";
import { type DomEdit, substituteData } from "./substitute-data.ts";
import { unknownIcons } from "./unknown-icons.ts";
import { drawSkippedContent, hiddenHeight, hidesSideways, moveBarsToEnd } from "./unrolling.ts";
import { scrolledX, scrolledY, windowHeight, windowWidth } from "./window-box.ts";

const MAX_FAILURES = 50;
/** A page that fills itself in after a pause is waited for, this long at most. */
const TIMER_MS = 1200;
const CANVAS_MS = 3000;
const LATE_FILES_MS = 3000;
/** An app may put off its answer to a new width or scheme, this long at most. */
const ANSWER_MS = 400;
const MAX_SCROLL_STEPS = 40;

const { origin } = location;
let drawnFont: ReturnType<typeof drawnFonts> | undefined;
const measurer = new Measurer({
  hasClosedTree,
  labelsOf,
  loadedFonts,
  unknownIcons,
  drawnFont(stack: string, weight: string, words: string) {
    drawnFont ??= drawnFonts();
    return drawnFont(stack, weight, words);
  },
  windowBox: () => ({ x: scrolledX(), y: scrolledY(), w: windowWidth(), h: windowHeight() }),
});
/** Present once the page is being swept. */
let restyling: Restyling | undefined;
const failures = new Map<string, Failure & { isReference?: boolean }>();
/** What a page that is no mockup asked of the network. */
const refused = new Set<string>();
const lookups: Promise<unknown>[] = [];
let [link, timersEnd, watchesScrolling] = [undefined as string | undefined, 0, false];

const EVERY_SIZE: SizeReadings = { readsSizes: true, readsWindow: true };
let ignoresResizes = false;
/** Nothing is known of a running app, whose scripts are taken to read sizes. */
let sizeReadings = (): SizeReadings => EVERY_SIZE;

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

function fail(failure: Failure & { isReference?: boolean }): void {
  if (failures.size < MAX_FAILURES) failures.set(JSON.stringify(failure), failure);
}

async function file(path: string): Promise<Blob | undefined> {
  const response = await fetch(`${origin}/__file?${new URLSearchParams({ path })}`);
  return response.ok ? response.blob() : undefined;
}

interface Visit extends Pick<Show, "page" | "bundle" | "scheme" | "state" | "memory"> {
  suffix: string;
  placeholder: string;
  /** Present for a page that is no mockup, and so may load its own files while it runs. */
  root: object | null;
}

let shown: { swapSheets: ReturnType<typeof show>; state: Show["state"] } | undefined;

async function open({ page, suffix, bundle, placeholder, scheme, state, memory, root }: Visit): Promise<null> {
  if (!root) {
    // A policy can only be made stricter once the document exists.
    const content = `script-src ${SCRIPT_SOURCES}`;
    document.head.append(
      Object.assign(document.createElement("meta"), { httpEquiv: "content-security-policy", content }),
    );
  }
  function failOrRefuse({ url, ...failure }: Failure): void {
    if (root && url && !url.startsWith(origin) && spelledPath(url, page) === undefined) refused.add(url);
    else fail(failure);
  }
  const { port1, port2 } = new MessageChannel();
  const painted = Promise.withResolvers<null>();
  async function supply(url: string): Promise<void> {
    const path = spelledPath(url, bundle.base);
    const blob = path === undefined ? new Blob([placeholder], { type: "image/svg+xml" }) : await file(path);
    if ((path === undefined || !blob) && !bundle.problems.some((problem) => problem.url === url)) {
      fail({ file: page, message: url, isReference: true });
    }
    port1.postMessage({ type: "found", url, blob } satisfies ToFrame);
  }
  port1.onmessage = ({ data }: MessageEvent<FromFrame>) => {
    if (data.type === "painted") painted.resolve(null);
    else if (data.type === "failure") failOrRefuse(data.failure);
    else if (data.type === "navigate") link = data.href;
    else if (data.type === "lookup") lookups.push(supply(data.url));
  };
  const blobs = await Promise.all(
    [...bundle.assets.map(({ path }) => path), ...bundle.libraries.map((name) => `/${name}`)].map(
      async (path) => [path, (await file(path)) ?? new Blob()] as const,
    ),
  );
  const url = `${origin}/${page.split("/").map(encodeURIComponent).join("/")}${/^[?#].*/s.exec(suffix) ?? ""}`;
  const stored = { local: [], session: [], cookies: [] };
  // The host clicks, as a user would, unless gestures have to follow the state's clicks.
  const setting = { isServed: Boolean(root), scheme, memory, state: memory ? state : state && { ...state, click: [] } };
  keepWebGlDrawings();
  const stopWatching = watchSizeReadings();
  sizeReadings = () => {
    const readings = stopWatching();
    return scriptsAskForWidth() ? EVERY_SIZE : readings;
  };
  const swapSheets = show({ root: `${origin}/`, page, url, bundle, blobs: new Map(blobs), stored, ...setting }, port2);
  shown = { swapSheets, state };
  restAfterSlowFrames();
  addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) => {
    if (root && ["connect-src", "worker-src"].includes(effectiveDirective)) refused.add(blockedURI);
  });
  whenLoadIsCutShort(() => painted.resolve(null));
  return painted.promise;
}

/** A script that sends the visitor elsewhere ends the parsing, and then no `load` event comes. */
function whenLoadIsCutShort(then: () => void): void {
  let hasLoaded = false;
  addEventListener("load", () => {
    hasLoaded = true;
  });
  document.addEventListener("readystatechange", async () => {
    if (document.readyState !== "complete") return;
    await nextPaint();
    if (!hasLoaded) then();
  });
}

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

async function settle(): Promise<object> {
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
  const settled = {
    viewport: measurer.viewport(),
    page: { x: 0, y: 0, w: scrollWidth, h: scrollHeight },
    hidden: hiddenHeight(),
    hidesSideways: hidesSideways(),
    failures: [...failures.values()],
    refused: [...refused].slice(0, MAX_FAILURES),
    link,
    ...readings,
    address: location.href,
    ...(!shown && { shows: showing().shows, asksPassword: asksPassword() }),
  };
  link = undefined;
  return settled;
}

/** A chart on a canvas often grows into place, which no style can switch off. */
async function canvasesAtRest(): Promise<null> {
  const pictures = (): string => [...document.querySelectorAll("canvas")].map(pictureOf).join();
  const limit = performance.now() + CANVAS_MS;
  for (let [before, now] = ["", pictures()]; now !== before && performance.now() < limit; ) {
    await sleep(80);
    await nextPaint();
    [before, now] = [now, pictures()];
  }
  return null;
}

/** Chromium resizes the window for a picture beyond it, and an app may fold its sidebar on hearing that. */
async function ignoreResizes(isIgnored: boolean): Promise<null> {
  if (!isIgnored) await nextPaint();
  ignoresResizes = isIgnored;
  return null;
}

async function appHasAnswered(): Promise<void> {
  await nextPaint();
  for (const limit = performance.now() + ANSWER_MS; performance.now() < Math.min(timersEnd, limit); ) await sleep(20);
  measurer.holdStill();
  // The end of a transition changes sizes again.
  await nextPaint();
  measurer.holdStill();
}

const withoutText = new CSSStyleSheet();
withoutText.replaceSync(`
  *, ::before, ::after, ::placeholder { -webkit-text-fill-color: #0000 !important; text-shadow: none !important;
    -webkit-text-stroke: 0 !important; text-decoration-color: #0000 !important; caret-color: #0000 !important }
  text, tspan, textPath { fill-opacity: 0 !important; stroke-opacity: 0 !important }`);

/** An answer that is JSON already. */
class Json {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

function watchRestyling(): void {
  const isRunningApp = !shown;
  restyling ??= new Restyling(isRunningApp);
}

function noteChanges(): void {
  const { media, elements } = restyling?.changes() ?? { media: "" };
  if (!elements) drawnFont = undefined;
  measurer.noteChanges(media, elements);
}

function measure(): Json {
  noteChanges();
  return new Json(measurer.measure());
}

function measureElements(): Json {
  noteChanges();
  return new Json(measurer.measureElements());
}

const allTrees = (): (Document | ShadowRoot)[] => [document, ...measurer.shadowTrees()];

async function patch(patch: PagePatch | null): Promise<string> {
  if (shown && !hasPatch(patch)) {
    await patchPage(patch, shown.swapSheets);
    restyling?.forget();
  }
  // This applies the styles too, so that any font that they name is being loaded.
  measurer.holdStill();
  await document.fonts.ready;
  return layoutSignature();
}

let inspected: Element | undefined;
let pageCopy: PageCopy | undefined;

const wordsOf = (control: Element): string =>
  (control.textContent.trim() || control.getAttribute("aria-label") || "").replace(/\s+/g, " ");

interface Entering {
  scheme: Show["scheme"];
  state: string | null;
  folder: string;
  libraries: string[];
}

/** Runs before a real page's own scripts. */
function enter({ scheme, state, folder, libraries }: Entering): null {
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
async function activity(): Promise<Activity> {
  hideDevelopmentOverlays();
  measurer.holdStill();
  await nextPaint();
  const message = compileError();
  if (message) fail({ file: "", message });
  const isWaiting = performance.now() < timersEnd || document.readyState === "loading";
  return {
    ...showing(),
    quietMillis: isWaiting ? 0 : quietMillis(),
    awaitsHydration: awaitsHydration(),
    hasFailed: failures.size > 0,
  };
}

const steps = {
  enter,
  activity,
  scriptsToMap,
  loadMaps,
  sheets,
  canvasesAtRest,
  ignoreResizes,
  reveal: () => revealByScrolling(() => measurer.holdStill()),
  beginCopy() {
    pageCopy = new PageCopy();
    return null;
  },
  async lookInDarkForCopy() {
    await appHasAnswered();
    pageCopy?.lookInDark(() => measurer.holdStill());
    return null;
  },
  nextWidthForCopy: () => pageCopy?.nextWidth() ?? null,
  async lookForCopy() {
    await appHasAnswered();
    pageCopy?.look();
    return null;
  },
  fontFaces,
  finishCopy: (request: CopyRequest) => pageCopy?.finish(request),
  fetch: (urls: string[]) => Promise.all(urls.map(asDataUrl)),
  edit(edits: DomEdit[]) {
    substituteData(edits, (node) => measurer.element(node));
    measurer.holdStill();
    return null;
  },
  stress: (stress: Stress) => applyStress(stress),
  drawnMarkup,
  drawnElement: (position: number) => drawnElement(position) ?? null,
  survey: () => [...surveyLooks()],
  changedSince: (survey: number[]) => changedSelectors(new Uint32Array(survey)),
  opener() {
    const opener = openerOf(shown?.state);
    return (opener && wordsOf(opener)) || null;
  },
  press(words: string) {
    const controls = [...document.querySelectorAll<HTMLElement>("button, a, summary, [role=button]")];
    const control = controls.find(
      (control) => control.checkVisibility() && wordsOf(control).toLowerCase() === words.toLowerCase(),
    );
    control?.click();
    return nextPaint().then(() => control !== undefined);
  },
  matches: (rules: RuleQuery[]) => measurer.matches(applicable(rules).map(forcedSelector)),
  inspect([selector, rules]: [string, RuleQuery[]]) {
    const found = select(selector);
    inspected = found[0];
    return [found.length, inspected ? matchedAround(inspected, rules) : null];
  },
  tryEdit: (trial: Trial) => inspected && shown && tryEdit(inspected, trial, shown.swapSheets),
  patch,
  hiddenHeight,
  moveBarsToEnd() {
    moveBarsToEnd();
    return null;
  },
  linkPlaces,
  async prepareToPrint(area: Rect) {
    const size = await prepareToPrint(area);
    measurer.holdStill();
    await nextPaint();
    return size;
  },
  open,
  settle,
  queries() {
    watchRestyling();
    return queries();
  },
  async resize({ width }: { width: number }) {
    watchRestyling();
    if (sizeReadings().readsSizes || windowWidth() !== width) await nextPaint();
    measurer.holdStill();
    return containerWidths();
  },
  scrollTo(selector: string) {
    const element = measurer.first(selector);
    if (!element) return null;
    const [shown, { x, y }] = [bringIntoSight(element), measurer.viewport()];
    return { ...shown, x: shown.x + x, y: shown.y + y };
  },
  awaited() {
    if (document.fonts.status === "loading") return "font";
    if ([...document.images].some((image) => !image.complete)) return "image";
    return document.readyState === "complete" ? null : "load";
  },
  painted: () => nextPaint().then(() => null),
  region(selector: string) {
    const rect = measurer.first(selector)?.getBoundingClientRect();
    const { x, y } = measurer.viewport();
    return rect ? { x: rect.x + x, y: rect.y + y, w: rect.width, h: rect.height } : null;
  },
  measure,
  measureElements,
  force(interaction: Interaction | null) {
    const hasStyles = force(interaction);
    measurer.holdStill();
    return hasStyles;
  },
  unmarked(nodes: number[]) {
    const unmarked = [...measurer.unmarked(new Uint32Array(nodes))];
    return shown ? unmarked : unmarkedByScripts(measurer, unmarked);
  },
  hideText(isHidden: boolean) {
    for (const tree of allTrees()) {
      const others = tree.adoptedStyleSheets.filter((sheet) => sheet !== withoutText);
      tree.adoptedStyleSheets = isHidden ? [...others, withoutText] : others;
    }
    measurer.holdStill();
    return null;
  },
};

/** These only read a page that has settled, and wait for no frame. */
const READING_STEPS: (keyof typeof steps)[] = [
  "measure",
  "measureElements",
  "force",
  "matches",
  "hideText",
  "unmarked",
];

/** After any other step, every element is read anew. So a view that is judged, which has settled first, reuses nothing. */
const STEPS_OF_A_SWEEP: (keyof typeof steps)[] = ["resize", "patch", "measure", "matches", "unmarked", "hideText"];

const { parse, stringify } = JSON;
const wellFormed = (_key: string, value: unknown): unknown =>
  typeof value === "string" ? value.toWellFormed() : value;
Object.defineProperty(window, "atelierStep", {
  value: async (name: keyof typeof steps, input: string): Promise<string> => {
    const isReading = READING_STEPS.includes(name);
    if (!isReading) resumeFrameLoops();
    if (!STEPS_OF_A_SWEEP.includes(name)) restyling?.forget();
    const answer = await steps[name](parse(input) as never);
    if (isReading) pauseFrameLoops();
    if (answer instanceof Json) return answer.text;
    return stringify(
      answer,
      ["settle", "finishCopy", "linkPlaces", "drawnElement"].includes(name) ? wellFormed : undefined,
    );
  },
});
