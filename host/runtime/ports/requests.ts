/** Answers the requests of one visit, and keeps what became of them. None is left to the browser's own network. */
import { unescape as unescapeUrl } from "node:querystring";
import type { Request, Route } from "playwright-core";
import { ORIGIN } from "./blank-page.ts";
import { fileIn, type Site, type SiteRoot, serveSite } from "./site.ts";

const MAX_LISTED = 100;
/** Without one of these, a page is broken. An API may well answer 401 or 404 by design. */
const PARTS_OF_A_PAGE = ["stylesheet", "script", "image", "font", "media"];

/** What a visit may load. */
export interface Supplies {
  /** For a page of files, by path in lower case. */
  files?: Record<string, [place: string, mime: string]>;
  /** For a page of files that is no mockup: where its scripts may fetch from. */
  root?: SiteRoot | null;
  /** For a running app. */
  site?: Site;
}

interface Failure {
  file: string;
  message: string;
  isReference?: boolean;
}

/** The part of the step `settle` that tells of requests. */
interface Outcomes {
  failures: Failure[];
  refused: string[];
  unanswered?: string[];
  leavesFor?: string;
}

export class Requests {
  /** A page of files has asked for something of its own accord. */
  hasFetched = false;
  readonly #supplies: Supplies;
  readonly #waiting = new Set<Request>();
  readonly #refused = new Set<string>();
  readonly #failed = new Set<string>();
  readonly #missing = new Set<string>();
  #leavesFor?: string;

  constructor(supplies: Supplies) {
    this.#supplies = supplies;
  }

  get areAtRest(): boolean {
    return this.#waiting.size === 0;
  }

  /** The address of the oldest request that is still open. */
  get awaited(): string | undefined {
    return this.#waiting.values().next().value?.url();
  }

  async serve(route: Route): Promise<void> {
    const request = route.request();
    const url = new URL(request.url());
    const { site } = this.#supplies;
    if (!site && request.isNavigationRequest()) {
      if (!request.frame().parentFrame()) this.#leavesFor ??= url.href.replace(ORIGIN, "");
      // With no content, a page that tries to leave stays where it is.
      return route.fulfill({ status: 204 });
    }
    // The frame's own runtime names a file in the query. Any other request is a script's.
    if (!site && url.pathname === "/__file") return void (await this.#serveFile(route, url.searchParams.get("path")));
    this.#waiting.add(request);
    try {
      await (site ? this.#serveApp(route, site) : this.#serveScript(route, url));
    } finally {
      this.#waiting.delete(request);
    }
  }

  /** Adds what only the host knows to what the page has said. */
  addTo<Settled extends Outcomes>(settled: Settled): Settled {
    const file = URL.parse(this.#supplies.site?.url ?? "")?.pathname ?? "";
    const missing = [...this.#missing].map((message) => ({ file, message, isReference: true }));
    return {
      ...settled,
      failures: [...settled.failures, ...missing.slice(0, MAX_LISTED)],
      refused: [...this.#refused, ...settled.refused].slice(0, MAX_LISTED),
      unanswered: [...this.#failed, ...[...this.#waiting].map((request) => request.url())].slice(0, MAX_LISTED),
      leavesFor: this.#leavesFor,
    };
  }

  async #serveApp(route: Route, site: Site): Promise<void> {
    const request = route.request();
    try {
      const { refused, status = 200 } = await serveSite(route, site);
      if (refused) this.#refused.add(refused);
      else if (status >= 400 && PARTS_OF_A_PAGE.includes(request.resourceType())) this.#missing.add(request.url());
      else if (status >= 500) this.#failed.add(request.url());
    } catch {
      this.#failed.add(request.url());
      await route.abort();
    }
  }

  async #serveScript(route: Route, url: URL): Promise<void> {
    const { root } = this.#supplies;
    this.hasFetched = true;
    const isServed = await this.#serveFile(route, root && url.origin === ORIGIN ? unescapeUrl(url.pathname) : null);
    if (root && !isServed) this.#refused.add(url.href.replace(ORIGIN, ""));
  }

  /** Says whether there was such a file. */
  async #serveFile(route: Route, name: string | null): Promise<boolean> {
    const { files = {}, root } = this.#supplies;
    const key = name?.toLowerCase() ?? "";
    const [known, contentType] = (Object.hasOwn(files, key) && files[key]) || [];
    const path = known ?? (root && name ? await fileIn(root, name) : undefined);
    const headers = { "access-control-allow-origin": "*" };
    const isServed =
      path !== undefined &&
      (await route.fulfill({ path, contentType, headers }).then(
        () => true,
        () => false,
      ));
    if (!isServed) await route.fulfill({ status: 404, headers });
    return isServed;
  }
}
