/** From a click to the painted first screen of a long list. */
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Locator } from "playwright-core";
import { png } from "../lib/png.ts";
import { type Bench, DASHBOARD_CSS, dashboard, median, repeat, report, round } from "./bench.ts";

export function clickUntil(control: Locator, ready: string): Promise<number> {
  return control.evaluate(async (element: HTMLElement, ready) => {
    const start = performance.now();
    element.click();
    while (!document.querySelector(ready)) await new Promise(requestAnimationFrame);
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return performance.now() - start;
  }, ready);
}

async function measure(what: string, control: Locator, ready: string, leave: () => Promise<void>): Promise<void> {
  const times = await repeat(7, async () => {
    await sleep(2000);
    const millis = await clickUntil(control, ready);
    await sleep(1000);
    await leave();
    return millis;
  });
  report(`${what}, median of 7`, median(times), 300, " ms", `first ${round(times[0] ?? 0)} ms`);
}

export async function run(bench: Bench): Promise<void> {
  const files = { "html/index.html": dashboard(100), "css/style.css": DASHBOARD_CSS };
  bench.write("large", files);
  for (let number = 0; number < 2000; number++)
    bench.write("large", { [`assets/images/${number}.png`]: png(320, 200, [number % 256, number >> 8, 120]) });
  const { snapshot } = await bench.api("snapshot_save", { slug: "large" });
  const ids = Array.from({ length: 5000 }, () => randomUUID());
  const snapshots = ids.map((id, index) => ({
    ...snapshot,
    id,
    seq: index + 1,
    parent: ids[index - 1] ?? null,
    reason: `agent: Change ${index}`,
  }));
  bench.write("_studio", {
    "history/large/index.json": JSON.stringify(
      { version: 1, slug: "large", head: ids.at(-1), seq: ids.length, snapshots },
      null,
      2,
    ),
  });

  const page = await bench.openStudio("large");
  const tab = (name: string): Locator => page.locator(".at-bar").getByRole("tab", { name });
  await measure("History of 5,000 snapshots", tab("History"), ".at-version", () => tab("Preview").click());
  await measure("Assets with 2,000 images", tab("Assets"), ".at-asset", () => tab("Preview").click());

  for (let number = 1; number < 500; number++) bench.write(`design-${number}`, files);
  await sleep(10_000);
  await measure(
    "Library of 500 designs",
    page.getByRole("button", { name: "Designs", exact: true }),
    ".at-cards > *",
    () => page.keyboard.press("Escape"),
  );
}
