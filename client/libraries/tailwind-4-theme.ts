/** Puts the design's tokens into Tailwind 4's theme. The page's own theme comes later, and so wins. */
import { COLOURS, forcedDarkQuery } from "./tokens.ts";

const darkQuery = forcedDarkQuery();
const theme = Object.assign(document.createElement("style"), {
  type: "text/tailwindcss",
  textContent: `@theme inline reference {
    ${COLOURS.map((name) => `--color-${name}: var(--${name});`).join("")}
    --font-body: var(--font-body); --font-display: var(--font-display);
    --radius-card: var(--radius); --radius-control: var(--radius-control); --shadow-card: var(--shadow);
  }
  ${darkQuery ? `@custom-variant dark { @media ${darkQuery} { @slot; } }` : ""}`,
});
document.head.prepend(theme);
