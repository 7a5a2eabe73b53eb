/** Watches the requests that a real page makes, and keeps what became of them. */
import type { Page, Request, Response } from "playwright-core";
import { MAX_LISTED, type Outcomes } from "./requests.ts";
import { mayReach, type Site } from "./site.ts";

/** Without one of these, a page is broken. An API may well answer 401 or 404 by design. */
const PARTS_OF_A_PAGE = ["stylesheet", "script", "image", "font", "media"];
const REQUESTS_FOR_DATA = ["fetch", "xhr"];
/** These stay open for as long as the page does, or do not change it. */
const UNAWAITED_TYPES = ["eventsource", "media", "ping", "manifest"];
const LONG_POLL = /[?&]transport=polling|\/sockjs|\/Listen\/channel|__webpack_hmr/;
/** A request that has been made this often is a poll, and the page has its answer already. */
const REPEATS_OF_A_POLL = 3;

export const withoutQuery = (url: string): string => url.split(/[?#]/)[0] ?? url;

export class AppRequests {
  /** The last answer for the page's own document. */
  document?: Response;
  readonly #site: Site;
  readonly #page: Page;
  readonly #waiting = new Set<Request>();
  /** They have been waited for in vain. */
  readonly #overdue = new Set<Request>();
  readonly #repeats = new Map<string, number>();
  readonly #refused = new Set<string>();
  readonly #failed = new Set<string>();
  readonly #missing = new Set<string>();
  readonly #declined = new Set<string>();
  #lastEnd = Date.now();

  constructor(page: Page, site: Site) {
    [this.#page, this.#site] = [page, site];
    const context = page.context();
    context.on("request", (request) => this.#started(request));
    context.on("response", (response) => this.#answered(response));
    context.on("requestfinished", (request) => this.#ended(request));
    context.on("requestfailed", (request) => this.#broke(request));
    page.on("websocket", (socket) => this.#isBlocked(socket.url()) && this.#refused.add(socket.url()));
  }

  /** For how long no request has been open. */
  get idleMillis(): number {
    return this.#waiting.size > 0 ? 0 : Date.now() - this.#lastEnd;
  }

  get hasRefused(): boolean {
    return this.#refused.size > 0;
  }

  /** The address of the oldest request that is still open. */
  get awaited(): string | undefined {
    const [oldest] = this.#waiting;
    return oldest && withoutQuery(oldest.url());
  }

  restartIdleTime(): void {
    this.#lastEnd = Date.now();
  }

  /** What is open now is still listed as unanswered. */
  stopWaiting(): void {
    for (const request of this.#waiting) this.#overdue.add(request);
    this.#waiting.clear();
  }

  /** What the page before this one lacked, such as a sign-in page, does not count. */
  forget(): void {
    for (const known of [this.#waiting, this.#overdue, this.#refused, this.#failed, this.#missing]) known.clear();
    this.#declined.clear();
    this.#repeats.clear();
  }

  addTo<Settled extends Outcomes>(settled: Settled): Settled {
    const file = new URL(this.#site.url).pathname;
    const missing = [...this.#missing].map((message) => ({ file, message, isReference: true }));
    const open = [...this.#overdue, ...this.#waiting].map((request) => request.url());
    return {
      ...settled,
      failures: [...settled.failures, ...missing.slice(0, MAX_LISTED)],
      refused: [...this.#refused].slice(0, MAX_LISTED),
      unanswered: [...this.#failed, ...open].slice(0, MAX_LISTED),
      declined: [...this.#declined].slice(0, MAX_LISTED),
    };
  }

  #isBlocked(address: string): boolean {
    const url = new URL(address.replace(/^ws/, "http"));
    const isOwnFile = this.#site.roots.length > 0 && url.origin === new URL(this.#site.url).origin;
    const isSupplied = isOwnFile || Object.hasOwn(this.#site.libraries, address);
    return url.protocol.startsWith("http") && !isSupplied && !mayReach(this.#site, url);
  }

  #isOwnDocument(request: Request): boolean {
    return request.isNavigationRequest() && !request.serviceWorker() && request.frame() === this.#page.mainFrame();
  }

  #started(request: Request): void {
    const url = request.url();
    if (this.#isBlocked(url)) return void this.#refused.add(url);
    if (!url.startsWith("http") || UNAWAITED_TYPES.includes(request.resourceType()) || LONG_POLL.test(url)) return;
    const key = `${url} ${request.postData()}`;
    const repeats = this.#repeats.get(key) ?? 0;
    this.#repeats.set(key, repeats + 1);
    if (this.#site.unawaited.includes(withoutQuery(url)) && !request.isNavigationRequest()) this.#overdue.add(request);
    else if (repeats < REPEATS_OF_A_POLL) this.#waiting.add(request);
  }

  #answered(response: Response): void {
    const [request, status] = [response.request(), response.status()];
    if (this.#isOwnDocument(request)) {
      this.document = response;
      // The browser does not always tell of the requests that it drops when it leaves a page.
      if (status !== 204) for (const earlier of this.#waiting) if (earlier !== request) this.#ended(earlier);
    }
    if (status >= 400 && PARTS_OF_A_PAGE.includes(request.resourceType())) this.#missing.add(request.url());
    else if (status >= 500) this.#failed.add(request.url());
    else this.#failed.delete(request.url());
    // An app may renew its token, and ask again.
    if (status < 400) this.#declined.delete(request.url());
    else if (status < 500 && REQUESTS_FOR_DATA.includes(request.resourceType())) this.#declined.add(request.url());
    // A page need not read the body of an answer, and the browser then never calls it finished.
    const isStream = response.headers()["content-type"]?.includes("event-stream");
    if (isStream || status >= 400 || status === 204) this.#ended(request);
  }

  #broke(request: Request): void {
    const isCancelled = request.failure()?.errorText.includes("ERR_ABORTED");
    if (!isCancelled && request.url().startsWith("http") && !this.#isBlocked(request.url()))
      if (!this.#missing.has(request.url())) this.#failed.add(request.url());
    this.#ended(request);
  }

  #ended(request: Request): void {
    this.#overdue.delete(request);
    if (this.#waiting.delete(request)) this.#lastEnd = Date.now();
  }
}
