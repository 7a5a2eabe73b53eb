import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PORTS, servePort } from "../../scripts/lib/ports.ts";
import { buildFrom } from "../support/builds.ts";
import { ORDERS, SHOP, serveShop } from "../support/shop.ts";
import { studioCall, useRig } from "../support/studio.ts";

const rig = useRig();
const faults = ({ differences }) => differences.filter(({ kind }) => kind !== "data");

for (const slug of PORTS) {
  test(`the port of ${slug}, with its own markup and data, has nothing to fix`, async (t) => {
    const { url, close } = await servePort(rig, slug);
    t.after(close);
    const verified = await rig.api("verify", { slug, sourcePath: url.replace("http://", ""), device: "desktop" });
    assert.deepEqual([faults(verified).map(({ message }) => message), verified.match], [[], 1]);
    assert.ok(verified.differences.length > 0, "its other data is seen");
  });
}

async function freezeAndBuildBooks() {
  await rig.turn(
    "Design it",
    studioCall("create", { slug: "books", starter: "app" }),
    studioCall("freeze", { slug: "books" }),
  );
  buildFrom(rig, "books", "built");
}

test("an agent freezes, builds with planted mistakes, fixes what verify names, and ends at 100%", async () => {
  await freezeAndBuildBooks();
  const [page, sheet] = ["html/index.html", "css/style.css"].map((file) => join(rig.folder, "built", file));
  const [html, css] = [page, sheet].map((file) => readFileSync(file, "utf8").replaceAll(' aria-hidden="true"', ""));
  const mistakes = [
    [
      ".mark { background: #ff0000 !important }",
      /box near "Books": background #ff0000, frozen #17603f .*design: html\/index.html:\d+/,
    ],
    [".sidebar { border-right-color: #ff0000 !important }", /line near .*: border 1 px #ff0000, frozen 1 px #e2e2db/],
    [
      "td { border-top: 3px solid #ff0000 !important }",
      /line near .*: border 3 px #ff0000, frozen 1 px #e2e2db .*7 times/,
    ],
    ["main.stack { gap: 48px !important }", /gap below .* 48 px, frozen 24 px/],
    [".tag.warn { --tone: #0000ff !important }", /"Due soon" box: background/],
    [".primary .icon { display: none }", /icon near "New invoice": is missing \(18 × 18 px, #ffffff\)/],
    ["h1 { letter-spacing: 2px !important }", /"Invoices" heading: letter spacing 2 px, frozen -0.49 px/],
    [
      ".totals::after { content: ''; width: 30px; height: 30px; background: #00aa00 }",
      /30 × 30 px near .* look different: #00aa00, frozen #f6f6f3/,
    ],
  ];
  const verify = async (planted, text = html) => {
    writeFileSync(sheet, css + planted.map(([rule]) => rule).join("\n"));
    writeFileSync(page, text);
    return (
      await rig.turn(
        "Check",
        studioCall("verify", { slug: "books", sourcePath: "built/html/index.html", device: "desktop" }),
      )
    )[0];
  };
  const first = await verify(mistakes.slice(0, -1), html.replace("$960.50", "$NaN"));
  for (const [, named] of mistakes.slice(0, -1)) assert.match(first, named);
  assert.match(first, /"\$NaN" text: shows a junk value/);
  assert.match(first, /^\d\d(\.\d)?% match. Differences to fix: 8\./);
  assert.match(await verify(mistakes.slice(-1)), mistakes.at(-1)[1]);
  assert.match(await verify([]), /^100% match. There is no difference to fix./);
});

test("all finds the build's other pages, states and schemes, and says what it could not reach", async () => {
  await freezeAndBuildBooks();
  const built = (file) => join(rig.folder, "built", file);
  const change = (file, from, to) => writeFileSync(built(file), readFileSync(built(file), "utf8").replace(from, to));
  change("pages/settings.html", "Save changes", "Save");
  change("html/index.html", "Save draft", "Keep");
  change("css/token.css", "--muted: #a0a9a2", "--muted: #ff9900");
  change("css/components.css", /data-state="empty"/g, "data-never");
  const verified = await rig.api("verify", {
    slug: "books",
    sourcePath: "built/html/index.html",
    device: "desktop",
    all: true,
  });
  const found = faults(verified)
    .map(({ page, state, scheme, message }) => `${page} ${state} ${scheme} ${message}`)
    .join("\n");
  assert.match(found, /pages\/settings.html null null "Save" button: frozen "Save changes"/);
  assert.match(found, /html\/index.html new-invoice null "Keep" button/);
  assert.match(found, /null dark .*colour #ff9900/);
  assert.match(verified.notCompared[0], /index, state empty: The build does not change/);
});

test("what could pass for other data is named: a wrong title, a collision, and another kind of chart", async () => {
  const bars = [10, 60, 110].map((x) => `<rect x="${x}" y="20" width="40" height="80" fill="#0055cc"/>`).join("");
  const design = `<!doctype html><title>Sales</title><style>p { margin: 0 } .cards, .row { display: flex; gap: 16px }
    .card { padding: 16px; border: 1px solid #888 } .row p { width: 90px; white-space: nowrap }</style>
    <nav class="cards"><a>Orders</a><a>Live</a><a>Help</a></nav><div class="cards">${["Revenue", "Orders", "Refunds"].map((title) => `<div class="card"><p>${title}</p><b>12</b></div>`).join("")}</div>
    <svg width="160" height="100">${bars}</svg><label><input type="checkbox" checked>Live</label>
    ${["Ada", "Tom", "Lin"].map((name) => `<div class="row"><p>${name}</p><p>3 May</p></div>`).join("")}`;
  await rig.api("create", { slug: "sales" });
  await rig.api("write", { slug: "sales", path: "html/index.html", content: design });
  await rig.api("freeze", { slug: "sales" });
  for (const [from, to, named] of [
    ["Refunds", "Revenue", /^"Revenue" text: frozen "Refunds"$/],
    ["Tom", "thomas.reed-whitfield@example.com", /^"thomas.* runs into "3 May"$/],
    [bars, '<path d="M10 80L80 20L150 50" fill="none" stroke="#0055cc"/>', /^chart.*another kind of chart[^\n]*$/],
    [" checked", "", /^$/],
    ["<a>Orders</a><a>Live</a>", "<a>Live</a><a>Orders</a>", /"Live" link/],
  ]) {
    writeFileSync(join(rig.folder, "sales.html"), design.replace(from, to));
    const verified = await rig.api("verify", { slug: "sales", sourcePath: "sales.html", device: "desktop" });
    assert.match(
      faults(verified)
        .map(({ message }) => message)
        .join("\n"),
      named,
    );
  }
});

test("the same look from other markup matches; a region can be compared; bad addresses are refused", async (t) => {
  const { url } = await serveShop(t, ORDERS);
  rig.write("shop", { "html/index.html": SHOP });
  await rig.api("freeze", { slug: "shop" });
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
      'text: "Pay now" button: frozen "Checkout"',
      'extra: "Help" link: is not in the design',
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
