/** The real client bundle, in a page below a path prefix, as a proxy would serve the harness. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { ROOT } from "../../scripts/lib/project.ts";
import { PACKAGE, Rig } from "../../scripts/lib/rig.ts";
import { LIGHT_BROWSER } from "../support/rigs.ts";

const PAGE = `<!doctype html><base href="./"><section><ul>
  <li data-agent-preset-id="ptc"><button aria-pressed="true">PTC</button><div></div></li></ul></section>`;

const LOADER = `
  const modules = { react: require("react"), "react-dom": require("react-dom"), "react/jsx-runtime": require("react/jsx-runtime") };
  window.__ModuleLoader__ = { load: ({ factory }) => { window.plugin = factory((name) => modules[name]); } };`;

test("the client finds its routes, and unloading leaves nothing of it in the page", async (t) => {
  const rig = new Rig(LIGHT_BROWSER);
  t.after(() => rig.stop());
  const [page, asked] = [await rig.newPage(), []];
  await page.route("**/*", (route) => {
    const { pathname } = new URL(route.request().url());
    asked.push(pathname);
    return route.fulfill(
      pathname.endsWith("/") ? { contentType: "text/html", body: PAGE } : { json: { originals: [] } },
    );
  });
  await page.goto("http://localhost/team/dsh/");
  const { outputFiles } = await build({ stdin: { contents: LOADER, resolveDir: ROOT }, bundle: true, write: false });
  await page.addScriptTag({ content: outputFiles[0].text });
  await page.addScriptTag({ path: join(PACKAGE, "pkg/client.js") });
  const markup = () => page.evaluate(() => [document.styleSheets.length, document.body.innerHTML]);
  const before = await markup();

  const slots = await page.evaluate(async () => {
    const slots = new Set();
    window.disposers = [];
    addEventListener("preset-inspector:open", ({ detail }) => Object.assign(window, { inspected: detail.preset }));
    await plugin.apply({
      slots: { inject: (_, register) => register(), register: ({ name }) => slots.add(name) },
      locale: { register: () => () => {}, subscribe: () => () => {}, getSnapshot: () => ({ active: "ja" }) },
      inject: () => {},
      effect: (setUp) => disposers.push(setUp()),
    });
    return [...slots].sort();
  });
  assert.deepEqual(slots, [
    "conversation.chat.turnTail",
    "conversation.view",
    "settings.section",
    "shell.overlay",
    "sidebar.footer.action",
  ]);
  assert.deepEqual(asked, ["/team/dsh/", "/team/dsh/atelier"]);
  await page.getByRole("button", { name: "Inspect" }).click();
  assert.equal(await page.evaluate(() => window.inspected), "ptc");
  assert.equal((await markup())[0], 1);

  await page.evaluate(() => disposers.map((dispose) => dispose()));
  assert.deepEqual(await markup(), before);
});
