/** Usage: node record.ts [NAME...]. `scripts/record` builds the package first. */
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { chromium } from "playwright-core";
import type { Caller } from "../../generated/operations.ts";
import { portable } from "../../host/paths.ts";
import { standaloneCore } from "../../host/runtime/standalone.ts";
import {
  type Capture,
  filesOf,
  recordedViews,
  removeRecordingsOfGoneViews,
  type View,
  writeRecording,
} from "./audit-recordings.ts";
import { PACKAGE, QUIET_BROWSER } from "./rig.ts";

const starts = process.argv.slice(2);
const views = recordedViews().filter(
  ({ name }) => starts.length === 0 || starts.some((start) => name.startsWith(start)),
);
if (views.length === 0) throw new Error(`No view's name starts with ${starts.join(" or ")}.`);

const folder = realpathSync(mkdtempSync(join(tmpdir(), "atelier-record-")));
const core = standaloneCore({ package: join(PACKAGE, "pkg") });
const caller: Caller = { adapter: "command", actor: "system", folder: portable(folder), readOnly: true };

async function captureOf(view: View): Promise<Capture> {
  const design = `design-studio/${view.name}`;
  for (const [path, bytes] of Object.entries(filesOf(view))) {
    mkdirSync(dirname(join(folder, design, path)), { recursive: true });
    writeFileSync(join(folder, design, path), bytes);
  }
  const input = { target: `${design}/${view.page}`, device: view.device, click: view.click };
  return (await core.run("capture_page", input, caller)).capture as Capture;
}

const browser = await chromium.launch({ executablePath: process.env.CHROME_PATH, args: QUIET_BROWSER });
try {
  const page = await browser.newPage();
  for (const view of views) {
    await writeRecording(view, await captureOf(view), page);
    console.log(view.name);
  }
  removeRecordingsOfGoneViews();
} finally {
  await browser.close();
  await core.close();
  rmSync(folder, { recursive: true, force: true });
}
