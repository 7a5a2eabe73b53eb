/** Shows a page in a scheme and a state. */
import type { PageState } from "../../generated/operations.ts";
import type { Scheme } from "./messages.ts";

const OPENERS = ["popovertarget", "commandfor", "aria-controls", "data-opens"];
const DARK_ATTRIBUTE = /\[(data-[\w-]*(?:theme|mode|scheme))=["']?dark["']?\]/g;
/** As Tailwind writes it for a `dark:` class. */
const DARK_CLASS = /:(?:is|where)\(\.([\w-]*(?:dark|night)[\w-]*)(?:, ?\.\1)? \*\)/g;

/** Call it once the root exists, and before the page's scripts run. */
export function markRoot(scheme?: Scheme | null, state?: PageState | null): void {
  const root: HTMLElement | null = document.documentElement;
  if (!root) return;
  if (scheme) root.classList.toggle("dark", scheme === "dark");
  // For Tailwind, in a browser that does not pass the scheme on to a frame.
  if (scheme) Object.assign(window, { atelierScheme: scheme });
  if (state && typeof state.opens !== "number") root.dataset.state = state.id;
}

/**
 * Call it once the page has loaded. Its scripts may have put their own choice of scheme back by then, and its sheets
 * say whether it has another name for the dark, as in `[data-theme=dark]` or `.theme-dark`.
 */
export function insistOnScheme(scheme?: Scheme | null): void {
  if (!scheme) return;
  const root = document.documentElement;
  const css = [...document.querySelectorAll("style")].map(({ textContent }) => textContent).join();
  for (const [, name = ""] of css.matchAll(DARK_ATTRIBUTE)) root.setAttribute(name, scheme);
  for (const name of ["dark", ...[...css.matchAll(DARK_CLASS)].map(([, name = ""]) => name)]) {
    root.classList.toggle(name, scheme === "dark");
    if (scheme === "light") document.body?.classList.remove(name);
  }
}

const overlayOf = (state?: PageState | null): HTMLElement | null =>
  document.querySelector(`[data-atelier="${state?.opens}"]`);

export function openerOf(state?: PageState | null): HTMLElement | undefined {
  const id = CSS.escape(overlayOf(state)?.id ?? "");
  const selector = [...OPENERS.map((name) => `[${name}="${id}"]`), `[onclick*="${id}"][onclick*="show"]`].join(", ");
  const openers = id ? [...document.querySelectorAll<HTMLElement>(selector)] : [];
  return openers.find((opener) => opener.checkVisibility()) ?? openers[0];
}

/** Its own button goes first, since a script may fill the dialog as it opens. */
export function openOverlay(state?: PageState | null): void {
  const overlay = overlayOf(state);
  if (!overlay || overlay.checkVisibility()) return;
  openerOf(state)?.click();
  if (overlay.matches("[open], :popover-open")) return;
  if (overlay instanceof HTMLDialogElement) overlay.showModal();
  else overlay.showPopover();
}

/** Gives the first selector that matches nothing. */
export async function clickThrough(selectors: string[], settle: () => Promise<unknown>): Promise<string | undefined> {
  for (const selector of selectors) {
    const matches = CSS.supports(`selector(:is(${selector}))`) ? document.querySelectorAll(`:is(${selector})`) : [];
    const target = [...matches].find((element) => element.checkVisibility());
    if (!target) return selector;
    target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    await settle();
  }
}
