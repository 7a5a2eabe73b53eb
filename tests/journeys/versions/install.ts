import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { mainJob } from "../../support/main-job.ts";
import { rig } from "./rig.ts";

test("from a git URL, an agent makes a design that is previewed, followed, undone and zipped", async () => {
  await mainJob(rig);

  execFileSync("git", ["init", "--quiet"], { cwd: rig.folder });
  const untracked = execFileSync(
    "git",
    ["ls-files", "--others", "--exclude-standard", "--directory", "design-studio/*"],
    { cwd: rig.folder, encoding: "utf8" },
  );
  assert.doesNotMatch(untracked, /_studio|_zips|gitignore/);
  assert.match(untracked, /design-studio/);
});
