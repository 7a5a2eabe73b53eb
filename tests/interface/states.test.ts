/** Schemes, states and the target device, and what Review does with findings. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { addPage } from "../support/states.ts";
import { becomes, button, mockup, openTab, studioCall, useRig } from "../support/studio.ts";

const rig = useRig();

test("the preview shows a scheme and a state, and a phone app opens as one", async () => {
  await addPage(rig, "shown");
  await rig.api("device_save", { slug: "shown", device: "mobile" });
  assert.match((await rig.api("audit", { slug: "shown" })).text, /at every width from 320 to 430 px: /);
  const page = await rig.openStudio("shown");
  const read = () =>
    mockup(page).run(() => [
      innerWidth,
      document.documentElement.className,
      matchMedia("(prefers-color-scheme: dark)").matches,
      seen.textContent,
      Boolean(document.querySelector(":modal")),
    ]);
  // The test browser would otherwise force the light scheme on every frame.
  await page.emulateMedia({ colorScheme: null });
  await becomes(read, [390, "own", false, "plain", false]);
  await page.getByRole("radio", { name: "Dark" }).check();
  await becomes(read, [390, "own dark", true, "plain", false]);
  await page.getByLabel("State", { exact: true }).selectOption("empty");
  await becomes(read, [390, "own dark", true, "empty+", false]);
  await page.getByLabel("State", { exact: true }).selectOption("confirm");
  await becomes(read, [390, "own dark", true, "plain", true]);
});

test("Review applies a fix as a version, keeps its ticks, and sends nothing that was unticked", async () => {
  const css = ".go { padding: 4px; font: 16px sans-serif }\n.faint { color: #999 }\n";
  const html =
    '<!doctype html><link rel="stylesheet" href="../css/a.css">\n<p class="faint">Faint</p>\n<p style="width: 90px"><button class="go">Save changes</button></p>';
  rig.write("fixable", { "html/index.html": html, "css/a.css": css });
  const [told] = await rig.turn("Check it", studioCall("audit", { slug: "fixable", device: "desktop" }));
  assert.match(told, /The close-ups show, in order: wrapped-label at html\/index.html:3/);

  const page = await rig.openStudio("fixable");
  await openTab(page, "Review");
  const row = (name) => page.locator(".at-findings li", { hasText: name });
  await button(page, "Ask the agent to fix 3").waitFor();
  await row("Low contrast").getByRole("checkbox").uncheck();
  await openTab(page, "History");
  await openTab(page, "Review");
  await button(page, "Ask the agent to fix 1").waitFor();
  await button(page, "None").click();
  assert.ok(await button(page, "Ask the agent to fix 0").isDisabled());

  await button(row("Label wraps"), "Apply fix").click();
  await row("Label wraps").waitFor({ state: "detached" });
  assert.equal(rig.read("fixable/css/a.css"), css.replace("sans-serif", "sans-serif; white-space: nowrap"));
  await openTab(page, "History");
  await page.getByText("Fixed: Label wraps").waitFor();

  rig.write("fixable", {
    "html/index.html": html.replace('class="faint"', 'class="faint" data-audit-ignore="contrast: a watermark"'),
  });
  const { measured } = await rig.api("audit", { slug: "fixable" });
  assert.equal(measured.find(({ check }) => check.metric === "min_contrast").status, "pass");
});
