import { type RefObject, useEffect } from "react";

/** When the focused control is removed, the focus goes to where it stood. Otherwise keys such as Escape would be lost. */
export function useKeptFocus(root: RefObject<HTMLElement>): void {
  useEffect(() => {
    let focused: Element | undefined;
    const observer = new MutationObserver((changes) => {
      if (!focused || focused.isConnected) return;
      const gone = focused;
      focused = undefined;
      const removal = changes.findLast(({ removedNodes }) => [...removedNodes].some((node) => node.contains(gone)));
      // A control is passed over, so that a second Enter cannot press it.
      const place = [removal?.nextSibling, removal?.target].find(
        (node): node is HTMLElement => node instanceof HTMLElement && node.isConnected && node.tabIndex < 0,
      );
      if (!place || document.activeElement !== document.body) return;
      if (!place.hasAttribute("tabindex")) {
        place.tabIndex = -1;
        place.dataset.keepsFocus = "";
        place.addEventListener("blur", () => place.removeAttribute("tabindex"), { once: true });
      }
      place.focus({ preventScroll: true });
    });
    const stop = new AbortController();
    const listen = (type: string, listener: (event: Event) => void): void =>
      root.current?.addEventListener(type, listener, { signal: stop.signal });
    listen("focusin", ({ target }) => {
      focused = target as Element;
    });
    // A removal blurs too, but the element is gone a moment later.
    listen("focusout", ({ target }) =>
      setTimeout(() => {
        if (focused === target && document.activeElement !== target) focused = undefined;
      }),
    );
    if (root.current) observer.observe(root.current, { childList: true, subtree: true });
    return () => {
      observer.disconnect();
      stop.abort();
    };
  }, [root]);
}
