/** What depends on the harness's own tools: a shell's `workdir`, its file tools, and its cut of long results. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { studioCall } from "../../support/studio.ts";
import { rig } from "./rig.ts";

const HOME = "html/index.html";

test("a shell edit made with workdir belongs to its turn", async () => {
  rig.write("shell", { [HOME]: "<h1>Old</h1>\n" });
  await rig.api("history", { slug: "shell" });
  const input = { command: "sed -i s/Old/New/ index.html", workdir: "design-studio/shell/html", description: "Edit" };
  await rig.turn("Reword it", { tool: "bash", input });
  const { snapshots } = await rig.api("history", { slug: "shell" });
  assert.deepEqual(
    snapshots.map(({ reason }) => reason),
    ["baseline", "agent: Reword it"],
  );
});

test("the harness's own write and edit may not put a comment in place of content", async () => {
  const rows = ["Beans", "Squash", "Leeks"].map((name) => `<li>${name} can be borrowed until the spring swap.</li>\n`);
  const [old_string, new_string] = [rows.join(""), "<!-- 以下省略 -->\n"];
  const page = `<ul>\n${old_string}</ul>\n`;
  rig.write("seeds", { [HOME]: page });
  const file_path = `design-studio/seeds/${HOME}`;
  const [, ...refusals] = await rig.turn(
    "Go on",
    { tool: "read", input: { file_path } },
    { tool: "write", input: { file_path, content: page.replace(old_string, new_string) } },
    { tool: "edit", input: { file_path, old_string, new_string } },
  );
  assert.equal(refusals.filter((text) => /only comments in their place/.test(text)).length, 2, String(refusals));
  assert.equal(rig.read(`seeds/${HOME}`), page);
});

test("every page of a very long line reaches the model whole", async () => {
  rig.write("long", { "a.txt": `${"a".repeat(70_000)}${"字".repeat(16_000)}` });
  const [file, reads] = [{ slug: "long", path: "a.txt" }, []];
  for (let offset = 1; offset; offset = (await rig.api("read", { ...file, offset })).next)
    reads.push(studioCall("read", { ...file, offset }));
  assert.equal(reads.length, 3);
  const pages = await rig.turn("Read it", ...reads);
  const shown = pages.map((text) => text.slice(0, text.lastIndexOf("\n["))).join("");
  assert.ok(shown === rig.read("long/a.txt"), `${shown.length} characters`);
});
