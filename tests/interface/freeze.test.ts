import assert from "node:assert/strict";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { buildFrom } from "../support/builds.ts";
import { becomes, button, useRig } from "../support/studio.ts";

const rig = useRig();

test("a person freezes, sees drift and puts it back, verifies an identical page, and thaws", async () => {
  rig.addExample();
  buildFrom(rig, "spoke", "site");
  const page = await rig.openStudio("spoke");
  await button(page, "Finish & freeze design").click();
  await page.getByRole("combobox", { name: "Build it in" }).selectOption({ label: "Another folder…" });
  await page.getByRole("textbox", { name: "Folder" }).fill("site");
  await button(page, "Freeze").click();
  await page.getByText(`It is to be built in ${join(rig.folder, "site")}`).waitFor({ timeout: 180_000 });

  const script = rig.read("spoke/js/app.js");
  rig.write("spoke", { "js/app.js": "// by a shell\n" });
  await page.locator(".at-hunks").getByText("// by a shell").waitFor();

  await page.getByRole("textbox", { name: /local URL/ }).fill("html/index.html");
  await button(page, "Verify").click();
  await page.getByText("100% match").waitFor({ timeout: 60_000 });
  await page.getByText("There is no difference to fix.").waitFor();
  await page.getByRole("slider").waitFor();
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, "drift.png") });
  await page.getByRole("radio", { name: "Changed files" }).check();
  await page.locator(".at-hunks").waitFor();
  await button(page, "Put back the frozen state").click();
  await becomes(() => rig.read("spoke/js/app.js"), script);

  await button(page.locator(".at-frozen"), "Thaw").click();
  await button(page.locator(".at-dialog"), "Thaw").click();
  await button(page, "Finish & freeze design").waitFor();
});

test("a freeze's folder may start with ~ and can be corrected, and a second freeze keeps its note", async () => {
  await rig.api("create", { slug: "moved" });
  const { freeze, missing } = await rig.api("freeze", {
    slug: "moved",
    implementation: "~/code/shop",
    note: "Use Vue",
  });
  assert.equal(freeze.implementation, join(homedir(), "code/shop"));
  assert.match(missing.join(), /brief is not filled in/);
  assert.doesNotMatch(rig.read("_zips/moved-handoff/tokens/DESIGN.md"), /user's principles/);
  await rig.api("freeze", { slug: "moved", implementation: "web" });
  assert.match(rig.read("_zips/moved-handoff/README.md"), /Build it in `"web"`, from the workspace, and/);
  for (const file of ["_zips/moved-handoff/README.md", "_studio/freeze/moved.json"])
    assert.ok(!rig.read(file).includes(rig.folder), file);

  rig.write("moved", { "notes.md": "Mine" });
  const page = await rig.openStudio("moved · Frozen");
  await button(page, "Put back the frozen state").click();
  await page.getByRole("dialog").getByText("This removes notes.md").waitFor();
  await rig.api("unfreeze", { slug: "moved" });
  const again = (await rig.api("freeze", { slug: "moved" })).freeze;
  assert.deepEqual([again.note, again.implementation], ["Use Vue", join(rig.folder, "web")]);
});
