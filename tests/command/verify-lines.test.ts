/** `verify` tells only what is worth acting on, the most visible first. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { page, useProject } from "../support/command.ts";
import { startServer } from "../support/server.ts";

const icon = (path) =>
  `<svg width="18" height="18" viewBox="0 0 18 18" fill="none" stroke="currentColor" stroke-width="2"><path d="${path}"/></svg>`;
const [HOME, LIST, GEAR] = ["M2 9l7-7 7 7v7H2z", "M2 4h14M2 9h14M2 14h14", "M9 2v14M2 9h14M4 4l10 10"];
const row = (number) =>
  `<tr><td><a href="#">RET-${number}</a></td><td>Customer ${"ABCDEF"[number % 6]}</td><td><span class="tag">Open</span></td></tr>`;
const rows = (first, count) => Array.from({ length: count }, (_, at) => row(first + at)).join("");
const TABLE = `<table><thead><tr><th>Return</th><th>Customer</th><th>Status</th></tr></thead><tbody>${rows(2041, 6)}</tbody></table>`;
const DESIGN = page(`<style>
  :root { --ink: #1c1f1d } body { color: var(--ink); background: #f4f6f5 } h1 { font-size: 24px; font-weight: 650 }
  nav { display: flex; gap: 24px } nav a { display: flex; gap: 8px; align-items: center }
  button, input { box-sizing: border-box; height: 40px; padding: 0 16px; border: 1px solid #888; border-radius: 8px; font: inherit }
  button { background: #0f766e; color: #fff } button:hover { background: #0a4f4a }
  table { width: 100%; margin-top: 16px; border-collapse: collapse } td, th { padding: 12px; text-align: left; border-top: 1px solid #ccc }
  .tag { padding: 2px 8px; border-radius: 8px; background: #f1d9c0; font-size: 12.3px }
</style><nav><a href="#">${icon(HOME)}Home</a><a href="#">${icon(LIST)}Lists</a><a href="#">${icon(GEAR)}Settings</a></nav>
<h1>Returns</h1><input placeholder="Search"> <button onclick="document.querySelector('dialog').showModal()" data-opens="new">New return</button>${TABLE}
<dialog id="new"><h2>A new return</h2><p>Order number</p><p>Reason</p></dialog>`);

const styled = (css) => `${DESIGN}<style>${css}</style>`;

async function verify(t, build, ...flags) {
  const project = useProject(t, { "design.html": DESIGN, "build.html": build });
  const { stdout, stderr } = await project.run([
    "verify",
    "design.html",
    "build.html",
    "--device",
    "desktop",
    "--format",
    "json",
    ...flags,
  ]);
  assert.ok(stdout, stderr);
  const result = JSON.parse(stdout);
  const lines = result.differences.filter(({ kind }) => kind !== "data");
  return { ...result, lines, told: lines.map(({ message }) => message) };
}

test("what nobody can see is no difference, unless the comparison is exact", async (t) => {
  const build = styled(
    ".tag { font-size: 12px; border-radius: 7px } h1 { font-weight: 600; color: #000000e0 } td, th { border-color: #cfcfcf }",
  );
  const usual = await verify(t, build);
  assert.deepEqual([usual.told, usual.match], [[], 1]);
  assert.match((await verify(t, build, "--exact")).told.join("\n"), /font size 12 px, frozen 12.3 px/);
});

test("a lower control is told by its height, and one token by one line", async (t) => {
  const { lines, told } = await verify(
    t,
    styled(":root { --ink: #8a2be2 } button, input { height: auto; padding-block: 3px }"),
  );
  assert.deepEqual(told, [
    '"Returns" heading: colour #8a2be2, frozen #1c1f1d',
    '"Search" field: height 32 px, frozen 40 px',
  ]);
  assert.deepEqual([lines[0].token, lines[1].count], ["--ink", 2]);
});

test("other rows with other links, and lines at the other edge of a row, are only data", async (t) => {
  const build = styled("td { border-top: 0 } th, tr:not(:last-child) td { border-bottom: 1px solid #ccc }").replace(
    rows(2041, 6),
    rows(3100, 9),
  );
  assert.deepEqual((await verify(t, build)).told, []);
});

test("another icon set is one note, and one wrong icon is a difference", async (t) => {
  const otherSet = DESIGN.replace(HOME, "M3 8l6-5 6 5v8h-4v-5H7v5H3z")
    .replace(LIST, "M6 3h10M6 9h10M6 15h10M2 3v12")
    .replace(GEAR, "M9 3l6 3v6l-6 3-6-3V6z");
  const { told, differences } = await verify(t, otherSet);
  assert.deepEqual([told, differences.map(({ isNote }) => isNote)], [[], [true]]);
  assert.match(
    (await verify(t, DESIGN.replace(GEAR, "M9 3l6 3v6l-6 3-6-3V6z"))).told.join(),
    /^icon near "Settings": is another icon/,
  );
});

test("hover and focus are compared", async (t) => {
  for (const [css, told] of [
    ["button:hover { background: #fff }", /^"New return" button: on hover, it cannot be read/],
    ["button:hover { background: #0f766e }", /^"New return" button: on hover, no style changes it/],
    ["button { outline: none }", /^"New return" button: shows no sign of the keyboard's focus[^\n]*$/],
  ]) {
    const result = await verify(t, styled(css));
    assert.match(result.told.join("\n"), told);
    assert.ok(result.match < 1);
  }
});

test("a dialog that does not open is one line", async (t) => {
  const { told } = await verify(t, DESIGN.replace(".showModal()", ""), "--state", "new");
  assert.deepEqual(told, ['"new" dialog: does not open when "New return" is pressed']);
});

test("a dialog that a click does not open is one line too", async (t) => {
  const { told } = await verify(t, DESIGN.replace(".showModal()", ""), "--click", "button");
  assert.equal(told.length, 1, told.join("\n"));
  assert.match(told[0], /^dialog: .*open/);
});

test("a dot is the same dot whether an element or a pseudo-element draws it", async (t) => {
  const tag = (dot, css) =>
    page(`<style>span { display: inline-flex; align-items: center; gap: 6px; padding: 4px 10px; background: #eee }
      i, .drawn::before { content: ""; width: 6px; height: 6px; border-radius: 50%; ${css} }</style><h1>Orders</h1><p>${dot}Paid</span></p>`);
  const project = useProject(t, {
    "design.html": tag('<span class="drawn">', "background: #006600"),
    "same.html": tag("<span><i></i>", "background: #006600"),
    "red.html": tag("<span><i></i>", "background: #cc0000"),
  });
  const told = async (...args) => {
    const { stdout } = await project.run(["verify", ...args, "--device", "desktop", "--format", "json"]);
    return JSON.parse(stdout).differences.map(({ message }) => message.replace(/^.*?: /, ""));
  };
  assert.deepEqual(await told("design.html", "same.html"), []);
  assert.deepEqual(await told("design.html", "red.html"), ["colour of a mark #cc0000, frozen #006600"]);
  assert.deepEqual(await told("red.html", "design.html"), ["colour of a mark #006600, frozen #cc0000"]);
});

test("a section is not taken for one row too many, because a library gives all cards one class", async (t) => {
  const figure = (name, value) => `<div class="card figure"><p>${name}</p><b>${value} kWh</b></div>`;
  const dashboard = (values, kind) =>
    page(`<style>.card, .gauge { margin: 8px; padding: 8px; border: 1px solid #888 } h2 { font-size: 16px }</style>
      ${["Used", "Made", "Sold"].map((name, at) => figure(name, values[at])).join("")}
      <div class="${kind}"><h2>Battery</h2><b>${values[3]} %</b><p>${values[4]} min</p></div>`);
  const project = useProject(t, {
    "design.html": dashboard([38, 41, 12, 82, 50], "gauge"),
    "build.html": dashboard([27, 33, 19, 64, 35], "card figure"),
  });
  const { stdout } = await project.run(["verify", "design.html", "build.html", "--format", "json"]);
  const { differences, match } = JSON.parse(stdout);
  assert.deepEqual([differences.filter(({ kind }) => kind !== "data"), match], [[], 1]);
});

test("an icon in the place of a symbol is not extra, and one before a plain text is", async (t) => {
  const project = useProject(t, {
    "symbol.html": page("<h1>Energy</h1><p>▲ 8 % more</p>"),
    "plain.html": page("<h1>Energy</h1><p>8 % more</p>"),
    "build.html": page(`<h1>Energy</h1><p>${icon(HOME)} 8 % more</p>`),
  });
  for (const [design, isExtra] of Object.entries({ "symbol.html": false, "plain.html": true })) {
    const { stdout } = await project.run(["verify", design, "build.html", "--device", "desktop"]);
    assert.equal(/icon.*is not in the design/.test(stdout), isExtra, stdout);
  }
});

test("ignoring everything is no pass", async (t) => {
  const project = useProject(t, { "design.html": DESIGN });
  const { status, stderr } = await project.run(["verify", "design.html", "design.html", "--ignore", "body"]);
  assert.equal(status, 2);
  assert.match(stderr, /nothing to compare/);
});

test("ignore leaves out a shell that differs, and a toolbar that the design lacks", async (t) => {
  const build = DESIGN.replace(
    /<nav>.*<\/nav>/,
    '<p class="bar" style="background: #000; color: #fff">Staging</p><div class="shell" style="color: red">Start</div>',
  );
  assert.ok((await verify(t, build)).told.length > 1);
  const ignoring = await verify(
    t,
    build.replace(">Returns", ">Refunds"),
    ...["nav", ".bar", ".shell", ".typo"].flatMap((selector) => ["--ignore", selector]),
  );
  assert.deepEqual(ignoring.told, ['"Refunds" heading: frozen "Returns"']);
  assert.deepEqual(ignoring.caveats, ['ignore: ".typo" matches nothing on either side.']);
});

test("the score falls as more is lost, and the most visible loss is told first", async (t) => {
  const recoloured = styled(".tag { background: #cfe }");
  const builds = [
    recoloured,
    recoloured.replace(/<nav>.*<\/nav>/, ""),
    recoloured.replace(/<nav>.*<\/nav>/, "").replace(TABLE, ""),
    page('<hr style="width: 40px; height: 40px; background: #888">'),
  ];
  const results = [];
  for (const build of builds) results.push(await verify(t, build));
  const scores = results.map(({ match }) => match);
  assert.deepEqual(
    scores,
    [...new Set(scores)].sort((a, b) => b - a),
  );
  assert.ok(scores[0] > 0.9 && scores[2] <= 0.6 && scores[3] <= 0.1, String(scores));
  assert.match(results[2].told[0], /^"Return" table: is missing/);
});

test("the ways in which libraries draw the same thing are no difference", async (t) => {
  const over = "position: absolute; inset: 0; border-radius: inherit";
  const build =
    styled(`body { background: #fff; margin: 0 } #app { min-height: 100vh; padding: 16px; box-sizing: border-box; background: #f4f6f5 }
    .tag { position: relative; background: none; isolation: isolate } .tag i { ${over}; z-index: -1; background: #f1d9c0 }
    input { border: 0; padding-inline: 17px; box-shadow: inset 0 0 0 1px #888 }`)
      .replace("<nav>", '<div id="app"><nav>')
      .replaceAll("Open</span>", "Open<i></i></span>")
      .replace("RET-2041", "<span>RET-</span><span>77</span>");
  assert.deepEqual((await verify(t, build)).told, []);
});

test("a page that an app sends to another is not compared with that other page", async (t) => {
  const { url } = await startServer(t, {
    "/returns": (response) => response.writeHead(302, { location: "/orders" }).end(),
    "/orders": ["text/html", DESIGN.replace(">Returns", ">Orders")],
  });
  const { status, stderr } = await useProject(t, { "design.html": DESIGN }).run([
    "verify",
    "design.html",
    `${url}/returns`,
  ]);
  assert.equal(status, 2);
  assert.match(stderr, /redirects to .*orders.*not compared/);
});

test("the same look that is drawn in another way is no difference, and one that is gone is", async (t) => {
  const shell = (css, body) =>
    page(`<style>p { margin: 0; height: 40px; box-sizing: border-box } button { border: 0; padding: 8px; font: inherit; background: none }
      .switch { display: inline-flex } ${css}</style><h1>Diary</h1>${body}`);
  const buttons = '<div class="switch"><button>Day</button><button>Week</button></div>';
  const entries = `<div class="list"><p>Alpha</p><p>Beta</p><p>Gamma</p></div>${buttons}`;
  const project = useProject(t, {
    "design.html": shell("p { border-bottom: 1px solid #bbb } .switch { background: #dde }", entries),
    "gradient.html": shell(
      ".list { background: repeating-linear-gradient(#fff 0 39px, #bbb 39px 40px) } button { background: #dde }",
      entries,
    ),
    "bare.html": shell("", entries),
  });
  const told = async (build) => {
    const { stdout } = await project.run(["verify", "design.html", build, "--device", "desktop", "--format", "json"]);
    return JSON.parse(stdout).differences.map(({ kind, count }) => `${kind} ${count}`);
  };
  assert.deepEqual(await told("gradient.html"), []);
  assert.deepEqual(await told("bare.html"), ["missing 3", "missing 1"]);
});
