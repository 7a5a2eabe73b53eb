/** The core's `Browser` port: the user's own browser, headless, kept warm between calls. */
import { randomUUID } from "node:crypto";
import type { Browser } from "playwright-core";
import { codedError, toFailure } from "../../errors.ts";
import { VISIT_MARK } from "../../routes/source.ts";
import { type AppSetting, AppVisit } from "./app-visit.ts";
import { BlankPage } from "./blank-page.ts";
import { findBrowser, launchFailure } from "./browsers.ts";
import { Gateway } from "./gateway.ts";
import { type ScratchFolder, scratchFolder } from "./scratch.ts";
import { browserFailure, Tab, type Visit } from "./tab.ts";

/** Shorter than the worker's, so that the browser is closed in good order first. */
const IDLE_MS = 45_000;
const LAUNCH_MS = 30_000;
/** The browser makes a socket in its temporary folder, and does not start if that path is too long. */
const MAX_SOCKET_FOLDER = 60;
/** The browser takes only the last such list, so this one takes the place of Playwright's. */
const DISABLED_FEATURES = [
  // Parts of a window that nobody sees, each of which starts a process.
  "InitialWebUI",
  "PreloadTopChromeWebUI",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "WebUIOmniboxPopup",
  "WebUIReloadButton",
  // A tab keeps its process and its frame from one page to the next.
  "IsolateSandboxedIframes",
  "RenderDocument",
  "SpareRendererForSitePerProcess",
  // Services that would try the network.
  "AimEnabled",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PreconnectToSearch",
  "msEdgeUpdateLaunchServicesPreferredVersion",
  "msForceBrowserSignIn",
  // These would change a page's requests, or what a picture of it shows.
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "PaintHolding",
  "ThirdPartyStoragePartitioning",
];
/** The one name that the browser can look up. No page knows it. */
const GATEWAY_HOST = `${randomUUID()}.invalid`;
const FLAGS = [
  // Nothing can leave by name or by address, except through a gateway.
  `--host-resolver-rules=MAP ${GATEWAY_HOST} 127.0.0.1, MAP * ~NOTFOUND`,
  // A development server signs its own certificate. Any other host's is still checked.
  "--allow-insecure-localhost",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--disable-quic",
  "--disable-lcd-text",
  // The profile is empty and each tab has a context of its own. Without this, every page would start a new process.
  "--disable-site-isolation-trials",
  `--disable-features=${DISABLED_FEATURES.join(",")}`,
];

interface Running {
  executable: string;
  scratch: ScratchFolder;
  browser: Promise<Browser>;
  /** Loaded and empty, so that the next page does not wait for a process. At rest, one is kept. */
  spares: Promise<BlankPage | undefined>[];
}

interface OpenedPage {
  blank: BlankPage;
  app?: AppVisit;
}

const ENVIRONMENT = { ...process.env };

async function launch(executablePath: string, scratch: ScratchFolder): Promise<Browser> {
  const { chromium } = await import("playwright-core");
  // Playwright makes the profile in the temporary folder. A worker's environment is its own.
  process.env.TMPDIR = process.env.TEMP = scratch.path;
  const signals = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
  const chromiumSandbox = process.getuid?.() !== 0;
  try {
    // It is driven through a pipe, and quits when that closes, however the harness ends.
    const browser = await chromium.launch({
      executablePath,
      args: FLAGS,
      env: scratch.path.length <= MAX_SOCKET_FOLDER ? process.env : ENVIRONMENT,
      timeout: LAUNCH_MS,
      chromiumSandbox,
      ...signals,
    });
    return browser.on("disconnected", scratch.remove);
  } catch (error) {
    await scratch.remove();
    throw launchFailure(executablePath, toFailure(error).message);
  }
}

export class WarmBrowser {
  readonly #package: string;
  #running?: Running;
  #openTabs = 0;
  #idle?: NodeJS.Timeout;

  constructor(packageFolder: string) {
    this.#package = packageFolder;
  }

  async open(json: string, cancelled: AbortSignal): Promise<Tab> {
    const visit: Visit | (Visit & AppSetting) = JSON.parse(json);
    const running = await this.#start(findBrowser(visit.executable));
    clearTimeout(this.#idle);
    this.#openTabs++;
    const opening = "site" in visit ? this.#pageForApp(running, visit) : this.#pageForFiles(running);
    const { blank, app } = await opening.catch((error) => {
      this.#tabClosed(running);
      throw browserFailure(error);
    });
    const tab = new Tab(blank, app);
    await tab.show(visit, json, cancelled, () => this.#tabClosed(running, { tab, blank }));
    return tab;
  }

  async check(executable: string): Promise<void> {
    await (await launch(findBrowser(executable), scratchFolder())).close();
  }

  async close(): Promise<void> {
    const running = this.#running;
    this.#running = undefined;
    clearTimeout(this.#idle);
    await running?.browser.then((browser) => browser.close()).catch(() => {});
    // The worker may end as soon as this returns, which would cut the removal short.
    await running?.scratch.remove();
  }

  async #pageForFiles(running: Running): Promise<OpenedPage> {
    const spare = await running.spares.shift();
    return { blank: spare?.isUsable ? spare : await BlankPage.create(await running.browser, this.#package) };
  }

  async #pageForApp(running: Running, setting: AppSetting): Promise<OpenedPage> {
    const browser = await running.browser;
    const session = await browser.newBrowserCDPSession();
    const { userAgent } = await session.send("Browser.getVersion").finally(() => session.detach());
    const gateway = await Gateway.open(setting.site);
    try {
      const blank = await BlankPage.withOptions(browser, this.#package, {
        // A browser would otherwise go to this machine's own servers directly.
        proxy: { server: `http://${GATEWAY_HOST}:${gateway.port}`, bypass: "<-loopback>" },
        userAgent: `${userAgent} ${VISIT_MARK}`,
        storageState: setting.signIn ? Object.assign({ cookies: [], origins: [] }, setting.signIn) : undefined,
      });
      return { blank, app: new AppVisit(blank, gateway, setting) };
    } catch (error) {
      gateway.close();
      // Playwright's own words could quote a cookie.
      throw setting.signIn && browser.isConnected() ? codedError("INVALID_ARGUMENT", "sign-in-refused") : error;
    }
  }

  async #start(executable: string): Promise<Running> {
    const last = this.#running;
    const isAlive = await last?.browser.then((browser) => browser.isConnected()).catch(() => false);
    if (this.#running === last && (!isAlive || last?.executable !== executable)) {
      void this.close();
      const scratch = scratchFolder();
      this.#running = { executable, scratch, browser: launch(executable, scratch), spares: [] };
    }
    return this.#running ?? this.#start(executable);
  }

  #tabClosed(running: Running, used?: { tab: Tab; blank: BlankPage }): void {
    const next = async (): Promise<BlankPage> =>
      (await used?.tab.release()) ?? BlankPage.create(await running.browser, this.#package);
    this.#openTabs--;
    // While other pages are open, more are likely to follow.
    const isWanted = running.spares.length === 0 || (this.#openTabs > 0 && used?.tab.canBeReused);
    if (isWanted) running.spares.push(next().catch(() => undefined));
    else used?.blank.close();
    if (this.#openTabs > 0) return;
    for (const spare of running.spares.splice(1)) void spare.then((unused) => unused?.close());
    this.#idle = setTimeout(() => void this.close(), IDLE_MS);
  }
}
