/** The plugin's process is killed once in each workload. */
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { testKills } from "../support/kills.ts";
import { ANALYSIS } from "../support/palate.ts";
import { startNeighbour } from "../support/rigs.ts";
import { useRig } from "../support/studio.ts";

const rig = useRig();

testKills(rig);

test("two harness processes share one workspace and one palate, and lose nothing", async (t) => {
  const other = await startNeighbour(t, rig, rig.home);
  await rig.api("create", { slug: "shared" });
  const before = await rig.api("palate_stats", {});
  const { candidates } = await rig.api("palate_intake", ANALYSIS);
  const decision = { candidate_ids: [candidates[0].candidate_id], decision: "accept" };

  const work = async (process, name) => {
    const steps = [];
    const hasDecided = await process.api("palate_decide", decision).then(
      () => 1,
      () => 0,
    );
    for (let number = 0; number < 20; number++) {
      steps.push(
        (await process.api("page_create", { slug: "shared", pageId: `${name}-${number}`, name: `Page ${name}` })).step
          .after,
      );
      await process.api("palate_add", { ref: `${name} ${number}`, verdict: "good" });
    }
    return { steps, hasDecided };
  };
  const [first, second] = await Promise.all([work(rig, "a"), work(other, "b")]);

  const known = (await rig.api("history", { slug: "shared" })).snapshots.map(({ id }) => id);
  assert.deepEqual(
    [...first.steps, ...second.steps].filter((id) => !known.includes(id)),
    [],
  );
  const { pages } = await other.api("page_list", { slug: "shared" });
  assert.equal(pages.filter(({ name }) => /^Page [ab]$/.test(name)).length, 40);
  assert.equal(readdirSync(rig.path("shared/pages")).length, 40);
  assert.equal(first.hasDecided + second.hasDecided, 1);
  assert.equal((await rig.api("palate_stats", {})).examples, before.examples + 41);
});
