/** A page of the headless browser that holds only our script. One page serves many visits, one after another. */
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Browser, CDPSession, Page, Route } from "playwright-core";
import { framePolicy } from "../../routes/policy.ts";

export const ORIGIN = "https://mockup.invalid";

const EMPTY_DOCUMENT = {
  headers: { "content-type": "text/html", "content-security-policy": framePolicy("", ORIGIN, ORIGIN) },
  body: '<!doctype html><meta charset="utf-8">',
};

export class BlankPage {
  readonly page: Page;
  readonly session: CDPSession;
  /** Answers every request of the visit that is going on. None reaches a network. */
  serve?: (route: Route) => Promise<void>;
  #hasCrashed = false;

  private constructor(page: Page, session: CDPSession) {
    this.page = page;
    this.session = session;
    page.once("crash", () => {
      this.#hasCrashed = true;
    });
  }

  static async create(browser: Browser, packageFolder: string): Promise<BlankPage> {
    const page = await browser.newPage({
      offline: true,
      reducedMotion: "reduce",
      acceptDownloads: false,
      viewport: { width: 1440, height: 900 },
    });
    const blank = new BlankPage(page, await page.context().newCDPSession(page));
    await Promise.all([blank.session.send("Page.enable"), blank.session.send("Performance.enable")]);
    // Sent once, it stays in the page's process, which also keeps it compiled.
    await blank.runInEachDocument(await readFile(join(packageFolder, "headless.js"), "utf8"));
    await page.route("**", (route) => (blank.serve?.(route) ?? route.fulfill(EMPTY_DOCUMENT)).catch(() => {}));
    await blank.empty();
    return blank;
  }

  get isUsable(): boolean {
    return !this.#hasCrashed && !this.page.isClosed();
  }

  /** Before the document's own scripts, and not in its frames. */
  async runInEachDocument(script: string): Promise<void> {
    await this.session.send("Page.addScriptToEvaluateOnNewDocument", { source: `if (window === top) {${script}\n}` });
  }

  async empty(): Promise<void> {
    this.serve = undefined;
    await this.page.goto(ORIGIN);
  }

  close(): void {
    void this.page
      .context()
      .close()
      .catch(() => {});
  }
}
