/** Three faithful ports, and seeded mistakes in them. `SEED` chooses other mistakes, and `COUNT` how many for each port. */
import { mistakesIn, PORTS, servePort } from "../lib/ports.ts";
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

    const mistakes = mistakesIn(await bench.newPage(), url, seed);
    for (let done = 0; done < COUNT; done++) {
      const { value: mistake } = await mistakes.next();
      seed = mistake.seed + 1;
      const lines = (await faults(mistake.url, "desktop")).filter((line) => !standing.includes(line));
      const isNamed = lines.some((line) => new RegExp(mistake.named).test(line));
      if (!isNamed || lines.length > 2)
        console.error(
          [`${slug} ${mistake.seed} ${isNamed ? "named" : "NOT NAMED"}: ${mistake.what}`, ...lines.slice(0, 5)].join(
            "\n    ",
          ),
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
