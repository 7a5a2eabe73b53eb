import assert from "node:assert/strict";
import { test } from "node:test";
import { findBrowser } from "../../host/runtime/ports/browsers.ts";
import { coloursAt } from "../support/images.ts";
import { browserOf } from "../support/processes.ts";
import { startServer } from "../support/server.ts";
import { FULL_BROWSER, png, studioCall, useRig } from "../support/studio.ts";

const rig = useRig({ seesImages: false, browser: FULL_BROWSER });

test("a capture has the device's width, and with fullPage all four corners and what loads late", async () => {
  const corner = (place) => `<i style="position: absolute; ${place}; width: 20px; height: 20px; background: blue"></i>`;
  rig.write("corners", {
    "html/index.html": "",
    "pages/tall.html": `<!doctype html><style>body { position: relative; margin: 0; height: 3000px } @media (max-width: 500px) { body { background: red } }</style>
<div style="height: 100vh; width: 100px; margin-left: 100px; background: lime"></div>${["top: 0; left: 0", "top: 0; right: 0", "bottom: 0; left: 0", "bottom: 0; right: 0"].map(corner).join("")}
<img id="late" loading="lazy" style="position: absolute; top: 2500px; left: 0"><div id="reveal" style="position: absolute; top: 2700px; width: 50px; height: 50px"></div>
<script>setTimeout(() => { late.src = "../assets/" + "图.png" }, 300); new IntersectionObserver(([entry]) => { if (entry.isIntersecting) reveal.style.background = "black" }).observe(reveal)</script>`,
    "assets/图.png": png(50, 50, [9, 8, 7]),
  });
  const view = { slug: "corners", pageId: "tall" };
  const full = await rig.api("snapshot", { ...view, device: "desktop", fullPage: true });
  assert.deepEqual([full.width, full.height], [1440, 3000]);
  assert.deepEqual(
    await coloursAt(rig, full.path, [
      [0, 0],
      [1439, 0],
      [0, 2999],
      [1439, 2999],
      [150, 890],
      [150, 910],
      [9, 2510],
      [9, 2710],
    ]),
    [...Array(4).fill("0,0,255"), "0,255,0", "255,255,255", "9,8,7", "0,0,0"],
  );
  const phone = await rig.api("snapshot", { ...view, device: "mobile" });
  assert.deepEqual([phone.width, phone.height, await coloursAt(rig, phone.path, [[50, 400]])], [390, 844, ["255,0,0"]]);

  const [told] = await rig.turn("Look", studioCall("snapshot", view));
  assert.match(told, /\(1440x900\).*You cannot see images/);
  assert.equal((await rig.api("list", {})).designs[0].files, 3);
});

test("a page that is being captured reaches no server", async (t) => {
  const { url, requests } = await startServer(t);
  const attempts = `fetch(u).catch(() => {}); new Image().src = u; navigator.sendBeacon(u); try { new WebSocket(u.replace("http", "ws")) } catch {} open(u); location.href = u`;
  rig.write("leaky", {
    "html/index.html": `<body style="background: lime"><link rel="prefetch" href="${url}/a"><script>const u = "${url}/b"; onload = () => { ${attempts} }</script>`,
  });
  const { path } = await rig.api("snapshot", { slug: "leaky" });
  assert.deepEqual([await coloursAt(rig, path, [[700, 700]]), requests], [["0,255,0"], []]);
});

test("after an endless loop, a 100,000 px page or a crashed browser, the next call works", async () => {
  rig.write("trouble", {
    "html/index.html": "<h1>Fine</h1>",
    "pages/loop.html": "<script>for (;;);</script>",
    "pages/tall.html": '<body style="height: 100000px">',
  });
  const shoot = (pageId?) => rig.api("snapshot", { slug: "trouble", pageId, device: "mobile", fullPage: true });
  await assert.rejects(shoot("loop"), /did not respond in \d+ seconds, and one of its scripts is still running/);
  await assert.rejects(shoot("tall"), /TOO_LARGE.*at most 32,000/);
  assert.equal((await shoot()).width, 390);

  const stuck = assert.rejects(shoot("loop"), /browser (crashed|failed)/);
  await rig.api("list", {});
  process.kill(Number(browserOf(rig.harness)), "SIGKILL");
  await stuck;
  assert.equal((await shoot()).width, 390);
});

test("with no browser, the error says what to install, and the rest works", async () => {
  rig.write("trouble", { "html/index.html": "<h1>Fine</h1>" });
  assert.throws(() => findBrowser("", { PATH: rig.scratch }), /No browser was found. Install Google Chrome/);
  await rig.api("config_save", { patch: { browserPath: `${rig.scratch}/none` } });
  for (const action of ["snapshot", "audit", "review"])
    await assert.rejects(rig.api(action, { slug: "trouble" }), /is not a program. Install Google Chrome/);
  assert.match((await rig.api("zip", { slug: "trouble" })).path, /trouble.zip$/);
});

test("a close-up scrolls to its element, but does not move a box that cuts it off", async () => {
  const strip = (overflow, id) => `<div style="display: flex; width: 300px; overflow: ${overflow}">
    <div style="flex: none; width: 900px"></div><div id="${id}" style="flex: none; width: 80px; height: 80px; background: lime"></div></div>`;
  rig.write("strips", {
    "html/index.html": `<body style="margin: 40px">${strip("auto", "far")}${strip("hidden", "lost")}`,
  });
  const middleOf = async (selector) => {
    const { path, width, height } = await rig.api("snapshot", { slug: "strips", selector });
    return (await coloursAt(rig, path, [[Math.floor(width / 2), Math.floor(height / 2)]]))[0];
  };
  assert.deepEqual([await middleOf("#far"), await middleOf("#lost")], ["0,255,0", "255,255,255"]);
});
