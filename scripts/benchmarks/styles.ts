/** A flip in the style tour, and importing large token files. */
import { setTimeout as sleep } from "node:timers/promises";
import { type Bench, median, percentile, repeat, report, reportRatio, round, timed } from "./bench.ts";

/** Half are colours, and half are aliases of them. */
function tokenFile(count: number): string {
  const token = (number: number): [string, object] => [
    `t${number}`,
    { $value: number % 2 ? `{color.t${number - 1}}` : { colorSpace: "oklch", components: [0.6, 0.1, number % 360] } },
  ];
  const tokens = Object.fromEntries(Array.from({ length: count }, (_, number) => token(number)));
  return JSON.stringify({ color: { $type: "color", ...tokens } });
}

export async function run(bench: Bench): Promise<void> {
  await bench.api("create", { slug: "tour" });
  const page = await bench.openStudio("tour");
  await page.locator(".at-bar").getByRole("tab", { name: "Styles" }).click();
  await page.getByRole("button", { name: "Try them now" }).click();
  const mockup = page.frameLocator('[data-slot-name="main"] iframe').frameLocator("iframe.current").locator("html");
  await page.evaluate(() => addEventListener("keydown", () => Object.assign(window, { pressed: Date.now() }), true));
  const flips = await repeat(40, async () => {
    const painted = mockup.evaluate(async (root) => {
      const style = (): string => getComputedStyle(root).getPropertyValue("--style-id");
      for (const before = style(); style() === before; ) await new Promise(requestAnimationFrame);
      await new Promise((painted) => setTimeout(painted));
      return Date.now();
    });
    await sleep(300);
    await page.keyboard.press("ArrowRight");
    return (await painted) - (await page.evaluate(() => Reflect.get(window, "pressed")));
  });
  report(
    "A flip in the tour, 95th percentile of 40",
    percentile(flips, 0.95),
    50,
    " ms",
    `median ${round(median(flips))} ms`,
  );
  await bench.closePages();

  const importing = async (count: number): Promise<number> =>
    median(
      await repeat(5, async (round) => {
        const [slug, content] = [`import-${count}-${round}`, tokenFile(count)];
        await bench.api("create", { slug });
        return timed(() => bench.studio("tokens_import", { slug, content }));
      }),
    );
  const [small, large] = [await importing(1000), await importing(10_000)];
  report("Importing 10,000 DTCG tokens, median of 5", large, 500, " ms");
  reportRatio("10,000 tokens against 1,000", large, small, 12);
}
