/** The start of an exported page. It supplies what the page's scripts name, from the file itself. */
import { FRAMED_RUNTIME } from "../../generated/framed-runtime.ts";
import type { FramedPage } from "../../generated/operations.ts";
import { NOTHING, supplyAssets } from "./assets.ts";
import { supplyData } from "./data-files.ts";
import { type Framing, showFrames } from "./frames.ts";
import { followLinks } from "./linked-sheets.ts";
import { localPath } from "./paths.ts";

declare const supplies: {
  base: string;
  assets: Record<string, string>;
  addresses: Record<string, string>;
  sprites: Record<string, string>;
  /** One that the page links has no text here. */
  sheets: Record<string, { number: number; css: string | null }>;
  frames: Record<string, FramedPage>;
  /** The data URL of each file that those need. */
  framedFiles: Record<string, string>;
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
supplyData(supply, (url) => localPath(url, supplies.base) !== undefined);

async function loadFraming(): Promise<Framing> {
  const files = Object.entries(supplies.framedFiles);
  const blobs = await Promise.all(files.map(async ([key, url]) => [key, await (await fetch(url)).blob()] as const));
  return { pages: supplies.frames, blobs: new Map(blobs), runtime: FRAMED_RUNTIME, depth: 0 };
}

const framing = loadFraming();
showFrames(Object.keys(supplies.frames), {
  base: supplies.base,
  framing: () => framing,
  supply,
  send(message) {
    if (message.type === "failure") return console.warn(message.failure.message);
    const root = "../".repeat(supplies.base.split("/").length - 1);
    location.assign(message.href.replace(/^\/(?!\/)/, root));
  },
});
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
