/** Runs first in a page that is opened from a zip. A browser refuses a sprite or a `fetch` there, and remote images may not load. */
import { supplyData } from "./data-files.ts";
import { localPath } from "./paths.ts";
import { Sprites } from "./sprites.ts";

declare const supplies: {
  sprites: Record<string, string>;
  data: Record<string, string>;
  addresses: Record<string, string>;
  placeholder: string;
};

const root = new URL("..", (document.currentScript as HTMLScriptElement).src).href;
const asUrl = (svg = ""): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;
const pathOf = (url: string): string => localPath(new URL(url, document.baseURI).href.slice(root.length), "") ?? "";
const sprites = new Sprites(
  (url) => asUrl(supplies.sprites[pathOf(url)]),
  {},
  (name) => console.warn(`There is no symbol ${name}.`),
);

supplyData(
  (url) => `data:,${encodeURIComponent(supplies.data[pathOf(url)] ?? "")}`,
  (url) => new URL(url, document.baseURI).protocol === "file:",
);

new MutationObserver(() => {
  for (const use of document.querySelectorAll("use")) if (!use.href.baseVal.startsWith("#")) sprites.link(use);
}).observe(document, { childList: true, subtree: true, attributeFilter: ["href"] });

// Under a `<base>`, a browser takes `#plans` for a place in another file. The preview takes it for one in this page.
addEventListener("click", (event) => {
  const href = (event.target as Element).closest?.("a[href], area[href]")?.getAttribute("href")?.trim();
  if (event.defaultPrevented || !href?.startsWith("#") || !document.querySelector("base[href]")) return;
  event.preventDefault();
  location.assign(new URL(href, location.href));
});

addEventListener(
  "error",
  ({ target: image }) => {
    if (!(image instanceof HTMLImageElement) || !image.src.startsWith("http")) return;
    const copy = supplies.addresses[image.src];
    image.removeAttribute("srcset");
    image.src = copy ? root + encodeURI(copy) : (image.dataset.atelierOffline ?? asUrl(supplies.placeholder));
  },
  true,
);
