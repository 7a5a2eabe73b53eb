/** A design of a shop, and a React app that looks the same from other markup. */
import { join } from "node:path";
import { build } from "esbuild";
import { ROOT } from "../../scripts/lib/project.ts";
import { startServer } from "./server.ts";

export const ORDERS = [
  ["Chain", 24],
  ["Saddle", 61],
  ["Bell", 9],
];
const BODY = "body { margin: 0; background: #f4f4f0; color: #111; font: 16px/1.5 sans-serif }";
export const SHOP = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Shop</title><style>${BODY}
main { padding: 24px } h1 { margin: 0 0 16px; font-size: 32px } p { margin: 0 0 16px }
section { max-width: 300px; padding: 16px; border-radius: 12px; background: #fff }
table { width: 100%; table-layout: fixed; border-spacing: 0 } td { padding: 8px; border-bottom: 1px solid #ddd }
button { display: block; width: 160px; height: 44px; margin-top: 16px; border: 0; border-radius: 12px; background: #0055cc; color: #fff; font: inherit }
</style><main><h1>Your orders</h1><section><p>Everything ships on Monday.</p>
<table>${ORDERS.map(([name, price]) => `<tr><td>${name}</td><td>$${price}</td></tr>`).join("")}</table></section><button>Checkout</button></main></html>`;

export async function serveShop(t, orders) {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, "tests/fixtures/shop.jsx")],
    bundle: true,
    minify: true,
    jsx: "automatic",
    write: false,
  });
  return startServer(t, {
    ...Object.fromEntries(
      ["/", "/?radius=8"].map((path) => [
        path,
        ["text/html", `<!doctype html><style>${BODY}</style><div id="root"></div><script src="/app.js"></script>`],
      ]),
    ),
    "/app.js": ["text/javascript", outputFiles[0].text],
    "/orders": (response) => setTimeout(() => response.end(JSON.stringify(orders)), 150),
    "/old": (response) => response.writeHead(302, { location: "/" }).end(),
    "/away": (response) => response.writeHead(302, { location: "http://example.invalid/" }).end(),
  });
}
