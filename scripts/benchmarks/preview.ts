/** From saving a file to the preview's report that it has painted, in the harness's own page. Each is a median of 20. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { png } from "../lib/png.ts";
import { type Bench, DASHBOARD_CSS, dashboard, median, repeat, reportRatio } from "./bench.ts";

/** Notes the time of each frame's `painted` message, which it sends two animation frames after a change. */
function notePaints(): void {
  const Native = MessageChannel;
  window.MessageChannel = class extends Native {
    constructor() {
      super();
      this.port1.addEventListener(
        "message",
        ({ data }) => (data?.type === "painted" || data?.isDone) && console.debug(`painted ${Date.now()}`),
      );
    }
  };
}

async function measure(page: Page, save: (round: number) => void): Promise<number> {
  await sleep(3000);
  const times = await repeat(20, async (round) => {
    const painted = page.waitForEvent("console", (message) => message.text().startsWith("painted "));
    const start = Date.now();
    save(round);
    const millis = Number((await painted).text().split(" ")[1]) - start;
    await sleep(700);
    return millis;
  });
  return median(times);
}

export async function run(bench: Bench): Promise<void> {
  bench.write("page", { "html/index.html": dashboard(500), "css/style.css": DASHBOARD_CSS });
  const page = await bench.openHarness();
  await page.addInitScript(notePaints);
  await bench.enterStudio(page);
  const css = await measure(page, (round) =>
    bench.write("page", { "css/style.css": `${DASHBOARD_CSS}h1 { margin: ${round}px }` }),
  );
  const plain = await measure(page, (round) =>
    bench.write("page", { "html/index.html": dashboard(500, `Edit ${round}`) }),
  );

  const libraries = `<script src="https://cdn.tailwindcss.com"></script><script src="https://cdn.jsdelivr.net/npm/echarts@5"></script>
    <div id="chart" class="h-64 rounded-lg bg-white p-4 shadow"></div><script>echarts.init(chart, null, { renderer: "svg" })
    .setOption({ xAxis: { data: ["a", "b"] }, yAxis: {}, series: [{ type: "bar", data: [1, 2] }] })</script>`;
  bench.write("page", { "html/index.html": dashboard(500, "Libraries", libraries) });
  const text = await measure(page, (round) =>
    bench.write("page", { "html/index.html": dashboard(500, `Edit ${round}`, libraries) }),
  );
  const added = await measure(page, (round) =>
    bench.write("page", { "html/index.html": dashboard(500, "Edit", libraries + "<hr>".repeat(round + 1)) }),
  );

  const names = Array.from({ length: 10 }, (_, number) => `assets/${number}.png`);
  const images = names.map((name) => `<img src="../${name}" width="100" alt="">`).join("");
  bench.write("page", {
    ...Object.fromEntries(names.map((name) => [name, png(580, 580, "noise")])),
    "html/index.html": dashboard(500, "Images", images),
  });
  const heavy = await measure(page, (round) =>
    bench.write("page", { "html/index.html": dashboard(500, `Edit ${round}`, images) }),
  );
  reportRatio("A CSS edit against a plain HTML edit", css, plain, 1);
  reportRatio("A text edit with Tailwind and ECharts against a plain one", text, plain, 2);
  reportRatio("An added element with Tailwind and ECharts against a plain edit", added, plain, 2);
  reportRatio("An HTML edit with 10 MB of images against a plain one", heavy, plain, 2);
}
