/** Usage: node record.ts [NAME...]. `scripts/record` builds the package first. */
import {
  type Capture,
  recordedViews,
  removeRecordingsOfGoneViews,
  type View,
  writeRecording,
} from "./audit-recordings.ts";
import { coveredNodes, ViewCapturer } from "./view-capturer.ts";

const starts = process.argv.slice(2);
const views = recordedViews().filter(
  ({ name }) => starts.length === 0 || starts.some((start) => name.startsWith(start)),
);
if (views.length === 0) throw new Error(`No view's name starts with ${starts.join(" or ")}.`);

const capturer = new ViewCapturer();

/** For each label, the nodes of `capture` at which a finding counts as having found it. */
async function nodesOfLabels(view: View, capture: Capture): Promise<number[][]> {
  if (view.labels.length === 0) return [];
  const selectors = view.labels.map(({ at }) => at);
  const again = await capturer.match(view, selectors);
  if (again.capture.measured.nodes.length !== capture.measured.nodes.length) {
    throw new Error(`${view.name} has other elements each time that it is opened.`);
  }
  return again.matches.map((holders) => coveredNodes(capture, holders));
}

try {
  for (const view of views) {
    const captured = await capturer.capture(view);
    writeRecording(view, captured, await nodesOfLabels(view, captured.capture));
    console.log(view.name);
  }
  removeRecordingsOfGoneViews();
} finally {
  await capturer.close();
}
