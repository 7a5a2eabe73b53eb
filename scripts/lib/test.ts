/** Runs files of tests side by side, the longest of the last run first, and says how long each took. */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, relative, resolve } from "node:path";
import { finished } from "node:stream/promises";
import { run } from "node:test";
import { spec } from "node:test/reporters";
import { CACHE, ROOT } from "./project.ts";

const RECORD = join(CACHE, "test-seconds.json");
const TIMEOUT_MS = 600_000;
/** One more than the cores, since a test often waits for a timer. Beyond a few, memory is the limit. */
const CONCURRENCY = Number(process.env.JOBS ?? Math.min(availableParallelism() + 1, 6));

const seconds: Record<string, number> = existsSync(RECORD) ? JSON.parse(readFileSync(RECORD, "utf8")) : {};
const nameOf = (file: string): string => relative(ROOT, resolve(file));
const lengthOf = (file: string): number => seconds[nameOf(file)] ?? Number.MAX_SAFE_INTEGER;
const longestFirst = (a: string, b: string): number => lengthOf(b) - lengthOf(a);

const files = process.argv.slice(2).sort(longestFirst);
const tests = run({ files, concurrency: CONCURRENCY, timeout: TIMEOUT_MS });
tests.on("test:summary", ({ file, duration_ms, success }) => {
  if (file) seconds[nameOf(file)] = Math.round(duration_ms / 1000);
  if (!success) process.exitCode = 1;
});
const report = tests.compose(new spec());
report.pipe(process.stdout);
await finished(report);

writeFileSync(RECORD, JSON.stringify(seconds));
console.log("\nSeconds for each file:");
for (const file of files.sort(longestFirst))
  console.log(String(seconds[nameOf(file)] ?? "?").padStart(5), nameOf(file));
