import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { freshRig, gitUrlOf, mainJob } from "../../support/main-job.ts";

test("from a git URL, an agent makes a design that is previewed, followed, undone and zipped", async (t) => {
  const { rig, copy } = freshRig(t);
  const repository = join(rig.scratch, "repository");
  cpSync(copy, repository, { recursive: true });
  await mainJob(rig, gitUrlOf(repository));

  execFileSync("git", ["init", "--quiet"], { cwd: rig.folder });
  const untracked = execFileSync(
    "git",
    ["ls-files", "--others", "--exclude-standard", "--directory", "design-studio/*"],
    { cwd: rig.folder, encoding: "utf8" },
  );
  assert.doesNotMatch(untracked, /_studio|_zips|gitignore/);
  assert.match(untracked, /design-studio/);
});
