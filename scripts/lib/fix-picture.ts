/** Usage: node fix-picture.ts FILE. It draws one of our drafts on a phone, before and after `audit --fix`. */
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import type { Finding } from "../../generated/operations.ts";
import { PACKAGE, ROOT } from "./project.ts";

const DRAFT = join(ROOT, "tests/fixtures/drafts/aside/travel");
const COMMAND = join(PACKAGE, "pkg/cli.js");
const folder = mkdtempSync(join(tmpdir(), "atelier-picture-"));
const file = join(folder, "html/index.html");

function figure(title: string, flags: string[]): string {
  const audit = [COMMAND, "audit", file, "--format", "json", ...flags];
  const report = spawnSync(process.execPath, audit, { encoding: "utf8", maxBuffer: 1 << 28 }).stdout;
  const findings: Finding[] = JSON.parse(report).pages[0].findings;
  const count = findings.filter(({ group, severity }) => group === "layout" && severity !== "note").length;
  const picture = join(folder, `${title}.png`);
  const view = ["--width", "390", "--height", "620", "--output", picture];
  execFileSync(process.execPath, [COMMAND, "screenshot", file, ...view]);
  return `<figure><figcaption><b>${title}</b> Layout findings: ${count}</figcaption>
    <img src="data:image/png;base64,${readFileSync(picture, "base64")}"></figure>`;
}

cpSync(DRAFT, folder, { recursive: true });
const figures = [figure("Before", ["--no-fixes"]), figure("After one fix", ["--fix"])];
rmSync(folder, { recursive: true });

const browser = await chromium.launch({ executablePath: process.env.CHROME_PATH });
const page = await browser.newPage({ viewport: { width: 876, height: 710 } });
await page.setContent(`<style>
  body { display: flex; gap: 32px; margin: 20px 32px; background: #eef0f3; color: #4a4f57; font: 15px/24px sans-serif }
  figure { margin: 0 } figcaption { display: flex; justify-content: space-between; margin-bottom: 10px } b { color: #14161a }
  img { display: block; width: 390px; border-radius: 14px; box-shadow: 0 0 0 1px #0002 }
</style>${figures.join("")}`);
await page.screenshot({ path: process.argv[2] });
await browser.close();
