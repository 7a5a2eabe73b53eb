import assert from "node:assert/strict";
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { useRig } from "../support/studio.ts";

// The core's own memory is capped when it is linked. Passing either cap ends in INTERNAL, which no case expects.
const rig = useRig({ env: { NODE_OPTIONS: "--max-old-space-size=512" } });
const slug = "shop";
const GB = 2 ** 30;

/** It takes no room on the disk. */
function hollow(file, size) {
  writeFileSync(file, "");
  truncateSync(file, size);
}

const nested = (open, close, depth = 100_000) => open.repeat(depth) + close.repeat(depth);
const importing = (content) => rig.api("tokens_import", { slug, content });
const many = (count, make) => Array.from({ length: count }, (_, number) => make(number));

const CASES = {
  "an imported file": [() => rig.api("asset_import", { slug, sourcePath: "huge.json" }), /TOO_LARGE.*100 MB/],
  "an upload": [
    async () => {
      const query = new URLSearchParams({ session: rig.session, input: JSON.stringify({ slug, name: "a.bin" }) });
      const answer = await rig.harness.fetch(`/design-studio/__api/asset_upload?${query}`, {
        method: "POST",
        body: new Uint8Array(101 << 20),
      });
      throw new Error((await answer.json()).error);
    },
    /TOO_LARGE.*100 MB/,
  ],
  "a token file": [() => rig.api("tokens_import", { slug, sourcePath: "huge.json" }), /TOO_LARGE/],
  "the number of tokens": [
    () => importing(`:root{${many(100_001, (number) => `--t${number}:0`).join(";")}}`),
    /TOO_LARGE.*100,000/,
  ],
  "nested JSON": [() => importing(nested('{"a":', "}")), /INVALID_ARGUMENT|TOO_LARGE/],
  "nested YAML": [() => importing(`---\ncolors: ${nested("[", "]")}\n---\n`), /INVALID_ARGUMENT|TOO_LARGE/],
  "a nested CSS value": [() => importing(`:root{--a:${nested("calc(", ")")}}`), /TOO_LARGE.*64 brackets/],
  "YAML aliases that multiply": [
    () =>
      importing(`---\na0: &a0 [x, x]\n${many(40, (n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]\n`).join("")}---\n`),
    /INVALID_ARGUMENT|TOO_LARGE/,
  ],
  "a page": [() => rig.api("preview", { slug: "large" }), /TOO_LARGE.*16 MB/],
  read: [() => rig.api("read", { slug: "large", path: "html/index.html" }), /TOO_LARGE/],
  "a logo": [
    () =>
      rig.api("preset_save", {
        preset: {
          id: "a",
          name: "A",
          colors: { bg: "#fff" },
          logos: { logo: `data:image/svg+xml,<svg>${" ".repeat(3 << 20)}</svg>` },
        },
      }),
    /2 MB/,
  ],
  "the files of a design": [
    async () => {
      rig.write("crowd", Object.fromEntries(many(50_001, (number) => [`${number % 100}/${number}`, ""])));
      // That blocked for so long that the kept connection has closed, which this process has yet to hear.
      await sleep(50);
      return rig.api("snapshot_save", { slug: "crowd" });
    },
    /TOO_LARGE.*50,?000/,
  ],
  clicks: [() => rig.api("audit", { slug, click: many(21, () => "h1") }), /at most 20/],
  "the design agent's images": [
    () => rig.api("agent", { slug, message: "Hi", images: many(5, () => "a.png") }),
    /at most 4/,
  ],
  "a principle": [() => rig.api("palate_learn", { principle: "a".repeat(2001) }), /TOO_LARGE.*2000/],
  "an example's reason": [
    () => rig.api("palate_add", { ref: "a", verdict: "good", reason: "a".repeat(40_001) }),
    /TOO_LARGE.*40000/,
  ],
  "a palate import": [
    () =>
      rig.api("palate_import", {
        name: "a.json",
        content: JSON.stringify({ format: "dsh-atelier-palate", version: 1, examples: many(200_001, () => ({})) }),
      }),
    /TOO_LARGE.*200,000/,
  ],
  "nested arguments": [
    async () => {
      const answer = await rig.harness.fetch("/design-studio/__api/config_save", {
        method: "POST",
        body: `{"patch":${nested("[", "]")}}`,
      });
      throw new Error((await answer.json()).error);
    },
    /INVALID_ARGUMENT.*recursion limit/,
  ],
};

test("each limit is refused by name, within the memory cap, and changes nothing", async () => {
  await rig.api("create", { slug });
  hollow(join(rig.folder, "huge.json"), 3 * GB);
  rig.write("large", { "html/index.html": " ".repeat(17 << 20) });
  const stamp = async () => (await rig.api("snapshot_save", { slug })).snapshot.tree;
  const before = await stamp();
  for (const [name, [attempt, refusal]] of Object.entries(CASES)) {
    const said = await attempt().then(() => "It was accepted.", String);
    assert.match(said, refusal, `${name}: ${said}`);
  }
  assert.equal(await stamp(), before);
});

test("a deeply nested page, sheet or script does not stop the core", async () => {
  await rig.api("create", { slug });
  for (const [path, content] of [
    ["html/index.html", `<link rel="stylesheet" href="a.css"><script src="a.js"></script>${nested("<div>", "</div>")}`],
    ["html/a.css", nested("@media screen{", "}")],
    ["html/a.css", `a{b:${nested("calc(", ")")}}`],
    ["html/a.js", nested("(", ")")],
    ["html/a.js", nested("[", "]", 500)],
    ["html/a.js", nested("(function(){", "})", 250)],
    ["html/a.js", nested("if(a){", "}")],
  ]) {
    await rig.api("write", { slug, path, content });
    assert.equal((await rig.api("preview", { slug })).page, "html/index.html");
  }
});
