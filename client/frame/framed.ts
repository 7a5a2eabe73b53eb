/** Waits in a frame of a mockup, then becomes the page of the design that the mockup sends. */
import type { Part } from "../../generated/operations.ts";
import { NOTHING, supplyAssets } from "./assets.ts";
import { supplyData } from "./data-files.ts";
import { watchFailures } from "./failures.ts";
import { startAtFragment } from "./fragments.ts";
import { type FromFramed, READY, type ShowFramed, showFrames } from "./frames.ts";
import { guardKeyboard } from "./keyboard.ts";
import { passOnNavigation } from "./links.ts";
import type { ToFrame } from "./messages.ts";
import { localPath } from "./paths.ts";
import { markRoot } from "./states.ts";
import { installStorage } from "./storage.ts";

const ROOT = "https://mockup.invalid/";
/** Long enough for React to draw, and for a page to use the data that it has fetched. */
const DRAWING_MS = 30;
const NEVER_EDITED = { awaitsSecondClick: () => false, isDoubleClick: () => false };

function passOnOwnLinks(send: (message: FromFramed) => void): void {
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest?.<HTMLAnchorElement>("a[href]");
    const href = link?.getAttribute("href")?.trim() ?? "";
    const isOuter = ["_top", "_parent"].includes(link?.target ?? "");
    if (event.defaultPrevented || !(href.startsWith("#") || isOuter)) return;
    event.preventDefault();
    // Here a fragment would be taken as one of the outer page's address.
    if (href.startsWith("#")) location.hash = href;
    else send({ type: "navigateOuter", href });
  });
}

function show(shown: ShowFramed, port: MessagePort): void {
  const { pages, blobs, path, suffix, scheme, depth } = shown;
  const page = pages[path];
  if (!page) return;
  const later = setTimeout;
  const send = (message: FromFramed): void => port.postMessage(message);
  const scripts = page.scripts.map(({ code }) =>
    URL.createObjectURL(new Blob([code], { type: "text/javascript;charset=utf-8" })),
  );
  const files = new Map([...blobs].map(([key, blob]) => [key, URL.createObjectURL(blob)]));
  const textOf = (part: Part): string | undefined => {
    if (typeof part === "string") return part;
    if ("sheet" in part) return page.sheets[part.sheet]?.map(textOf).join("");
    if ("script" in part) return scripts[part.script];
    return files.get("library" in part ? `/${part.library}` : part.asset) ?? NOTHING;
  };

  const supplied = new Map<string, Promise<string>>();
  const awaited = new Map<string, (url: string) => void>();
  const supply = (url: string): Promise<string> => {
    const known = supplied.get(url) ?? new Promise<string>((resolve) => awaited.set(url, resolve));
    if (!supplied.has(url)) send({ type: "lookup", url });
    supplied.set(url, known);
    return known;
  };
  port.onmessage = ({ data }: MessageEvent<ToFrame>) => {
    if (data.type === "found") awaited.get(data.url)?.(data.blob ? URL.createObjectURL(data.blob) : NOTHING);
  };

  // Opening the document drops every listener, so they are all added after it.
  document.open();
  if (shown.sharesKeyboard) guardKeyboard();
  for (const name of ["RTCPeerConnection", "webkitRTCPeerConnection"]) Reflect.deleteProperty(window, name);
  installStorage({ local: [], session: [], cookies: [] }, () => {});
  const scriptFiles = new Map(page.scripts.map(({ file }, index) => [scripts[index] ?? "", file]));
  watchFailures(path, scriptFiles, (failure) => send({ type: "failure", failure }));
  supplyAssets(supply, page.sprites, (name) =>
    send({ type: "failure", failure: { file: path, message: `There is no symbol ${name}.` } }),
  );
  const dataHasCome = supplyData(supply, (url) => localPath(url, page.base) !== undefined);
  const outer = { base: page.base, framing: async () => shown, supply, send };
  const framesArePainted = showFrames(Object.keys(pages), outer, depth);
  passOnOwnLinks(send);
  const url = new URL(encodeURI(path) + suffix, ROOT).href;
  startAtFragment(url);
  passOnNavigation(url, send, () => false, NEVER_EDITED);
  addEventListener("load", async () => {
    await Promise.all([document.fonts.ready, dataHasCome(), framesArePainted(), ...supplied.values()]);
    later(() => send({ type: "painted" }), DRAWING_MS);
  });
  document.write(page.html.map(textOf).join(""));
  markRoot(scheme);
  document.close();
}

addEventListener("message", ({ source, data, ports: [port] }) => {
  if (source === parent && port) show(data, port);
});
// A document that is still being parsed cannot be opened anew.
addEventListener("load", () => setTimeout(() => parent.postMessage(READY, "*")));
