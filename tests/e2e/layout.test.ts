/** The rules about layout and looks, the fixes, and the outline, on real pages. */
import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/lib/project.ts";
import { studioCall, useRig } from "../support/studio.ts";

const rig = useRig({ seesImages: false });
const EXAMPLES = join(ROOT, "tests/fixtures/rules");
const addDraft = (slug) => cpSync(join(ROOT, "tests/fixtures/drafts/tuned", slug), rig.path(slug), { recursive: true });
const linesOf = (findings) =>
  [...new Set(findings.flatMap((finding) => [finding, ...finding.others]).map(({ source }) => source.line))].sort(
    (a, b) => a - b,
  );

for (const rule of readdirSync(EXAMPLES).flatMap((name) => /(.*)\.html$/.exec(name)?.[1] ?? [])) {
  test(`${rule} finds its examples and nothing else, and its fixes work`, async () => {
    const html = readFileSync(join(EXAMPLES, `${rule}.html`), "utf8");
    const marked = (mark) => html.split("\n").flatMap((line, index) => (mark.test(line) ? [index + 1] : []));
    rig.write(rule, { "html/index.html": html });
    const audit = async () => (await rig.api("audit", { slug: rule, device: "mobile", rule })).findings;
    const findings = await audit();
    assert.deepEqual(linesOf(findings), marked(/<!-- (found|fixed) -->/));
    for (const language of ["en", "zh"])
      assert.ok(JSON.parse(readFileSync(join(ROOT, `client/text/${language}/review.json`), "utf8"))[`rule.${rule}`]);
    for (const line of marked(/<!-- fixed -->/)) {
      const { fix, selector } = findings.find(({ source }) => source.line === line);
      assert.ok(fix, `line ${line} has a fix`);
      await rig.api("edit", { slug: rule, ...fix });
      assert.ok(
        (await audit()).every((finding) => finding.selector !== selector),
        `line ${line} is fixed`,
      );
      rig.write(rule, { "html/index.html": html });
    }
  });
}

test("a contrast fix changes the token that is used, in its scheme, and darkens a button", async () => {
  const css = `:root { --line: #999; --hint: #999; --grey: #999; --muted: var(--grey); --accent: #4d9fff; --bg: #fff }
.dark { --grey: #555; --bg: #111 }
body { background: var(--bg); font: 16px sans-serif }
@layer base { p#note { color: var(--hint) } }
p { color: var(--muted) }
button { border: 0; padding: 8px; background: var(--accent); color: white }`;
  const html = '<!doctype html><link rel="stylesheet" href="../css/a.css"><p id="note">Note</p><button>Save</button>';
  rig.write("tokens", { "html/index.html": html, "css/a.css": `\ufeff${css.replaceAll("\n", "\r\n")}` });
  const fixes = async (scheme) => {
    const { findings } = await rig.api("audit", { slug: "tokens", scheme, rule: "contrast", device: "desktop" });
    return findings.map(({ cause, fix }) => `${cause.line} ${fix.content.replace(/#(?!767676)\w+/, "#…")}`).sort();
  };
  assert.deepEqual(await fixes("light"), ["1 --accent: #…", "1 --grey: #767676"]);
  assert.deepEqual(await fixes("dark"), ["1 --accent: #…", "2 --grey: #…"]);
});

test("a fix that would break another device is not offered", async () => {
  const css =
    ".go { padding: 4px } .box { width: 120px } @media (max-width: 600px) { .go { font-size: 40px } .box { width: auto } }";
  const html = `<!doctype html><style>${css}</style><p class="box"><button class="go">Save all of these changes</button></p>`;
  rig.write("devices", { "html/index.html": html });
  const fixOn = async (device) =>
    (await rig.api("audit", { slug: "devices", device, rule: "wrapped-label" })).findings[0].fix;
  assert.ok(await fixOn("desktop"));
  assert.equal(await fixOn(undefined), undefined);
});

test("a dense draft is told within the limits, and the rest can be read", async () => {
  addDraft("ops");
  const [audit, rest, outline, zoom] = await rig.turn(
    "Check it",
    studioCall("audit", { slug: "ops", device: "mobile", fixes: false }),
    studioCall("audit", { slug: "ops", device: "mobile", fixes: false, rule: "layout" }),
    studioCall("outline", { slug: "ops" }),
    studioCall("outline", { slug: "ops", selector: ".slow" }),
  );
  assert.ok(audit.length < 2500 && outline.length <= 3000, `${audit.length} ${outline.length}`);
  assert.match(audit, /\d+ more: .*With rule/);
  assert.doesNotMatch(rest, /more: |contrast \(/);
  assert.equal(rest.match(/^- overflow/gm).length, 1);
  assert.match(outline, /6× article\.kpi .* :21 in a row "每秒请求数 QPS".*#4 is .* \(2 lines\)/);
  assert.match(zoom, /5× li .*#1 is .*"1,920 ms" \(2 lines\)/);
  assert.doesNotMatch(zoom, /kpi/);
  await assert.rejects(rig.api("outline", { slug: "ops", selector: ".none" }), /matches nothing that is shown/);
  await assert.rejects(rig.api("audit", { slug: "ops", rule: "wraps" }), /no rule or group "wraps".*wrapped-label/);
  rig.write("blank", { "html/index.html": "<div id=root></div>" });
  assert.match((await rig.api("outline", { slug: "blank" })).text, /is BLANK/);
});

test("someone else's finished pages get no finding about layout", async () => {
  const admin = join(ROOT, "node_modules/startbootstrap-sb-admin-2");
  for (const part of ["index.html", "css", "js", "vendor/jquery", "vendor/chart.js", "vendor/bootstrap/js"])
    cpSync(join(admin, part), rig.path(`admin/${part}`), { recursive: true });
  assert.deepEqual((await rig.api("audit", { slug: "admin", rule: "layout", fixes: false })).findings, []);
  cpSync(join(ROOT, "node_modules/startbootstrap-creative/dist"), rig.path("creative"), { recursive: true });
  const { findings } = await rig.api("audit", { slug: "creative", pageId: "index.html", rule: "layout", fixes: false });
  assert.deepEqual(
    findings.map(({ rule, label, message }) => `${rule} ${label} ${message}`),
    [],
  );
});
