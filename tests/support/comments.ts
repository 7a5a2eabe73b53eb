/** A client's side of an exported site. */
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { button, mockup } from "./studio.ts";

export { clientFile, codeOf, siteData } from "../../scripts/lib/client-comments.ts";

/** A copy of today's export, as a client would have it, in a window with no network. */
export async function openExport(rig, slug, options = {}, page?) {
  const file = join(rig.scratch, `${slug} 客户.html`);
  copyFileSync((await rig.api("export_site", { slug })).path, file);
  page ??= await rig.newPage({ offline: true, ...options });
  await page.goto("about:blank");
  await page.goto(pathToFileURL(file).href);
  const shown = mockup(page, null);
  await shown.locator("body").waitFor({ state: "attached" });
  /** Playwright's own click does not allow for a scaled frame. */
  async function press(selector) {
    const [across, down] = await shown.locator(selector).evaluate(async (element) => {
      element.scrollIntoView({ block: "nearest", behavior: "instant" });
      await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
      const { x, y, width, height } = element.getBoundingClientRect();
      return [(x + width / 2) / innerWidth, (y + height / 2) / innerHeight];
    });
    const { x, y, width, height } = await page.locator(".screen").boundingBox();
    if (options.hasTouch) await page.touchscreen.tap(x + across * width, y + down * height);
    else await page.mouse.click(x + across * width, y + down * height);
  }
  async function comment(selector, text) {
    await page.locator("#comment").click();
    await page.locator(".hint").waitFor();
    await press(selector);
    await page.locator("form textarea").fill(text);
    await page.locator("form [type=submit]").click();
  }
  async function send() {
    const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#send").click()]);
    const path = join(rig.folder, download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }
  return { page, shown, press, comment, send, button: (name) => button(page, name) };
}
