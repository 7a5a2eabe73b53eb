import { icons } from "../../generated/icons.ts";

type Child = Node | string | false | undefined;

/** A string is always added as text. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function icon(name: keyof typeof icons): Element {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.ariaHidden = "true";
  svg.innerHTML = icons[name];
  return svg;
}

/** An `id` lets it keep the focus when it is drawn again. */
export function button(properties: Partial<HTMLButtonElement>, ...children: Child[]): HTMLButtonElement {
  return make("button", { type: "button", ariaLabel: properties.title ?? null, ...properties }, ...children);
}

/** Replaces what is in `holder`, and gives the focus to the element that has the id of the one that had it. */
export function redraw(holder: Element, ...children: Child[]): void {
  const focused = holder.contains(document.activeElement) ? document.activeElement?.id : undefined;
  holder.replaceChildren(...make("div", {}, ...children).childNodes);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}
