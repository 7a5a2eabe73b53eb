/** The studio over a disk that is odd, busy or replaced. */
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { becomes, button, chooseFromMenu, mockup, useRig } from "../support/studio.ts";

const rig = useRig();
const many = (count, make) => Array.from({ length: count }, (_, number) => make(number));

test("the studio says what a zip could not hold", async () => {
  rig.write("odd", { "html/index.html": "<h1>Odd</h1>" });
  writeFileSync(
    Buffer.concat([
      Buffer.from(rig.path("odd/")),
      Buffer.from([0xcd, 0xbc]),
      Buffer.from([0xc6, 0xac]),
      Buffer.from([0xff]),
      Buffer.from(".png"),
    ]),
    "",
  );
  symlinkSync(rig.home, rig.path("odd/outside"));
  const page = await rig.openStudio("odd");
  await chooseFromMenu(page, "Design actions", "Download zip");
  await page.getByText(/The zip lacks 2 files, such as outside/).waitFor();
});

test("other work is answered while a zip is being written, and the zip can be cancelled", async () => {
  rig.write("heavy", {
    "html/index.html": "<h1>Heavy</h1>",
    ...Object.fromEntries(many(10, (number) => [`${number}.psd`, randomBytes(20 << 20)])),
  });
  await rig.api("snapshot_save", { slug: "heavy" });
  const drafts = () => readdirSync(rig.path("_zips")).filter((name) => name.endsWith(".draft")).length;
  const page = await rig.openStudio("heavy");
  await chooseFromMenu(page, "Design actions", "Download zip");
  await becomes(drafts, 1);
  await rig.api("preview", { slug: "heavy" });
  await rig.api("write", { slug: "heavy", path: "a.txt", content: "" });
  await button(page.locator(".at-toast"), "Cancel").click();
  await becomes(drafts, 0);
  assert.ok(!existsSync(rig.path("_zips/heavy.zip")));
});

test("a workspace that is replaced at the same path is still watched", async () => {
  rig.write("shop", { "html/index.html": "<h1>First</h1>" });
  const page = await rig.openStudio("shop");
  await becomes(() => mockup(page).text("h1"), "First");
  renameSync(rig.folder, `${rig.folder} old`);
  mkdirSync(rig.folder);
  cpSync(`${rig.folder} old`, rig.folder, { recursive: true });
  for (const text of ["Second", "Third"]) {
    rig.write("shop", { "html/index.html": `<h1>${text}</h1>` });
    await becomes(() => mockup(page).text("h1"), text);
  }
});
