/** What the recordings of `cargo test -p audit` cannot show: that the fixes work. */
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { filesOf, recordedViews } from "../../scripts/lib/audit-recordings.ts";
import { ROOT } from "../../scripts/lib/project.ts";
import { useRig } from "../support/studio.ts";

const rig = useRig({ seesImages: false });
const examples = recordedViews().filter(({ name }) => name.startsWith("rule-"));

test("each example that is marked as fixed gets a fix, with which its finding goes", async () => {
  let tried = 0;
  for (const view of examples) {
    const rule = view.name.replace("rule-", "");
    const files = filesOf(view);
    const lines = String(files[view.page]).split("\n");
    const marked = lines.flatMap((line, index) => (line.includes("<!-- fixed -->") ? [index + 1] : []));
    if (marked.length === 0) continue;
    const audit = async (fixes) => (await rig.api("audit", { slug: rule, device: "mobile", rule, fixes })).findings;
    rig.write(rule, files);
    const findings = await audit(true);
    for (const line of marked) {
      const { fix, selector } = findings.find(({ source }) => source.line === line);
      assert.ok(fix, `line ${line} of ${rule} has a fix`);
      await rig.api("edit", { slug: rule, ...fix });
      const left = await audit(false);
      assert.ok(
        left.every((finding) => finding.selector !== selector),
        `line ${line} of ${rule} is fixed`,
      );
      rig.write(rule, files);
      tried++;
    }
  }
  assert.ok(tried >= 20, `${tried} fixes were tried`);
});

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

test("a fix that would break another device is not offered, even by an audit of the desktop alone", async () => {
  const fixWith = async (forPhones) => {
    const css = `.go { padding: 4px } .box { width: 120px } @media (max-width: 600px) { ${forPhones} }`;
    const html = `<!doctype html><style>${css}</style><p class="box"><button class="go">Save all of these changes</button></p>`;
    rig.write("devices", { "html/index.html": html });
    return (await rig.api("audit", { slug: "devices", device: "desktop", rule: "wrapped-label" })).findings[0].fix;
  };
  assert.ok(await fixWith(""));
  assert.equal(await fixWith(".go { font-size: 40px } .box { width: auto }"), undefined);
});

test("a group of rules can be asked for, and a rule or a selector that names nothing is refused", async () => {
  rig.write("squeezed", filesOf(examples.find(({ name }) => name === "rule-squeezed")));
  const groupsOf = async (rule) => {
    const { findings } = await rig.api("audit", { slug: "squeezed", device: "mobile", rule, fixes: false });
    return [...new Set(findings.map(({ group }) => group))].sort();
  };
  assert.deepEqual(await groupsOf(undefined), ["access", "layout"]);
  assert.deepEqual(await groupsOf("layout"), ["layout"]);
  await assert.rejects(rig.api("outline", { slug: "squeezed", selector: ".none" }), /matches nothing that is shown/);
  await assert.rejects(
    rig.api("audit", { slug: "squeezed", rule: "wraps" }),
    /no rule or group "wraps".*wrapped-label/,
  );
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
