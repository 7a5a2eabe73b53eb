/** Usage: node axe-pages.ts PAGES_AT_ONCE FILE... The usual way to check pages with Playwright and axe-core. */
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const [atOnce = "1", ...files] = process.argv.slice(2);
const axe = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");
const browser = await chromium.launch({ executablePath: process.env.CHROME_PATH });

async function checkWaitingPages(): Promise<void> {
  const context = await browser.newContext({ offline: true, viewport: { width: 1440, height: 900 } });
  for (let file = files.shift(); file; file = files.shift()) {
    const page = await context.newPage();
    await page.goto(pathToFileURL(file).href);
    const violations = await page.evaluate(`${axe};axe.run().then(({ violations }) => violations.length)`);
    console.log(`${file} ${violations}`);
    await page.close();
  }
}

await Promise.all(Array.from({ length: Number(atOnce) }, checkWaitingPages));
await browser.close();
