/** The recordings that `cargo test -p verify` reads are what the browser says today. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { PORTS, servePort } from "../../scripts/lib/ports.ts";
import { hashOfPort, Recorder, readStart } from "../support/verify-recordings.ts";

const AGAIN = "Run `node tests/support/verify-recordings.ts`.";

test("the recordings of verify are fresh", async (t) => {
  // In the full browser, as they were recorded. The headless shell places letters a fraction of a pixel apart.
  const recorder = new Recorder();
  t.after(() => recorder.stop());
  await recorder.start();
  for (const slug of PORTS) {
    const recorded = readStart(slug);
    assert.equal(recorded.hash, hashOfPort(slug), `The files of ${slug} have changed. ${AGAIN}`);
    const { url, close } = await servePort(recorder, slug);
    const { comparison } = await recorder.record(slug, url, "desktop").finally(close);
    for (const part of Object.keys(comparison))
      assert.deepEqual(comparison[part], recorded.comparison[part], `${slug} has another "${part}" now. ${AGAIN}`);
  }
});
