/** Turns an empty document into a mockup's page. */
import { FRAMED_RUNTIME } from "../../generated/framed-runtime.ts";
import type { Bundle, Part } from "../../generated/operations.ts";
import { applyStress, initSync, Probe } from "../../generated/probe.js";
import probeModule from "../../generated/probe_bg.wasm";
import { NOTHING, supplyAssets } from "./assets.ts";
import { supplyData } from "./data-files.ts";
import { unnoted, watchDependence } from "./dependence.ts";
import { matchedAround, neighboursIn, preview, rectOf, savedValues, tryEdit } from "./editing.ts";
import { watchFailures } from "./failures.ts";
import { elementAt, keepFragmentsInFrame, startAtFragment } from "./fragments.ts";
import { showFrames } from "./frames.ts";
import { guardKeyboard } from "./keyboard.ts";
import { followLinks } from "./linked-sheets.ts";
import { passOnNavigation } from "./links.ts";
import { replaceMakers, watchMakers } from "./makers.ts";
import type { FromFrame, Look, Reading, Show, ToFrame } from "./messages.ts";
import { localPath } from "./paths.ts";
import { prepareRecall, typedSince } from "./recall.ts";
import { retouch } from "./retouching.ts";
import { shareScrolling } from "./scrolling.ts";
import { clickThrough, insistOnScheme, markRoot, openOverlay } from "./states.ts";
import { installStorage } from "./storage.ts";

/** A frame that is out of sight gets no animation frames. */
const PAINT_WAIT_MS = 100;
const RESIZE_END_MS = 50;

/** As it was before any script could replace it. */
const later = setTimeout;

export const sleep = (millis: number): Promise<unknown> => new Promise((woken) => later(woken, millis));

export function nextPaint(): Promise<unknown> {
  return Promise.race([
    new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted))),
    sleep(PAINT_WAIT_MS),
  ]);
}

/** A page's messages were answered the first time round. Returns the way to let them show again. */
function muteDialogs(): () => void {
  const { alert, confirm, prompt } = window;
  Object.assign(window, { alert: () => {}, confirm: () => false, prompt: () => null });
  return () => Object.assign(window, { alert, confirm, prompt });
}

/** A frame hears of a drag or a paste in place of the studio around it. A page that takes files itself keeps them. */
function passOnFiles(send: (message: FromFrame) => void): void {
  addEventListener("paste", ({ defaultPrevented, clipboardData, target }) => {
    const files = [...(clipboardData?.files ?? [])];
    const isForField = (target as Element).matches?.(":read-write") && clipboardData?.types.includes("text/plain");
    if (files.length > 0 && !defaultPrevented && !isForField) send({ type: "dragged", files });
  });
  for (const type of ["dragenter", "dragover", "drop"] as const) {
    addEventListener(type, (event) => {
      if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      send({ type: "dragged", files: [...event.dataTransfer.files] });
    });
  }
}

/** Once for each gesture, since the studio reads the selected element again each time. */
function passOnResizes(send: (message: FromFrame) => void): void {
  let timer: ReturnType<typeof later> | undefined;
  addEventListener("resize", () => {
    clearTimeout(timer);
    timer = later(() => send({ type: "stylesChanged" }), RESIZE_END_MS);
  });
}

const trial = new CSSStyleSheet();

function tryOn({ tokens, darkTokens = {}, rules = "" }: Look): void {
  trial.replaceSync(`:root {} :root.dark {} ${rules}`);
  [tokens, darkTokens].forEach((values, rule) => {
    const { style } = trial.cssRules[rule] as CSSStyleRule;
    for (const [name, value] of Object.entries(values)) style.setProperty(name, value, "important");
  });
  if (!document.adoptedStyleSheets.includes(trial)) document.adoptedStyleSheets.push(trial);
}

function read(probe: Probe, { pin, rules, properties }: Extract<ToFrame, { type: "read" }>): Reading | null {
  const element = probe.pinned(pin);
  if (!element?.isConnected) return null;
  return {
    matched: matchedAround(element, rules),
    values: savedValues(element, properties),
    rect: rectOf(element),
    children: neighboursIn(element),
    siblings: neighboursIn(element.parentElement),
    texts: probe.textsOf(element),
  };
}

/** Returns the way to put other sheets in place of some of its own, or with none, to put its own back. */
export function show(given: Show, port: MessagePort): (changed: [number, Part[]][]) => void {
  const { root, page, url, bundle, blobs, stored, memory, isServed, isStill, sharesKeyboard, scheme, state, look } =
    given;
  const send = (message: FromFrame): void => port.postMessage(message);
  const scripts = bundle.scripts.map(({ code }) =>
    URL.createObjectURL(new Blob([code], { type: "text/javascript;charset=utf-8" })),
  );
  const assets = new Map<string, string>();
  const addAssets = (more: Map<string, Blob>): void =>
    more.forEach((blob, path) => void assets.set(path, URL.createObjectURL(blob)));
  const fill = (parts: Part[] = [], sheets: Bundle["sheets"] = []): string => {
    const text = (part: Part): string | undefined => {
      if (typeof part === "string") return part;
      if ("sheet" in part) return fill(sheets[part.sheet]);
      if ("library" in part) return assets.get(`/${part.library}`) ?? NOTHING;
      return "script" in part ? scripts[part.script] : (assets.get(part.asset) ?? NOTHING);
    };
    return parts.map(text).join("");
  };
  addAssets(blobs);

  // Opening the document drops every listener, so they are all added after it.
  document.open();
  if (look) tryOn(look);
  // Scripts that read their own address, or go to a relative one, then see the page's and not the frame's.
  // The desktop app's own scheme does not allow it.
  if (location.protocol.startsWith("http")) history.replaceState(null, "", url);
  startAtFragment(url, (hash) => send({ type: "fragment", hash }));
  const probe = new Probe(send);
  const resumeFocus = sharesKeyboard ? guardKeyboard() : undefined;
  const follow = shareScrolling((to) => send({ type: "scrolled", to }));
  for (const name of ["RTCPeerConnection", "webkitRTCPeerConnection"]) Reflect.deleteProperty(window, name);
  installStorage(stored, (stored) => send({ type: "stored", stored }));
  const scriptFiles = new Map(bundle.scripts.map(({ file }, index) => [scripts[index] ?? "", file]));
  watchFailures(page, scriptFiles, (failure) => send({ type: "failure", failure }));
  if (bundle.makers) watchMakers(bundle.makers, scriptFiles);
  if (given.takesRetouches) watchDependence();

  const fromRoot = (url: string): string => (url.startsWith(root) ? url.slice(root.length - 1) : url);
  const supplied = new Map<string, string | Promise<string>>();
  const awaited = new Map<string, (url: string) => void>();
  const supply = (spelled: string): string | Promise<string> => {
    const copy = Object.hasOwn(bundle.addresses, spelled) && `/${encodeURI(bundle.addresses[spelled] ?? "")}`;
    const url = copy || fromRoot(spelled);
    if (!supplied.has(url)) {
      supplied.set(url, new Promise((resolve) => awaited.set(url, resolve)));
      send({ type: "lookup", url });
    }
    return supplied.get(url) ?? NOTHING;
  };
  supplyAssets(supply, bundle.sprites, (name) =>
    send({ type: "failure", failure: { file: page, message: `There is no symbol ${name}.` } }),
  );

  const dataHasCome = supplyData(supply, (url) => !isServed && localPath(fromRoot(url), bundle.base) !== undefined);
  const framing = { pages: bundle.frames ?? {}, blobs, runtime: FRAMED_RUNTIME, scheme, sharesKeyboard, depth: 0 };
  const outer = { base: bundle.base, framing: async () => framing, supply, send };
  const framesArePainted = showFrames(Object.keys(framing.pages), outer);

  let [sheets, isReplaying] = [bundle.sheets, false];
  passOnNavigation(url, send, () => isReplaying, probe);
  passOnFiles(send);
  passOnResizes(send);
  followLinks(
    (href) => {
      const number = bundle.sheetsByPath[localPath(fromRoot(href), bundle.base) ?? ""];
      return number === undefined ? undefined : { number, css: fill(sheets[number]) };
    },
    (href) =>
      send({ type: "failure", failure: { file: page, message: `The style sheet ${href} cannot load.`, url: href } }),
  );
  if (memory || isStill) Object.assign(window, { atelierIsStill: true });

  function restyle(next: Bundle["sheets"], hasNewAssets = false): void {
    for (const style of document.querySelectorAll<HTMLElement>("style[data-atelier-sheet]")) {
      const index = Number(style.dataset.atelierSheet);
      const css = fill(next[index]);
      if (hasNewAssets || css !== fill(sheets[index])) style.textContent = css;
    }
    sheets = next;
  }
  let ownSheets = sheets;
  function swapSheets(changed: [number, Part[]][]): void {
    const replacements = new Map(changed);
    restyle(ownSheets.map((sheet, number) => replacements.get(number) ?? sheet));
  }
  let { html } = bundle;
  async function takeRetouch({ html: next, makers }: Extract<ToFrame, { type: "retouch" }>): Promise<boolean> {
    const code = bundle.scripts.map((script) => script.code).join("\n");
    if (!given.takesRetouches || !(await retouch([fill(html), fill(next)], code, nextPaint))) return false;
    html = next;
    if (makers) replaceMakers(makers);
    return true;
  }
  port.onmessage = async ({ data }: MessageEvent<ToFrame>) => {
    if (data.type === "probe") unnoted(() => probe.command(data.command));
    else if (data.type === "retouch") send({ type: "retouched", isDone: await takeRetouch(data) });
    else if (data.type === "resumeFocus") resumeFocus?.();
    else if (data.type === "catchUp") void (memory && recall?.(typedSince(memory, data.memory)));
    else if (data.type === "stress") send({ type: "stressed", count: applyStress(data.stress) });
    else if (data.type === "read") send({ type: "reading", reading: unnoted(() => read(probe, data)) });
    else if (data.type === "trial") {
      const element = probe.pinned(data.pin);
      send({ type: "tried", tried: element ? await tryEdit(element, data.trial, swapSheets) : null });
    } else if (data.type === "preview") {
      preview(probe.pinned(data.pin), data.nodes, data.styles);
      probe.follow();
    } else if (data.type === "scroll") follow(data.to);
    else if (data.type === "tokens") {
      tryOn(data.look);
      send({ type: "stylesChanged" });
    } else if (data.type === "font")
      document.head.prepend(
        Object.assign(document.createElement("link"), { rel: "stylesheet", href: URL.createObjectURL(data.sheet) }),
      );
    else if (data.type === "found") {
      const found = data.blob ? URL.createObjectURL(data.blob) : NOTHING;
      supplied.set(data.url, found);
      awaited.get(data.url)?.(found);
    } else {
      addAssets(data.blobs);
      ownSheets = data.sheets;
      restyle(data.sheets, data.blobs.size > 0);
      void nextPaint().then(() => send({ type: "painted" }));
    }
  };

  const recall =
    memory &&
    prepareRecall(probe, {
      drawn: () => dataHasCome().then(nextPaint),
      setReplaying(isOn) {
        isReplaying = isOn;
      },
    });
  const unmute = memory && muteDialogs();
  addEventListener("load", () => {
    // In a later task, so that the page's own `load` listeners have run.
    later(async () => {
      // React draws in a task of its own, and a font is asked for only once text is laid out in it.
      // Reading a size would lay it out too, but would count as a reading by the page.
      if (bundle.libraries.length > 0) await sleep(0).then(() => document.elementFromPoint(0, 0));
      insistOnScheme(scheme);
      await Promise.all([document.fonts.ready, dataHasCome(), framesArePainted(), ...supplied.values()]);
      openOverlay(state);
      const missed = await clickThrough(state?.click ?? [], nextPaint);
      if (missed)
        send({
          type: "failure",
          failure: { file: page, message: `The state cannot click ${missed}, which is not shown.` },
        });
      if (recall) await recall(memory);
      else elementAt(new URL(url).hash)?.scrollIntoView({ behavior: "instant" });
      unmute?.();
      await nextPaint();
      send({ type: "painted" });
    });
  });
  document.write(fill(bundle.html, sheets));
  // Every script is a file, so the parser is waiting for the first of them now.
  markRoot(scheme, state);
  keepFragmentsInFrame();
  document.close();
  return swapSheets;
}

initSync({ module: probeModule });
