/** Shows a page from its files, and supplies what it asks for later. */
import { SCRIPT_SOURCES } from "../../../host/routes/policy.ts";
import { restAfterSlowFrames } from "../frame-loops.ts";
import type { Failure, FromFrame, Show, ToFrame } from "../messages.ts";
import { spelledPath } from "../paths.ts";
import { keepWebGlDrawings } from "../print/layout.ts";
import { scriptsAskForWidth } from "../queries.ts";
import { nextPaint, show } from "../show.ts";
import { type SizeReadings, watchSizeReadings } from "../size-readings.ts";
import { fail, refused } from "./failures.ts";

const { origin } = location;
export const lookups: Promise<unknown>[] = [];
let link: string | undefined;

const EVERY_SIZE: SizeReadings = { readsSizes: true, readsWindow: true };
/** Nothing is known of a running app, whose scripts are taken to read sizes. */
export let sizeReadings = (): SizeReadings => EVERY_SIZE;

/** The link that the page has tried to follow since this was last asked. */
export function takeLink(): string | undefined {
  const followed = link;
  link = undefined;
  return followed;
}

async function file(path: string): Promise<Blob | undefined> {
  const response = await fetch(`${origin}/__file?${new URLSearchParams({ path })}`);
  return response.ok ? response.blob() : undefined;
}

interface Visit extends Pick<Show, "page" | "bundle" | "scheme" | "state" | "memory"> {
  suffix: string;
  placeholder: string;
  /** Present for a page that is no mockup, and so may load its own files while it runs. */
  root: object | null;
}

/** Absent for a running app. */
export let shown: { swapSheets: ReturnType<typeof show>; state: Show["state"] } | undefined;

export async function open({ page, suffix, bundle, placeholder, scheme, state, memory, root }: Visit): Promise<null> {
  if (!root) {
    // A policy can only be made stricter once the document exists.
    const content = `script-src ${SCRIPT_SOURCES}`;
    document.head.append(
      Object.assign(document.createElement("meta"), { httpEquiv: "content-security-policy", content }),
    );
  }
  function failOrRefuse({ url, ...failure }: Failure): void {
    if (root && url && !url.startsWith(origin) && spelledPath(url, page) === undefined) refused.add(url);
    else fail(failure);
  }
  const { port1, port2 } = new MessageChannel();
  const painted = Promise.withResolvers<null>();
  async function supply(url: string): Promise<void> {
    const path = spelledPath(url, bundle.base);
    const blob = path === undefined ? new Blob([placeholder], { type: "image/svg+xml" }) : await file(path);
    if ((path === undefined || !blob) && !bundle.problems.some((problem) => problem.url === url)) {
      fail({ file: page, message: url, isReference: true });
    }
    port1.postMessage({ type: "found", url, blob } satisfies ToFrame);
  }
  port1.onmessage = ({ data }: MessageEvent<FromFrame>) => {
    if (data.type === "painted") painted.resolve(null);
    else if (data.type === "failure") failOrRefuse(data.failure);
    else if (data.type === "navigate") link = data.href;
    else if (data.type === "lookup") lookups.push(supply(data.url));
  };
  const blobs = await Promise.all(
    [...bundle.assets.map(({ path }) => path), ...bundle.libraries.map((name) => `/${name}`)].map(
      async (path) => [path, (await file(path)) ?? new Blob()] as const,
    ),
  );
  const url = `${origin}/${page.split("/").map(encodeURIComponent).join("/")}${/^[?#].*/s.exec(suffix) ?? ""}`;
  const stored = { local: [], session: [], cookies: [] };
  // The host clicks, as a user would, unless gestures have to follow the state's clicks.
  const setting = { isServed: Boolean(root), scheme, memory, state: memory ? state : state && { ...state, click: [] } };
  keepWebGlDrawings();
  const stopWatching = watchSizeReadings();
  sizeReadings = () => {
    const readings = stopWatching();
    return scriptsAskForWidth() ? EVERY_SIZE : readings;
  };
  const swapSheets = show({ root: `${origin}/`, page, url, bundle, blobs: new Map(blobs), stored, ...setting }, port2);
  shown = { swapSheets, state };
  restAfterSlowFrames();
  addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) => {
    if (root && ["connect-src", "worker-src"].includes(effectiveDirective)) refused.add(blockedURI);
  });
  whenLoadIsCutShort(() => painted.resolve(null));
  return painted.promise;
}

/** A script that sends the visitor elsewhere ends the parsing, and then no `load` event comes. */
function whenLoadIsCutShort(then: () => void): void {
  let hasLoaded = false;
  addEventListener("load", () => {
    hasLoaded = true;
  });
  document.addEventListener("readystatechange", async () => {
    if (document.readyState !== "complete") return;
    await nextPaint();
    if (!hasLoaded) then();
  });
}
