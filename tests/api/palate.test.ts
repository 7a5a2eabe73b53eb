import assert from "node:assert/strict";
import { get } from "node:http";
import { test } from "node:test";
import { ANALYSIS } from "../support/palate.ts";
import { useRig } from "../support/studio.ts";

const rig = useRig();

test("the seven routes answer this machine's own host only", async () => {
  await rig.api("palate_add", { ref: "Our KPI wall", verdict: "bad" });
  const { review_id, principle_ids } = await rig.api("palate_review", { subject: "A dashboard" });
  await rig.api("palate_feedback", { review_id, outcome: "helpful", accepted_principles: principle_ids.slice(0, 1) });
  await rig.api("palate_intake", ANALYSIS);
  await rig.api("palate_decide", { candidate_ids: [1, 2], decision: "accept" });
  await rig.api("palate_decide", { candidate_ids: [3], decision: "reject" });
  await rig.api("palate_seed", { pack_ids: ["apple-product-storytelling"] });

  const read = async (name) => (await rig.harness.fetch(`/palate/${name}`)).json();
  const [stats, principles, packs, training, effects, reviews, recent] = await Promise.all(
    ["stats", "principles", "packs", "training", "effectiveness", "reviews", "recent"].map(read),
  );
  assert.deepEqual(
    [
      stats.examples,
      principles.length,
      packs[0].applied,
      training.stats.rejected,
      effects[0].acceptance_rate,
      reviews[0].principle_count,
      recent.length,
    ],
    [11, 18, true, 1, 100, 12, 11],
  );
  const status = (path, headers = {}) =>
    new Promise((resolve) =>
      get(`${rig.harness.url}${path}`, { headers }, (response) => resolve(response.resume().statusCode)),
    );
  assert.deepEqual(
    [await status("/palate/other"), await status("/palate/stats", { host: "other.example" })],
    [404, 403],
  );
});
