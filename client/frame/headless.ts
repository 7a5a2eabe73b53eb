/** Stands in for the shell in the headless browser, where the page is the whole window. */
import type { Rect, RuleQuery, Stress, Trial } from "../../generated/operations.ts";
import { applyStress, changedSelectors, drawnElement, drawnMarkup, surveyLooks } from "../../generated/probe.js";
import { unmarkedByScripts } from "./app/focus.ts";
import { loadMaps } from "./app/source-maps.ts";
import { scriptsToMap, sheets } from "./app/sources.ts";
import { revealByScrolling } from "./copy/revealing.ts";
import { asDataUrl, type CopyRequest, PageCopy } from "./copy-page.ts";
import { applicable, matchedAround, select, tryEdit } from "./editing.ts";
import { fontFaces } from "./font-faces.ts";
import { pauseFrameLoops, resumeFrameLoops } from "./frame-loops.ts";
import {
  hideText,
  Json,
  measure,
  measureElements,
  measurer,
  patch,
  restyling,
  watchRestyling,
} from "./headless/measuring.ts";
import { open, shown, sizeReadings } from "./headless/opening.ts";
import { activity, enter, ignoreResizes } from "./headless/running-app.ts";
import { appHasAnswered, canvasesAtRest, settle, watchTimersAndScrolling } from "./headless/settling.ts";
import { force, forcedSelector, type Interaction } from "./interactions.ts";
import { bringIntoSight } from "./into-sight.ts";
import { prepareToPrint } from "./print/layout.ts";
import { linkPlaces } from "./print/link-places.ts";
import { containerWidths, queries } from "./queries.ts";
import { nextPaint } from "./show.ts";
import { openerOf } from "./states.ts";
import { type DomEdit, substituteData } from "./substitute-data.ts";
import { hiddenHeight, moveBarsToEnd } from "./unrolling.ts";
import { windowWidth } from "./window-box.ts";

watchTimersAndScrolling();

let inspected: Element | undefined;
let pageCopy: PageCopy | undefined;

const wordsOf = (control: Element): string =>
  (control.textContent.trim() || control.getAttribute("aria-label") || "").replace(/\s+/g, " ");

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
  hideText,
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
