/** Drafts as a model writes them when it knows nothing of the studio. Each has a script that says how it was drawn. */

const USUAL = `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="UTF-8"><title>Sales</title>
<script src="https://cdn.tailwindcss.com?plugins=forms,typography"></script>
<script>tailwind.config = { theme: { extend: { colors: { brand: { 500: "#7c3aed" } }, fontFamily: { sans: ["Poppins"] } } } }</script>
<style type="text/tailwindcss">@layer components { .chip { @apply px-3 rounded bg-brand-500 text-white; } }</style>
<link rel="preconnect" href="https://fonts.gstatic.com" crossorigin>
<link href="https://fonts.googleapis.com/css2?family=Poppins:wght@400;600&display=swap" rel="stylesheet">
<link rel="stylesheet" href="https://cdnjs.cloudflare.com/ajax/libs/font-awesome/6.5.1/css/all.min.css" integrity="sha512-other" crossorigin="anonymous">
<link rel="stylesheet" href="../css/token.css">
<script src="https://cdn.jsdelivr.net/npm/echarts@5.4.3/dist/echarts.min.js"></script>
<script src="https://cdn.jsdelivr.net/npm/chart.js"></script>
<script src="https://unpkg.com/lucide@latest"></script>
<script defer src="https://cdn.jsdelivr.net/npm/alpinejs@3.x.x/dist/cdn.min.js"></script>
</head>
<body class="p-8 font-sans">
<h1 class="text-3xl font-semibold text-accent">Sales</h1>
<span class="chip">New</span> <i class="fa-solid fa-house" aria-hidden="true"></i> <i data-lucide="bell"></i>
<svg id="sprite" class="h-6 w-6" aria-hidden="true"><use href="/assets/icons.svg#dot"/></svg>
<p x-data="{ count: 2 }" x-text="count * 21"></p>
<input type="text" aria-label="Name"><div class="prose"><h2>Notes</h2></div>
<div id="bars" class="h-64 max-w-xl"></div><div class="h-40 w-64"><canvas></canvas></div>
<nav class="flex gap-8"><a class="py-3" href="/pages/react.html">React</a><a class="py-3" href="../pages/Four.html">Four</a></nav>
<script>
lucide.createIcons();
echarts.init(document.getElementById("bars"), null, { renderer: "svg" })
  .setOption({ xAxis: { data: ["一月", "Feb"] }, yAxis: {}, series: [{ type: "bar", data: [3, 5] }] });
new Chart(document.querySelector("canvas"), { type: "bar", data: { labels: ["a"], datasets: [{ label: "A", data: [1] }] } });
</script>
</body>
</html>`;

const REACT = `<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>React</title>
<link href="https://cdn.jsdelivr.net/npm/bootstrap@5.3.2/dist/css/bootstrap.min.css" rel="stylesheet">
<script crossorigin src="https://unpkg.com/react@18/umd/react.development.js"></script>
<script crossorigin src="https://unpkg.com/react-dom@18/umd/react-dom.development.js"></script>
<script src="https://unpkg.com/@babel/standalone/babel.min.js"></script>
</head><body><div id="root"></div>
<script type="text/babel" src="../js/Title.jsx"></script>
<script type="text/babel">
const { useState } = React;
function App() {
  const [count] = useState(7);
  return <><Title /><button className="btn btn-primary" onClick={() => { window.location.href = "four.html?from=react" }}>{count} 个</button></>;
}
ReactDOM.createRoot(document.getElementById("root")).render(<App />);
</script></body></html>`;

const FOUR = `<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>Four</title>
<script src="https://cdn.jsdelivr.net/npm/@tailwindcss/browser@4"></script>
<style type="text/tailwindcss">@theme { --color-clay: #da373d; }</style>
<link rel="stylesheet" href="../css/token.css">
<script type="importmap">{ "imports": { "react": "https://esm.sh/react@18.3.1", "react-dom/": "https://esm.sh/react-dom@18.3.1/" } }</script>
</head><body><h1 class="bg-accent size-20 border-4 border-clay font-display">4</h1><div id="root"></div>
<script type="module" src="../js/four.js"></script></body></html>`;

export const FILES = {
  "html/index.html": USUAL,
  "pages/react.html": REACT,
  "pages/four.html": FOUR,
  "js/Title.jsx": "const { useState } = React;\nconst Title = () => <h1>Orders &amp; returns</h1>;\n",
  "js/four.js": `import { createElement } from "react"; import { createRoot } from "react-dom/client";
import { Bell } from "https://esm.sh/lucide-react@0.300.0"; import { size } from "./size.js";
createRoot(document.getElementById("root")).render(createElement(Bell, { size }));`,
  "js/size.js": "export const size = 33;",
  "css/token.css":
    ':root { --accent: #006644; --text: #111; --muted: #555; --border: #ddd; --panel: #fff; --font-display: "Pixelify Sans", serif }',
  "assets/icons.svg":
    '<svg xmlns="http://www.w3.org/2000/svg"><symbol id="dot" viewBox="0 0 24 24"><circle cx="12" cy="12" r="6"/></symbol></svg>',
};

/** Runs in a page. */
export function drawn() {
  const one = (selector) => document.querySelector(selector);
  const style = (selector, name, pseudo?) => getComputedStyle(one(selector), pseudo)[name];
  const fonts = [
    ...new Set(
      [...document.fonts].filter(({ status }) => status === "loaded").map(({ family }) => family.replaceAll('"', "")),
    ),
  ].sort();
  if (document.title === "React")
    return [one("h1").textContent, one("button").textContent, style("button", "backgroundColor")];
  if (document.title === "Four")
    return [
      style("h1", "backgroundColor"),
      style("h1", "borderTopColor"),
      style("h1", "width"),
      fonts,
      one("#root svg").getAttribute("width"),
    ];
  return {
    heading: [style("h1", "fontSize"), style("h1", "color")],
    chip: [style(".chip", "backgroundColor"), style(".chip", "borderTopLeftRadius")],
    plugins: [style("input", "paddingLeft"), style(".prose h2", "fontSize")],
    fonts,
    icons: [one("svg.lucide-bell") !== null, Math.round(one("#sprite use").getBBox().width)],
    alpine: one("p").textContent,
    bars: [...one("#bars").querySelectorAll("path")].filter((bar) => getComputedStyle(bar).fill === "rgb(0, 102, 68)")
      .length,
    labels: one("#bars").textContent.includes("一月"),
    canvas: Chart.getChart(one("canvas")).data.datasets[0].backgroundColor,
  };
}

export const AS_ONLINE = {
  "html/index.html": {
    heading: ["30px", "rgb(0, 102, 68)"],
    chip: ["rgb(124, 58, 237)", "4px"],
    plugins: ["12px", "24px"],
    fonts: ["Font Awesome 6 Free", "Poppins"],
    icons: [true, 12],
    alpine: "42",
    bars: 2,
    labels: true,
    canvas: "rgba(0, 102, 68, 1)",
  },
  "pages/react.html": ["Orders & returns", "7 个", "rgb(13, 110, 253)"],
  "pages/four.html": ["rgb(0, 102, 68)", "rgb(218, 55, 61)", "80px", ["Pixelify Sans"], "33"],
};
