/** Lets two versions of a page scroll together. */
import type { Scrolled } from "./messages.ts";

function pathTo(element: Element): number[] {
  const parent = element.parentElement;
  return parent ? [...pathTo(parent), [...parent.children].indexOf(element)] : [];
}

/** Reports the user's scrolling, and returns the way to follow another frame's. */
export function shareScrolling(report: (to: Scrolled) => void): (to: Scrolled) => void {
  const led = new WeakSet<Element>();
  const page = (): Element => document.scrollingElement ?? document.documentElement;
  const onScroll = ({ target }: Event): void => {
    const element = target instanceof Element ? target : page();
    if (!led.delete(element))
      report({ path: target === element ? pathTo(element) : [], x: element.scrollLeft, y: element.scrollTop });
  };
  addEventListener("scroll", onScroll, { capture: true, passive: true });

  return ({ path, x, y }) => {
    const element =
      path.length === 0
        ? page()
        : path.reduce<Element | undefined>((parent, index) => parent?.children[index], document.documentElement);
    if (!element) return;
    const { scrollLeft, scrollTop } = element;
    element.scrollTo({ left: x, top: y, behavior: "instant" });
    if (element.scrollLeft !== scrollLeft || element.scrollTop !== scrollTop) led.add(element);
  };
}
