import assert from "node:assert/strict";
import { test } from "node:test";
import { STARTERS } from "../../scripts/lib/starters.ts";
import { useRig } from "../support/studio.ts";

const rig = useRig();

for (const starter of STARTERS) {
  test(`each page of the ${starter} starter holds at every width under every stress`, async () => {
    await rig.api("create", { slug: starter, starter });
    const { pages } = await rig.api("page_list", { slug: starter });
    assert.ok(pages.length > 0);
    for (const { path } of pages) {
      const input = { slug: starter, pageId: path, stress: "all", rule: "layout", fixes: false };
      const { findings, unmeasured, swept, text } = await rig.api("audit", input);
      assert.deepEqual([findings, unmeasured, swept], [[], [], [320, starter === "phone" ? 430 : 1920]], text);
      assert.match(text, /long-text, long-word.*large-text, rtl/);
    }
  });
}
