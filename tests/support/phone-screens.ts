/** `node tests/support/phone-screens.ts` makes the trees and screenshots in `tests/fixtures/phone/` again. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const root = join(import.meta.dirname, "../..");
const folder = join(root, "tests/fixtures/phone");
const SCREENS = [
  { name: "account", isIos: true, density: 3, picture: "account.png" },
  { name: "walks", isIos: false, density: 2.625, picture: "walks.jpg" },
];

/** Runs in the page. */
function treeOf(screen: Element, { isIos, density }: (typeof SCREENS)[number]): string {
  const origin = screen.getBoundingClientRect();
  const tree = document.implementation.createDocument(null, isIos ? "AppiumAUT" : "hierarchy");
  const views = new Map<Element | null | undefined, Element>();
  for (const element of [screen, ...screen.querySelectorAll("[data-view]")] as HTMLElement[]) {
    const { view = "", label = "", value = "", clickable } = element.dataset;
    const { x, y, width, height } = element.getBoundingClientRect();
    const corner = (left: number, top: number): string =>
      `[${Math.round((left - origin.x) * density)},${Math.round((top - origin.y) * density)}]`;
    const text = /^(StaticText|TextView|Button)$/.test(view) ? element.textContent : "";
    const attributes = isIos
      ? { label: label || text, value, visible: true, x: x - origin.x, y: y - origin.y, width, height }
      : {
          class: `android.widget.${view}`,
          text,
          "content-desc": label,
          clickable: clickable !== undefined,
          bounds: corner(x, y) + corner(x + width, y + height),
        };
    const node = tree.createElement(isIos ? `XCUIElementType${view}` : "node");
    for (const [name, value] of Object.entries(attributes))
      node.setAttribute(name, String(typeof value === "number" ? Math.round(value) : value));
    (views.get(element.parentElement?.closest("[data-view]")) ?? tree.documentElement).append("\n", node);
    views.set(element, node);
  }
  return `${new XMLSerializer().serializeToString(tree)}\n`;
}

const browser = await chromium.launch({ executablePath: process.env.HEADLESS_SHELL_PATH || process.env.CHROME_PATH });
for (const screen of SCREENS) {
  const page = await browser.newPage({ deviceScaleFactor: screen.density });
  await page.goto(pathToFileURL(join(folder, "screens.html")).href);
  for (const font of ["inter", "roboto"])
    await page.addStyleTag({ path: join(root, `pkg/libraries/font-${font}.css`) });
  await page.evaluate(() => Promise.all(["16px Inter", "16px Roboto"].map((font) => document.fonts.load(font))));
  const element = page.locator(`#${screen.name}`);
  await element.screenshot({ path: join(folder, screen.picture) });
  writeFileSync(join(folder, `${screen.name}.xml`), await element.evaluate(treeOf, screen));
}
await browser.close();
