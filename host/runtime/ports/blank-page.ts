/** A page of the headless browser that holds only our script. One page serves many visits, one after another. */
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Browser, BrowserContextOptions, CDPSession, Page, Route } from "playwright-core";
import { framePolicy } from "../../routes/policy.ts";

export const ORIGIN = "https://mockup.invalid";

const EMPTY_DOCUMENT = {
  headers: { "content-type": "text/html", "content-security-policy": framePolicy("", ORIGIN, ORIGIN) },
  body: '<!doctype html><meta charset="utf-8">',
};

export interface Size {
  width: number;
  height: number;
}

const FIRST_SIZE: Size = { width: 1440, height: 900 };
/** All that is painted of a page while it is only measured. */
const PEEPHOLE: Size = { width: 16, height: 16 };

export class BlankPage {
  readonly page: Page;
  readonly session: CDPSession;
  /** Answers every request of the visit that is going on. None reaches a network. */
  serve?: (route: Route) => Promise<void>;
  #hasCrashed = false;
  #size = FIRST_SIZE;
  #isPaintedWhole = false;

  private constructor(page: Page, session: CDPSession) {
    this.page = page;
    this.session = session;
    page.once("crash", () => {
      this.#hasCrashed = true;
    });
  }

  static async create(browser: Browser, packageFolder: string): Promise<BlankPage> {
    const blank = await BlankPage.withOptions(browser, packageFolder, { offline: true });
    await blank.page.route("**", (route) => (blank.serve?.(route) ?? route.fulfill(EMPTY_DOCUMENT)).catch(() => {}));
    await blank.empty();
    return blank;
  }

  /** It has no document yet, and nothing answers its requests but what `options` name. */
  static async withOptions(
    browser: Browser,
    packageFolder: string,
    options: BrowserContextOptions,
  ): Promise<BlankPage> {
    // With a viewport, Playwright would resize the whole window, which takes longer than measuring a page.
    const page = await browser.newPage({ ...options, reducedMotion: "reduce", acceptDownloads: false, viewport: null });
    const blank = new BlankPage(page, await page.context().newCDPSession(page));
    await Promise.all([
      blank.session.send("Page.enable"),
      blank.session.send("Performance.enable"),
      blank.paintWhole(),
    ]);
    // Sent once, it stays in the page's process, which also keeps it compiled.
    await blank.runInEachDocument(await readFile(join(packageFolder, "headless.js"), "utf8"));
    return blank;
  }

  get isUsable(): boolean {
    return !this.#hasCrashed && !this.page.isClosed();
  }

  get size(): Size {
    return this.#size;
  }

  async resize({ width, height }: Size): Promise<void> {
    if (this.#isPaintedWhole && width === this.#size.width && height === this.#size.height) return;
    this.#size = { width, height };
    this.#isPaintedWhole = true;
    await this.#emulate();
  }

  /** Quicker than `resize`. A picture or a click needs `paintWhole` after it. */
  async resizeUnpainted({ width, height }: Size): Promise<void> {
    if (width === this.#size.width && height === this.#size.height) return;
    // This only saves time, so a browser may lack it.
    if (this.#isPaintedWhole) await this.session.send("Emulation.setVisibleSize", PEEPHOLE).catch(() => {});
    this.#size = { width, height };
    this.#isPaintedWhole = false;
    await this.#emulate();
  }

  paintWhole(): Promise<void> {
    return this.resize(this.#size);
  }

  async #emulate(): Promise<void> {
    const { width, height } = this.#size;
    await this.session.send("Emulation.setDeviceMetricsOverride", {
      width,
      height,
      screenWidth: width,
      screenHeight: height,
      screenOrientation: { angle: 0, type: "landscapePrimary" },
      deviceScaleFactor: 1,
      mobile: false,
      dontSetVisibleSize: !this.#isPaintedWhole,
    });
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
