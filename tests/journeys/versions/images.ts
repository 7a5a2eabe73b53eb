import assert from "node:assert/strict";
import { test } from "node:test";
import { imageSize } from "../../support/images.ts";
import { studioCall } from "../../support/studio.ts";
import { rig } from "./rig.ts";

for (const [device, width, height] of [
  ["desktop", 1440, 1700],
  ["tablet", 834, 4500],
]) {
  test(`a ${width} by ${height} page reaches the model whole, at its real size`, async () => {
    rig.write("tall", { "html/index.html": `<!doctype html><body style="margin: 0; height: ${height}px">` });
    await rig.turn("Look", studioCall("snapshot", { slug: "tall", device, fullPage: true }));
    const sizes = rig.model.requests.at(-1).messages.flatMap(({ images }) => images.map(imageSize));
    assert.deepEqual([...new Set(sizes.map(([width]) => width))], [width]);
    assert.equal(
      sizes.reduce((sum, [, height]) => sum + height, 0),
      height,
    );
  });
}
