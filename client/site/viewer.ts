/** Shows one page of an exported site at a time, in a sandboxed frame, as the preview does. */
import type { Command, Memory, Site, SitePage } from "../../generated/operations.ts";
import type { FromFrame, Stored } from "../frame/messages.ts";
import { localPath } from "../frame/paths.ts";
import { Frame } from "../shell/frame.ts";
import { Trail } from "../shell/trail.ts";
import { saveFile } from "../ui/files.ts";

const ROOT = "https://mockup.invalid/";
const LOAD_MS = 8000;
const ANSWER_MS = 2000;

/** It is kept in the window's address, so that Back and a reload work. */
export interface Address {
  page: string;
  suffix?: string;
  state?: string | null;
}

export const hashOf = ({ page, suffix = "", state }: Address): string =>
  `#${new URLSearchParams({ page, suffix, state: state ?? "" })}`;

export class Viewer {
  /** `isPainted` is false as the page starts to open, and true once it is on show. */
  onShow?: (isPainted: boolean) => void;
  /** From the page on show. */
  onMessage?: (message: FromFrame) => void;
  readonly #site: Site;
  readonly #screen: Element;
  readonly #trail = new Trail();
  #stored: Stored = { local: [], session: [], cookies: [] };
  #current?: Frame;
  #latest?: Frame;
  #nextMemory?: Memory;

  constructor(site: Site, screen: Element) {
    this.#site = site;
    this.#screen = screen;
    addEventListener("hashchange", () => this.show());
  }

  get page(): SitePage {
    const wanted = new URLSearchParams(location.hash.slice(1)).get("page");
    const at = (path: string | null): SitePage | undefined => this.#site.pages.find((page) => page.path === path);
    return (at(wanted) ?? at(this.#site.start)) as SitePage;
  }

  get address(): Required<Address> {
    const [{ path, states }, wanted] = [this.page, new URLSearchParams(location.hash.slice(1))];
    const state = states.find(({ id }) => id === wanted.get("state"))?.id ?? null;
    return { page: path, suffix: wanted.get("suffix") ?? "", state };
  }

  /** With a memory, its gestures are done again on the page. */
  go(address: Address, memory?: Memory): void {
    this.#nextMemory = memory;
    if (location.hash === hashOf(address)) void this.show();
    else location.hash = hashOf(address);
  }

  command(command: Command): void {
    this.#current?.post({ type: "probe", command });
  }

  focus(): void {
    this.#current?.focus();
  }

  /** What the reader has done on the page. Nothing if the page does not answer. */
  async remember(): Promise<Memory | undefined> {
    this.command({ type: "remember" });
    return (await this.#current?.next("memory", ANSWER_MS))?.memory;
  }

  async show(): Promise<void> {
    const [page, { suffix, state: stateId }, memory] = [this.page, this.address, this.#nextMemory];
    const { bundle } = page;
    this.#nextMemory = undefined;
    this.#trail.arrive({ page: page.path, suffix });
    document.title = `${page.name} · ${this.#site.title}`;
    this.onShow?.(false);

    const srcdoc = `<!doctype html><meta charset="utf-8"><script>${this.#site.frame}</${"script"}>`;
    const frame = new Frame({ srcdoc }, true, this.#screen);
    this.#latest = frame;
    frame.onMessage = (message) => void this.#receive(frame, page, message);
    const keys = [...bundle.assets.map(({ path }) => path), ...bundle.libraries.map((name) => `/${name}`)];
    const blobs = new Map(await Promise.all(keys.map(async (key) => [key, await this.#blobOf(key)] as const)));
    const url = new URL(encodeURI(page.path) + suffix, ROOT).href;
    const state = page.states.find(({ id }) => id === stateId);
    // A page's script must not take the keyboard from a comment that is being written.
    const setting = { stored: this.#stored, state, memory, sharesKeyboard: this.#site.comments !== null };
    await frame.show({ root: ROOT, page: page.path, url, bundle, blobs, ...setting }, LOAD_MS);
    if (this.#latest !== frame) return frame.remove();
    frame.replace(this.#current);
    this.#current = frame;
    this.onShow?.(true);
  }

  async #blobOf(key: string): Promise<Blob> {
    return (await fetch(this.#site.files[key] ?? "data:,")).blob();
  }

  #fileAt(path?: string): string | undefined {
    return Object.keys(this.#site.files).find((key) => key.toLowerCase() === path);
  }

  async #follow(from: SitePage, href: string): Promise<void> {
    const url = href.replace(ROOT, "/");
    const [path, suffix = ""] = [localPath(url, from.bundle.base), /[?#].*/s.exec(url)?.[0]];
    const wanted =
      url === suffix ? [from.path.toLowerCase()] : [path, `${path}index.html`, path === "" && "html/index.html"];
    const [page, file] = [
      this.#site.pages.find((page) => wanted.includes(page.path.toLowerCase())),
      this.#fileAt(path),
    ];
    if (page) this.go({ page: page.path, suffix });
    else if (!navigator.userActivation.isActive) return;
    else if (file) saveFile(await this.#blobOf(file), file.split("/").pop() ?? "");
    else if (/^(https?|mailto|tel):/i.test(url)) window.open(url, "_blank", "noreferrer");
  }

  async #supply(frame: Frame, page: SitePage, url: string): Promise<void> {
    const path = localPath(url, page.bundle.base);
    const [file, placeholder] = [this.#fileAt(path), new Blob([this.#site.placeholder], { type: "image/svg+xml" })];
    const blob = file ? await this.#blobOf(file) : path === undefined ? placeholder : undefined;
    frame.post({ type: "found", url, blob });
  }

  async #receive(frame: Frame, page: SitePage, message: FromFrame): Promise<void> {
    if (message.type === "stored") this.#stored = message.stored;
    else if (message.type === "navigate") await this.#follow(page, message.href);
    else if (message.type === "lookup") await this.#supply(frame, page, message.url);
    else if (message.type === "traverse") {
      const stop = this.#trail.go(message.by);
      if (stop) this.go(stop);
    } else if (message.type === "fragment" && frame === this.#latest)
      history.replaceState(null, "", hashOf({ ...this.address, suffix: this.#trail.moveTo(message.hash) }));
    else if (frame === this.#current && frame === this.#latest) this.onMessage?.(message);
  }
}
