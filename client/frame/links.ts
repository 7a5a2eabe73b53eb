/** The frame may not navigate, so links, forms and the way back are passed to the shell. */
import type { Probe } from "../../generated/probe.js";
import type { FromFrame } from "./messages.ts";

/** A link waits this long for a second click, which would edit its text. */
const DOUBLE_CLICK_MS = 280;

/** Nothing for a form that only closes its dialog. */
function destination(form: HTMLFormElement, submitter: HTMLElement | null): string | undefined {
  const setting = (name: string): string => submitter?.getAttribute(`form${name}`) ?? form.getAttribute(name) ?? "";
  const [method, action] = [setting("method").toLowerCase(), setting("action").trim()];
  if (method === "dialog") return;
  if (method === "post" || action.startsWith("#")) return action;
  const fields = [...new FormData(form, submitter)].map(([name, value]) => [name, (value as File).name ?? value]);
  const [, path, fragment] = /^([^?#]*)[^#]*(.*)$/s.exec(action) ?? [];
  return `${path}${fields.length > 0 ? `?${new URLSearchParams(fields)}` : ""}${fragment}`;
}

/** What the bundler gives scripts in place of `location`, where the frame has no address of its own. */
function standInLocation(url: string, leave: (href: string) => void): void {
  const { origin, protocol, host, hostname, pathname, search } = new URL(url);
  const goBy = (method: "assign" | "replace") => (href: unknown) => {
    if (String(href).startsWith("#")) location[method](location.href.split("#")[0] + String(href));
    else leave(String(href));
  };
  const [go, replace] = [goBy("assign"), goBy("replace")];
  const reload = (): void => leave(search + location.hash);
  const fixed = { origin, protocol, host, hostname, pathname, assign: go, replace, reload };
  const standIn = Object.defineProperties(fixed, {
    href: { get: () => url.split("#")[0] + location.hash, set: go },
    search: { get: () => search, set: (query) => leave(`?${String(query).replace(/^\?/, "")}`) },
    hash: { get: () => location.hash, set: (hash) => Object.assign(location, { hash }) },
    toString: { value: () => url.split("#")[0] + location.hash },
  });
  for (const owner of [window, document])
    Object.defineProperty(owner, "atelierLocation", { get: () => standIn, set: go });
}

export function passOnNavigation(
  url: string,
  send: (message: FromFrame) => void,
  isReplaying: () => boolean,
  probe: Pick<Probe, "awaitsSecondClick" | "isDoubleClick">,
): void {
  const later = setTimeout;
  const leave = (href: string): void => void (isReplaying() || send({ type: "navigate", href }));
  const intercept = (event: Event, href: string): void => {
    const mayBeDouble = probe.awaitsSecondClick() && !isReplaying();
    if (!event.defaultPrevented && mayBeDouble) later(() => probe.isDoubleClick() || leave(href), DOUBLE_CLICK_MS);
    else if (!event.defaultPrevented) leave(href);
    event.preventDefault();
  };
  addEventListener("click", (event) => {
    const href = (event.target as Element).closest?.("a[href], area[href]")?.getAttribute("href")?.trim();
    if (href !== undefined && !/^(#|javascript:)/i.test(href)) intercept(event, href);
  });
  addEventListener("submit", (event) => {
    const href = destination(event.target as HTMLFormElement, event.submitter);
    if (href !== undefined) intercept(event, href);
  });
  HTMLFormElement.prototype.submit = function submit() {
    leave(destination(this, null) ?? "");
  };
  window.open = (href) => {
    leave(String(href ?? ""));
    return null;
  };

  // The window's history is the harness's too, so it is used only for the steps that this page has added.
  const [first, length, go] = [location.href, history.length, history.go.bind(history)];
  history.go = (by = 0) => {
    const isOwnStep = by < 0 ? location.href !== first || history.state !== null : history.length > length;
    if (by === 0) leave(new URL(url).search);
    else if (isOwnStep) go(by);
    else if (!isReplaying()) send({ type: "traverse", by });
  };
  history.back = () => history.go(-1);
  history.forward = () => history.go(1);
  standInLocation(url, leave);
}
