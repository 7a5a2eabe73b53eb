/** Puts an Inspect button on each card in Settings → Agent presets. The harness has no slot there. */
import { language, t } from "../text/index.ts";

export const OPEN_EVENT = "preset-inspector:open";
const MARK = "data-preset-inspector-entry";

/** Harness 0.2 names the preset on the card. On 0.1 it is the text of the main button's own `code`. */
function cards(): [HTMLElement, string][] {
  const marked = [...document.querySelectorAll<HTMLElement>("li[data-agent-preset-id]")].map((card) => [
    card,
    card.dataset.agentPresetId,
  ]);
  const codes = [
    ...document.querySelectorAll("section > ul > li:not([data-agent-preset-id]) > button[aria-pressed] > code"),
  ];
  return [...marked, ...codes.map((code) => [code.closest("li"), code.textContent])] as [HTMLElement, string][];
}

function decorate(): void {
  for (const [card, preset] of cards()) {
    const footer = card.querySelector(":scope > div");
    let button = footer?.querySelector<HTMLElement>(`[${MARK}]`);
    if (footer && !button) {
      const added = Object.assign(document.createElement("button"), {
        type: "button",
        className: "at-inspect dpi-settings-entry",
      });
      added.onclick = () =>
        dispatchEvent(new CustomEvent(OPEN_EVENT, { detail: { preset: added.getAttribute(MARK) } }));
      footer.prepend(added);
      button = added;
    }
    button?.setAttribute(MARK, preset);
    if (button && button.textContent !== t("inspect")) button.textContent = t("inspect");
  }
}

/** Returns the way to take the buttons off again. */
export function decorateCards(): () => void {
  let frame = 0;
  const soon = (): void => {
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      decorate();
    });
  };
  const observer = new MutationObserver(soon);
  observer.observe(document.body, { childList: true, subtree: true });
  const unsubscribe = language.subscribe(soon);
  decorate();
  return () => {
    observer.disconnect();
    unsubscribe();
    cancelAnimationFrame(frame);
    for (const button of document.querySelectorAll(`[${MARK}]`)) button.remove();
  };
}
