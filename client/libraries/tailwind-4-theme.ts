/** Puts the design's tokens into Tailwind 4's theme. The page's own theme comes later, and so wins. */
import { COLOURS } from "./tokens.ts";

const theme = Object.assign(document.createElement("style"), {
  type: "text/tailwindcss",
  textContent: `@theme inline reference {
    ${COLOURS.map((name) => `--color-${name}: var(--${name});`).join("")}
    --font-body: var(--font-body); --font-display: var(--font-display);
    --radius-card: var(--radius); --radius-control: var(--radius-control); --shadow-card: var(--shadow);
  }`,
});
document.head.prepend(theme);
