/** Schemes and states in the audit and the handoff, and captures of a whole page. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { addPage, PAGE } from "../support/states.ts";
import { studioCall, useRig } from "../support/studio.ts";

const rig = useRig();
const where = ({ label, scheme = "light", state = "plain" }) => `${scheme} ${state} ${label}`;

test("the audit says which states and schemes it has not checked, and all checks them", async () => {
  const { page } = await addPage(rig, "orders");
  assert.deepEqual(
    page.states.map(({ id }) => id),
    ["empty", "confirm"],
  );
  const slug = "orders";
  const [plain, zip, all, zipped] = await rig.turn(
    "Check it",
    studioCall("audit", { slug }),
    studioCall("zip", { slug }),
    studioCall("audit", { slug, all: true, fixes: false }),
    studioCall("zip", { slug }),
  );
  const gap = /Not audited since they changed: index \(dark, state empty, state confirm\)/;
  assert.match(plain, /no findings/);
  for (const text of [plain, zip]) assert.match(text, gap);
  assert.match(all, /contrast \(error, dark\) .*h1 "Orders"/);
  for (const text of [all, zipped]) assert.doesNotMatch(text, /Not audited/);
  const { findings } = await rig.api("audit", { slug, all: true, device: "desktop", rule: "contrast", fixes: false });
  assert.deepEqual(findings.map(where), [
    'light empty p.none "No orders"',
    'light confirm p "Sure?"',
    'dark plain h1 "Orders"',
  ]);

  rig.write(slug, { "html/index.html": `${PAGE}\n` });
  assert.match((await rig.api("freeze", { slug })).text, /Not audited since they changed: index \(light, dark/);
  const captures = readdirSync(rig.path("_zips/orders-handoff/captures"));
  for (const name of ["index.dark.desktop.png", "index.empty.mobile.png", "index.confirm.desktop.png"])
    assert.ok(captures.includes(name), name);
  await assert.rejects(rig.api("audit", { slug, state: "busy" }), /no state "busy".*"empty", "confirm"/);
});

test("a whole capture opens up a shell's scroller, and puts a fixed bar at the end", async () => {
  const bar = '<nav style="position: fixed; inset: auto 0 0; height: 50px; background: red"></nav>';
  rig.write("long", {
    "html/index.html":
      '<body style="margin: 0"><main style="height: 100vh; overflow: auto"><div style="height: 2000px">Long</div></main>',
    "pages/bar.html": `<!doctype html><body style="margin: 0"><div style="height: 2000px">Long</div>${bar}`,
  });
  const capture = (input) => rig.api("snapshot", { slug: "long", device: "mobile", ...input });
  assert.match((await capture({})).text, /whole page is 2000 px high/);
  assert.equal((await capture({ fullPage: true })).height, 2000);
  const png = readFileSync((await capture({ pageId: "bar", fullPage: true })).path).toString("base64");
  const greens = await (await rig.newPage()).evaluate(async (png) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    return [820, 1980].map((y) => context.getImageData(100, y, 1, 1).data[1]);
  }, png);
  assert.deepEqual(greens, [255, 0]);
});
