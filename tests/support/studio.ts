import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

export { png } from "../../scripts/lib/png.ts";
export { FULL_BROWSER, LIGHT_BROWSER, useFreshHarness, useHarness, useRig } from "./rigs.ts";

export const studioCall = (action, input = {}) => ({ tool: "design_studio", input: { action, ...input } });

/** Retries a check until it passes. A frame may be replaced at any moment, so its errors are retried too. */
export async function eventually(check, patienceMs = 15_000) {
  for (const deadline = Date.now() + patienceMs; ; await sleep(40)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export const becomes = (read, expected) => eventually(async () => assert.deepEqual(await read(), expected));

const MARKER = "/design-studio/__marker";

/** Resolves once every request that the page has made so far has been seen to start. */
export async function sendMarker(page) {
  await Promise.all([
    page.waitForRequest((request) => request.url().endsWith(MARKER)),
    page.evaluate((path) => fetch(path).then(() => {}), MARKER),
  ]);
}

/** The addresses, from now on, of the page's requests that match. Markers are left out. */
export function noteRequests(page, pattern) {
  const urls = [];
  page.on("request", (request) => {
    if (pattern.test(request.url()) && !request.url().endsWith(MARKER)) urls.push(request.url());
  });
  return urls;
}

const IDLE_STEP_MS = 500;
const IDLE_STEPS = 14;

/**
 * Waits for seven seconds on the page's clock in which no request matches, which a page that polls never has.
 * Call `page.clock.install()` before the page loads. Returns the list that later requests go into.
 */
export async function assertFallsIdle(page, pattern) {
  const requests = noteRequests(page, pattern);
  await eventually(async () => {
    requests.length = 0;
    for (let step = 0; step < IDLE_STEPS; step++) {
      await page.clock.runFor(IDLE_STEP_MS);
      await sendMarker(page);
    }
    assert.deepEqual(requests, []);
  });
  return requests;
}

/** The mockup on show in a shell: the preview's main one, another by selector, or with `null`, the page itself. */
export function mockup(page, shell = '[data-slot-name="main"] iframe') {
  const inner = (shell ? page.frameLocator(shell) : page).frameLocator("iframe.current");
  const run = (script, argument?) => inner.locator("html").evaluate(script, argument, { timeout: 2000 });
  const box = async (selector) => {
    const rect = await eventually(() =>
      inner.locator(selector).evaluate((element) => ({ ...element.getBoundingClientRect().toJSON(), innerWidth })),
    );
    const frame = shell ? await page.locator(shell).boundingBox() : { x: 0, y: 0, width: rect.innerWidth };
    const scale = frame.width / rect.innerWidth;
    return {
      x: frame.x + rect.x * scale,
      y: frame.y + rect.y * scale,
      width: rect.width * scale,
      height: rect.height * scale,
    };
  };
  return {
    locator: (selector) => inner.locator(selector),
    run,
    box,
    text: (selector) => inner.locator(selector).textContent({ timeout: 2000 }),
    style: (selector, name) =>
      inner.locator(selector).evaluate((element, name) => getComputedStyle(element)[name], name, { timeout: 2000 }),
    /** Playwright's own click does not allow for a scaled frame. */
    async click(selector, clickCount = 1) {
      const { x, y, width, height } = await box(selector);
      await page.mouse.move(x + width / 2 - 1, y + height / 2, { steps: 2 });
      await page.mouse.click(x + width / 2, y + height / 2, { clickCount });
    },
    /** The class and label of each mark that the probe has drawn. */
    marks: () =>
      run(() =>
        [...(document.querySelector("atelier-overlay")?.shadowRoot.querySelectorAll(".layer > div") ?? [])].map(
          (mark) => `${mark.classList[0]} ${mark.dataset.label}`.trim(),
        ),
      ),
  };
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const openTab = (page, name) => page.locator(".at-root").getByRole("tab", { name, exact: true }).click();

export async function chooseFromMenu(scope, menu, item) {
  await button(scope, menu).click();
  await button(scope.locator(".at-popover:popover-open"), item).click();
}

export async function openSettings(page, section) {
  const opener = page.locator('[data-slot="sidebar.settings"] button[aria-haspopup]').first();
  await opener.click();
  if ((await opener.getAttribute("aria-haspopup")) === "menu") await page.getByRole("menuitem").first().click();
  await button(page.getByRole("dialog").locator("nav"), section).click();
}

export async function pickFiles(page, control, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), control.click()]);
  await chooser.setFiles(files);
}

/** Dispatches a drop or a paste of one file, as the browser would. Says whether the page took it. */
export function handFile(target, type, name, bytes, text = "") {
  return target.evaluate(
    (element, [type, name, bytes, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      if (text) transfer.setData("text/plain", text);
      const init = { bubbles: true, cancelable: true, dataTransfer: transfer, clipboardData: transfer };
      return !element.dispatchEvent(type === "paste" ? new ClipboardEvent(type, init) : new DragEvent(type, init));
    },
    [type, name, [...bytes], text],
  );
}

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

export async function runAxe(page, context, options) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  return page.evaluate(([context, options]) => axe.run(context, options), [context, options]);
}

export async function assertAccessible(page) {
  const { violations, passes } = await runAxe(page, ".at-root", { iframes: false, resultTypes: ["violations"] });
  assert.ok(passes.length > 5, "axe looked at our UI");
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes.map((node) => `${node.target} ${node.failureSummary}`)}`),
    [],
  );
}

/** Any real font will do, and this package is installed anyway. */
export const FONT = readFileSync(new URL("../../node_modules/lucide-static/font/lucide.woff2", import.meta.url));
