/** A sweep reads of each element only what a resize may have changed. That must give what a whole reading gives. */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { ViewCapturer } from "../../scripts/lib/view-capturer.ts";

const capturer = new ViewCapturer();
after(() => capturer.close());

/** Each starts between the same breakpoints as its device, so that the last measurement has something to reuse. */
const ROUTES = { mobile: [460, 900, 330, 390], desktop: [1900, 700, 1300, 1440] };

const FLUID = `<!doctype html><html lang="en"><title>Fluid</title><style>
  :root { --step: clamp(12px, 2vw, 60px); --large: calc(var(--step) * 2); --share: 4% }
  body { min-height: 100vh; font: 16px sans-serif }
  h1 { font-size: var(--large); & small { padding: 1em } }
  .nested { & > b { letter-spacing: 0.2vw } @media (min-width: 1px) { border: 0.5vw solid } }
  .centred { width: 200px; margin: 0 auto }
  .padded { padding: 0 var(--share) }
  .shifted { transform: translateX(10%) }
  .half { width: 50vw } .half > p { width: inherit }
  .marked::before { content: "New"; font-size: 3vw }
  .holder { container-type: inline-size } .holder i { font-size: 3cqi }
  @container (min-width: 420px) and (max-width: 1400px) { .holder span { display: none } }
  @media (max-width: 600px) { .wide { display: none } body { color: navy } }
  .odd + p { font-weight: 700 }
</style>
<h1>Seeds <small>for <em>spring</em></small></h1>
<p class="nested"><b>Spaced</b></p><p class="centred">Centred</p><p class="padded">Padded</p>
<p class="shifted">Shifted</p><div class="half"><p>Half</p></div><p class="marked">Marked</p>
<div class="holder"><button><span>Save</span></button><i>Fluid <u>words</u></i></div>
<p class="wide">Only on wide screens</p><p style="font-size: 4vw">Inline <b>size</b></p>
<input placeholder="Search"><svg viewBox="0 0 100 20"><path d="M0 0L100 20" stroke="red"/><text y="10">Label</text></svg>
<div id="host"><b>Slotted</b></div><section><p id="toggled">Toggled</p><p>Sibling</p></section><p id="written"></p>
<script>
  host.attachShadow({ mode: "open" }).innerHTML = "<style>:host { font-size: 2vw }</style><p>Inside <slot></slot></p>";
  function draw() {
    toggled.className = [390, 1440].includes(innerWidth) ? "odd" : "";
    written.innerHTML = "<b>" + innerWidth + "</b> px";
  }
  draw();
  addEventListener("resize", draw);
</script>`;

const BOOTSTRAP = `<!doctype html><html lang="en"><title>Plans</title>
<link rel="stylesheet" href="https://cdn.jsdelivr.net/npm/bootstrap@5.3.3/dist/css/bootstrap.min.css">
<h1>Plans</h1><p class="text-center text-md-start">Each has a free month.</p>`;

function capture(name, device, otherWidths, html) {
  const view = { name, fixture: `drafts/tuned/${name}`, page: "html/index.html", device, click: [], otherWidths };
  return capturer.capture(view, html && { "html/index.html": html });
}

for (const [name, html, devices] of [
  ["fluid", FLUID, ["mobile", "desktop"]],
  ["bootstrap", BOOTSTRAP, ["mobile"]],
  ["lib-flights", undefined, ["mobile"]],
  ["shop", undefined, ["desktop"]],
]) {
  test(`after other widths, ${name} measures as it did when it was opened`, async () => {
    for (const device of devices) {
      const { capture: first, otherWidths } = await capture(name, device, ROUTES[device], html);
      assert.notDeepEqual(otherWidths[0].nodes, first.measured.nodes);
      assert.deepEqual(otherWidths.at(-1), first.measured);
    }
  });
}

test("a page's own variables do not hide the size of the window", async () => {
  const html = `<!doctype html><p>Chart</p><script>var innerWidth = 500, scrollX = 7; const innerHeight = 3, scrollY = 9</script>`;
  const { capture: first, otherWidths } = await capture("variables", "desktop", [700], html);
  assert.deepEqual(first.measured.viewport, { x: 0, y: 0, w: 1440, h: 900 });
  assert.equal(otherWidths[0].viewport.w, 700);
});
