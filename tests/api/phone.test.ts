/** From a phone, as the agent calls it. `cargo test -p phone` has what is made of the pixels. */
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { useRig } from "../support/studio.ts";

const rig = useRig();
const addFiles = () => cpSync(join(import.meta.dirname, "../fixtures/phone"), rig.folder, { recursive: true });

test("a phone's screen has no error at any phone's width, in its own look and in a style", async () => {
  addFiles();
  await rig.api("create", { slug: "walks", sourcePath: "walks.xml", image: "walks.jpg" });
  const input = { slug: "account", sourcePath: "account.xml", image: "account.png", styleId: "dark-mode-oled" };
  assert.match((await rig.api("create", input)).text, /Password fields are empty/);
  assert.match(rig.read("account/css/token.css"), /color-scheme: dark/);
  for (const slug of ["walks", "account"]) {
    const { findings } = await rig.api("audit", { slug });
    assert.deepEqual(
      findings.filter(({ severity }) => severity === "error"),
      [],
    );
  }
});

test("create says which of the two files is missing or wrong, and makes no design", async () => {
  addFiles();
  const refusals = [
    [{ sourcePath: "walks.xml" }, /Give the screenshot/],
    [{ image: "walks.jpg" }, /needs the UI tree/],
    [{ sourcePath: "screens.html", image: "walks.jpg" }, /not the UI tree/],
    [{ sourcePath: "walks.xml", image: "account.png" }, /does not fit/],
    [{ sourcePath: "walks.xml", image: "walks.jpg", starter: "phone" }, /Leave out starter/],
  ];
  for (const [input, message] of refusals) await assert.rejects(rig.api("create", { slug: "a", ...input }), message);
  await rig.api("create", { slug: "a" });
});
