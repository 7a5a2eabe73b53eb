/** Serves the bare page. `theme.json` holds the harness's colours, and a journey checks that they still are. */
import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { ROOT } from "../../../scripts/lib/project.ts";
import theme from "./theme.json" with { type: "json" };

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };
const COLOURS = Object.keys(theme.light).map(
  (name) => `${name}: light-dark(${theme.light[name]}, ${theme.dark[name]})`,
);

export function serveBarePage({ url }, response, source) {
  if (url === "/theme.css")
    return response.writeHead(200, { "content-type": "text/css" }).end(`:root { ${COLOURS.join("; ")} }`);
  const file = {
    "/": join(import.meta.dirname, "index.html"),
    "/page.css": join(import.meta.dirname, "page.css"),
    "/page.js": join(import.meta.dirname, "page.js"),
    "/react.js": join(ROOT, "node_modules/react/umd/react.production.min.js"),
    "/react-dom.js": join(ROOT, "node_modules/react-dom/umd/react-dom.production.min.js"),
    "/client.js": join(source, "pkg/client.js"),
  }[url];
  if (!file) return response.writeHead(404).end();
  response.writeHead(200, { "content-type": `${TYPES[extname(file)]}; charset=utf-8` }).end(readFileSync(file));
}
