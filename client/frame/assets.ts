/** Gives a page the images and media that its scripts name while it runs. */

import { Sprites } from "./sprites.ts";
import type { Supply } from "./supply.ts";

/** Loads nothing, and fails as a missing file would. */
export const NOTHING = "data:,";

const ATTRIBUTES = ["src", "srcset", "poster", "href", "style"];
const USERS = "img, source, video, audio, image, use, style, [style*='url(']";

export function isNamed(url: string): boolean {
  const start = url.trimStart().slice(0, 6).toLowerCase();
  return start !== "" && !["#", "data:", "blob:", "about:"].some((own) => start.startsWith(own));
}

/** Runs `use` at once if nothing has to be waited for, so that a known image never flickers. */
function whenReady(pieces: (string | Promise<string>)[], use: (value: string) => void, meanwhile?: () => void): void {
  if (pieces.every((piece) => typeof piece === "string")) {
    use(pieces.join(""));
  } else {
    meanwhile?.();
    void Promise.all(pieces).then((ready) => use(ready.join("")));
  }
}

export function supplyAssets(
  supply: Supply,
  spriteTexts: Record<string, string | undefined>,
  onMissingSymbol: (name: string) => void,
): void {
  const sprites = new Sprites(supply, spriteTexts, onMissingSymbol);
  const wanted = new WeakMap<Element, Record<string, string>>();

  function setAttribute(element: Element, name: string, value: string): void {
    const latest = wanted.get(element) ?? {};
    wanted.set(element, Object.assign(latest, { [name]: value }));
    const candidate = (text: string, index: number): (string | Promise<string>)[] => {
      const [url = "", ...size] = text.trim().split(" ");
      return [index > 0 ? ", " : "", supply(url), ` ${size.join(" ")}`];
    };
    const use = (url: string): void => {
      if (latest[name] !== value) return;
      element.setAttribute(name, url);
      if (element.parentElement instanceof HTMLMediaElement) element.parentElement.load();
    };
    const stopLoading = (): void => {
      if (isNamed(element.getAttribute(name) ?? "")) element.removeAttribute(name);
    };
    whenReady(name === "srcset" ? value.split(", ").flatMap(candidate) : [supply(value)], use, stopLoading);
  }

  /** The browser has already parsed the value, and writes every URL back as `url("…")`. */
  function mendDeclarations(style: CSSStyleDeclaration): void {
    for (const property of [...style]) {
      const value = style.getPropertyValue(property);
      const [first = "", ...rest] = value.split('url("');
      if (!rest.some(isNamed)) continue;
      const pieces = rest.flatMap((piece) => {
        const end = piece.indexOf('")');
        return ['url("', isNamed(piece) ? supply(piece.slice(0, end)) : piece.slice(0, end), piece.slice(end)];
      });
      whenReady([first, ...pieces], (mended) => {
        if (style.getPropertyValue(property) === value)
          style.setProperty(property, mended, style.getPropertyPriority(property));
      });
    }
  }

  function mendRules(rules: CSSRuleList | undefined): void {
    for (const rule of rules ?? []) {
      if (rule instanceof CSSStyleRule) mendDeclarations(rule.style);
      if ("cssRules" in rule) mendRules(rule.cssRules as CSSRuleList);
    }
  }

  function mend(element: Element): void {
    if (element instanceof HTMLStyleElement) {
      if (!element.dataset.atelierSheet && element.textContent.includes("url(")) mendRules(element.sheet?.cssRules);
      return;
    }
    if (element.getAttribute("style")?.includes("url(")) mendDeclarations((element as HTMLElement).style);
    if (element instanceof SVGUseElement) sprites.link(element);
    if (!element.matches("img, source, video, audio, image")) return;
    for (const name of ATTRIBUTES.filter((name) => name !== "style")) {
      const value = element.getAttribute(name);
      if (value && isNamed(value)) setAttribute(element, name, value);
    }
  }

  // An image that is not in the page yet is seen by no observer.
  for (const { prototype } of [HTMLImageElement, HTMLMediaElement]) {
    const native = Object.getOwnPropertyDescriptor(prototype, "src");
    Object.defineProperty(prototype, "src", {
      ...native,
      set(this: Element, url: unknown) {
        if (isNamed(String(url))) return setAttribute(this, "src", String(url));
        delete wanted.get(this)?.src;
        native?.set?.call(this, url);
      },
    });
  }

  new MutationObserver((records) => {
    const touched = new Set<Element>();
    for (const { type, target, addedNodes } of records) {
      if (type === "attributes" || target instanceof HTMLStyleElement) touched.add(target as Element);
      for (const node of addedNodes) {
        if (node instanceof Element)
          for (const element of [node, ...node.querySelectorAll(USERS)]) touched.add(element);
      }
    }
    touched.forEach(mend);
  }).observe(document, { childList: true, subtree: true, attributeFilter: ATTRIBUTES });
}
