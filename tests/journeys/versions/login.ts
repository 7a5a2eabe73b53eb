/** A browser that is not logged in, as the desktop app's links open. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { HAS_LOGIN } from "../../../scripts/lib/harness.ts";
import { becomes, mockup } from "../../support/studio.ts";
import { rig } from "./rig.ts";

test("a preview link works without a login, and allows nothing else", {
  skip: !HAS_LOGIN && "It has no login.",
}, async () => {
  const { url } = await rig.api("create", { slug: "shop" });
  const page = await rig.newPage();
  await page.context().clearCookies();
  for (const refused of [url.replace(/&pass=.*/, ""), `${url.slice(0, -1)}~`]) {
    assert.equal((await page.goto(refused)).status(), 401);
    await page.getByText(/press Open in browser/).waitFor();
  }

  await page.goto(url);
  await becomes(() => mockup(page, null).text(".bar strong"), "Shop");
  rig.write("shop", { "html/index.html": "<h1>Live</h1>" });
  await becomes(() => mockup(page, null).text("h1"), "Live");

  const post = (path) =>
    page.evaluate(async (path) => (await fetch(path, { method: "POST", body: '{"slug":"shop"}' })).status, path);
  const paths = [
    "__api/preview",
    "__api/delete",
    "__api/config",
    "__api/preview/../delete",
    "__view",
    "__details",
    "../api/session/list",
  ];
  assert.deepEqual(
    await Promise.all(paths.map((path) => post(`/design-studio/${path}`))),
    [200, 401, 401, 401, 401, 401, 401],
  );
  assert.equal((await page.goto(`${rig.harness.url}/palate/stats${new URL(url).search}`)).status(), 401);

  await page.goto(url);
  await page.evaluate(() => {
    window.heard = [];
    new EventSource("/design-studio/__events").onmessage = ({ data }) => heard.push(JSON.parse(data));
  });
  await rig.turn("A private request");
  rig.write("shop", { "a.txt": "" });
  await becomes(
    () => page.evaluate(() => [...new Set(heard.map(({ type, turns }) => type + (turns?.length ?? "")))]),
    ["connected0", "changed"],
  );
});
