/** Shows the pages of an exported site, each in a sandboxed frame, as the preview does. */
import type { Bundle, PageState } from "../../generated/operations.ts";
import type { FromFrame, Stored } from "../frame/messages.ts";
import { localPath } from "../frame/paths.ts";
import { Frame } from "../shell/frame.ts";
import { Trail } from "../shell/trail.ts";
import { saveFile } from "../ui/files.ts";
import css from "./site.css";

interface SitePage {
  path: string;
  name: string;
  states: PageState[];
  bundle: Bundle;
}

interface Site {
  title: string;
  start: string;
  isListed: boolean;
  device: { name: string; size: [number, number] } | null;
  pages: SitePage[];
  /** Data URLs, by path. A library is `/<name>`. */
  files: Record<string, string>;
  placeholder: string;
  frame: string;
}

const ROOT = "https://mockup.invalid/";
const LOAD_MS = 8000;
const MARGIN = 72;

const site: Site = JSON.parse(document.getElementById("site")?.textContent ?? "");
const srcdoc = `<!doctype html><meta charset="utf-8"><script>${site.frame}</${"script"}>`;
const make = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
) => Object.assign(document.createElement(tag), properties);
const [list, room, screen] = [make("nav"), make("main"), make("div", { className: "screen" })];
const blobOf = async (key: string): Promise<Blob> => (await fetch(site.files[key] ?? "data:,")).blob();
const fileAt = (path?: string): string | undefined => Object.keys(site.files).find((key) => key.toLowerCase() === path);
const addressOf = (page: string, suffix = "", state = ""): string => `#${new URLSearchParams({ page, suffix, state })}`;

const trail = new Trail();
let stored: Stored = { local: [], session: [], cookies: [] };
let [current, latest] = [undefined as Frame | undefined, undefined as Frame | undefined];

function go(address: string): void {
  if (location.hash === address) void show();
  else location.hash = address;
}

async function follow(from: SitePage, href: string): Promise<void> {
  const url = href.replace(ROOT, "/");
  const [path, suffix = ""] = [localPath(url, from.bundle.base), /[?#].*/s.exec(url)?.[0]];
  const wanted =
    url === suffix ? [from.path.toLowerCase()] : [path, `${path}index.html`, path === "" && "html/index.html"];
  const [page, file] = [site.pages.find((page) => wanted.includes(page.path.toLowerCase())), fileAt(path)];
  if (page) go(addressOf(page.path, suffix));
  else if (!navigator.userActivation.isActive) return;
  else if (file) saveFile(await blobOf(file), file.split("/").pop() ?? "");
  else if (/^(https?|mailto|tel):/i.test(url)) window.open(url, "_blank", "noreferrer");
}

async function receive(frame: Frame, page: SitePage, message: FromFrame): Promise<void> {
  if (message.type === "stored") stored = message.stored;
  else if (message.type === "navigate") await follow(page, message.href);
  else if (message.type === "traverse") {
    const stop = trail.go(message.by);
    if (stop) go(addressOf(stop.page, stop.suffix));
  } else if (message.type === "fragment" && frame === latest) {
    const state = new URLSearchParams(location.hash.slice(1)).get("state") ?? "";
    history.replaceState(null, "", addressOf(page.path, trail.moveTo(message.hash), state));
  } else if (message.type === "lookup") {
    const path = localPath(message.url, page.bundle.base);
    const [file, placeholder] = [fileAt(path), new Blob([site.placeholder], { type: "image/svg+xml" })];
    const blob = file ? await blobOf(file) : path === undefined ? placeholder : undefined;
    frame.post({ type: "found", url: message.url, blob });
  }
}

async function show(): Promise<void> {
  const wanted = new URLSearchParams(location.hash.slice(1));
  const page = [wanted.get("page"), site.start].flatMap((path) => site.pages.filter((page) => page.path === path))[0];
  if (!page) return;
  const [{ bundle }, suffix] = [page, wanted.get("suffix") ?? ""];
  const state = page.states.find(({ id }) => id === wanted.get("state"));
  trail.arrive({ page: page.path, suffix });
  document.title = `${page.name} · ${site.title}`;
  for (const link of list.querySelectorAll("a"))
    link.ariaCurrent = link.hash === addressOf(page.path, "", state?.id) ? "page" : null;

  const frame = new Frame({ srcdoc }, true, screen);
  latest = frame;
  frame.onMessage = (message) => void receive(frame, page, message);
  const keys = [...bundle.assets.map(({ path }) => path), ...bundle.libraries.map((name) => `/${name}`)];
  const blobs = new Map(await Promise.all(keys.map(async (key) => [key, await blobOf(key)] as const)));
  const url = new URL(encodeURI(page.path) + suffix, ROOT).href;
  await frame.show({ root: ROOT, page: page.path, url, bundle, blobs, stored, state }, LOAD_MS);
  if (latest !== frame) return frame.remove();
  frame.replace(current);
  current = frame;
}

/** A window that is no wider than the device needs no frame. */
function fit(): void {
  const [width, height] = site.device?.size ?? [0, 0];
  const isFramed = width > 0 && (innerWidth > width + MARGIN || site.device?.name !== "mobile");
  const scale = Math.min(1, (room.clientWidth - MARGIN) / width, (room.clientHeight - MARGIN) / height);
  screen.dataset.device = isFramed ? site.device?.name : "";
  screen.style.cssText = isFramed ? `width: ${width}px; height: ${height}px; scale: ${scale}` : "";
}

list.append(make("strong", { textContent: site.title }));
for (const { path, name, states } of site.pages) {
  list.append(make("a", { href: addressOf(path), textContent: name }));
  for (const state of states)
    list.append(make("a", { href: addressOf(path, "", state.id), textContent: state.name, className: "state" }));
}
room.append(screen);
document.head.append(make("style", { textContent: css }));
document.body.append(...(site.isListed ? [list] : []), room);
new ResizeObserver(fit).observe(room);
addEventListener("hashchange", show);
void show();
