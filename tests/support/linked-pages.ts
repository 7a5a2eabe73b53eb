const NAMES = [
  "Home",
  "Orders",
  "Customers",
  "Reports",
  "Order",
  "Refund",
  "Customer",
  "Settings",
  "Billing",
  "Team",
  "Help",
  "Old draft",
];
/** From one page's content to another page, by their places among the names. */
const LINKS = [
  [0, 1],
  [1, 4],
  [4, 1],
  [4, 5],
  [2, 6],
  [6, 4],
  [0, 4],
  [7, 8],
  [7, 9],
  [9, 10],
  [5, 1],
];
const IN_MENU = [0, 1, 2, 3, 7];

export const pathOfPage = (at: number): string => (at === 0 ? "html/index.html" : `pages/page-${at + 10}.html`);

/** A design whose pages share one menu. Its twelfth page has nothing that leads to it, and its second has dead ends. */
export function linkedPages(count: number, inMenu = IN_MENU): Record<string, string> {
  const link = (to: number): string => (to < count ? `<a href="../${pathOfPage(to)}">${NAMES[to]}</a>` : "");
  const names = NAMES.slice(0, count);
  const page = (name: string, at: number): string => `<!doctype html><html lang="en"><title>${name}</title>
<style>body { display: flex; margin: 0; font: 28px system-ui } nav { display: grid; align-content: start; gap: 20px; height: 100vh; padding: 40px; background: #e8edf5 } main { padding: 20px 60px }</style>
<nav data-shared="menu">${inMenu.map(link).join("")}</nav>
<main><h1>${name}</h1>${LINKS.map(([from, to]) => (from === at ? link(to) : "")).join(" ")}
${at === 1 ? '<button>Export</button> <a href="#">Archive</a> <a href="gone.html">Drafts</a>' : ""}</main>`;
  return {
    ...Object.fromEntries(names.map((name, at) => [pathOfPage(at), page(name, at)])),
    "_studio/pages.json": JSON.stringify({ pages: names.map((name, at) => ({ name, path: pathOfPage(at) })) }),
  };
}
