/** The start of an exported page. It supplies what the page's scripts name, from the file itself. */
import { NOTHING, supplyAssets } from "./assets.ts";
import { localPath } from "./paths.ts";

declare const supplies: {
  page: string;
  assets: Record<string, string>;
  sprites: Record<string, string>;
  placeholder: string;
};

const assets = new Map(Object.entries(supplies.assets).map(([path, url]) => [path.toLowerCase(), url]));

function supply(spelled: string): string {
  const path = localPath(spelled, supplies.page);
  return path === undefined
    ? `data:image/svg+xml,${encodeURIComponent(supplies.placeholder)}`
    : (assets.get(path) ?? NOTHING);
}

supplyAssets(supply, supplies.sprites, (name) => console.warn(`There is no symbol ${name}.`));
