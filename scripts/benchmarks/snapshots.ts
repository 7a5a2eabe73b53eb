/** `snapshot_save` beside `git add -A && git commit` on the same files. Both sync what they write. */
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Bench, median, repeat, report, reportRatio, seededRandom, timed } from "./bench.ts";

function writeDesign(bench: Bench, slug: string, times: number): void {
  const random = seededRandom(times);
  const rule = (): string =>
    `.c${Math.floor(random() * 1e6)} { margin: ${Math.floor(random() * 64)}px; color: var(--text) }\n`;
  for (let file = 0; file < 160 * times; file++)
    bench.write(slug, { [`css/${file % 16}/${file}.css`]: Array.from({ length: 280 }, rule).join("") });
  for (let file = 0; file < 40 * times; file++)
    bench.write(slug, { [`assets/images/${file}.jpg`]: randomBytes(500_000) });
}

export async function run(bench: Bench): Promise<void> {
  const { residentBytes: before } = await bench.studio("help", {});
  const all = [];
  for (const times of [1, 10]) {
    // The watcher must not take the first snapshot before the benchmark does, so the design arrives with the harness stopped.
    const slug = `size-${times}`;
    await bench.harness.stop();
    writeDesign(bench, slug, times);
    const env = { ...process.env, GIT_DIR: join(bench.scratch, `${slug}.git`), GIT_WORK_TREE: bench.path(slug) };
    mkdirSync(env.GIT_DIR);
    const git = (script: string): Promise<number> =>
      timed(() => execFileSync("sh", ["-c", script], { cwd: env.GIT_WORK_TREE, env }));
    const commit = (): Promise<number> =>
      git("git add -A && git -c user.name=b -c user.email=b@example.invalid -c gc.auto=0 commit -qm edit");
    await git("git init -q && git config core.fsync all");
    const gitFirst = await commit();
    await bench.boot();
    bench.session = await bench.harness.openConversation(bench.folder);
    await sleep(3000);

    const first = await bench.studio("snapshot_save", { slug });
    if (!first.result.value.created) throw new Error("The first snapshot had already been taken.");
    const rounds = await repeat(40, async (round) => {
      bench.write(slug, { "css/0/0.css": `a { order: ${100 + round} }` });
      const ours = await bench.studio("snapshot_save", { slug });
      if (!ours.result.value.created) throw new Error("A same-size edit was missed.");
      return { ours, git: await commit() };
    });
    const size = `${200 * times} files, ${22 * times} MB`;
    reportRatio(`First snapshot against git, ${size}`, first.millis, gitFirst, 0.5);
    reportRatio(
      `Snapshot after one edit against git, ${size}, median of 40`,
      median(rounds.map(({ ours }) => ours.millis)),
      median(rounds.map(({ git }) => git)),
      times === 1 ? 0.35 : 1.5,
    );
    all.push(first, ...rounds.map(({ ours }) => ours), await bench.studio("zip", { slug }));
  }
  report(
    "Longest stall of the event loop in those calls and in `zip`",
    Math.max(...all.map((call) => call.longestStallMillis)),
    20,
    " ms",
  );
  report(
    "Growth of the harness's memory",
    (Math.max(...all.map((call) => call.residentBytes)) - before) / 1e6,
    200,
    " MB",
  );
}
