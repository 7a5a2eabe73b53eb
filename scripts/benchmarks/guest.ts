/** What the plugin costs a harness, beside the same harness without it. */
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Harness } from "../lib/harness.ts";
import { PACKAGE } from "../lib/rig.ts";
import { type Bench, median, repeat, report, round, timed } from "./bench.ts";

const IDLE_MS = 75_000;

/** With every process that it started, such as a browser. */
function megabytes({ process }: Harness): number {
  const sizes = execFileSync("ps", ["-o", "rss=", "-p", String(process?.pid), "--ppid", String(process?.pid)], {
    encoding: "utf8",
  });
  return sizes.split("\n").reduce((sum, size) => sum + Number(size), 0) / 1024;
}

export async function run(bench: Bench): Promise<void> {
  const harnessAt = (name: string): Harness =>
    new Harness({ home: join(bench.scratch, name), folder: join(bench.scratch, "launch"), modelUrl: bench.model.url });
  const [ours, bare] = [harnessAt("with"), harnessAt("without")];
  await ours.install(PACKAGE);
  await bench.harness.stop();
  const start = (harness: Harness): Promise<number> => timed(() => harness.start()).finally(() => harness.stop());
  const starts = await repeat(21, async () => [await start(ours), await start(bare)] as const);
  const added = median(starts.map(([ours, bare]) => ours - bare));
  report(
    "Added to the start, median of 21 pairs",
    added,
    30,
    " ms",
    `of ${round(median(starts.map(([, bare]) => bare)))} ms`,
  );

  async function requestSize(harness: Harness, preset: string): Promise<number> {
    const earlier = bench.model.requests.length;
    await harness.prompt(await harness.openConversation(bench.folder, preset), "Hello");
    while (bench.model.requests.length === earlier) await sleep(50);
    return JSON.stringify(bench.model.requests[earlier]).length;
  }
  await Promise.all([ours.start(), bare.start()]);
  try {
    for (const preset of ["standard", "code"])
      report(
        `Added to a request on \`${preset}\``,
        (await requestSize(ours, preset)) - (await requestSize(bare, preset)),
        16_000,
        " characters",
      );

    const session = await ours.openConversation(bench.folder);
    for (const action of ["create", "audit", "zip"])
      await fetch(`${ours.url}/design-studio/__api/${action}?session=${session}`, {
        method: "POST",
        body: '{"slug":"shop"}',
      });
    await sleep(IDLE_MS);
    report("Added memory, 75 s after a create, an audit and a zip", megabytes(ours) - megabytes(bare), 60, " MB");
  } finally {
    await Promise.all([ours.stop(), bare.stop()]);
  }
  report("The wasm module", statSync(join(PACKAGE, "pkg/core.wasm")).size / 1e6, 3, " MB");
}
