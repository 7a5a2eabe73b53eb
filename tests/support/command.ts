/** Runs the built command in a project of its own, with no harness and no home. */
import { execFile } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { PACKAGE } from "../../scripts/lib/rig.ts";
import { LIGHT_BROWSER } from "./rigs.ts";

export const COMMAND = join(PACKAGE, "pkg/cli.js");

const HEAD = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Shop</title>
<style>body { margin: 16px; font: 16px/1.5 "DejaVu Sans", sans-serif }</style>`;
/** `body` starts on line 3. */
export const page = (body) => `${HEAD}\n${body}\n`;
export const SOUND = page("<h1>Fresh bread</h1>\n<p>Baked every morning.</p>");
/** Its line 4 has too little contrast. */
export const FAINT = page(
  '<h1>Fresh bread</h1>\n  <p class="faint">Baked every morning.</p>\n<style>.faint { color: #bbb }</style>',
);

export function useProject(t, files = {}) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "atelier-")));
  t.after(() => rmSync(scratch, { recursive: true, force: true }));
  const [folder, home] = [join(scratch, "项目 shop"), join(scratch, "home")];
  for (const path of [folder, home]) mkdirSync(path);
  const { DSH_HOME, FORCE_COLOR, NO_COLOR, ...inherited } = process.env;
  const env = { ...inherited, HOME: home, LC_ALL: "C.UTF-8", CHROME_PATH: LIGHT_BROWSER };
  const project = {
    ...{ scratch, folder, home, env },
    path: (name) => join(folder, name),
    read: (name) => readFileSync(join(folder, name), "utf8"),
    write(more) {
      for (const [name, content] of Object.entries(more)) {
        mkdirSync(dirname(join(folder, name)), { recursive: true });
        writeFileSync(join(folder, name), content);
      }
    },
    /** Each file of the project, with its bytes. */
    contents() {
      const names = readdirSync(folder, { recursive: true }).sort();
      return names.map((name) => [
        name,
        statSync(join(folder, name)).isFile() && readFileSync(join(folder, name), "base64"),
      ]);
    },
    run(args, options = {}) {
      const { command = [process.execPath, COMMAND], cwd = folder } = options;
      const settings = { cwd, env: { ...env, ...options.env }, maxBuffer: 1 << 28 };
      return new Promise((done) => {
        execFile(command[0], [...command.slice(1), ...args], settings, (error, stdout, stderr) =>
          done({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
        );
      });
    },
    /** On a desktop alone and with no fixes, which is enough for most tests. */
    async audit(...args) {
      const { status, stdout, stderr } = await project.run([
        "audit",
        "--format",
        "json",
        "--device",
        "desktop",
        "--no-fixes",
        ...args,
      ]);
      if (!stdout) throw new Error(stderr);
      return { status, stderr, pages: JSON.parse(stdout).pages };
    },
  };
  project.write(files);
  return project;
}

/** Each error and warning, as `rule file:line`. */
export const faultsOf = ({ findings }) =>
  findings
    .filter(({ severity }) => severity !== "note")
    .map(({ rule, source }) => `${rule} ${source.file}:${source.line}`);
