import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { freshRig } from "../support/main-job.ts";
import { StandInRig } from "../support/stand-in-rig.ts";

test("after a panic in wasm, the next call works", async (t) => {
  const { rig, copy } = freshRig(t, new StandInRig());
  // An id that is no id breaks an invariant of the history, which is how a real panic comes about.
  const [worker, trigger] = [join(copy, "pkg/worker.js"), join(rig.scratch, "panic")];
  const broken = `uniqueId: () => process.getBuiltinModule("fs").existsSync(${JSON.stringify(trigger)}) ? "" : $1`;
  // The bundler numbers a name that several modules import.
  writeFileSync(worker, readFileSync(worker, "utf8").replace(/uniqueId: \(\) => (randomUUID\d*\(\))/, broken));
  await rig.start({ source: copy });
  await rig.api("create", { slug: "shop" });

  writeFileSync(trigger, "");
  rig.write("shop", { "note.txt": "kept" });
  await assert.rejects(
    rig.api("snapshot_save", { slug: "shop" }),
    /INTERNAL: The studio's core stopped during this call \(panicked at/,
  );
  rmSync(trigger);
  assert.equal((await rig.api("snapshot_save", { slug: "shop", reason: "after" })).snapshot.files, 6);
});
