/** The recordings that `cargo test -p audit` reads are what the browser says today. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { filesOf, recordedViews, storedFindings } from "../../scripts/lib/audit-recordings.ts";
import { FULL_BROWSER, useRig } from "../support/studio.ts";

// As they were recorded. The headless shell places letters a fraction of a pixel apart.
const rig = useRig({ seesImages: false, browser: FULL_BROWSER });
const views = recordedViews();
const examples = views.filter(({ name }) => name.startsWith("rule-"));
/** Builds of Chromium draw a gradient a shade apart, which moves the ratio and the colour that is advised. */
const withoutSampledColour = (line) => line.replace(/(?<=on the picture behind it).*/, "");

test("the browser gives the findings that the recordings do, on each rule's examples and a view of each draft", async () => {
  for (const view of [...examples, ...views.filter(({ name }) => name.endsWith("-1"))]) {
    const { name: slug, page: pageId, click, otherWidths } = view;
    rig.write(slug, filesOf(view));
    // A rule that compares widths needs a sweep, of which `examine` describes the findings on one device.
    const input = { slug, pageId, device: view.device, click };
    const { findings } = otherWidths
      ? (await rig.api("examine", input)).audit
      : await rig.api("audit", { ...input, fixes: false });
    const lines = findings
      .filter(({ width }) => !otherWidths || width === 390)
      .map(
        ({ severity, rule, source, count, message }) =>
          `${severity} ${rule} ${source.file}:${source.line} ×${count}: ${message}`,
      );
    assert.deepEqual(
      lines.map(withoutSampledColour),
      storedFindings(view).map(withoutSampledColour),
      `The recording is stale. Run \`scripts/record ${slug}\`.`,
    );
  }
});
