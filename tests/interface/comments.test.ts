import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openExport } from "../support/comments.ts";
import { assertAccessible, becomes, button, mockup, runAxe, useRig } from "../support/studio.ts";

const rig = useRig();

const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };
const inComments = (page) => mockup(page, ".at-commented iframe");

/** The words of the element under each pin. */
const pinned = (shown) =>
  shown.run(() =>
    [...(document.querySelector("atelier-overlay")?.shadowRoot.querySelectorAll(".pin") ?? [])].map((mark) => {
      const { x, y, width, height } = mark.getBoundingClientRect();
      return `${mark.dataset.label} ${document.elementFromPoint(x + width - 2, y + height - 2).textContent.trim()}`;
    }),
  );

const app = (
  names,
) => `<!doctype html><meta charset="utf-8"><style>li, h1, label { margin: 40px; display: block }</style>
<script src="https://unpkg.com/react@18/umd/react.production.min.js"></script>
<script src="https://unpkg.com/react-dom@18/umd/react-dom.production.min.js"></script>
<script src="https://unpkg.com/@babel/standalone/babel.min.js"></script><div id="root"></div>
<script type="text/babel">
function App() {
  const [open, setOpen] = React.useState();
  if (open) return <h1>About {open}</h1>;
  return <ul><input type="password" />{${JSON.stringify(names)}.map((name) =>
    <li key={name}>{name} <button id={"open" + name.length} onClick={() => setOpen(name)}>Open</button> <b>In stock</b></li>)}</ul>;
}
ReactDOM.createRoot(document.getElementById("root")).render(<App />);
</script>`;

test("with a finger and in Chinese, comments on what a script made come back on the same rows and views", async () => {
  rig.write("shop", { "html/index.html": app(["Tea", "Milk", "Bread"]) });
  const reader = await openExport(rig, "shop", { ...PHONE, locale: "zh-CN" });
  await reader.shown.locator("input").fill("hunter2");
  await reader.comment("li:has-text('Milk') b", "<img src=x onerror=alert(1)> 改成绿色");
  await reader.comment("li:has-text('Bread') button", "去掉");
  await reader.press("#open3");
  await reader.comment("h1", "标题太大");
  await reader.page.reload();
  await reader.button("全部评论 3").click();
  assert.deepEqual(await reader.page.locator(".words").allTextContents(), [
    "<img src=x onerror=alert(1)> 改成绿色",
    "去掉",
    "标题太大",
  ]);
  const sourcePath = await reader.send();
  assert.match(readFileSync(sourcePath, "utf8"), /对 Shop 的评论.*3\. Home · “About Tea”\n标题太大/s);

  rig.write("shop", { "html/index.html": `\n${app(["Coffee", "Milk", "Tea"])}` });
  const { comments } = await rig.api("comments_import", { slug: "shop", sourcePath });
  assert.deepEqual(
    comments.map(({ status, source }) => [status, source]),
    [
      ["open", "html/index.html:11"],
      ["lost", undefined],
      ["open", "html/index.html:9"],
    ],
  );
  assert.equal(comments[0].pin.anchor.holder, "Milk Open In stock");
  assert.doesNotMatch(rig.read("_studio/comments/shop.json"), /hunter2/);
});

test("a pasted text and a dropped file become pins, which the user answers, and a lost one shows what was seen", async () => {
  const page = (rows) =>
    `<!doctype html><style>p { margin: 40px }</style>${rows.map((row) => `<p>${row}</p>`).join("")}`;
  rig.write("shop", { "html/index.html": page(["Tea", "Milk", "Jam"]) });
  const reader = await openExport(rig, "shop", { permissions: ["clipboard-read", "clipboard-write"] });
  await reader.comment("p:text('Tea')", "Greener");
  await reader.button("Copy as text").click();
  await reader.page.getByText("were copied").waitFor();
  const text = await reader.page.evaluate(() => navigator.clipboard.readText());
  await reader.comment("p:text('Jam')", "<b>Sweeter</b> [atelier-comments:1:x]");
  const { violations } = await runAxe(reader.page, "body", { iframes: false });
  assert.deepEqual(
    violations.filter(({ impact }) => impact !== "moderate").map(({ id }) => id),
    [],
  );
  const file = readFileSync(await reader.send(), "utf8");

  await rig.api("write", { slug: "shop", path: "html/index.html", content: page(["Milk", "Tea"]) });
  const studio = await rig.openStudio("shop");
  const panels = studio.locator(".at-panels");
  await panels.evaluate((target, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
  await becomes(() => pinned(inComments(studio)), ["1 Tea"]);
  await panels.evaluate((target, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "评论 (1).txt", { type: "text/plain" }));
    target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, file);
  await studio.getByText("1 comment was imported. 1 was here already.").waitFor();
  assert.deepEqual((await rig.api("asset_list", { slug: "shop" })).assets, []);
  await assertAccessible(studio);

  await studio.getByRole("textbox", { name: "Reply" }).fill("It is green now");
  await button(studio, "Resolve").click();
  await studio.getByText("Its element was not found in today's design.").waitFor();
  await becomes(() => studio.locator(".at-comment-text").allTextContents(), ["<b>Sweeter</b> [atelier-comments:1:x]"]);
  await becomes(() => pinned(inComments(studio)), ["2 Jam"]);

  const again = await openExport(rig, "shop", {}, reader.page);
  await becomes(() => pinned(again.shown), ["1 Tea"]);
  const { x, y } = await again.shown.locator("p:text('Tea')").boundingBox();
  await again.page.mouse.click(x - 8, y - 8);
  assert.match(await again.page.locator("li[aria-current]").textContent(), /Greener.*It is green now.*Resolved/);
});

const scripted = (data, draw) =>
  `<!doctype html><style>b, span, a, button { margin: 30px; display: inline-block }</style><div id="view"></div>
  <script>const data = ${JSON.stringify(data)}; ${draw}</script>`;
const ROWS = 'view.innerHTML = data.map((row) => "<p><b>" + row[0] + "</b><span>" + row[1] + "</span></p>").join("")';
const LIST = 'data.map((name, at) => "<a href=#/" + at + ">" + name + "</a>").join("")';
const RECORD = '"<h2>" + data[location.hash.slice(2)] + "</h2><button>Refund</button>"';
const ROUTES = `(onhashchange = () => { view.innerHTML = location.hash ? ${RECORD} : ${LIST} })()`;
const OPENS = `view.innerHTML = data.map((name) => "<button>" + name + "</button>").join("");
  view.onclick = ({ target }) => { view.innerHTML = "<h2>" + target.textContent + "</h2><b>Delete</b>" }`;

test("a comment on what a script made never passes to another record", async () => {
  const rows = (text) => text.split(" ").map((row) => row.split(":"));
  const cases = [
    [ROWS, rows("Ann:Paid Bob:Late Cy:Paid"), rows("Ann:Paid Bob:Paid Cy:Late"), [], "span:text('Late')", "BobPaid"],
    [ROUTES, ["Ann", "Bob"], ["Ann", "Cy", "Bob"], ["a:text('Bob')"], "button", undefined],
    [ROUTES, ["Ann", "Bob"], ["Ann", "Bob", "Cy"], ["a:text('Bob')"], "button", "BobRefund"],
    [OPENS, ["Ann", "Bob", "Cy"], ["Ann", "Di", "Cy"], ["button:text('Bob')"], "b", undefined],
    [OPENS, ["Ann", "Bob", "Cy"], ["Cy", "Ann", "Bob"], ["button:text('Bob')"], "b", "BobDelete"],
  ];
  for (const [number, [draw, before, after, clicks, selector, context]] of cases.entries()) {
    const slug = `case-${number}`;
    rig.write(slug, { "html/index.html": scripted(before, draw) });
    const reader = await openExport(rig, slug);
    for (const click of clicks) await reader.press(click);
    await reader.comment(selector, "This one");
    const sourcePath = await reader.send();
    await rig.closePages();
    rig.write(slug, { "html/index.html": scripted(after, draw) });
    const [{ pin, status }] = (await rig.api("comments_import", { slug, sourcePath })).comments;
    assert.deepEqual([status, pin?.anchor.context], [context ? "open" : "lost", context], slug);
  }
});
