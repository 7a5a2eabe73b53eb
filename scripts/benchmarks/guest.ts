/** What the plugin costs a harness, beside the same harness without it. */
import { execFileSync } from "node:child_process";
import { cpSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Harness } from "../lib/harness.ts";
import { PACKAGE } from "../lib/rig.ts";
import { type Bench, median, percentile, repeat, report, timed } from "./bench.ts";

const IDLE_MS = 75_000;

/** With every process that it started, such as a browser. */
function megabytes({ process }: Harness): number {
  const sizes = execFileSync("ps", ["-o", "rss=", "-p", String(process?.pid), "--ppid", String(process?.pid)], {
    encoding: "utf8",
  });
  return sizes.split("\n").reduce((sum, size) => sum + Number(size), 0) / 1024;
}

/** The whole start varies by more than the plugin costs, so this copy also times itself. */
function timedCopy(folder: string): string {
  cpSync(PACKAGE, folder, { recursive: true });
  renameSync(join(folder, "pkg/index.js"), join(folder, "pkg/real.js"));
  const wrapper = `import { createRequire } from "node:module";
    const start = performance.now();
    const plugin = createRequire(import.meta.url)("./real.js");
    const loading = performance.now() - start;
    export const { name, inject } = plugin;
    export function apply(ctx) {
      const start = performance.now();
      plugin.apply(ctx);
      console.log("Applied in", loading + performance.now() - start);
    }`;
  writeFileSync(join(folder, "pkg/index.js"), wrapper);
  return folder;
}

export async function run(bench: Bench): Promise<void> {
  const harnessAt = (name: string): Harness =>
    new Harness({ home: join(bench.scratch, name), folder: join(bench.scratch, "launch"), modelUrl: bench.model.url });
  const [ours, bare] = [harnessAt("with"), harnessAt("without")];
  await ours.install(timedCopy(join(bench.scratch, "package")));
  await bench.harness.stop();
  const start = (harness: Harness): Promise<number> => timed(() => harness.start()).finally(() => harness.stop());
  const starts = await repeat(21, async (number) => {
    // Whichever goes second finds the disk's cache warmer.
    const added = number % 2 ? (await start(ours)) - (await start(bare)) : -(await start(bare)) + (await start(ours));
    return { added, own: Number(/Applied in (\S+)/.exec(ours.output)?.[1]) };
  });
  report("Loading and applying the plugin, median of 21", median(starts.map(({ own }) => own)), 30, " ms");
  const added = starts.map(({ added }) => added);
  const spread = `middle half ${Math.round(percentile(added, 0.25))} to ${Math.round(percentile(added, 0.75))}`;
  report("Added to the whole start, median of 21 pairs", median(added), 30, " ms", spread);

  await Promise.all([ours.start(), bare.start()]);
  try {
    const session = await ours.openConversation(bench.folder);
    for (const action of ["create", "audit", "zip"])
      await ours.fetch(`/design-studio/__api/${action}?session=${session}`, {
        method: "POST",
        body: '{"slug":"shop"}',
      });
    await sleep(IDLE_MS);
    report("Added memory, 75 s after a create, an audit and a zip", megabytes(ours) - megabytes(bare), 60, " MB");
  } finally {
    await Promise.all([ours.stop(), bare.stop()]);
  }
  const firstCalls = await repeat(9, async () => {
    await ours.start();
    const session = await ours.openConversation(bench.folder);
    const call = (): Promise<unknown> =>
      ours.fetch(`/design-studio/__api/list?session=${session}`, { method: "POST" }).then((answer) => answer.json());
    return timed(call).finally(() => ours.stop());
  });
  report("The first call after a start, median of 9", median(firstCalls), 300, " ms");
}
