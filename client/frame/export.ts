/** The start of an exported page. It supplies what the page's scripts name, from the file itself. */
import { NOTHING, supplyAssets } from "./assets.ts";

declare const supplies: {
  page: string;
  assets: Record<string, string>;
  sprites: Record<string, string>;
  placeholder: string;
};

const assets = new Map(Object.entries(supplies.assets).map(([path, url]) => [path.toLowerCase(), url]));
const page = new URL(supplies.page.split("/").map(encodeURIComponent).join("/"), "design:/");

function supply(spelled: string): string {
  const url = URL.parse(spelled, page);
  if (url?.protocol !== "design:" || url.host) return `data:image/svg+xml,${encodeURIComponent(supplies.placeholder)}`;
  const path = new URLSearchParams(`path=${url.pathname.slice(1).replaceAll("+", "%2B").replaceAll("&", "%26")}`).get(
    "path",
  );
  return assets.get(path?.toLowerCase() ?? "") ?? NOTHING;
}

supplyAssets(supply, supplies.sprites, (name) => console.warn(`There is no symbol ${name}.`));
