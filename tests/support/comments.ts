/** A client's side of an exported site. */
import { randomBytes } from "node:crypto";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { button, mockup } from "./studio.ts";

export const siteData = (path) => JSON.parse(/id="site">(.*?)<\/script>/s.exec(readFileSync(path, "utf8"))[1]);

export const codeOf = (file) => `[atelier-comments:1:${gzipSync(JSON.stringify(file)).toString("base64")}]`;

/** What the viewer would send. Each comment is its text, and the position of its tag in the home page. */
export function clientFile(path, author, comments) {
  const { design, version } = siteData(path).comments;
  const anchor = { tag: "p", id: "", classes: [], text: "", context: "", path: [], siblings: 1, twins: 1 };
  const memory = { gestures: [], open: [], scrolls: [] };
  const view = { version, page: "html/index.html", suffix: "", viewport: { width: 390, height: 700 }, memory, anchor };
  const comment = ([text, source]) => ({
    id: randomBytes(6).toString("hex"),
    at: "2027-01-01T10:00:00.000Z",
    text,
    spot: { ...view, source },
  });
  return { design, title: "Shop", author, comments: comments.map(comment) };
}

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
