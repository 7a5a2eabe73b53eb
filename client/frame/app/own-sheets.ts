/** The style sheets that an app's author wrote, each with its lines as they are in the file. */
import { fileOf, isLibrary, loadMaps, sourcesOf, sourceTextOf } from "./source-maps.ts";
import { vueScriptOf } from "./vue-sources.ts";

type Sheet = [file: string, text: string];

const MAX_SHEET_LENGTH = 2_000_000;
const MAP_COMMENT = /\/\*# sourceMappingURL=(\S+)\s*\*\/\s*$/;
const { fetch } = window;

/** The addresses of the sheets that Vite has sent as scripts. */
const viteSheets = new Set<string>();

export function watchViteSheets(): void {
  new PerformanceObserver((loaded) => {
    for (const { name } of loaded.getEntries()) if (/\.css(\?t=\d+)?$/.test(name)) viteSheets.add(name);
  }).observe({ type: "resource" });
}

/** With the component's mark on each selector, as Vue compiles a block that is scoped. */
function scoped(css: string, id: string): string {
  const marked = (selector: string): string => selector.replace(/(::[\w-]+)?$/, `[data-v-${id}]$1`);
  return css.replace(/(?<=^|[{}])([^{}@]+?)(?=\s*\{)/g, (list) => list.split(",").map(marked).join(","));
}

function ofVueBlock(path: string, query: URLSearchParams): Sheet[] {
  const [file, script] = vueScriptOf(path) ?? [];
  const source = script && sourceTextOf(script);
  const block = [...(source ?? "").matchAll(/^<style\b[^>]*>/gm)][Number(query.get("index"))];
  if (!file || !source || !block || !query.has("lang.css")) return [];
  const [css = ""] = source.slice(block.index + block[0].length).split("</style>");
  const [linesBefore, id] = [source.slice(0, block.index).replace(/[^\n]/g, ""), query.get("scoped")];
  return [[file, linesBefore + (id ? scoped(css, id) : css)]];
}

async function ofVite(style: HTMLElement): Promise<Sheet[]> {
  const [path = "", query] = (style.dataset.viteDevId ?? "").split("?");
  if (isLibrary(path)) return [];
  if (path.endsWith(".vue")) return ofVueBlock(path, new URLSearchParams(query));
  const address = [...viteSheets].find((url) => path.endsWith(`/${fileOf(url)}`) || path === fileOf(url));
  if (!address) return [];
  // What Vite sends has its imports written into it, and so has other lines.
  const raw: { default: string } = await import(`${address.split("?")[0]}?raw`);
  return [[fileOf(address), raw.default]];
}

async function ofLink({ href }: HTMLLinkElement): Promise<Sheet[]> {
  if (!href.startsWith(`${location.origin}/`) || isLibrary(href)) return [];
  const text = await (await fetch(href)).text();
  const map = MAP_COMMENT.exec(text)?.[1];
  if (!map) return /\/_next\/|\/assets\/.*-[\w-]{8}\.css/.test(href) ? [] : [[fileOf(href), text]];
  await loadMaps([[href], { [href]: map }]);
  return sourcesOf(href).filter(([file]) => file.endsWith(".css"));
}

/** In the order of the cascade. One that cannot be read is left out. */
export async function ownSheets(): Promise<Sheet[]> {
  const owners = [...document.querySelectorAll<HTMLElement>("style[data-vite-dev-id], link[rel=stylesheet]")];
  const reading = owners.map((owner) => (owner instanceof HTMLLinkElement ? ofLink(owner) : ofVite(owner)));
  const sheets = await Promise.all(reading.map((sheet) => sheet.catch((): Sheet[] => [])));
  return sheets.flat().filter(([, text]) => text.length <= MAX_SHEET_LENGTH);
}
