/** Pages whose obvious fix does harm, and a look at them that shares nothing with the product. */
const page = (css, body, head = "") => `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Page</title>${head}
${css && `<style>\nbody { margin: 16px; font: 16px/1.5 "DejaVu Sans", sans-serif }\n${css}\n</style>`}
${body}
`;
const each = (words, write) => words.split(",").map(write).join("");
const TAILWIND = '<script src="https://cdn.tailwindcss.com"></script>';
const BOOTSTRAP =
  '<link rel="stylesheet" href="https://cdn.jsdelivr.net/npm/bootstrap@5.3.3/dist/css/bootstrap.min.css">';
const REACT = `<script src="https://unpkg.com/react@18/umd/react.production.min.js"></script>
<script src="https://unpkg.com/react-dom@18/umd/react-dom.production.min.js"></script>
<script src="https://unpkg.com/@babel/standalone/babel.min.js"></script>`;
const ACTIONS = "Export invoices,Print reminders,Archive accounts,Download ledger";

export const FIXABLE = {
  panel: page(
    "main { display: grid }\n.panel { width: 640px; padding: 16px; background: #eef }",
    '<main><section class="panel"><h1>Orders</h1><p>Nothing is waiting for you today.</p></section></main>',
  ),
  unstyled: page("", '<h1>Orders</h1>\n<p style="width: 700px; background: #eef">Nothing is waiting for you.</p>'),
  timetable: page(
    ".week { display: grid; grid-template-columns: repeat(5, 130px); gap: 4px }\n.week > * { padding: 8px; background: #eef }",
    `<h1>This week</h1><div class="week">${each("Monday,Tuesday,Wednesday,Thursday,Friday", (day) => `<b>${day}</b>`)}
${each("Maths,Art,Music,History,Sport,Physics,French,Drama,Maths,Art", (lesson) => `<span>${lesson}</span>`)}</div>`,
  ),
  tailwind: page(
    "",
    `<h1 class="p-4 text-2xl">Billing</h1>
<div class="flex gap-2 p-4">${each(ACTIONS, (name) => `<button class="whitespace-nowrap rounded bg-blue-700 px-4 py-2 text-white">${name}</button>`)}</div>`,
    TAILWIND,
  ),
  bootstrap: page(
    "",
    `<h1 class="p-3">Billing</h1>
<div class="d-flex gap-2 p-3">${each(ACTIONS, (name) => `<button class="btn btn-dark text-nowrap">${name}</button>`)}</div>`,
    BOOTSTRAP,
  ),
  react: page(
    "",
    `<div id="root"></div>
<script type="text/babel">
const Actions = () => (
  <div className="flex gap-2 p-4">
    {"${ACTIONS}".split(",").map((name) => (
      <button key={name} className="whitespace-nowrap rounded bg-blue-700 px-4 py-2 text-white">{name}</button>
    ))}
  </div>
);
ReactDOM.createRoot(document.getElementById("root")).render(<main><h1 className="p-4 text-2xl">Billing</h1><Actions /></main>);
</script>`,
    TAILWIND + REACT,
  ),
  stepper: page(
    `.steps { display: flex; gap: 8px; padding: 0; list-style: none; counter-reset: step }
.steps li { padding: 8px 12px; background: #eef; white-space: nowrap }`,
    `<h1>Checkout</h1><ol class="steps">${each("1 Basket,2 Address,3 Payment,4 Review", (step) => `<li>${step}</li>`)}</ol>`,
  ),
  checkout: page(
    `.layout { display: grid; grid-template-columns: 1fr 320px; gap: 32px }
td { padding: 12px; white-space: nowrap }
aside { padding: 16px; background: #eef }`,
    `<div class="layout"><main><h1>Checkout</h1><table>${each("Desk lamp,Office chair", (item) => `<tr><td>${item}</td><td>Delivered by Friday</td><td>Two pieces</td><td>$120.00</td></tr>`)}</table></main>
<aside><p>Returns are accepted within thirty days.</p></aside></div>`,
  ),
  dark: page(
    `:root { --bg: #fff; --text: #222 }
@media (prefers-color-scheme: dark) { :root { --bg: #111; --text: #eee } }
body { background: var(--bg); color: var(--text) }
.total { color: #222 }`,
    '<h1>Orders</h1><p class="total">Twelve orders are waiting.</p>',
  ),
};

/** Each text of the page as the browser shows it, and how far the page scrolls sideways. */
export async function lookAt(tab, file, width) {
  await tab.setViewportSize({ width, height: 800 });
  await tab.goto(`file://${file}`);
  return tab.evaluate(() => {
    const hasText = (element) => [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    const texts = [...document.body.querySelectorAll(":not(script, style)")].filter(hasText).map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const size = Number.parseFloat(getComputedStyle(element).fontSize);
      return { words: element.textContent, x, y, width, height, size, isShown: element.checkVisibility() };
    });
    return { texts, sideways: document.documentElement.scrollWidth - innerWidth };
  });
}
