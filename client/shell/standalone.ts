/** The shell in a browser tab of its own, at a page's preview URL. */
import { fileUrl, ROUTES } from "../api.ts";
import { subscribe } from "../stream.ts";
import { Stage } from "./stage.ts";
import type { StageEvent, View } from "./types.ts";

const NOTICE_MS = 8000;

function viewInAddress(): View {
  const [slug = "", ...path] = location.pathname
    .slice(new URL(ROUTES).pathname.length)
    .split("/")
    .map(decodeURIComponent);
  const query = new URLSearchParams(location.search);
  const shelf = query.get("w") ?? undefined;
  for (const ours of ["w", "pass"]) query.delete(ours);
  const suffix = history.state?.suffix ?? (query.size > 0 ? `?${query}` : "") + location.hash;
  return { design: { slug, shelf }, page: path.join("/"), suffix };
}

function addressOf(page: string, suffix: string): URL {
  const [ours, theirs] = [new URL(fileUrl(viewInAddress().design, page)), new URL(suffix, ROUTES)];
  for (const [name, value] of theirs.searchParams) ours.searchParams.append(name, value);
  ours.hash = theirs.hash;
  return ours;
}

export function runStandalone(): void {
  const notice = Object.assign(document.createElement("p"), { role: "status", hidden: true });
  let hide: ReturnType<typeof setTimeout> | undefined;
  const say = (content?: Node | string, forMs?: number): void => {
    clearTimeout(hide);
    notice.hidden = !content;
    notice.replaceChildren(content ?? "");
    if (forMs) hide = setTimeout(say, forMs);
  };

  function onEvent(event: StageEvent): void {
    if (event.type === "shown") {
      const { page, pages } = event.preview;
      document.title = `${pages.find(({ path }) => path === page)?.name} · ${viewInAddress().design.slug}`;
      if (!notice.querySelector("a")) say();
    } else if (event.type === "refused") {
      say(event.error.message);
    } else if (event.type === "failures" && event.failures[0]) {
      const { file, line, message } = event.failures[0];
      say(`${file}${line ? `:${line}` : ""} ${message}`, NOTICE_MS);
    } else if (event.type === "link") {
      history.pushState({ suffix: event.suffix }, "", addressOf(event.page, event.suffix));
      stage.show(viewInAddress());
    } else if (event.type === "deadLink") {
      say(`404 ${event.url}`, NOTICE_MS);
    } else if (event.type === "outsideLink" && event.isWeb) {
      // Only the user's own click leaves the preview.
      say(
        Object.assign(document.createElement("a"), {
          href: event.url,
          textContent: event.url,
          target: "_blank",
          rel: "noreferrer",
        }),
        NOTICE_MS,
      );
    }
  }

  const stage = new Stage({ visit: {}, language: navigator.language.startsWith("zh") ? "zh" : "en", onEvent });
  document.body.append(notice);
  stage.show(viewInAddress());
  addEventListener("popstate", () => stage.show(viewInAddress()));
  subscribe((event) => {
    if (event.type === "connected" || (event.type === "changed" && event.slug === viewInAddress().design.slug))
      stage.refresh();
  });
}
