/** Changing an element by hand, and putting variants on screen, in the harness's own page. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { type Bench, DASHBOARD_CSS, dashboard, median, percentile, repeat, report, round } from "./bench.ts";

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
  const [moves, saves] = [[] as number[], [] as number[]];
  for (let drag = 0; drag < 20; drag++) {
    await page.mouse.move(label.x + 20, label.y + 10);
    await page.mouse.down();
    await sleep(100);
    for (let step = 1; step <= 5; step++) {
      const x = label.x + 20 + (drag % 2 === 0 ? 1 : -1) * (2 + 2 * step);
      moves.push(await between(page, ["pointermove", "drawn"], () => page.mouse.move(x, label.y + 10)));
      await sleep(40);
    }
    saves.push(await between(page, ["pointerup", "saved"], () => page.mouse.up()));
    await sleep(1200);
  }
  report(
    "Drag to paint, 95th percentile of 100",
    percentile(moves, 0.95),
    20,
    " ms",
    `median ${round(median(moves))} ms`,
  );
  report("Release to saved, median of 20", median(saves), 100, " ms", `slowest ${round(Math.max(...saves))} ms`);
}

async function comparing(bench: Bench, page: Page): Promise<void> {
  await bench.api("create", { slug: "looks", starter: "landing" });
  await bench.api("variant_styles", { slug: "looks", styles: STYLES.map((id): [string, string] => [id, id]) });
  await page.locator(".at-bar-design select").selectOption({ label: "looks" });
  const times = await repeat(7, async () => {
    await page.getByRole("button", { name: "Show the design alone" }).click();
    await sleep(4000);
    return page.getByRole("button", { name: "Compare", exact: true }).evaluate(async (button: HTMLElement) => {
      const start = performance.now();
      button.click();
      const isShown = (): boolean =>
        document.querySelectorAll(".at-board").length === 5 && !document.querySelector(".at-board .at-loading");
      while (!isShown()) await new Promise((later) => setTimeout(later, 5));
      return performance.now() - start;
    });
  });
  report("Four variants of the landing starter on screen, median of 7", median(times), 600, " ms");
}

export async function run(bench: Bench): Promise<void> {
  const page = await bench.openHarness();
  await page.addInitScript(noteTimes);
  await page.evaluate(noteTimes);
  await dragging(bench, page);
  await comparing(bench, page);
}
