/**
 * Records what the browser tells `verify` about each port, for the tests in `crates/verify`.
 *
 *     node tests/support/verify-recordings.ts [FOLDER]
 *
 * It takes some minutes. Each comparison is kept in FOLDER, so a run that was stopped goes on from there.
 */
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { constants, zstdCompressSync, zstdDecompressSync } from "node:zlib";
import { mistakesIn, PORTS, servePort } from "../../scripts/lib/ports.ts";
import { hashOf, ROOT } from "../../scripts/lib/project.ts";
import { StandInRig } from "./stand-in-rig.ts";

const { PNG } = createRequire(import.meta.url)("playwright-core/lib/utilsBundle");
const RECORDINGS = join(ROOT, "tests/fixtures/captures/verify");
/** The mistakes of the benchmark's published figure. */
const FIRST_SEED = 20_000;
const MISTAKES_IN_EACH_PORT = 40;
/** Long enough to reach back to the comparison before, of which each is nearly a copy. */
const WINDOW_BITS = 26;

export const hashOfPort = (slug) =>
  hashOf([
    `tests/fixtures/ports/${slug}/**`,
    `tests/fixtures/drafts/tuned/${slug}-mended/**`,
    "scripts/lib/mutations.ts",
  ]);

/** How it looked under the pointer and with the focus. A phone has neither. */
function responsesOf(steps) {
  const forced = steps.flatMap(({ step, input, answer }, at) =>
    step === "force" && JSON.parse(input) && JSON.parse(answer)
      ? [[JSON.parse(input), JSON.parse(steps[at + 1].answer)]]
      : [],
  );
  return { forced, unmarked: JSON.parse(steps.find(({ step }) => step === "unmarked")?.answer ?? "[]") };
}

/** One side of a comparison, from the steps that its tab took. */
function sideOf(allSteps) {
  const firstForce = allSteps.findIndex(({ step }) => step === "force");
  const steps = firstForce < 0 ? allSteps : allSteps.slice(0, firstForce);
  const named = (...names) => steps.filter(({ step }) => names.includes(step));
  const screenshot = named("screenshot").at(-1);
  const measurements = named("measureElements").map(({ answer }) => JSON.parse(answer));
  const edits = [...named("edit").map(({ input }) => JSON.parse(input)), []];
  return {
    rounds: edits.map((edits, round) => ({ measured: measurements[round], edits })),
    view: {
      measured: measurements.at(-1),
      page: JSON.parse(named("settle", "unroll").at(-1).answer).page,
      pictured: JSON.parse(screenshot.input).area,
      responses: responsesOf(allSteps),
    },
    png: screenshot.answer,
  };
}

/** The real product, whose browser port is logged. */
export class Recorder extends StandInRig {
  readonly #log = join(this.scratch, "browser.log");

  install(options) {
    const NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ""} --import=${import.meta.resolve("./browser-log.ts")}`;
    return super.install({ ...options, env: { BROWSER_LOG: this.#log, NODE_OPTIONS } });
  }

  /** The product keeps the design's side, so only its first comparison on a device has one. */
  async record(slug, url, device, mistake = null) {
    writeFileSync(this.#log, "");
    const { match, differences } = await this.api("verify", { slug, url, device });
    // The server's port is another each time, and the project's folder is another in each clone.
    const log = readFileSync(this.#log, "utf8").replaceAll(new URL(url).host, "port.test").replaceAll(`${ROOT}/`, "");
    const steps = log
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const [designSteps, buildSteps] = ["design", "build"].map((name) => steps.filter(({ side }) => side === name));
    const design = designSteps.length > 0 ? sideOf(designSteps) : undefined;
    const build = sideOf(buildSteps);
    return {
      comparison: {
        device,
        mistake: mistake && { seed: mistake.seed, what: mistake.what, named: mistake.named },
        design: design?.view ?? null,
        rounds: build.rounds,
        build: build.view,
        score: match,
        differences: differences.map(({ kind, message, selector, count, rect, source }) => ({
          kind,
          message,
          selector,
          count,
          rect,
          source,
        })),
      },
      pngs: [design?.png, build.png].filter(Boolean),
    };
  }
}

function pixelsOf(png) {
  const { data } = PNG.sync.read(Buffer.from(png, "base64"));
  const pixels = Buffer.alloc((data.length / 4) * 3);
  for (let from = 0, to = 0; to < pixels.length; from += 4, to += 3) {
    pixels[to] = data[from];
    pixels[to + 1] = data[from + 1];
    pixels[to + 2] = data[from + 2];
  }
  return pixels;
}

/** Each comparison is a line of JSON, and then the red, green and blue bytes of each of its pictures. */
function write(slug, recorded) {
  const pieces = recorded.flatMap(({ comparison, pngs }) => [
    Buffer.from(`${JSON.stringify(comparison)}\n`),
    ...pngs.map(pixelsOf),
  ]);
  const params = {
    [constants.ZSTD_c_compressionLevel]: 9,
    [constants.ZSTD_c_enableLongDistanceMatching]: 1,
    [constants.ZSTD_c_windowLog]: WINDOW_BITS,
  };
  mkdirSync(RECORDINGS, { recursive: true });
  const whole = Buffer.concat([Buffer.from(`${hashOfPort(slug)}\n`), ...pieces]);
  writeFileSync(join(RECORDINGS, `${slug}.zst`), zstdCompressSync(whole, { params }));
}

/** The hash of the files that were recorded, and the first comparison: the faithful port on a desktop. */
export function readStart(slug) {
  const bytes = zstdDecompressSync(readFileSync(join(RECORDINGS, `${slug}.zst`)));
  const hashEnd = bytes.indexOf("\n");
  const line = bytes.toString("utf8", hashEnd + 1, bytes.indexOf("\n", hashEnd + 1));
  return { hash: bytes.toString("utf8", 0, hashEnd), comparison: JSON.parse(line) };
}

async function recordPort(recorder, folder, slug, firstSeed) {
  const recorded = [];
  let port = null;
  const add = async (name, record) => {
    const file = join(folder, `${slug}-${name}.json`);
    if (!existsSync(file)) {
      port ??= await servePort(recorder, slug);
      writeFileSync(file, JSON.stringify(await record()));
      console.log(slug, name);
    }
    recorded.push(JSON.parse(readFileSync(file, "utf8")));
  };
  for (const device of ["desktop", "mobile"]) await add(device, () => recorder.record(slug, port.url, device));
  let seed = firstSeed;
  let mistakes = null;
  for (let number = 0; number < MISTAKES_IN_EACH_PORT; number++) {
    await add(number, async () => {
      mistakes ??= mistakesIn(await recorder.newPage(), port.url, seed);
      const { value: mistake } = await mistakes.next();
      return recorder.record(slug, mistake.url, "desktop", mistake);
    });
    seed = recorded.at(-1).comparison.mistake.seed + 1;
  }
  await recorder.closePages();
  await port?.close();
  return { recorded, nextSeed: seed };
}

if (import.meta.main) {
  const folder = process.argv[2] ?? mkdtempSync(join(tmpdir(), "verify-recordings-"));
  mkdirSync(folder, { recursive: true });
  const recorder = await new Recorder().start();
  const ports = new Map();
  try {
    let seed = FIRST_SEED;
    for (const slug of PORTS) {
      const { recorded, nextSeed } = await recordPort(recorder, folder, slug, seed);
      ports.set(slug, recorded);
      seed = nextSeed;
    }
  } finally {
    await recorder.stop();
  }
  for (const [slug, recorded] of ports) write(slug, recorded);
}
