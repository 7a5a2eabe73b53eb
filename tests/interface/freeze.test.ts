import assert from "node:assert/strict";
import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { ROOT } from "../../scripts/lib/project.ts";
import { buildFrom } from "../support/builds.ts";
import { startServer } from "../support/server.ts";
import { becomes, button, studioCall, useRig } from "../support/studio.ts";

const rig = useRig();

const ORDERS = [
  ["Chain", 24],
  ["Saddle", 61],
  ["Bell", 9],
];
const BODY = "body { margin: 0; background: #f4f4f0; color: #111; font: 16px/1.5 sans-serif }";
const SHOP = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Shop</title><style>${BODY}
main { padding: 24px } h1 { margin: 0 0 16px; font-size: 32px } p { margin: 0 0 16px }
section { max-width: 300px; padding: 16px; border-radius: 12px; background: #fff }
table { width: 100%; table-layout: fixed; border-spacing: 0 } td { padding: 8px; border-bottom: 1px solid #ddd }
button { display: block; width: 160px; height: 44px; margin-top: 16px; border: 0; border-radius: 12px; background: #0055cc; color: #fff; font: inherit }
</style><main><h1>Your orders</h1><section><p>Everything ships on Monday.</p>
<table>${ORDERS.map(([name, price]) => `<tr><td>${name}</td><td>$${price}</td></tr>`).join("")}</table></section><button>Checkout</button></main></html>`;

async function serveShop(t, orders) {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, "tests/fixtures/shop.jsx")],
    bundle: true,
    minify: true,
    jsx: "automatic",
    write: false,
  });
  return startServer(t, {
    ...Object.fromEntries(
      ["/", "/?radius=8"].map((path) => [
        path,
        ["text/html", `<!doctype html><style>${BODY}</style><div id="root"></div><script src="/app.js"></script>`],
      ]),
    ),
    "/app.js": ["text/javascript", outputFiles[0].text],
    "/orders": (response) => setTimeout(() => response.end(JSON.stringify(orders)), 150),
    "/old": (response) => response.writeHead(302, { location: "/" }).end(),
    "/away": (response) => response.writeHead(302, { location: "http://example.invalid/" }).end(),
  });
}

test("an agent freezes, is denied both ways of editing, and verify names exactly the planted deviation", async (t) => {
  const { url } = await serveShop(t, [
    ["Front light", 1299],
    ["Pump", 5],
    ["Tyre", 40],
    ["Lock", 7],
    ["Mudguard", 18],
  ]);
  rig.write("shop", { "html/index.html": SHOP });
  symlinkSync(rig.path("shop"), join(rig.folder, "alias"));
  const [frozen, byStudio, byWrite, byLink, elsewhere, verified] = await rig.turn(
    "LGTM",
    studioCall("freeze", { slug: "shop" }),
    studioCall("write", { slug: "shop", path: "a.txt", content: "a" }),
    { tool: "write", input: { file_path: "design-studio/shop/a.txt", content: "a" } },
    { tool: "write", input: { file_path: "alias/new/a.txt", content: "a" } },
    { tool: "write", input: { file_path: "app/a.txt", content: "a" } },
    studioCall("verify", { slug: "shop", url: `${url}/?radius=8`, waitFor: ".row" }),
    "Done",
  );
  assert.match(frozen, /design frozen: shop/);
  for (const denial of [byStudio, byWrite, byLink])
    assert.ok(denial.includes("DESIGN FROZEN") && denial.includes(rig.folder), denial);
  assert.deepEqual(
    [existsSync(rig.path("shop/a.txt")), existsSync(join(rig.folder, "app/a.txt"))],
    [false, true],
    elsewhere,
  );
  assert.equal(readFileSync(rig.path("_zips/shop-handoff/captures/index.tablet.png")).readUInt32BE(16), 834);
  assert.match(
    verified,
    /^9\d(\.\d)?% match. Differences to fix: 1\..*\n- "Checkout" button: radius 8 px, frozen 12 px \(desktop, tablet, mobile;.*\n\d+ elements only hold other data/,
  );

  await rig.harness.stop();
  await rig.boot();
  const [afterRestart] = await rig.turn(
    "Change it",
    { tool: "write", input: { file_path: "alias/a.txt", content: "a" } },
    "Done",
  );
  assert.match(afterRestart, /DESIGN FROZEN/);
});

test("the same look from other markup matches; a region can be compared; bad addresses are refused", async (t) => {
  const { url } = await serveShop(t, ORDERS);
  const verify = (input) => rig.api("verify", { slug: "shop", device: "desktop", ...input });
  const same = await verify({ url: `${url}/old` });
  assert.deepEqual([same.match, same.differences], [1, []]);
  assert.equal((await verify({ url: `${url}/?radius=8`, selector: "h2" })).match, 1);
  await assert.rejects(verify({ url, selector: "aside" }), /matches nothing/);
  await assert.rejects(verify({ url: `${url}/away` }), /redirects to .* not on this machine/);
  await assert.rejects(verify({ url: `${url}/gone` }), /status 404/);

  const changed = SHOP.replace(">Checkout", ">Pay now")
    .replace(/<p>.*<\/p>/, "")
    .replace("</main>", "<a href='#'>Help</a></main>");
  writeFileSync(join(rig.folder, "构建 1.html"), changed);
  const { match, differences } = await verify({ sourcePath: "构建 1.html" });
  assert.ok(match < 0.9);
  assert.deepEqual(
    differences.map(({ kind, message }) => `${kind}: ${message.replace(/ \(\d+ × \d+ px, #\w{6}\)$/, "")}`),
    [
      'missing: "Everything ships on Monday." text: is missing',
      'extra: "Help" link: is not in the design',
      'text: "Pay now" button: frozen "Checkout"',
    ],
  );

  const otherRows = "<tr><td>Pump</td><td>$5</td></tr>".repeat(7);
  writeFileSync(join(rig.folder, "构建 1.html"), changed.replace(/<tr>.*<\/tr>/, otherRows));
  const withOtherData = (await verify({ sourcePath: "构建 1.html" })).differences.filter(({ kind }) => kind !== "data");
  const told = ({ kind, message, selector, source }) => [kind, message, selector, source];
  assert.deepEqual(withOtherData.map(told), differences.map(told));

  const problemsWithout = async (part) => {
    writeFileSync(join(rig.folder, "构建 1.html"), SHOP.replace(part, ""));
    const { differences } = await verify({ sourcePath: "构建 1.html" });
    return differences.filter(({ kind }) => kind !== "data").map(({ message }) => message);
  };
  assert.match((await problemsWithout("$61")).join("\n"), /^"\$61" text: is missing \(\d+ × \d+ px, #111111\)$/);
  assert.deepEqual(await problemsWithout("<tr><td>Saddle</td><td>$61</td></tr>"), []);
});

test("a person freezes, sees drift and puts it back, verifies an identical page, and thaws", async () => {
  rig.addExample();
  buildFrom(rig, "spoke", "site");
  const page = await rig.openStudio("spoke");
  await button(page, "Finish & freeze design").click();
  await page.getByRole("combobox", { name: "Build it in" }).selectOption({ label: "Another folder…" });
  await page.getByRole("textbox", { name: "Folder" }).fill("site");
  await button(page, "Freeze").click();
  await page.getByText(`It is to be built in ${join(rig.folder, "site")}`).waitFor({ timeout: 180_000 });

  const script = rig.read("spoke/js/app.js");
  rig.write("spoke", { "js/app.js": "// by a shell\n" });
  await page.locator(".at-hunks").getByText("// by a shell").waitFor();

  await page.getByRole("textbox", { name: /local URL/ }).fill("html/index.html");
  await button(page, "Verify").click();
  await page.getByText("100% match").waitFor({ timeout: 60_000 });
  await page.getByText("No differences.").waitFor();
  await page.getByRole("slider").waitFor();
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, "drift.png") });
  await page.getByRole("radio", { name: "Changed files" }).check();
  await page.locator(".at-hunks").waitFor();
  await button(page, "Put back the frozen state").click();
  await becomes(() => rig.read("spoke/js/app.js"), script);

  const asked = rig.turn("Thaw it", studioCall("unfreeze", { slug: "spoke", confirm: true }), "Done");
  await page.getByText("Keep it frozen", { exact: true }).click();
  await page.getByRole("button", { name: /^(Submit|Confirm|Send)$/ }).click();
  assert.match((await asked)[0], /The user keeps spoke frozen/);
  await button(page.locator(".at-frozen"), "Thaw").click();
  await button(page.locator(".at-dialog"), "Thaw").click();
  await button(page, "Finish & freeze design").waitFor();
});
