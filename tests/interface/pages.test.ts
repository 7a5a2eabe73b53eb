/** The Pages tab: its arrows, its marks and its artboards. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { linkedPages, pathOfPage } from "../support/linked-pages.ts";
import { assertAccessible, becomes, button, eventually, openTab, useRig } from "../support/studio.ts";

const rig = useRig();

/** Runs in the page. The arrows that cross an artboard, leave the canvas, or end away from their page. */
function strayArrows(): string[] {
  const origin = document.querySelector(".at-arrows").getBoundingClientRect();
  const boards = [...document.querySelectorAll(".at-artboard")].map((board) => ({
    path: board.querySelector("code").textContent,
    box: board.getBoundingClientRect(),
  }));
  const isIn = ({ x, y }, box, margin) =>
    x + origin.x > box.left - margin &&
    x + origin.x < box.right + margin &&
    y + origin.y > box.top - margin &&
    y + origin.y < box.bottom + margin;
  const isStray = (arrow: SVGPathElement): boolean => {
    const points = Array.from({ length: 201 }, (_, at) => arrow.getPointAtLength((arrow.getTotalLength() * at) / 200));
    const isAt = (point, path) => isIn(point, boards.find((board) => board.path === path).box, 10);
    return (
      points.some((point) => !isIn(point, origin, 0) || boards.some(({ box }) => isIn(point, box, -5))) ||
      !isAt(points.at(-1), arrow.dataset.to) ||
      (arrow.dataset.from !== undefined && !isAt(points[0], arrow.dataset.from))
    );
  };
  const arrows = [...document.querySelectorAll<SVGPathElement>(".at-arrows path")];
  return arrows.filter(isStray).map(({ dataset }) => `${dataset.from} ${dataset.to}`);
}

test("a shared menu is drawn once, and no arrow crosses a page at any width", async () => {
  const everyPage = Array.from({ length: 12 }, (_, at) => at);
  const designs = { two: [2, 2, 1], five: [5, 4, 4], twelve: [12, 5, 11], full: [12, 12, 11] };
  for (const [slug, [count]] of Object.entries(designs))
    rig.write(slug, linkedPages(count, slug === "full" ? everyPage : undefined));
  const page = await rig.openStudio("two");
  await openTab(page, "Pages");
  const count = (kind) => page.locator(`.at-arrows ${kind} path`).count();
  for (const [slug, [, inMenu, others]] of Object.entries(designs)) {
    await page.locator(".at-bar-design select").selectOption({ label: slug });
    await openTab(page, "Pages");
    for (const width of [390, 1000, 1440]) {
      await page.setViewportSize({ width, height: 900 });
      await becomes(
        async () => [
          await count('[data-kind="menu"]'),
          await count('g:not([data-kind="menu"])'),
          await page.evaluate(strayArrows),
        ],
        [inMenu, others, []],
      );
    }
  }
});

test("a page's own arrows stand out, and what leads nowhere is marked until it is mended", async () => {
  const files = linkedPages(12);
  rig.write("shop", files);
  const page = await rig.openStudio("shop");
  await openTab(page, "Pages");
  const marked = () =>
    page.locator(".at-artboard", { hasText: "Nothing leads here" }).locator("header strong").allTextContents();
  await becomes(marked, ["Old draft"]);
  await button(page, "Open Customers").focus();
  await becomes(
    () => page.locator('[data-kind="active"] path').evaluateAll((all) => all.map(({ dataset }) => dataset.to)),
    [pathOfPage(6)],
  );

  await button(page, "3 lead nowhere").click();
  await becomes(
    () => page.locator(".at-dead-end-list small").allTextContents(),
    ["This button does nothing.", "This link has no address.", "There is no page pages/gone.html."],
  );
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  rig.write("shop", { [pathOfPage(1)]: files[pathOfPage(1)].replace("gone.html", `../${pathOfPage(11)}`) });
  await becomes(marked, []);
  await button(page, "2 lead nowhere").waitFor();
});

test("a phone's design has phone artboards and a phone thumbnail, and a Chinese name gets a free id", async () => {
  await rig.api("create", { slug: "wallet", starter: "phone" });
  await rig.api("page_create", { slug: "wallet", pageId: "page-5" });
  const page = await rig.openStudio("wallet");
  const widthIn = (holder) =>
    page
      .locator(`${holder} .at-screen > iframe`)
      .first()
      .evaluate(({ style }) => style.width);
  await openTab(page, "Pages");
  await becomes(() => widthIn(".at-artboard"), "390px");
  await button(page, "New page").click();
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("账单");
  await page.keyboard.press("Enter");
  await eventually(() => assert.match(rig.read("wallet/pages/page-6.html"), /<h1>账单/));
  await button(page, "Designs").click();
  await becomes(() => widthIn(".at-cards"), "390px");
});
