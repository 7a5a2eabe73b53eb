/** From Inspect to the painted model input, and a comparison of two large presets. */
import { setTimeout as sleep } from "node:timers/promises";
import { type Bench, median, repeat, report, round, seededRandom, timed } from "./bench.ts";
import { clickUntil } from "./lists.ts";

/** 500 rows and 1 MB of prompt. In the second, one line in 50 and one row in 10 differ. */
function large(isSecond: boolean): string {
  const random = seededRandom(7);
  const line = (number: number): string =>
    Array.from(
      { length: 16 },
      (_, place) => `w${Math.floor(random() * 9e4 + 1e4)}${isSecond && number % 50 === 0 && place === 8 ? "x" : ""}`,
    ).join(" ");
  const persona = {
    id: "persona",
    name: "@deepseek-ai/dsh-persona",
    config: { prefix: Array.from({ length: 9000 }, (_, number) => line(number)).join("\n") },
  };
  const rows = Array.from({ length: 499 }, (_, number) => ({
    id: `row-${number}`,
    name: "@deepseek-ai/dsh-tool-todo",
    disabled: true,
    config: { limit: isSecond && number % 10 === 0 ? 2 : 1 },
  }));
  return JSON.stringify([persona, ...rows]);
}

export async function run(bench: Bench): Promise<void> {
  const page = await bench.openHarness();
  await page.locator('[data-slot="sidebar.settings"] button[aria-haspopup]').click();
  await page.getByRole("menuitem").first().click();
  await page.getByRole("button", { name: "Agent presets" }).click();
  const opens = await repeat(9, async () => {
    await sleep(1500);
    const millis = await clickUntil(page.locator('[data-preset-inspector-entry="standard"]'), "[data-passage]");
    await page.keyboard.press("Escape");
    return millis;
  });
  report("Model input of `standard`, median of 9", median(opens), 300, " ms", `first ${round(opens[0] ?? 0)} ms`);

  bench.addPreset("one", large(false));
  bench.addPreset("two", large(true));
  await bench.restart();
  const comparisons = await repeat(9, () =>
    timed(async () => {
      const { rows, sections, assemblyError } = await bench.api("preset_compare", { preset: "two", against: "one" });
      if (assemblyError || rows.length !== 51 || sections.length !== 1)
        throw new Error(`The comparison is wrong. ${assemblyError}`);
    }),
  );
  report(
    "Comparing two presets of 500 rows and 1 MB, median of 9",
    median(comparisons),
    200,
    " ms",
    `first ${round(comparisons[0] ?? 0)} ms`,
  );
}
