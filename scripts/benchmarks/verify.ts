/** Three faithful ports, and seeded mistakes in them. `SEED` chooses other mistakes, and `COUNT` how many for each port. */
import type { Mutation } from "../lib/mutations.ts";
import { PORTS, servePort } from "../lib/ports.ts";
import { type Bench, report, round } from "./bench.ts";

const [FIRST, COUNT] = [Number(process.env.SEED ?? 0), Number(process.env.COUNT ?? 40)];

export async function run(bench: Bench): Promise<void> {
  const totals = { falseAlarms: 0, mistakes: 0, named: 0, noticed: 0, lines: 0 };
  let seed = FIRST;
  for (const slug of PORTS) {
    const { url, close } = await servePort(bench, slug);
    const faults = async (address: string, device: "desktop" | "mobile"): Promise<string[]> =>
      (await bench.api("verify", { slug, url: address, device })).differences
        .filter(({ kind }) => kind !== "data")
        .map(({ kind, message, device }) => `${kind}: ${message} (${device})`);
    const standing = [...(await faults(url, "desktop")), ...(await faults(url, "mobile"))];
    for (const fault of standing) console.error(`${slug}, unchanged: ${fault}`);
    totals.falseAlarms += standing.length;

    const page = await bench.newPage();
    await page.goto(url, { waitUntil: "networkidle" });
    const faithful = await page.screenshot({ fullPage: true });
    for (let done = 0; done < COUNT; seed++) {
      await page.goto(`${url}?mutation=${seed}`);
      await page.waitForFunction("window.mutation !== undefined");
      const mutation = await page.evaluate<Mutation | null>("window.mutation");
      if (!mutation || faithful.equals(await page.screenshot({ fullPage: true }))) continue;
      done++;
      const lines = (await faults(`${url}?mutation=${seed}`, "desktop")).filter((line) => !standing.includes(line));
      const isNamed = lines.some((line) => new RegExp(mutation.named).test(line));
      if (!isNamed || lines.length > 2)
        console.error(
          [`${slug} ${seed} ${isNamed ? "named" : "NOT NAMED"}: ${mutation.what}`, ...lines.slice(0, 5)].join("\n    "),
        );
      totals.mistakes++;
      totals.named += Number(isNamed);
      totals.noticed += Number(lines.length > 0);
      totals.lines += lines.length;
    }
    await bench.closePages();
    await close();
  }
  const { falseAlarms, mistakes, named, noticed, lines } = totals;
  report("Differences to fix in the three faithful ports, on a desktop and a phone", falseAlarms, 0, "");
  const detail = `${named} of ${mistakes} named, ${noticed} noticed, ${round(lines / noticed)} lines for each`;
  report("Mistakes that are not named", (100 * (mistakes - named)) / mistakes, 5, "%", detail);
}
