/** The config file, the baseline and a named palate. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { FAINT, faultsOf, page, SOUND, useProject } from "../support/command.ts";

test("the config sets pages, widths and rules, and a flag outranks it", async (t) => {
  const config = {
    pages: ["dist"],
    exclude: ["dist/old"],
    widths: [320, 1000],
    rules: { contrast: "warning" },
    failOn: "warning",
  };
  const project = useProject(t, {
    "ci/audit.json": `\ufeff${JSON.stringify(config, null, 2).replaceAll("\n", "\r\n")}`,
    "ci/dist/index.html": FAINT,
    "ci/dist/old/index.html": FAINT,
  });
  const run = async (...flags) => {
    const { status, stdout } = await project.run([
      "audit",
      "--config",
      "ci/audit.json",
      "--format",
      "json",
      "--no-fixes",
      ...flags,
    ]);
    const { pages } = JSON.parse(stdout);
    return [
      status,
      pages.map(({ target }) => target),
      pages[0].findings.map(({ severity, widths }) => `${severity} ${widths[0][0]}`),
    ];
  };
  assert.deepEqual(await run(), [1, ["ci/dist/index.html"], ["warning 320", "warning 1000"]]);
  assert.deepEqual(await run("ci/dist/old", "--widths", "700", "--fail-on", "error"), [
    0,
    ["ci/dist/old/index.html"],
    ["warning 700"],
  ]);
});

test("with a baseline only new findings fail, whatever else has been edited", async (t) => {
  const row = (words) => `<p class="faint">${words}</p>\n`;
  const styles = "<style>.faint { color: #bbb }</style>\n";
  const project = useProject(t, { "index.html": page(styles + row("Rye") + row("Spelt")) });
  assert.equal((await project.audit("index.html", "--baseline", "ci/old.json", "--update-baseline")).status, 0);
  const report = await project.audit("index.html");
  assert.equal(report.status, 1);
  // As PowerShell saves what a command prints.
  project.write({ "report.json": Buffer.from(`\ufeff${JSON.stringify({ pages: report.pages })}`, "utf16le") });

  const edited = `<h1>Fresh bread</h1>\n<main>\n${row("Spelt")}<p>Both are baked daily.</p>\n${row("Rye")}</main>\n${styles}`;
  project.write({ "index.html": page(edited).replaceAll("\n", "\r\n") });
  for (const baseline of ["ci/old.json", "report.json"]) {
    const { status, pages } = await project.audit("./index.html", "--baseline", baseline);
    assert.deepEqual([status, pages[0].findings, pages[0].known[0].id], [0, [], report.pages[0].findings[0].id]);
  }

  project.write({ "index.html": page(edited + row("Barley")) });
  const { status, stdout } = await project.run([
    "audit",
    "index.html",
    "--device",
    "desktop",
    "--baseline",
    "ci/old.json",
  ]);
  assert.equal(status, 1);
  assert.match(stdout, /since the baseline \(1\): index.html:10\./);
});

test("a baseline holds from any working folder, and for no other page of the same name", async (t) => {
  const project = useProject(t, { "index.html": FAINT, "docs/index.html": FAINT });
  const status = async (folder, page, baseline, ...flags) => {
    const args = ["audit", page, "--device", "desktop", "--no-fixes", "--baseline", baseline, ...flags];
    return (await project.run(args, { cwd: project.path(folder) })).status;
  };
  assert.equal(await status(".", "index.html", "ci/new/old.json", "--update-baseline"), 0);
  const written = project.read("ci/new/old.json");
  assert.equal(await status("docs", "index.html", "../ci/new/old.json"), 1);
  assert.equal(await status("docs", "../index.html", "../ci/new/old.json"), 0);
  await status("ci", "../index.html", "new/old.json", "--update-baseline");
  assert.equal(project.read("ci/new/old.json"), written);
});

test("a palate counts only when it is named", async (t) => {
  const principles = [{ principle: "Square buttons", check: { metric: "max_radius", op: "<=", value: 2 } }];
  const project = useProject(t, {
    "index.html": `${SOUND}<button style="padding: 12px; border-radius: 12px; font: inherit">Order</button>`,
    "taste.json": JSON.stringify({ format: "dsh-atelier-palate", version: 1, principles }),
  });
  assert.equal((await project.audit("index.html")).status, 0);
  const { status, pages } = await project.audit("index.html", "--palate", "taste.json");
  assert.deepEqual([status, faultsOf(pages[0])], [1, ["palate index.html:5"]]);
  assert.match(pages[0].findings[0].message, /"Square buttons".*12 px/);
});

test("a rule that is asked for by name is told in full, even where another rule speaks for it", async (t) => {
  const card = '<div style="width: 120px; padding: 8px; background: #eee"><p style="white-space: nowrap">';
  const project = useProject(t, {
    "index.html": page(`${card}${"Fresh bread, baked every morning. ".repeat(3)}</p></div>`),
  });
  const rulesOf = async (...flags) => {
    const { stdout } = await project.run(["audit", "index.html", "--device", "mobile", "--format", "json", ...flags]);
    return faultsOf(JSON.parse(stdout).pages[0]);
  };
  assert.deepEqual(await rulesOf(), ["overflow index.html:3"]);
  assert.deepEqual(await rulesOf("--rule", "spill"), ["spill index.html:3"]);
});
