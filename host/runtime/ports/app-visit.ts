/** A visit to a real page. The browser makes its own requests, through the gateway. */
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import type { BrowserContextOptions } from "playwright-core";
import { toFailure } from "../../errors.ts";
import { AppRequests } from "./app-requests.ts";
import type { BlankPage } from "./blank-page.ts";
import type { Gateway } from "./gateway.ts";
import type { Outcomes } from "./requests.ts";
import { fileIn, mayReach, type Site } from "./site.ts";

/** A page has settled once its requests and its elements have been quiet for this long. */
const QUIET_MS = 200;
/** After its last request, a page that keeps changing, or that shows a small spinner, is waited for this long. */
const RESTLESS_MS = 3000;
/** A page that is wanted as it loads is waited for this long. */
const LOADING_MS = 2000;
const POLL_MS = 30;

export interface AppSetting {
  site: Site;
  folder: string;
  waitMillis: number;
  expectsLoading: boolean;
  signIn?: Exclude<BrowserContextOptions["storageState"], string> | null;
  scheme?: "light" | "dark" | null;
  state?: unknown;
}

/** The answer of the step `activity`. */
export interface Activity {
  /** Since its elements last changed. It is 0 while a short timer runs. */
  quietMillis: number;
  shows: "page" | "nothing" | "loading" | "signIn";
  /** A small spinner, which may be part of what the page shows. */
  hasSpinner: boolean;
  awaitsHydration: boolean;
  hasFailed: boolean;
}

export class AppVisit {
  readonly #blank: BlankPage;
  readonly #gateway: Gateway;
  readonly #setting: AppSetting;
  readonly #requests: AppRequests;
  #leavesFor?: string;
  /** It has been waited for in vain, and is given less time from now on. */
  #isRestless = false;

  constructor(blank: BlankPage, gateway: Gateway, setting: AppSetting) {
    [this.#blank, this.#gateway, this.#setting] = [blank, gateway, setting];
    this.#requests = new AppRequests(blank.page, setting.site);
  }

  get awaited(): string | undefined {
    return this.#requests.awaited;
  }

  async prepare(): Promise<void> {
    const { session, page } = this.#blank;
    const { site, scheme, state, folder } = this.#setting;
    const entering = JSON.stringify({ scheme, state, folder, libraries: Object.keys(site.libraries) });
    await session.send("Page.setBypassCSP", { enabled: true });
    await this.#blank.runInEachDocument(`atelierStep("enter", ${JSON.stringify(entering)})`);
    const { frameTree } = await session.send("Page.getFrameTree");
    session.on("Fetch.requestPaused", ({ requestId, request, frameId }) => {
      this.#decide(requestId, request.url, frameId === frameTree.frame.id).catch(() => {});
    });
    const libraries = Object.keys(site.libraries).map((url) => ({ urlPattern: url.replace(/[?*\\]/g, "\\$&") }));
    await session.send("Fetch.enable", { patterns: [{ resourceType: "Document" }, ...libraries] });
    if (site.roots.length === 0) return;
    await page.context().route(`${new URL(site.url).origin}/**`, async (route) => {
      const name = decodeURIComponent(new URL(route.request().url()).pathname);
      const path = (await Promise.all(site.roots.map((root) => fileIn(root, name)))).find(Boolean);
      await route.fulfill(path ? { path } : { status: 404 }).catch(() => {});
    });
  }

  /** Gives what the core calls `Answered`. */
  async go(url: string): Promise<object> {
    this.#requests.forget();
    [this.#requests.document, this.#leavesFor] = [undefined, undefined];
    // The step has its own limit, which says what it waited for. What the page then loads is left to `rest`.
    const failure = await this.#blank.page.goto(url, { timeout: 0, waitUntil: "commit" }).then(
      () => undefined,
      (error) => /net::\w+|Download is starting/.exec(toFailure(error).message)?.[0] ?? Promise.reject(error),
    );
    // A navigation can fail before its answer is told.
    if (failure) await sleep(POLL_MS);
    const answer = this.#requests.document as AppRequests["document"];
    return {
      status: failure?.includes("INVALID_AUTH") ? 401 : (answer?.status() ?? 0),
      contentType: answer?.headers()["content-type"] ?? "",
      failure: failure && ([...this.#gateway.failures.values()].at(-1) ?? failure),
      redirectsWithoutEnd: failure?.includes("TOO_MANY_REDIRECTS") ?? false,
      leavesFor: failure && this.#leavesFor,
    };
  }

  /** What a step sets off may start a moment after it, so the quiet before the step does not count. */
  expectEffects(): void {
    this.#requests.restartIdleTime();
  }

  /** Waits until the page has settled, or has had its time. `ask` fails while the page goes to another. */
  async rest(ask: () => Promise<Activity>): Promise<void> {
    const { waitMillis, expectsLoading } = this.#setting;
    const start = Date.now();
    const end = start + (expectsLoading ? Math.min(LOADING_MS, waitMillis) : waitMillis);
    for (; Date.now() < end && this.#blank.isUsable; await sleep(POLL_MS)) {
      const activity = await ask().catch(() => undefined);
      const idleMillis = this.#requests.idleMillis;
      if (!activity || idleMillis < QUIET_MS) continue;
      const { quietMillis, shows, hasSpinner, awaitsHydration, hasFailed } = activity;
      const isWithheld = shows === "nothing" || shows === "loading" || (awaitsHydration && !this.#isRestless);
      if (!isWithheld && quietMillis >= QUIET_MS && !hasSpinner) return;
      const hasWaited = Math.min(idleMillis, Date.now() - start) >= (this.#isRestless ? QUIET_MS : RESTLESS_MS);
      if (hasWaited && (!isWithheld || hasFailed || this.#leavesFor || this.#requests.hasRefused)) break;
    }
    this.#isRestless = true;
    this.#requests.stopWaiting();
  }

  addTo<Settled extends Outcomes>(settled: Settled): Settled {
    return { ...this.#requests.addTo(settled), leavesFor: this.#leavesFor };
  }

  /** For each of these scripts, the address of its source map, which may be relative to it. */
  async sourceMapsOf(scripts: string[]): Promise<Record<string, string>> {
    const { session } = this.#blank;
    const maps: Record<string, string> = {};
    const note = ({ url, sourceMapURL }: { url: string; sourceMapURL?: string }): void => {
      if (sourceMapURL && scripts.includes(url)) maps[url] = sourceMapURL;
    };
    // The debugger tells of every script that it finds, also of one that was evaluated from a string.
    session.on("Debugger.scriptParsed", note);
    await Promise.all([session.send("Debugger.enable"), session.send("Debugger.disable")]);
    session.off("Debugger.scriptParsed", note);
    return maps;
  }

  close(): void {
    this.#gateway.close();
  }

  async #decide(requestId: string, url: string, isMainFrame: boolean): Promise<void> {
    const { site } = this.#setting;
    const { session } = this.#blank;
    const copies = Object.hasOwn(site.libraries, url) ? site.libraries[url] : undefined;
    if (copies) {
      const body = Buffer.concat(await Promise.all(copies.map((file) => readFile(file)))).toString("base64");
      const type = `text/${copies.some((file) => file.endsWith("js")) ? "javascript" : "css"}; charset=utf-8`;
      const responseHeaders = [
        { name: "content-type", value: type },
        { name: "access-control-allow-origin", value: "*" },
      ];
      return void (await session.send("Fetch.fulfillRequest", { requestId, responseCode: 200, responseHeaders, body }));
    }
    const target = new URL(url);
    if (mayReach(site, target) || (site.roots.length > 0 && target.origin === new URL(site.url).origin))
      return void (await session.send("Fetch.continueRequest", { requestId }));
    if (isMainFrame) this.#leavesFor ??= url;
    // With no content, a page that tries to leave stays where it is. The gateway would give it an error page.
    await session.send("Fetch.fulfillRequest", { requestId, responseCode: 204 });
  }
}
