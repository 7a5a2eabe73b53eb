/** Pages whose scripts make their elements. `HERE` becomes `line-N`, for the line on which it stands. */
import { build } from "esbuild";
import { ROOT } from "../../scripts/lib/project.ts";

const numbered = (text: string): string =>
  text
    .split("\n")
    .map((line, index) => line.replaceAll("HERE", `line-${index + 1}`))
    .join("\n");

export const PLAIN =
  numbered(`<!doctype html><script src="https://unpkg.com/lucide@latest"></script><main id="main"></main><table id="table"></table><ul id="list"></ul>
<template id="card"><article class="HERE">A copy</article></template><pre id="sample"></pre><img id="picture" alt="">
<script>
const row = (name) => \`<tr class="HERE">
  <td class="HERE">\${name}</td>
  <td class="HERE">\${name === "b" ? '<b class="HERE">New</b>' : ""}</td></tr>\`;
table.innerHTML = ["a", "b"].map(row).join("");
for (const name of ["a", "b"]) list.innerHTML += "<li class='HERE'>" + name +
  "<br class='HERE'/></li>";
for (const where of ["beforebegin", "afterbegin", "beforeend", "afterEnd"]) list.insertAdjacentHTML(where, '<p class="HERE">Beside</p>');
function el(tag, name) { const made = document.createElement(tag); made.className = name; made.append("Made"); return made; }
main.append(el("h2", "HERE"),
  el("h2", "HERE").cloneNode(true));
for (let count = 0; count < 2; count++) { const made = document.createElement("p"); made.className = "HERE"; main.append(made); }
main.append(card.content.cloneNode(true), document.importNode(card.content, true));
main.appendChild(document.createElement("div")).outerHTML = \`<svg class="HERE" width="200" height="40">
  <text class="HERE" y="20">Label</text></svg>\`;
const holder = document.createElement("template");
holder.innerHTML = '<aside class="HERE">Held</aside>';
main.append(holder.content.cloneNode(true), document.createRange().createContextualFragment('<h3 class="HERE">Range</h3>'));
table.insertRow().className = "HERE"; main.insertAdjacentHTML("beforeend", '<i class="HERE" data-lucide="bell"></i>'); window.lucide?.createIcons();
const code = '<em title="x">Shown as text</em>';
const stage = document.createElement("div");
stage.innerHTML = code;
sample.textContent = [code, stage.innerHTML === code, stage.firstChild.attributes.length, Object.keys(stage), row, el].join("|");
picture.src = "data:image/svg+xml," + encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg"><rect width="9" height="9"/></svg>');
document.createElement("not a tag");
</script>`);

export const FILES = {
  "html/index.html": PLAIN,
  "pages/react.html": numbered(`<!doctype html><script src="https://cdn.tailwindcss.com"></script>
<script src="https://unpkg.com/react@18/umd/react.production.min.js"></script>
<script src="https://unpkg.com/react-dom@18/umd/react-dom.production.min.js"></script>
<script src="https://unpkg.com/lucide-react"></script>
<script src="https://unpkg.com/@babel/standalone/babel.min.js"></script><div id="root"></div>
<script src="../js/plain.js"></script><script type="text/babel" data-presets="react,typescript" src="../js/Row.tsx"></script>
<script type="text/babel">
const App = () => <><h1 className="HERE">Total</h1><h2 className="HERE">Total</h2><LucideReact.Bell className="HERE" />
  <ul className="HERE">{["One", "Two"].map((name) => <Row key={name} name={name} />)}</ul>
  {React.cloneElement(<p className="HERE">Cloned</p>, { id: "clone" })}<Plain />
  <div className="HERE" dangerouslySetInnerHTML={{ __html: '<i class="HERE">Raw</i>' }} />
  <div id="wide"
    className="w-20 max-md:w-[640px] md:w-40 h-8 bg-black" /><p className="text-gray-300">Faint</p>
  <p className="text-black"><input placeholder="Name" /><button className="p-2 bg-orange-500 text-white">Pay</button></p></>;
ReactDOM.createRoot(document.getElementById("root")).render(<App />);
</script>`),
  "js/Row.tsx": numbered(`type Props = { name: string };
const Row = ({ name }: Props) => (
  <li className={\`HERE p-2 \${name === "One" ? "text-sm" : "text-lg"}\`}>
    <b className="HERE">{name}</b> <a className="HERE">Open</a></li>);`),
  "js/plain.js": numbered(`const e = React.createElement;
const Plain = () => e("nav", { className: "HERE" },
  e("span", { className: "HERE" }, "A"),
  React.createElement("span", { className: "HERE" }, "B"));`),
  "pages/alpine.html":
    numbered(`<!doctype html><script defer src="https://unpkg.com/alpinejs@3/dist/cdn.min.js"></script>
<script src="https://cdn.jsdelivr.net/npm/echarts@5/dist/echarts.min.js"></script>
<ul x-data><template x-for="number in 2">
  <li class="HERE" x-text="number"></li></template></ul>
<div id="chart" style="height: 200px"></div>
<script>echarts.init(chart, null, { renderer: "svg" }).setOption({ xAxis: { data: ["Faint"], axisLabel: { color: "#eee" } }, yAxis: {}, series: [] })</script>`),
};

/** The frame's watching of scripts, for a page that a browser opens by itself. */
export async function watcherScript(): Promise<string> {
  const contents = `import { initSync } from "./generated/probe.js"; import module from "./generated/probe_bg.wasm";
    import { watchMakers } from "./client/frame/makers.ts";
    initSync({ module }); watchMakers({ calls: [], literals: [] }, new Map());`;
  const stdin = { contents, resolveDir: ROOT };
  const { outputFiles } = await build({ stdin, bundle: true, write: false, loader: { ".wasm": "binary" } });
  return outputFiles[0].text;
}
