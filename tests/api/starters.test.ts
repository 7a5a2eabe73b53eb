import assert from "node:assert/strict";
import { test } from "node:test";
import { faultsOf, STARTERS } from "../../scripts/lib/starters.ts";
import { studioCall, useRig } from "../support/studio.ts";

const rig = useRig();

for (const starter of STARTERS) {
  test(`the ${starter} starter passes the audit in every state and scheme, in Chinese, and in unlike styles`, async () => {
    const [english] = await rig.turn("Start", studioCall("create", { slug: starter, starter }));
    assert.match(english, /`tag` \(add `ok`/);
    assert.deepEqual(await faultsOf(rig, starter, { all: true }), []);
    await rig.turn("做一个", studioCall("create", { slug: `${starter}-zh`, starter }));
    assert.match(rig.read(`${starter}-zh/html/index.html`), /lang="zh-CN"/);
    assert.deepEqual(await faultsOf(rig, `${starter}-zh`, { pageId: "index" }), []);
    for (const styleId of ["brutalism", "pixel-art"]) {
      await rig.api("style_apply", { slug: starter, styleId });
      assert.deepEqual(await faultsOf(rig, starter, { pageId: "index" }), [], styleId);
    }
    const { metrics } = await rig.api("audit", { slug: starter, fixes: false, device: "mobile" });
    assert.ok(metrics.fontFamilies.some(({ value }) => value === "Pixelify Sans"));
  });
}

test("icon search understands a plain word and Chinese", async () => {
  await rig.api("create", { slug: "app", starter: "app" });
  const { suggestions } = await rig.api("asset_icons", { slug: "app", names: ["cart", "购物车", "设置图标", "alarm"] });
  assert.deepEqual(
    ["cart", "购物车", "设置图标", "alarm"].map((word) => suggestions[word][0]),
    ["shopping-cart", "shopping-cart", "settings", "alarm-plus"],
  );
});
