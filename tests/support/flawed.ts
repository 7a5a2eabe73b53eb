/** A page with one fault of each kind. A line that holds a fault ends in a comment that names its rule. */
const KEY = ["sk", "9fQ2mZ7rT4vB8nL3pW6y"].join("-");

export const FLAWED = {
  "html/index.html": `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><link rel="stylesheet" href="../css/a.css">
<h1>Orders</h1>
<p class="faint">Updated a minute ago</p><!-- contrast -->
<div class="wide">A wide banner</div><!-- overflow -->
<p class="cut">A label that is far too long</p><!-- clipped-text -->
<form><p><button class="tiny" aria-label="Close">×</button><button>Open</button></p></form><!-- tap-target -->
<form><p><button class="bare">Save</button></p></form><!-- focus-visible -->
<div onclick="void 0">Export</div><!-- fake-control -->
<img src="../assets/a.svg" width="40" height="40"><!-- image-alt -->
<p><input type="text"></p><!-- control-name -->
<p class="drift">New</p><!-- reduced-motion -->
<p style="font-size: 9px">Fine print</p><!-- small-text -->
<p>${"A line that runs on and on across the whole window. ".repeat(12)}</p><!-- line-length -->
<p>${[13, 14, 15, 17, 18, 19].map((size) => `<span style="font-size: ${size}px">Size</span> <span style="font-size: ${size}px">Size</span>`).join(" ")}</p>
<p style="font-size: 21px">Odd one</p><!-- type-scale -->
<img src="../assets/gone.png" alt=""><!-- broken-reference -->
<script src="../js/a.js"></script>`,
  "css/a.css": `:root { --text: #111; --muted: #999 }
body { margin: 16px; color: var(--text); font: 16px sans-serif }
button, input { min-height: 32px; font: inherit }
.faint { color: var(--muted) }
.wide { width: 600px }
.cut { width: 80px; overflow: hidden; white-space: nowrap }
.tiny { width: 16px; min-height: 0; height: 16px; padding: 0; border: 0 }
.bare { outline: none }
.drift { width: 80px; animation: drift 2s infinite } @keyframes drift { to { translate: 8px } }
h1 { color: #123456 } /* off-token-color */
h1 { font-size: 16px; margin-bottom: 13px } /* spacing-grid */`,
  "js/a.js": `const key = "${KEY}"; /* secret */
const load = () => fetch("/api/orders"); /* mockup-rules */
missing(); /* script-error */`,
  "assets/a.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>',
};

export const PLANTED = Object.entries(FLAWED).flatMap(([file, text]) =>
  text.split("\n").flatMap((line, index) => {
    const [, rule] = /(?:<!--|\/\*) ([a-z-]+) (?:-->|\*\/)$/.exec(line) ?? [];
    return rule ? [`${rule} ${file}:${index + 1}`] : [];
  }),
);

/** The same files, without those lines. */
export const MENDED = Object.entries(FLAWED).map(([path, text]) => [
  path,
  text
    .split("\n")
    .filter((line) => !/(-->|\*\/)$/.test(line))
    .join("\n"),
]);
