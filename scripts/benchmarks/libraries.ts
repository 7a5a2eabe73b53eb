/**
 * Honest builds with real component libraries, and seeded mistakes in them. It prints each build's lines, to be labelled.
 * `APPS` names some of the builds, `SEED` chooses other mistakes, and `COUNT` how many for each build.
 */
import { execFile, spawn } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Verified } from "../../generated/operations.ts";
import { mistakesIn, serveWithMistakes } from "../lib/ports.ts";
import { CACHE, ROOT } from "../lib/project.ts";
import { type Bench, report } from "./bench.ts";

const [FIRST, COUNT] = [Number(process.env.SEED ?? 0), Number(process.env.COUNT ?? 14)];
const APPS: Record<string, { design: string; path?: string; api?: string; script?: string }> = {
  returns: {
    design: "apps/returns/design",
    path: "returns",
    api: "mock-api.mjs",
    script: 'localStorage.token = "demo-token"',
  },
  mui: { design: "drafts/tuned/crm-mended" },
  "element-plus": { design: "drafts/tuned/freight-mended" },
  "naive-ui": { design: "drafts/aside/energy-mended" },
  primevue: { design: "drafts/tuned/clinic-mended" },
  mantine: { design: "drafts/tuned/bank-mended" },
  tdesign: { design: "drafts/tuned/ops-mended" },
  arco: { design: "drafts/tuned/course-mended" },
  vuetify: { design: "drafts/aside/mail-mended" },
};

const toFix = ({ differences }: Verified): Verified["differences"] => differences.filter(({ kind }) => kind !== "data");

async function install(slug: string): Promise<string> {
  const folder = join(CACHE, "apps", slug);
  cpSync(join(ROOT, "tests/fixtures/apps", slug), folder, { recursive: true });
  await promisify(execFile)("pnpm", ["install", "--silent"], { cwd: folder });
  return folder;
}

export async function run(bench: Bench): Promise<void> {
  let seed = FIRST;
  for (const [slug, { design, path = "", api, script }] of Object.entries(APPS)) {
    if (process.env.APPS && !process.env.APPS.split(",").includes(slug)) continue;
    const folder = await install(slug);
    cpSync(join(ROOT, "tests/fixtures", design), bench.path(slug), { recursive: true });
    await bench.api("freeze", { slug });
    const server = api ? spawn(process.execPath, [api], { cwd: folder, stdio: "ignore" }) : undefined;
    const { url, close } = await serveWithMistakes(bench, folder, { path, script });

    const whole = await bench.api("verify", { slug, url });
    const lines = [...new Map(toFix(whole).map((line) => [line.id, line])).values()];
    for (const { message, built } of lines) console.error(`${slug}: ${message} (${built?.file}:${built?.line})`);
    const unplaced = (100 * lines.filter(({ built }) => !built).length) / lines.length;
    report(
      `${slug}: lines that name no file of the app`,
      unplaced,
      20,
      "%",
      `${lines.length} lines, match ${whole.match}`,
    );

    const standing = new Set(
      toFix(whole).flatMap(({ device, message, count }) => (device === "desktop" ? `${message} ${count}` : [])),
    );
    const mistakes = mistakesIn(await bench.newPage(), url, seed);
    let missed = 0;
    for (let done = 0; done < COUNT; done++) {
      const { value: mistake } = await mistakes.next();
      seed = mistake.seed + 1;
      const found = toFix(await bench.api("verify", { slug, url: mistake.url, device: "desktop" }));
      const fresh = found
        .filter(({ message, count }) => !standing.has(`${message} ${count}`))
        .map(({ kind, message }) => `${kind}: ${message}`);
      if (fresh.some((line) => new RegExp(mistake.named).test(line))) continue;
      missed++;
      console.error([`${slug} ${mistake.seed} NOT NAMED: ${mistake.what}`, ...fresh.slice(0, 3)].join("\n    "));
    }
    report(
      `${slug}: mistakes that are not named`,
      (100 * missed) / COUNT,
      5,
      "%",
      `${COUNT - missed} of ${COUNT} named`,
    );
    await bench.closePages();
    await close();
    server?.kill();
  }
}
