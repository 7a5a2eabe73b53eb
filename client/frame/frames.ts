/** Shows the design's other pages in a page's own frames. A frame may load nothing, so it is sent its page. */
import type { FramedPage } from "../../generated/operations.ts";
import type { FromFrame, Scheme, ToFrame } from "./messages.ts";
import { localPath } from "./paths.ts";

export const READY = "atelier-frame-is-ready";
const MARK = "data-atelier-frame";
/** A page may show itself. */
const MAX_DEPTH = 3;
const LOAD_MS = 4000;

/** What a page and all the pages inside it have in common. */
export interface Framing {
  pages: Record<string, FramedPage>;
  /** By path. A library is `/<name>`. */
  blobs: Map<string, Blob>;
  /** The script that runs first in each frame. */
  runtime: string;
  scheme?: Scheme | null;
  sharesKeyboard?: boolean;
  depth: number;
}

export interface ShowFramed extends Framing {
  path: string;
  /** The query and the fragment of its address. */
  suffix: string;
}

/** A link that leads the page around the frame elsewhere. */
export type FromFramed = FromFrame | { type: "navigateOuter"; href: string };

interface Outer {
  /** Where its relative URLs start. */
  base: string;
  framing(): Promise<Framing>;
  /** Gives a URL that may load. */
  supply(url: string): string | Promise<string>;
  send(message: Extract<FromFrame, { type: "navigate" | "failure" }>): void;
}

const suffixOf = (url: string): string => /[?#].*/s.exec(url)?.[0] ?? "";

function fromRoot(url: string, base: string): string {
  const path = localPath(url, base);
  return path === undefined ? url : `/${path.split("/").map(encodeURIComponent).join("/")}${suffixOf(url)}`;
}

/** Returns a way to wait until the frames that the page has so far are painted. */
export function showFrames(paths: string[], outer: Outer, depth = 0): () => Promise<unknown> {
  if (paths.length === 0 || depth >= MAX_DEPTH) return async () => {};
  const later = setTimeout;
  const trails = new WeakMap<HTMLIFrameElement, string[]>();
  const starts = new Map<HTMLIFrameElement, () => void>();
  const paints: Promise<unknown>[] = [];

  /** `url` starts at the design's root. Says whether it names a page. */
  function open(frame: HTMLIFrameElement, url: string): boolean {
    const wanted = localPath(url, outer.base);
    const path = paths.find((known) => [wanted, `${wanted}index.html`].includes(known.toLowerCase()));
    if (!path) return false;
    trails.set(frame, [...(trails.get(frame) ?? []), url]);
    const painted = Promise.withResolvers<void>();
    paints.push(painted.promise);
    later(painted.resolve, LOAD_MS);
    // A frame that the parser is still making would go on to its blank page.
    const isMade = new Promise((made) => later(made));
    void isMade.then(outer.framing).then((framing) => {
      const { port1, port2 } = new MessageChannel();
      const base = framing.pages[path]?.base ?? path;
      port1.onmessage = ({ data }: MessageEvent<FromFramed>) => {
        if (data.type === "painted") painted.resolve();
        else if (data.type === "lookup") void lookUp(data.url, base, port1);
        else receive(frame, path, base, data);
      };
      const shown: ShowFramed = { ...framing, depth: depth + 1, path, suffix: suffixOf(url) };
      starts.set(frame, () => frame.contentWindow?.postMessage(shown, "*", [port2]));
      frame.removeAttribute("sandbox");
      frame.loading = "eager";
      frame.srcdoc = `<!doctype html><meta charset="utf-8"><script>${framing.runtime}</${"script"}>`;
    });
    return true;
  }

  async function lookUp(url: string, base: string, port: MessagePort): Promise<void> {
    const blob = await (await fetch(await outer.supply(fromRoot(url, base)))).blob();
    port.postMessage({ type: "found", url, blob: blob.size > 0 ? blob : undefined } satisfies ToFrame);
  }

  function receive(frame: HTMLIFrameElement, path: string, base: string, message: FromFramed): void {
    if (message.type === "failure") outer.send(message);
    else if (message.type === "traverse" && message.by < 0) {
      const trail = trails.get(frame) ?? [];
      const [earlier] = trail.splice(Math.max(0, trail.length - 1 + message.by));
      if (earlier) open(frame, earlier);
    } else if (message.type === "navigate" || message.type === "navigateOuter") {
      const href = fromRoot(message.href, message.href === suffixOf(message.href) ? path : base);
      if (message.type === "navigateOuter" || !open(frame, href)) outer.send({ type: "navigate", href });
    }
  }

  addEventListener("message", (event) => {
    if (event.data !== READY) return;
    event.stopImmediatePropagation();
    for (const [frame, start] of starts) {
      if (frame.contentWindow !== event.source) continue;
      starts.delete(frame);
      start();
    }
  });

  addEventListener("click", (event) => {
    const link = (event.target as Element).closest?.<HTMLAnchorElement>("a[href][target]");
    const frame = link && [...document.querySelectorAll("iframe")].find(({ name }) => name && name === link.target);
    if (!frame || event.defaultPrevented) return;
    if (open(frame, fromRoot(link.getAttribute("href") ?? "", outer.base))) event.preventDefault();
  });

  new MutationObserver((records) => {
    const frames = new Set<HTMLIFrameElement>();
    for (const { type, target, addedNodes } of records) {
      for (const node of type === "attributes" ? [target] : addedNodes) {
        if (node instanceof HTMLIFrameElement) frames.add(node);
        else if (node instanceof Element) for (const frame of node.querySelectorAll("iframe")) frames.add(frame);
      }
    }
    for (const frame of frames) {
      const url = frame.getAttribute("src") ?? frame.getAttribute(MARK);
      const hasOwnMarkup = frame.hasAttribute("srcdoc") && !trails.has(frame);
      if (url && !hasOwnMarkup) open(frame, fromRoot(url, outer.base));
    }
  }).observe(document, { childList: true, subtree: true, attributeFilter: ["src"] });
  return () => Promise.all(paints);
}
