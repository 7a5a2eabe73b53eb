/** Mistakes that a developer might make. `mutate` runs in the page, so it refers to nothing outside itself. */

export interface Mutation {
  what: string;
  /** What one of `verify`'s lines must say, as `kind: message`, for the mistake to count as named. */
  named: string;
}

export function mutate(seed: number): Mutation | undefined {
  let state = Math.imul(seed + 1, 2654435761) >>> 0;
  const random = (): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (state >>> 8) / 2 ** 24;
  };
  const pick = <T>(items: T[]): T | undefined => items[Math.floor(random() * items.length)];
  const css = (element: Element): CSSStyleDeclaration => getComputedStyle(element);
  const px = (element: Element, name: string): number => Number.parseFloat(css(element).getPropertyValue(name)) || 0;
  const size = (element: Element): DOMRect => element.getBoundingClientRect();
  const all = [...document.body.querySelectorAll<HTMLElement>("*")].filter(
    (element) =>
      element.checkVisibility() &&
      size(element).width > 2 &&
      size(element).height > 2 &&
      !element.parentElement?.closest("svg"),
  );
  const kindOf = (element: Element): string =>
    `${element.parentElement?.getAttribute("class")} ${element.tagName} ${element.getAttribute("class")}`;
  const hasText = (element: Element): boolean =>
    [...element.childNodes].some((node) => node instanceof Text && /\S/.test(node.data));
  const isFilled = (element: Element): boolean => css(element).backgroundColor !== "rgba(0, 0, 0, 0)";
  const sides = (element: Element): string[] =>
    ["top", "right", "bottom", "left"].filter((side) => px(element, `border-${side}-width`) > 0);
  const isIcon = (element: Element): boolean => element.tagName === "svg" && size(element).width <= 48;
  const isPicture = (element: Element): boolean => element.matches("svg, img") && size(element).width > 64;
  const isBox = (element: Element): boolean =>
    (isFilled(element) || sides(element).length === 4) && size(element).width < innerWidth;
  const colour = pick(["#d61f69", "#7c3aed", "#0e9f6e", "#ff5a1f", "#5b6b8c"]) ?? "";
  const set = (name: string, value: (element: Element) => string) => (element: HTMLElement) =>
    element.style.setProperty(name, value(element), "important");
  const more = (name: string, by: number) => set(name, (element) => `${px(element, name) + by}px`);
  const step = pick([4, 6, 8, 12, 24]) ?? 0;
  const spacing = "position: .*(gap|space)|style: .*(width|height)";

  const kinds: [
    what: string,
    named: string,
    fits: (element: Element) => boolean,
    change: (element: HTMLElement) => void,
    isSingle?: true,
  ][] = [
    ["text colour", `style: .*colour ${colour}`, hasText, set("color", () => colour)],
    ["font size", "style: .*font size", hasText, more("font-size", pick([2, 3, 6]) ?? 0)],
    [
      "font weight",
      "style: .*font weight",
      hasText,
      set("font-weight", (element) => (px(element, "font-weight") >= 600 ? "400" : "700")),
    ],
    ["font", "style: .*font ", hasText, set("font-family", () => "serif")],
    ["letter spacing", "style: .*letter spacing", hasText, more("letter-spacing", 1.5)],
    ["line height", "style: .*line height", hasText, set("line-height", () => "2.4")],
    [
      "alignment",
      "position: .*(alignment|space|gap)",
      (element) => hasText(element) && css(element).display === "block",
      set("text-align", (element) => (css(element).textAlign === "center" ? "left" : "center")),
    ],
    ["background", `style: .*(background|border).* ${colour}`, isFilled, set("background-color", () => colour)],
    [
      "border colour",
      `style: .*border.*${colour}`,
      (element) => sides(element).length > 0,
      set("border-color", () => colour),
    ],
    [
      "one border",
      "(style: .*border|extra: line)",
      (element) => sides(element).length > 0,
      (element) => element.style.setProperty(`border-${sides(element).at(-1)}`, `3px solid ${colour}`, "important"),
    ],
    [
      "no border",
      "(style: .*border|missing: )",
      (element) => sides(element).length > 0,
      set("border-color", () => "transparent"),
    ],
    [
      "radius",
      "style: .*radius",
      isBox,
      set("border-radius", (element) => (px(element, "border-top-left-radius") > 4 ? "0" : "12px")),
    ],
    [
      "one corner",
      "style: .*radius",
      (element) => isBox(element) && px(element, "border-bottom-right-radius") >= 8,
      set("border-bottom-right-radius", () => "0"),
    ],
    ["shadow", "style: .*shadow", isBox, set("box-shadow", () => "0 6px 16px rgb(0 0 0 / 0.35)")],
    ["padding", spacing, (element) => px(element, "padding-left") > 0, more("padding-left", step)],
    ["padding above", spacing, (element) => px(element, "padding-top") > 0, more("padding-top", step)],
    [
      "gap",
      spacing,
      (element) => px(element, "column-gap") > 0 && element.children.length > 1,
      set("gap", (element) => `${px(element, "column-gap") + step}px`),
    ],
    [
      "margin",
      spacing,
      (element) => px(element, "margin-top") > 0 && px(element, "margin-top") < 60,
      more("margin-top", step),
    ],
    ["missing icon", "missing: ", isIcon, (element) => element.remove(), true],
    ["icon colour", `style: icon.*colour|style: .*colour ${colour}`, isIcon, set("color", () => colour)],
    [
      "other icon",
      "style: .*another icon",
      isIcon,
      (element) =>
        element.replaceChildren(
          ...new DOMParser()
            .parseFromString(
              '<svg><path d="M4 4h16L4 20h16" fill="none" stroke="currentColor" stroke-width="2"/></svg>',
              "text/html",
            )
            .querySelectorAll("path"),
        ),
    ],
    [
      "icon size",
      "style: icon.*size",
      isIcon,
      (element) =>
        Object.assign(element.style, {
          width: `${size(element).width + 6}px`,
          height: `${size(element).height + 6}px`,
        }),
    ],
    ["missing picture", "missing: ", isPicture, set("visibility", () => "hidden")],
    [
      "missing control",
      "missing: ",
      (element) => element.matches("h1, h2, button, label"),
      (element) => element.remove(),
      true,
    ],
    [
      "wording",
      "text: ",
      (element) => hasText(element) && element.closest("h1, h2, nav a, th") !== null && !/\d/.test(element.textContent),
      (element) =>
        [...element.childNodes]
          .findLast((node) => node instanceof Text && /\S/.test(node.data))
          ?.replaceWith("Other words"),
      true,
    ],
    [
      "junk",
      "junk: ",
      (element) => element.children.length === 0 && /\d/.test(element.textContent),
      (element) => element.replaceChildren(pick(["NaN%", "undefined", "[object Object]"]) ?? ""),
      true,
    ],
    [
      "order",
      "order: ",
      (element) =>
        element.closest("nav, header") !== null &&
        element.nextElementSibling !== null &&
        /\S/.test(element.textContent),
      (element) => element.nextElementSibling?.after(element),
      true,
    ],
    [
      "extra",
      "extra: ",
      (element) => element.matches("h1, h2"),
      (element) => element.after(Object.assign(document.createElement("p"), { textContent: "Beta version" })),
      true,
    ],
  ];
  const [what, named, fits, change, isSingle] = kinds[seed % kinds.length] ?? [];
  const target = pick(all.filter((element) => fits?.(element)));
  if (!target || !what || !named) return;
  const label = `${what} of ${target.tagName.toLowerCase()}.${target.getAttribute("class")?.slice(0, 30)} ${JSON.stringify(target.textContent.trim().slice(0, 20))}`;
  // A mistake in a component shows wherever the component is used.
  for (const element of isSingle ? [target] : all.filter((other) => kindOf(other) === kindOf(target) && fits?.(other)))
    change?.(element);
  return { what: label, named };
}
