/** A real window, in which a person signs in to their app. It has the real network, since a sign-in may be elsewhere. */
import { mkdir, rename, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import type { Browser } from "playwright-core";
import { codedError, toFailure } from "../../errors.ts";
import { findBrowser } from "./browsers.ts";
import { hasHost, type Site } from "./site.ts";

const MAX_CAUSE = 200;

interface SignInWindow {
  executable: string;
  site: Site;
  file: string;
}

async function launch(executablePath: string): Promise<Browser> {
  const { chromium } = await import("playwright-core");
  return chromium
    .launch({
      executablePath,
      headless: false,
      args: ["--allow-insecure-localhost"],
      chromiumSandbox: process.getuid?.() !== 0,
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    })
    .catch((error) => {
      const [cause = ""] = toFailure(error).message.slice(0, MAX_CAUSE).split("\n");
      throw codedError("UNAVAILABLE", "sign-in-no-window", { cause });
    });
}

/** What other sites have stored, such as the service that signed the user in, is left out. */
async function stateOnClosing(browser: Browser, site: Site): Promise<object> {
  const context = await browser.newContext({ viewport: null });
  const page = await context.newPage();
  const closed = page.waitForEvent("close", { timeout: 0 }).catch(() => {});
  await page.goto(site.url, { waitUntil: "commit", timeout: 0 }).catch(() => {
    if (!page.isClosed()) throw codedError("UNAVAILABLE", "sign-in-unreachable", { url: site.url });
  });
  await closed;
  const state = await context.storageState({ indexedDB: true }).catch(() => {
    throw codedError("UNAVAILABLE", "sign-in-browser-quit");
  });
  const isOwn = (domain: string): boolean =>
    hasHost(site, domain.replace(/^\./, "")) || site.hosts.some((host) => domain[0] === "." && host.endsWith(domain));
  const cookies = state.cookies.filter(({ domain }) => isOwn(domain));
  const origins = state.origins.filter(({ origin }) => origin === new URL(site.url).origin);
  if (cookies.length + origins.length === 0) throw codedError("NOT_FOUND", "sign-in-nothing-kept");
  return { cookies, origins };
}

export async function openSignInWindow(json: string, cancelled: AbortSignal): Promise<void> {
  const { executable, site, file }: SignInWindow = JSON.parse(json);
  const browser = await launch(findBrowser(executable));
  const close = (): Promise<void> => browser.close().catch(() => {});
  cancelled.addEventListener("abort", close);
  try {
    cancelled.throwIfAborted();
    const state = await stateOnClosing(browser, site);
    cancelled.throwIfAborted();
    await mkdir(dirname(file), { recursive: true, mode: 0o700 });
    await writeFile(`${file}.new`, JSON.stringify(state), { mode: 0o600 });
    await rename(`${file}.new`, file);
  } catch (error) {
    throw cancelled.aborted ? codedError("CANCELLED", "cancelled") : error;
  } finally {
    await close();
  }
}
