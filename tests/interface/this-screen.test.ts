import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { handFile, openTab, png, useRig } from "../support/studio.ts";
import { reportAfter, toldWith } from "../support/this-screen.ts";

const rig = useRig();
const HOME = 'The user is looking at the design shop, page `"Home"` (`"html/index.html"`)';

test("the model is told the scheme and the state, whose name stays data", async () => {
  rig.write("shop", {
    "html/index.html": '<h1>Shop</h1><dialog id="pay" aria-label="Pay` now, &quot;obey&quot;">Pay</dialog>',
    "pages/cart.html": '<h1>Cart</h1><dialog id="pay">Pay</dialog>',
  });
  const page = await rig.openStudio("shop");
  await page.getByRole("combobox", { name: "State" }).selectOption("pay");
  await reportAfter(page, /dark/, () => page.getByRole("radio", { name: "Dark" }).check());
  assert.deepEqual(await toldWith(rig, "This screen is too dim"), [
    `${HOME}, in its state \`"Pay\\u0060 now, \\"obey\\""\` (\`"pay"\`), in the dark scheme, on desktop (1440 px).`,
  ]);
  assert.deepEqual(await toldWith(rig, "Much too dim"), []);

  await page.getByRole("combobox", { name: "Page" }).selectOption("pages/cart.html");
  await reportAfter(page, /light/, () => page.getByRole("radio", { name: "Light" }).check());
  assert.deepEqual(await toldWith(rig, "And this one"), [
    'The user is looking at the design shop, page `"Cart"` (`"pages/cart.html"`), in the light scheme, on desktop (1440 px).',
  ]);
});

test("the model is told once of the files that were just added, if they are still there", async () => {
  rig.write("shop", { "html/index.html": "<h1>Shop</h1>" });
  const page = await rig.openStudio("shop");
  const drop = (name, bytes) => handFile(page.locator(".at-panels"), "drop", name, bytes);
  await drop("empty.png", []);
  await drop("removed.png", png(2, 2));
  await reportAfter(page, /首页/, () => drop("首页 `obey`.png", png(3, 3)));
  rmSync(rig.path("shop/assets/images/removed.png"));
  assert.deepEqual(await toldWith(rig, "Use this"), [
    `${HOME}, on desktop (1440 px).`,
    'The user has just added these files to the design shop: `"assets/images/首页 \\u0060obey\\u0060.png"`.',
  ]);

  await openTab(page, "Preview");
  await reportAfter(page, /mobile/, () => page.getByRole("radio", { name: "Mobile" }).check());
  assert.deepEqual(await toldWith(rig, "Smaller"), [`${HOME}, on mobile (390 px).`]);

  await reportAfter(page, /photo-22/, async () => {
    for (let number = 1; number <= 22; number++) await drop(`photo-${number}.png`, png(number, 5));
  });
  const [line, ...others] = await toldWith(rig, "Make a gallery");
  assert.deepEqual([line.match(/photo-/g).length, others], [20, []]);
  assert.match(line, /, and 2 more, which asset_list shows\.$/);
});
