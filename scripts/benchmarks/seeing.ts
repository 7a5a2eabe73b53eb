/** `snapshot` beside a cold headless Chromium, `audit` beside axe-core, and a sweep beside one view. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import type { Output } from "../../generated/operations.ts";
import { FIXTURES } from "../lib/audit-recordings.ts";
import { QUIET_BROWSER } from "../lib/rig.ts";
import { type Bench, DASHBOARD_CSS, dashboard, median, repeat, reportRatio, timed } from "./bench.ts";

const FLAWS =
  '<style>.faint { color: #999 } .go { padding: 4px }</style><p class="faint">Updated today</p><p style="width: 90px"><button class="go">Save changes</button></p>';

/** An agent's calls are seconds apart, which is when the next tab is made ready. */
async function rested(measure: (round: number) => Promise<number>): Promise<number> {
  return median(await repeat(9, (round) => sleep(1000).then(() => measure(round))));
}

export async function run(bench: Bench): Promise<void> {
  bench.write("page", {
    "html/index.html": dashboard(500),
    "pages/large.html": dashboard(5000),
    "pages/flawed.html": dashboard(500, "Orders", FLAWS),
    "css/style.css": DASHBOARD_CSS,
  });
  bench.write("sales", { "html/index.html": readFileSync(join(FIXTURES, "drafts/tuned/lib-sales/html/index.html")) });
  const [view, url] = [{ slug: "page", device: "desktop" }, pathToFileURL(bench.path("page/html/index.html")).href];
  await sleep(3000);
  await bench.studio("snapshot", view);

  const capture = await rested(async () => (await bench.studio("snapshot", view)).millis);
  const flags = [
    ...QUIET_BROWSER,
    "--headless",
    "--no-sandbox",
    "--window-size=1440,900",
    `--screenshot=${join(bench.scratch, "cold.png")}`,
  ];
  const cold = await rested((round) =>
    timed(() =>
      execFileSync(
        process.env.CHROME_PATH ?? "",
        [...flags, `--user-data-dir=${join(bench.scratch, `profile-${round}`)}`, url],
        { stdio: "ignore" },
      ),
    ),
  );
  reportRatio("Warm capture against a cold `chromium --screenshot`, median of 9", capture, cold, 0.35);

  const audit = await rested(async () => (await bench.studio("audit", { ...view, fixes: false })).millis);
  const source = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");
  const page = await bench.newPage();
  const axe = await rested(() =>
    timed(() => page.goto(url).then(() => page.evaluate(`${source};axe.run().then(() => 0)`))),
  );
  reportRatio("Audit with `fixes: false` against loading the page and running axe-core, median of 9", audit, axe, 0.35);
  const sweepOf = (slug: string): Promise<number> =>
    rested(async () => {
      const { millis, result } = await bench.studio("audit", { slug, fixes: false });
      if (!(result.value as object as Output<"audit">).swept) throw new Error("The page was not swept.");
      return millis;
    });
  reportRatio(
    "Sweep of 500 elements with `fixes: false` against one view, median of 9",
    await sweepOf("page"),
    audit,
    4,
  );
  const sales = await rested(
    async () => (await bench.studio("audit", { ...view, slug: "sales", fixes: false })).millis,
  );
  reportRatio("The same for a Tailwind draft with breakpoints and charts", await sweepOf("sales"), sales, 4);
  const fixing = await rested(async () => {
    const { millis, result } = await bench.studio("audit", { ...view, pageId: "flawed" });
    const { findings } = result.value as object as Output<"audit">;
    if (findings.filter(({ fix }) => fix).length !== 2) throw new Error("The two fixes were not found.");
    return millis;
  });
  reportRatio("Audit that tries and offers two fixes against the same", fixing, axe, 1);
  const outline = await rested(async () => (await bench.studio("outline", view)).millis);
  reportRatio("`outline` against a warm capture, median of 9", outline, capture, 1.3);

  const large = await rested(async () => {
    const { millis, result } = await bench.studio("audit", { ...view, pageId: "large", fixes: false });
    const { metrics, unmeasured } = result.value as object as Output<"audit">;
    if (metrics.elements < 5000 || unmeasured.length > 0) throw new Error("Part of the large page was skipped.");
    return millis;
  });
  reportRatio("Audit of 5,000 elements against 500", large, audit, 12);
}
