/** Schemes, states and the target device, and what Review does with findings. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { becomes, button, mockup, openTab, studioCall, useRig } from "../support/studio.ts";

const rig = useRig({ seesImages: true });
const PAGE = `<!doctype html><html lang="en" class="own"><meta charset="utf-8"><style>
body { margin: 16px; font: 16px sans-serif; color: #111; background: #fff } button { min-height: 32px; font: inherit }
.dark body { background: #111; color: #eee } @media (prefers-color-scheme: dark) { h1 { color: #333 } }
.none { display: none; color: #ccc } [data-state=empty] .none { display: block }
</style><h1>Orders</h1><p class="none">No orders</p><p id="seen"></p><button id="more" onclick="seen.append('+')">More</button>
<dialog id="confirm"><p style="color: #ddd">Sure?</p></dialog>
<script>seen.append(document.documentElement.dataset.state ?? "plain")</script>`;
const where = ({ label, scheme = "light", state = "plain" }) => `${scheme} ${state} ${label}`;

async function addPage(slug) {
  rig.write(slug, { "html/index.html": PAGE });
  return rig.api("state_save", { slug, state: "empty", click: ["#more"] });
}

test("the audit says which states and schemes it has not checked, and all checks them", async () => {
  const { page } = await addPage("orders");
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

test("the preview shows a scheme and a state, and a phone app opens as one", async () => {
  await addPage("shown");
  await rig.api("device_save", { slug: "shown", device: "mobile" });
  assert.match((await rig.api("audit", { slug: "shown" })).text, /on mobile: /);
  const page = await rig.openStudio("shown");
  const read = () =>
    mockup(page).run(() => [
      innerWidth,
      document.documentElement.className,
      matchMedia("(prefers-color-scheme: dark)").matches,
      seen.textContent,
      Boolean(document.querySelector(":modal")),
    ]);
  // The test browser would otherwise force the light scheme on every frame.
  await page.emulateMedia({ colorScheme: null });
  await becomes(read, [390, "own", false, "plain", false]);
  await page.getByRole("radio", { name: "Dark" }).check();
  await becomes(read, [390, "own dark", true, "plain", false]);
  await page.getByLabel("State", { exact: true }).selectOption("empty");
  await becomes(read, [390, "own dark", true, "empty+", false]);
  await page.getByLabel("State", { exact: true }).selectOption("confirm");
  await becomes(read, [390, "own dark", true, "plain", true]);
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

test("Review applies a fix as a version, keeps its ticks, and sends nothing that was unticked", async () => {
  const css = ".go { padding: 4px; font: 16px sans-serif }\n.faint { color: #999 }\n";
  const html =
    '<!doctype html><link rel="stylesheet" href="../css/a.css">\n<p class="faint">Faint</p>\n<p style="width: 90px"><button class="go">Save changes</button></p>';
  rig.write("fixable", { "html/index.html": html, "css/a.css": css });
  const [told] = await rig.turn("Check it", studioCall("audit", { slug: "fixable", device: "desktop" }));
  assert.match(told, /The close-ups show, in order: wrapped-label at html\/index.html:3/);

  const page = await rig.openStudio("fixable");
  await openTab(page, "Review");
  const row = (name) => page.locator(".at-findings li", { hasText: name });
  await button(page, "Ask the agent to fix 3").waitFor();
  await row("Low contrast").getByRole("checkbox").uncheck();
  await openTab(page, "History");
  await openTab(page, "Review");
  await button(page, "Ask the agent to fix 1").waitFor();
  await button(page, "None").click();
  assert.ok(await button(page, "Ask the agent to fix 0").isDisabled());

  await button(row("Label wraps"), "Apply fix").click();
  await row("Label wraps").waitFor({ state: "detached" });
  assert.equal(rig.read("fixable/css/a.css"), css.replace("sans-serif", "sans-serif; white-space: nowrap"));
  await openTab(page, "History");
  await page.getByText("Fixed: Label wraps").waitFor();

  rig.write("fixable", {
    "html/index.html": html.replace('class="faint"', 'class="faint" data-audit-ignore="contrast: a watermark"'),
  });
  const { measured } = await rig.api("audit", { slug: "fixable" });
  assert.equal(measured.find(({ check }) => check.metric === "min_contrast").status, "pass");
});
