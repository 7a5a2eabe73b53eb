/** Changing an element by hand, and putting variants on screen, in the harness's own page. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { type Bench, DASHBOARD_CSS, dashboard, median, percentile, repeat, reportRatio } from "./bench.ts";

const STYLES = ["brutalism", "neumorphism", "glassmorphism", "claymorphism"];

/** Runs in every frame. It logs the times of the pointer's events, of frames drawn after a dragged value, and of saves. */
function noteTimes(): void {
  const log = (what: string, at = performance.now()): void => console.debug(`${what} ${performance.timeOrigin + at}`);
  for (const type of ["pointermove", "pointerup"]) addEventListener(type, () => log(type), true);
  const { replaceSync } = CSSStyleSheet.prototype;
  CSSStyleSheet.prototype.replaceSync = function (css) {
    replaceSync.call(this, css);
    // A task that is queued in an animation frame runs once that frame has been painted.
    if (css.includes("tried")) requestAnimationFrame(() => setTimeout(log, 0, "drawn"));
  };
  new PerformanceObserver((list) => {
    for (const { name, startTime, duration } of list.getEntries())
      if (name.includes("element_commit")) log("saved", startTime + duration);
  }).observe({ type: "resource" });
}

async function between(page: Page, [from, to]: [string, string], act: () => Promise<unknown>): Promise<number> {
  const timeOf = async (what: string): Promise<number> =>
    Number((await page.waitForEvent("console", (line) => line.text().startsWith(`${what} `))).text().split(" ")[1]);
  const [start, end] = await Promise.all([timeOf(from), timeOf(to), act()]);
  return end - start;
}

async function dragging(bench: Bench, page: Page): Promise<void> {
  bench.write("page", { "html/index.html": dashboard(500), "css/style.css": DASHBOARD_CSS });
  await bench.enterStudio(page);
  await page.getByRole("button", { name: "Select", exact: true }).click();
  await sleep(1500);
  const cell = page.frameLocator(".at-board iframe").frameLocator("iframe.current").locator("td").first();
  await cell.dispatchEvent("pointerup", { button: 0, bubbles: true });
  const label = await page.locator('[data-property="padding-top"] label').boundingBox();
  if (!label) throw new Error("The panel did not open.");
  const moves: number[] = [];
  for (let drag = 0; drag < 20; drag++) {
    await page.mouse.move(label.x + 20, label.y + 10);
    await page.mouse.down();
    await sleep(100);
    for (let step = 1; step <= 5; step++) {
      const x = label.x + 20 + (drag % 2 === 0 ? 1 : -1) * (2 + 2 * step);
      moves.push(await between(page, ["pointermove", "drawn"], () => page.mouse.move(x, label.y + 10)));
      await sleep(40);
    }
    await between(page, ["pointerup", "saved"], () => page.mouse.up());
    await sleep(1200);
  }
  const bare = await draggingInBarePage(bench);
  reportRatio("A drag to paint against a bare page, median of 100", median(moves), median(bare), 1.5);
  reportRatio("The same at the 95th percentile", percentile(moves, 0.95), percentile(bare, 0.95), 1.5);
}

/** The same page with no studio around it. A script gives its cells the padding. */
async function draggingInBarePage(bench: Bench): Promise<number[]> {
  const page = await bench.newPage();
  await page.setContent(`${dashboard(500)}<style>${DASHBOARD_CSS}</style>`);
  await page.evaluate(noteTimes);
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    document.adoptedStyleSheets = [sheet];
    addEventListener("pointermove", ({ clientX }) =>
      sheet.replaceSync(`/* tried */ td { padding-top: ${clientX % 20}px }`),
    );
  });
  const times = await repeat(100, (step) =>
    between(page, ["pointermove", "drawn"], () => page.mouse.move(100 + 2 * step, 10)).finally(() => sleep(40)),
  );
  await page.close();
  return times;
}

/** From a click on a tab until the list of versions is drawn, which needs an answer from the host. */
async function clickTime(page: Page): Promise<number> {
  const time = await page.getByRole("tab", { name: "History", exact: true }).evaluate(async (tab: HTMLElement) => {
    const start = performance.now();
    tab.click();
    while (!document.querySelector(".at-version")) await new Promise((later) => setTimeout(later, 2));
    return performance.now() - start;
  });
  await page.getByRole("tab", { name: "Preview", exact: true }).click();
  await sleep(1300);
  return time;
}

/** From Compare until the design and its variants are drawn. */
async function comparingTime(page: Page, variants: number): Promise<number> {
  await page.getByRole("button", { name: "Show the design alone" }).click();
  await sleep(2000);
  return page.getByRole("button", { name: "Compare", exact: true }).evaluate(async (button: HTMLElement, variants) => {
    const start = performance.now();
    button.click();
    const isShown = (): boolean =>
      document.querySelectorAll(".at-board").length === variants + 1 &&
      !document.querySelector(".at-board .at-loading");
    while (!isShown()) await new Promise((later) => setTimeout(later, 5));
    return performance.now() - start;
  }, variants);
}

async function comparing(bench: Bench, page: Page): Promise<void> {
  const times = [];
  for (const count of [1, 4]) {
    const slug = `looks-${count}`;
    await bench.api("create", { slug, starter: "landing" });
    await bench.api("variant_styles", { slug, styles: STYLES.map((id): [string, string] => [id, id]) });
    for (const variant of STYLES.slice(count)) await bench.api("variant_delete", { slug, variant });
    await page.locator(".at-bar-design select").selectOption({ label: slug });
    times.push(median(await repeat(5, () => comparingTime(page, count))));
  }
  reportRatio("Four variants on screen against one, median of 5", times[1] ?? 0, times[0] ?? 0, 2.5);

  const busy = [];
  while ((await page.locator("[data-findings]").count()) < 5) busy.push(await clickTime(page));
  const resting = await repeat(9, () => clickTime(page));
  reportRatio(
    `A click while variants are audited against one at rest, median of ${busy.length}`,
    median(busy),
    median(resting),
    1.5,
  );
  reportRatio("The slowest of each", Math.max(...busy), Math.max(...resting), 1.5);
}

export async function run(bench: Bench): Promise<void> {
  const page = await bench.openHarness();
  await page.addInitScript(noteTimes);
  await page.evaluate(noteTimes);
  await dragging(bench, page);
  await comparing(bench, page);
}
