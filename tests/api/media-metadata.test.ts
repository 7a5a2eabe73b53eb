/** A picture or a film reaches a client without its metadata, and looks the same. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/lib/project.ts";
import { startServer } from "../support/server.ts";
import { useRig } from "../support/studio.ts";

const rig = useRig();
const FOLDER = join(ROOT, "tests/fixtures/media");
/** Chromium draws no HEIC picture. */
const NAMES = readdirSync(FOLDER).filter((name) => !/\.(md|heic)$/.test(name));

/** The size and the pixels of each picture, and of each film at its end. */
async function drawn() {
  const all = [];
  for (const media of document.querySelectorAll("img, video")) {
    if (media instanceof HTMLImageElement) await media.decode();
    else await new Promise((onended, onerror) => Object.assign(media, { onended, onerror }).play().catch(onerror));
    const bitmap = await createImageBitmap(media);
    const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
    canvas.drawImage(bitmap, 0, 0);
    all.push([bitmap.width, bitmap.height, canvas.getImageData(0, 0, 64, 64).data.join()]);
  }
  return all;
}

test("an export has none of their notes, and draws the same pixels", async () => {
  const tagOf = (name) =>
    /gif|avif/.test(name) ? `<img alt="" src="${name}">` : `<video muted src="${name}"></video>`;
  const files = Object.fromEntries(NAMES.map((name) => [`html/${name}`, readFileSync(join(FOLDER, name))]));
  rig.write("trip", { ...files, "html/index.html": NAMES.map(tagOf).join("") });
  const { path } = await rig.api("export_html", { slug: "trip" });

  const page = await rig.newPage();
  // From the disk, a script could not read their pixels.
  await page.route("http://trip.localhost/*", (route) =>
    route.fulfill({ path: rig.path(`trip/html${new URL(route.request().url()).pathname}`) }),
  );
  await page.goto("http://trip.localhost/index.html");
  const wanted = await page.evaluate(drawn);
  await page.goto(pathToFileURL(path).href);
  assert.deepEqual(await page.evaluate(drawn), wanted);
  const addresses = await page.locator("img, video").evaluateAll((all) => all.map(({ src }) => src));
  assert.equal(addresses.length, NAMES.length);
  for (const address of addresses) assert.doesNotMatch(atob(address.split(",")[1]), /MARK|48\.8577/);
});

test("a copy of an app has its films without their notes, also on a page with a Chinese address", async (t) => {
  const films = NAMES.filter((name) => /mp4|webm/.test(name));
  const nav = '<!doctype html><meta charset="utf-8"><nav><a href="/">首页</a> <a href="/影片">影片</a></nav>';
  const { url } = await startServer(t, {
    "/": ["text/html", `${nav}<h1>Trips</h1>`],
    [encodeURI("/影片")]: ["text/html", `${nav}<h1>Films</h1>${films.map((name) => `<video src="/${name}"></video>`)}`],
    ...Object.fromEntries(films.map((name) => [`/${name}`, ["video/mp4", readFileSync(join(FOLDER, name))]])),
  });
  await rig.api("create", { slug: "copied", url });
  for (const name of films) {
    assert.ok(rig.read("copied/pages/影片.html").includes(`"../assets/files/${name}"`), name);
    assert.doesNotMatch(rig.read(`copied/assets/files/${name}`), /MARK/);
  }
  assert.doesNotMatch((await rig.api("audit", { slug: "copied", device: "desktop" })).text, /broken-reference/);
});
