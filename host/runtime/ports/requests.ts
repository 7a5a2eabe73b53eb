/** Answers the requests of a page of files, and keeps what became of them. None is left to the browser's own network. */
import { unescape as unescapeUrl } from "node:querystring";
import type { Request, Route } from "playwright-core";
import { ORIGIN } from "./blank-page.ts";
import { fileIn, type SiteRoot } from "./site.ts";

export const MAX_LISTED = 100;

/** What a visit may load. */
export interface Supplies {
  /** By path in lower case. */
  files?: Record<string, [place: string, mime: string]>;
  /** For a page that is no mockup: where its scripts may fetch from. */
  root?: SiteRoot | null;
}

interface Failure {
  file: string;
  message: string;
  isReference?: boolean;
}

/** The part of the step `settle` that tells of requests. */
export interface Outcomes {
  failures: Failure[];
  refused: string[];
  unanswered?: string[];
  declined?: string[];
  leavesFor?: string;
}

export class Requests {
  /** The page has asked for something of its own accord. */
  hasFetched = false;
  readonly #supplies: Supplies;
  readonly #waiting = new Set<Request>();
  readonly #refused = new Set<string>();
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
    if (request.isNavigationRequest()) {
      if (!request.frame().parentFrame()) this.#leavesFor ??= url.href.replace(ORIGIN, "");
      // With no content, a page that tries to leave stays where it is.
      return route.fulfill({ status: 204 });
    }
    // The frame's own runtime names a file in the query. Any other request is a script's.
    if (url.pathname === "/__file") return void (await this.#serveFile(route, url.searchParams.get("path")));
    this.#waiting.add(request);
    try {
      await this.#serveScript(route, url);
    } finally {
      this.#waiting.delete(request);
    }
  }

  /** Adds what only the host knows to what the page has said. */
  addTo<Settled extends Outcomes>(settled: Settled): Settled {
    return {
      ...settled,
      refused: [...this.#refused, ...settled.refused].slice(0, MAX_LISTED),
      unanswered: [...this.#waiting].map((request) => request.url()).slice(0, MAX_LISTED),
      leavesFor: this.#leavesFor,
    };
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
