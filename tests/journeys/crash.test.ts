/** The real harness is ended, in good order or not. */
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { testKills } from "../support/kills.ts";
import { aliveIn, browserOf } from "../support/processes.ts";
import { becomes, FULL_BROWSER, useFreshHarness } from "../support/studio.ts";

const TMPDIR = mkdtempSync(join(tmpdir(), "atelier-tmp-"));
const rig = useFreshHarness({ browser: FULL_BROWSER, env: { TMPDIR } });
after(() => rmSync(TMPDIR, { recursive: true, force: true }));
const profiles = () => readdirSync(TMPDIR).filter((name) => /playwright|browser|chrom/.test(name));

testKills(rig, 1);

for (const signal of ["SIGTERM", "SIGKILL"]) {
  test(`no browser process or profile outlives a harness that ends by ${signal}`, async () => {
    rig.write("shop", { "html/index.html": "<h1>Shop</h1>" });
    await rig.api("snapshot", { slug: "shop" });
    const group = browserOf(rig.harness);
    assert.ok(aliveIn(group).length > 1);
    assert.notDeepEqual(profiles(), []);
    await rig.harness.stop(signal);
    await becomes(() => aliveIn(group), []);
    await becomes(profiles, []);
  });
}
