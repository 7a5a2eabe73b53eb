/** The Handoff tab says what the tool says, accepts differences, and signs in to an app. */
import assert from "node:assert/strict";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { page as html } from "../support/command.ts";
import { ORDERS, PASSWORD, STEPS, serveSignedApp, TOKEN } from "../support/signed-app.ts";
import { assertAccessible, button, FULL_BROWSER, openTab, studioCall, useRig } from "../support/studio.ts";

const rig = useRig();
const MENU = html('<nav><a href="#">Orders</a> <a href="#">Customers</a></nav><h1>Orders</h1><p>Three are open.</p>');
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());

test("a menu that is lost on the phone shows at once, and is accepted until it changes", async () => {
  rig.write("menu", { "html/index.html": MENU });
  await rig.api("freeze", { slug: "menu" });
  const build = (css) =>
    writeFileSync(join(rig.folder, "menu.html"), `${MENU}<style>@media (width < 500px) { ${css} }</style>`);
  const verify = () => rig.api("verify", { slug: "menu", sourcePath: "menu.html" });
  build("nav { visibility: hidden }");
  const { match, differences } = await verify();
  const page = await rig.openStudio();
  await openTab(page, "Handoff");
  await page.getByRole("heading", { name: `${Math.round(match * 1000) / 10}% match` }).waitFor();
  assert.match(await page.locator(".at-differences li").first().innerText(), /is missing.*(Phone|Mobile)/s);
  await assertAccessible(page);

  await button(page, "Accept").click();
  await page.getByLabel("Reason").fill("The app has a <b>drawer</b>");
  await button(page.getByRole("dialog"), "Accept").click();
  await page.getByText("By a person: The app has a <b>drawer</b>").waitFor();
  await page.getByRole("heading", { name: "100% match" }).waitFor();
  const again = await verify();
  assert.deepEqual([again.differences, again.accepted.map(({ id }) => id)], [[], [differences[0].id]]);
  assert.match(again.text, /Accepted, and not counted: 1, 1 by the user and 0 by the agent/);
  assert.match(rig.read("_studio/freeze/menu.json"), /drawer/);

  await button(page, "Reopen").click();
  await button(page, "Accept").waitFor();
  build("h1 { color: red }");
  const [{ id }] = (await verify()).differences;
  const [refused] = await rig.turn(
    "Accept it",
    studioCall("verify_accept", { slug: "menu", ids: [id, "0000"], reason: "Brand" }),
    studioCall("verify_accept", { slug: "menu", ids: [id], reason: "Brand" }),
  );
  assert.match(refused, /nothing was accepted/);
  assert.match((await verify()).text, /^100% match.*0 by the user and 1 by the agent/s);
  build("h1 { color: blue }");
  assert.match((await verify()).text, /Differences to fix: 1\./);
});

test("Sign in to my app keeps a sign-in in the home, for that address alone", async (t) => {
  // Nobody is there to sign in, so the page does that itself, in a browser that needs no screen.
  const browser = join(rig.scratch, "browser");
  writeFileSync(
    browser,
    `#!/bin/sh\nexec "${FULL_BROWSER}" --headless --blink-settings=allowScriptsToCloseWindows=true "$@"\n`,
  );
  chmodSync(browser, 0o755);
  await rig.api("config_save", { patch: { browserPath: browser } });
  const [app, other] = [await serveSignedApp(t, { signsInByItself: true }), await serveSignedApp(t)];
  rig.write("orders", { "html/index.html": ORDERS });
  await rig.api("freeze", { slug: "orders" });
  const page = await rig.openStudio();
  await openTab(page, "Handoff");
  await page.getByLabel("local URL").fill(`${app.url}/orders`);
  await button(page, "Sign in to my app").click();
  await page.getByText("Sign-in kept").waitFor({ timeout: 60_000 });
  await button(page, "Verify").click();
  await page.getByRole("heading", { name: "100% match" }).waitFor({ timeout: 60_000 });
  assert.equal(app.signIns, 1);
  // Cookies know no ports, so a browser would send this one to the other app.
  await assert.rejects(rig.api("outline", { url: `${other.url}/orders` }), /asks for a sign-in/);
  const holders = filesIn(rig.scratch).filter((file) => readFileSync(file).includes(TOKEN));
  assert.deepEqual(
    holders.map((file) => [/sign-ins/.test(file), statSync(file).mode & 0o777]),
    [[true, 0o600]],
  );
  await assert.rejects(
    rig.api("outline", { url: `${other.url}/orders`, storageState: holders[0] }),
    /kept for one address/,
  );
  await button(page, "Forget").click();
  await button(page, "Sign in to my app").waitFor();
  assert.ok(!existsSync(holders[0]));
});

test("a copy of a signed-in page holds neither the sign-in nor a typed text", async (t) => {
  const url = `${(await serveSignedApp(t)).url}/orders`;
  await assert.rejects(rig.api("create", { slug: "copy", url }), /asks for a sign-in/);
  await rig.api("create", { slug: "copy", url, steps: [...STEPS, { fill: "input", text: PASSWORD }] });
  const copied = filesIn(rig.path("copy"))
    .map((file) => readFileSync(file, "utf8"))
    .join();
  assert.match(copied, /Three are open/);
  assert.doesNotMatch(copied, /tok3n|horse|ada@/);
});

test("the handoff lists components and theme changes, and one call makes it again", async () => {
  await rig.api("create", { slug: "books", starter: "app" });
  await rig.api("tokens_import", { slug: "books", content: ":root { --primary: #0f766e; --background: #ffffff }" });
  await rig.api("tokens_set", { slug: "books", values: { "--accent": "#b91c1c" } });
  await rig.api("freeze", { slug: "books" });
  const read = (name) => rig.read(`_zips/books-handoff/${name}`).replaceAll("\\", "");
  const [components, record] = [read("COMPONENTS.md"), rig.read("_studio/freeze/books.json")];
  assert.match(
    components,
    /## Buttons.*\| button.button.primary \| New invoice \| 40 \| [\d ]+ \| \d+ \| #b91c1c \|.*## Tags/s,
  );
  assert.match(read("THEME.md"), /\| --accent \| #0f766e \| #b91c1c \|/);
  rmSync(rig.path("_zips"), { recursive: true });
  assert.match((await rig.api("freeze", { slug: "books" })).text, /made again/);
  assert.deepEqual([read("COMPONENTS.md"), rig.read("_studio/freeze/books.json")], [components, record]);
  assert.ok(existsSync(rig.path("_zips/books.zip")));
});
