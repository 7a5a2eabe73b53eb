/** One visit to a page in the headless browser. */
import { setTimeout as sleep } from "node:timers/promises";
import type { CDPSession, Page } from "playwright-core";
import type { Rect } from "../../../generated/operations.ts";
import { causeOf, codedError, isCoded } from "../../errors.ts";
import type { AppVisit } from "./app-visit.ts";
import type { BlankPage, Size } from "./blank-page.ts";
import { type Overrun, overrun } from "./patience.ts";
import { Requests, type Supplies } from "./requests.ts";
import { type Step, takeStep } from "./steps.ts";

const FETCHING_MS = 2000;
const EMPTYING_MS = 3000;
const MAX_URL_SHOWN = 200;
const MAX_UNROLLED_HEIGHT = 16_000;
const PIXELS_PER_INCH = 96;
/** With less room than this, rounding may push the last line of a page to a second sheet. */
const SPARE_PAPER = 8;
/** In these steps, the script that runs is our own. */
const MEASURING_STEPS = ["measure", "patch", "matches", "unmarked"];

export interface Visit extends Supplies {
  executable: string;
  width: number;
  height: number;
  patienceMillis: number;
  waitMillis: number;
  scheme?: "light" | "dark" | null;
}

interface Shot {
  area: Rect;
  scale: number;
  asJpeg: boolean;
  withoutText: boolean;
}

export function browserFailure(error: unknown): Error {
  return isCoded(error) ? error : codedError("UNAVAILABLE", "browser-failed", causeOf(error));
}

export class Tab {
  readonly #blank: BlankPage;
  readonly #page: Page;
  readonly #session: CDPSession;
  /** Present for a real page. */
  readonly #app?: AppVisit;
  #visit?: Visit;
  #cancelled?: AbortSignal;
  #onClose?: () => void;
  /** Nothing of this visit would outlast its document: no cookie, pointer or endless loop. */
  #isReusable = true;
  #requests = new Requests({});

  constructor(blank: BlankPage, app?: AppVisit) {
    this.#app = app;
    this.#blank = blank;
    this.#page = blank.page;
    this.#session = blank.session;
  }

  get canBeReused(): boolean {
    return this.#isReusable;
  }

  async show(visit: Visit, json: string, cancelled: AbortSignal, onClose: () => void): Promise<void> {
    this.#isReusable = !this.#app;
    [this.#visit, this.#cancelled, this.#onClose] = [visit, cancelled, onClose];
    this.#requests = new Requests(visit);
    this.#blank.serve = (route) => this.#requests.serve(route);
    try {
      await this.#limited(() => this.#blank.resize(visit));
      if (visit.scheme === "dark") await this.#limited(() => this.#page.emulateMedia({ colorScheme: "dark" }));
      const app = this.#app;
      await (app ? this.#limited(() => app.prepare()) : this.run("open", json));
      if (this.#requests.hasFetched) await this.#limited(() => this.#requestsAtRest());
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** `input` and the answer are JSON. */
  async run(step: string, input: string): Promise<string> {
    if (step === "copy") return this.#copy(input);
    if (step === "settle" && this.#app) await this.#appAtRest(this.#app);
    return this.#limited(async () => {
      if (step === "go") return JSON.stringify(await this.#app?.go(JSON.parse(input)));
      if (step === "signInState") return JSON.stringify(await this.#page.context().storageState({ indexedDB: true }));
      if (step === "take") return this.#take(JSON.parse(input));
      if (step === "unroll") return this.#unroll();
      if (step === "resize") await this.#blank.resizeUnpainted(JSON.parse(input));
      // Focus rings show only once the keyboard has been used.
      if (step === "unmarked") await this.#page.keyboard.press("Shift");
      const answer = await this.#step(step, input);
      return step === "settle" ? this.#withRequests(answer) : answer;
    }, step);
  }

  screenshot(json: string): Promise<Uint8Array> {
    const { area, scale, asJpeg, withoutText }: Shot = JSON.parse(json);
    return this.#limited(async () => {
      await this.#blank.paintWhole();
      if (withoutText) await this.#step("hideText", "true");
      const { cssLayoutViewport: view } = await this.#session.send("Page.getLayoutMetrics");
      const isInView =
        area.x >= view.pageX &&
        area.y >= view.pageY &&
        area.x + area.w <= view.pageX + view.clientWidth &&
        area.y + area.h <= view.pageY + view.clientHeight;
      const resizesApp = !isInView && this.#app;
      if (resizesApp) await this.#step("ignoreResizes", "true");
      const { data } = await this.#session.send("Page.captureScreenshot", {
        ...(asJpeg ? { format: "jpeg", quality: 80 } : { format: "png", optimizeForSpeed: true }),
        clip: { x: area.x, y: area.y, width: area.w, height: area.h, scale },
        captureBeyondViewport: !isInView,
      });
      if (resizesApp) await this.#step("ignoreResizes", "false");
      if (withoutText) await this.#step("hideText", "false");
      return Buffer.from(data, "base64");
    }, "screenshot");
  }

  /** A PDF whose one sheet starts at the top of the page, and has `area` drawn on it. */
  print(json: string): Promise<Uint8Array> {
    const area: Rect = JSON.parse(json);
    this.#isReusable = false;
    return this.#limited(async () => {
      await this.#page.emulateMedia({ media: "screen" });
      const page: Size = JSON.parse(await this.#step("prepareToPrint", json));
      // On narrower paper the page would be shrunk. On shorter paper, what crosses the area's end would be moved.
      const width = Math.max(page.width, area.w);
      const height = Math.min(Math.max(page.height, area.y + area.h), area.y + area.h + this.#blank.size.height);
      const { data } = await this.#session.send("Page.printToPDF", {
        paperWidth: width / PIXELS_PER_INCH,
        paperHeight: (height + SPARE_PAPER) / PIXELS_PER_INCH,
        marginTop: 0,
        marginRight: 0,
        marginBottom: 0,
        marginLeft: 0,
        pageRanges: "1",
        printBackground: true,
        generateTaggedPDF: false,
      });
      return Buffer.from(data, "base64");
    }, "screenshot");
  }

  close(): void {
    this.#app?.close();
    this.#onClose?.();
    this.#onClose = undefined;
  }

  /** Its page with an empty document, which costs a small part of a new page. One that cannot be used again is closed. */
  async release(): Promise<BlankPage | undefined> {
    const emptied = async (): Promise<boolean> => {
      if (this.#visit?.scheme === "dark") await this.#page.emulateMedia({ colorScheme: "light" });
      await this.#blank.empty();
      return true;
    };
    const isEmpty =
      this.#isReusable &&
      (await Promise.race([emptied().catch(() => false), sleep(EMPTYING_MS, false, { ref: false })]));
    if (isEmpty) return this.#blank;
    this.#blank.close();
    return undefined;
  }

  async #appAtRest(app: AppVisit): Promise<void> {
    await this.#limited(() => app.rest(async () => JSON.parse(await this.#step("activity", "null"))));
    await this.#limited(async () => {
      await this.#step("canvasesAtRest", "null");
      const scripts: string[] = JSON.parse(await this.#step("scriptsToMap", "null"));
      if (scripts.length > 0) await this.#step("loadMaps", JSON.stringify([scripts, await app.sourceMapsOf(scripts)]));
    });
  }

  /** A page that fetches its data is given a moment for it. */
  async #requestsAtRest(): Promise<void> {
    for (const limit = Date.now() + FETCHING_MS; Date.now() < limit; await sleep(10)) {
      const wasAtRest = this.#requests.areAtRest;
      await this.#step("painted", "null");
      if (wasAtRest && this.#requests.areAtRest) return;
    }
  }

  /** A copy keeps what is drawn in either scheme and at any width. Each look is a step, with its own limit of time. */
  async #copy(request: string): Promise<string> {
    const { size } = this.#blank;
    await this.run("reveal", "null");
    await this.run("beginCopy", "null");
    await this.#limited(() => this.#page.emulateMedia({ colorScheme: "dark" }));
    await this.run("lookInDarkForCopy", "null");
    await this.#limited(() => this.#page.emulateMedia({ colorScheme: "light" }));
    for (;;) {
      const width: number | null = JSON.parse(await this.run("nextWidthForCopy", "null"));
      if (width === null) return this.run("finishCopy", request);
      await this.#limited(() => this.#blank.resize({ ...size, width }));
      await this.run("lookForCopy", "null");
    }
  }

  /** A shell is as high as the window, so a higher window shows what it scrolls. */
  async #unroll(): Promise<string> {
    const [size, hidden] = [this.#blank.size, Number(await this.#step("hiddenHeight", "null"))];
    if (hidden > 0) {
      await this.#blank.resize({ ...size, height: Math.min(size.height + hidden, MAX_UNROLLED_HEIGHT) });
      await this.#step("painted", "null");
      if (Number(await this.#step("hiddenHeight", "null")) >= hidden) await this.#blank.resize(size);
    }
    await this.#step("moveBarsToEnd", "null");
    return this.#withRequests(await this.#step("settle", "null"));
  }

  #withRequests(settled: string): string {
    return JSON.stringify((this.#app ?? this.#requests).addTo(JSON.parse(settled)));
  }

  async #step(name: string, input: string): Promise<string> {
    const expression = `atelierStep(${JSON.stringify(name)}, ${JSON.stringify(input)})`;
    const { result, exceptionDetails } = await this.#session.send("Runtime.evaluate", {
      expression,
      awaitPromise: true,
    });
    if (exceptionDetails) throw new Error(result.description);
    return result.value;
  }

  async #take(step: Step): Promise<string> {
    if (step.kind !== "waitFor") this.#isReusable = false;
    await this.#blank.paintWhole();
    await takeStep(this.#page, step, this.#visit?.waitMillis ?? 0);
    this.#app?.expectEffects();
    // A step may send a real page to another.
    await this.#step("painted", "null").catch((error) => this.#app || Promise.reject(error));
    return "null";
  }

  #tooSlow(step: string, { seconds, isRunningScript, awaited }: Overrun): Error {
    const values = { seconds: String(seconds) };
    if (MEASURING_STEPS.includes(step)) return codedError("UNAVAILABLE", "measuring-too-slow", values);
    if (isRunningScript) return codedError("UNAVAILABLE", "page-script-runs-on", values);
    const url = (this.#app ?? this.#requests).awaited?.slice(0, MAX_URL_SHOWN);
    if (url) return codedError("UNAVAILABLE", "app-too-slow", { ...values, url });
    if (step === "screenshot") return codedError("UNAVAILABLE", "drawing-too-slow", values);
    if (awaited === "load") return codedError("UNAVAILABLE", "page-waits-for-load", values);
    if (awaited === "font") return codedError("UNAVAILABLE", "page-waits-for-font", values);
    if (awaited === "image") return codedError("UNAVAILABLE", "page-waits-for-image", values);
    return codedError("UNAVAILABLE", "page-not-responding", values);
  }

  async #limited<T>(work: () => Promise<T>, step = "open"): Promise<T> {
    const stopped = Promise.withResolvers<never>();
    const stop =
      (...error: Parameters<typeof codedError>) =>
      (): void =>
        stopped.reject(codedError(...error));
    const ended = new AbortController();
    overrun(this.#session, this.#visit?.patienceMillis ?? 0, ended.signal).then(
      (found) => stopped.reject(this.#tooSlow(step, found)),
      () => {},
    );
    const cancel = stop("CANCELLED", "cancelled");
    const crash = stop("UNAVAILABLE", "browser-crashed");
    this.#cancelled?.addEventListener("abort", cancel);
    this.#page.on("crash", crash).on("close", crash);
    if (this.#cancelled?.aborted) cancel();
    try {
      return await Promise.race([stopped.promise, work()]);
    } catch (error) {
      this.#isReusable = false;
      throw browserFailure(error);
    } finally {
      ended.abort();
      this.#cancelled?.removeEventListener("abort", cancel);
      this.#page.off("crash", crash).off("close", crash);
    }
  }
}
