/** The real disk, with an editor that saves pages while the studio changes them. */
import assert from "node:assert/strict";
import { linkSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { rename, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { removeIfEmpty, replace, stat } from "../../host/runtime/ports/files.ts";
import { loadPlugin } from "../support/stand-in.ts";

test("a replaced file lives on with what was written into it, and a folder that holds a file is not pruned", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "atelier-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const [next, page, displaced, held] = ["next", "pages/a", "displaced", "held"].map((name) => join(folder, name));
  writeFileSync(next, "first");
  replace(next, page, displaced);
  assert.deepEqual([readFileSync(page, "utf8"), stat(next), stat(displaced)], ["first", undefined, undefined]);

  // It stands for an editor that has the file open.
  linkSync(page, held);
  writeFileSync(next, "second");
  replace(next, page, displaced);
  writeFileSync(held, "saved late");
  removeIfEmpty(join(folder, "pages"));
  assert.deepEqual([readFileSync(page, "utf8"), readFileSync(displaced, "utf8")], ["second", "saved late"]);
});

test("an editor's save during an edit of a shared region stays in its file", async (t) => {
  const { studio, project } = await loadPlugin(t);
  const [slug, home] = ["shop", "html/index.html"];
  const page = (nav, own) => `<nav data-shared="side">${nav}</nav>\n<main>${own}${"<p>Text</p>\n".repeat(1700)}</main>`;
  await studio("create", { slug });
  for (const path of [home, ...Array.from({ length: 9 }, (_, number) => `pages/${number}.html`)])
    await studio("write", { slug, path, content: page("Nav 0", "") });
  const edit = (round) => studio("edit", { slug, path: home, old: `Nav ${round}`, content: `Nav ${round + 1}` });
  const started = performance.now();
  await edit(0);
  const duration = performance.now() - started;

  const rounds = 40;
  for (let round = 1; round <= rounds; round++) {
    const file = join(project, `design-studio/shop/pages/${round % 9}.html`);
    const text = page(`Nav ${round}`, `<h1>Save ${round}</h1>`);
    const save = async () => {
      await sleep((duration * round) / rounds);
      if (round % 2) return writeFile(file, text);
      await writeFile(`${file}~`, text);
      await rename(`${file}~`, file);
    };
    await Promise.all([edit(round), save()]);
    assert.ok(readFileSync(file, "utf8").includes(`<h1>Save ${round}</h1>`), `save ${round} is lost`);
  }
});
