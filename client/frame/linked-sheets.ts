/** A bundled sheet is a `<style>` after its `<link>`. This keeps the two in step, for scripts that change the link. */
import { isNamed } from "./assets.ts";

const BUNDLED = "text/x-bundled";

export interface Sheet {
  number: number;
  css: string;
}

export function followLinks(sheetAt: (href: string) => Sheet | undefined, onMissing: (href: string) => void): void {
  const known = new WeakMap<Element, { href: string; style: HTMLElement }>();

  function follow(link: HTMLLinkElement): void {
    const [href, applies] = [link.getAttribute("href") ?? "", link.relList.contains("stylesheet")];
    const before = known.get(link);
    if (!before && link.type !== BUNDLED && !(applies && isNamed(href))) return;
    const next = link.nextElementSibling;
    const bundled =
      link.type === BUNDLED && next instanceof HTMLStyleElement && next.dataset.atelierSheet ? next : null;
    const style = before?.style ?? bundled ?? document.createElement("style");
    known.set(link, { href, style });
    if (!link.isConnected) return void style.remove();
    if (link.type !== BUNDLED) link.type = BUNDLED;
    if (!style.isConnected) link.after(style);
    const media = applies && !link.hasAttribute("disabled") ? link.media : "not all";
    if ((style.getAttribute("media") ?? "") !== media) style.setAttribute("media", media);
    if (before?.href === href) return;
    const isAsBundled = !before && bundled;
    const sheet = isAsBundled ? undefined : sheetAt(href);
    if (!isAsBundled) {
      style.dataset.atelierSheet = String(sheet?.number ?? -1);
      style.textContent = sheet?.css ?? "";
      if (!sheet && href) onMissing(href);
    }
    link.dispatchEvent(new Event(isAsBundled || sheet ? "load" : "error"));
  }

  new MutationObserver((records) => {
    for (const { type, target, addedNodes, removedNodes } of records) {
      for (const node of type === "attributes" ? [target] : [...addedNodes, ...removedNodes]) {
        // The parser may pause between a link and its style.
        const link = node instanceof HTMLStyleElement ? node.previousElementSibling : node;
        const isWaiting =
          link instanceof HTMLLinkElement && link.type === BUNDLED && !known.has(link) && !link.nextSibling;
        if (link instanceof HTMLLinkElement && !isWaiting) follow(link);
      }
    }
  }).observe(document, { childList: true, subtree: true, attributeFilter: ["href", "rel", "media", "disabled"] });
}
