/** The start of an exported page. It supplies what the page's scripts name, from the file itself. */
import { NOTHING, supplyAssets } from "./assets.ts";
import { followLinks } from "./linked-sheets.ts";
import { localPath } from "./paths.ts";

declare const supplies: {
  base: string;
  assets: Record<string, string>;
  addresses: Record<string, string>;
  sprites: Record<string, string>;
  /** One that the page links has no text here. */
  sheets: Record<string, { number: number; css: string | null }>;
  placeholder: string;
};

const assets = new Map(Object.entries(supplies.assets).map(([path, url]) => [path.toLowerCase(), url]));

function supply(spelled: string): string {
  const path = localPath(spelled, supplies.base) ?? supplies.addresses[spelled]?.toLowerCase();
  return path === undefined
    ? `data:image/svg+xml,${encodeURIComponent(supplies.placeholder)}`
    : (assets.get(path) ?? NOTHING);
}

supplyAssets(supply, supplies.sprites, (name) => console.warn(`There is no symbol ${name}.`));
followLinks(
  (href) => {
    // The first swap comes before any of the linked sheets has been replaced.
    for (const sheet of Object.values(supplies.sheets))
      sheet.css ??= document.querySelector(`[data-atelier-sheet="${sheet.number}"]`)?.textContent ?? "";
    const sheet = supplies.sheets[localPath(href, supplies.base) ?? ""];
    return sheet && { number: sheet.number, css: sheet.css ?? "" };
  },
  (href) => console.warn(`There is no sheet ${href}.`),
);
