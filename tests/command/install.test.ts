/** The package, installed by npm into an empty folder. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PACKAGE } from "../../scripts/lib/rig.ts";
import { FAINT, useProject } from "../support/command.ts";
import { gitUrlOf } from "../support/main-job.ts";
import { FULL_BROWSER } from "../support/rigs.ts";

const npm = (cwd, ...args) => execFileSync("npm", [...args, "--silent"], { cwd, encoding: "utf8" }).trim();
const SOURCES = { "a tarball": (copy) => join(copy, npm(copy, "pack")), "a git URL": gitUrlOf };

for (const [name, sourceOf] of Object.entries(SOURCES)) {
  test(`installed from ${name}, the command audits a page with no harness and no build`, async (t) => {
    const project = useProject(t, { "index.html": FAINT, "package.json": "{}" });
    const copy = join(project.scratch, "source");
    cpSync(PACKAGE, copy, { recursive: true, dereference: true, filter: (path) => !path.endsWith("node_modules") });
    npm(project.folder, "install", "--no-audit", "--prefer-offline", sourceOf(copy));
    const { status, stdout } = await project.run(["audit", "."], {
      env: { CHROME_PATH: FULL_BROWSER },
      command: [project.path("node_modules/.bin/dsh-atelier")],
    });
    assert.equal(status, 1);
    assert.match(stdout, /^index.html:4:3 error contrast.*Pages checked: 1,/s);
  });
}
