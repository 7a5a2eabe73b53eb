/** The client's texts, as the build reads them from the Fluent files. */
import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { filled } from "../../client/text/filled.ts";
import { ROOT, RUST_SOURCES } from "../../scripts/lib/project.ts";
import { assertTranslated, parseTexts } from "../../scripts/lib/texts.ts";

const FILES = globSync("messages/*/client/*.ftl", { cwd: ROOT });

test("every text reads as Fluent's own runtime would show it, for any count", () => {
  assert.ok(FILES.length > 0);
  for (const file of FILES) {
    const source = readFileSync(join(ROOT, file), "utf8");
    const language = /messages.zh/.test(file) ? "zh" : "en";
    const bundle = new FluentBundle(language, { useIsolating: false });
    bundle.addResource(new FluentResource(source));
    const names = Object.fromEntries([...source.matchAll(/\$(\w+)/g)].map(([, name]) => [name, `{count} $& ${name}`]));
    for (const [key, text] of Object.entries(parseTexts(source))) {
      const pattern = bundle.getMessage(key.replaceAll("-", "--").replaceAll(".", "-")).value;
      for (const count of [0, 1, 2, 21]) {
        const values = { ...names, count };
        assert.equal(filled(text, language, values), bundle.formatPattern(pattern, values), key);
      }
    }
  }
});

test("a text that the client could not show stops the build, and is named", () => {
  assert.throws(() => parseTexts("save = Save {"), /not valid Fluent: save/);
  assert.throws(() => parseTexts("save = Save\nsave = Keep"), /save is defined twice/);
  assert.throws(() => parseTexts("save = { NUMBER($count) }"), /save may hold only/);
  assert.throws(() => parseTexts("save = { $kind ->\n *[other] Save\n}"), /save may choose only by \$count/);
  assert.throws(
    () => assertTranslated({ a: "A", b: "{name}", c: "C" }, { b: "{count}", c: "丙", d: "丁" }),
    /a, b, d\./,
  );
});

test("a change to the client's texts does not compile the core again", () => {
  const sources = globSync(RUST_SOURCES, { cwd: ROOT });
  assert.ok(sources.some((file) => file.endsWith("studio.ftl")));
  assert.deepEqual(
    FILES.filter((file) => sources.includes(file)),
    [],
  );
});
