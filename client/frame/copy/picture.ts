/** Leaves an SVG picture only what it draws. */
import { everyRule } from "./sheets.ts";
import { DEFINITIONS } from "./view.ts";

const UNDRAWN = "script, title, desc";
const HIDING = {
  display: /^none$/,
  visibility: /^(hidden|collapse)$/,
  opacity: /^0*\.?0+%?$/,
};

function styleRules(picture: Document): CSSStyleRule[] {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync([...picture.querySelectorAll("style")].map(({ textContent }) => textContent).join("\n"));
  return [...everyRule(sheet.cssRules)].filter((rule) => rule instanceof CSSStyleRule);
}

function matches(element: Element, { selectorText }: CSSStyleRule): boolean {
  // A view of a sprite shows when the address names it. A namespace prefix makes `matches` throw.
  return selectorText.includes("|") || element.matches(selectorText.replaceAll(":target", ":is(*)"));
}

/** Only if nothing in the picture could show it: no other rule, at any size, and no animation. */
function isAlwaysHidden(element: SVGElement, rules: CSSStyleRule[]): boolean {
  const own = rules.filter((rule) => matches(element, rule));
  const isAnimated = element.ownerDocument.querySelector("animate, set") || element.style.animationName;
  if (isAnimated || own.some(({ style }) => style.animationName || style.animation)) return false;
  return Object.entries(HIDING).some(([name, hiding]) => {
    const isInherited = name === "visibility";
    if (isInherited && element.childElementCount > 0 && !element.matches("text")) return false;
    const attribute = element.getAttribute(name)?.trim();
    const declared = (styles: { style: CSSStyleDeclaration }[]): string[] =>
      styles.map(({ style }) => style.getPropertyValue(name)).filter(Boolean);
    const unconditional = own.filter(({ parentRule, selectorText }) => !parentRule && !/:target|\|/.test(selectorText));
    const isHidden = [attribute ?? "", ...declared([element, ...unconditional])].some((value) => hiding.test(value));
    return isHidden && declared([element, ...own]).every((value) => hiding.test(value));
  });
}

/** Any other file, and a picture that has nothing to lose, is returned as it is. */
export async function drawnPicture(file: Blob): Promise<Blob> {
  if (!file.type.includes("svg")) return file;
  const source = await file.text();
  const picture = new DOMParser().parseFromString(source, "image/svg+xml");
  if (picture.querySelector("parsererror")) return file;
  const written = (): string => new XMLSerializer().serializeToString(picture);
  const [before, rules] = [written(), styleRules(picture)];
  const selectors = rules.map(({ selectorText }) => selectorText).join();
  // The page may draw a part of a sprite by its id, and so may the picture itself.
  const isUsed = ({ id }: Element): boolean =>
    id !== "" && (source.includes(`#${id}`) || document.querySelector(`use[*|href$="#${CSS.escape(id)}"]`) !== null);
  const mayBeDrawnElsewhere = (element: Element): boolean =>
    element.closest(DEFINITIONS) !== null ||
    element.querySelector(`${DEFINITIONS}, style`) !== null ||
    element.matches("style") ||
    [element, ...element.querySelectorAll("[id]")].some(isUsed);

  for (const element of picture.querySelectorAll("*")) {
    for (const { name } of [...element.attributes])
      if (/^(data-|aria-|on)/.test(name) && !selectors.includes(`[${name}`)) element.removeAttribute(name);
    if (element === picture.documentElement || !(element instanceof SVGElement)) continue;
    if (element.matches(UNDRAWN)) element.replaceChildren();
    else if (isAlwaysHidden(element, rules) && !mayBeDrawnElsewhere(element)) {
      // It stays as an empty shell, since selectors count it.
      element.replaceChildren();
      for (const { name } of [...element.attributes]) element.removeAttribute(name);
    }
  }
  const after = written();
  // A declaration could name another encoding than the one that is now written.
  return after === before ? file : new Blob([after.replace(/^<\?xml .*?\?>/s, "")], { type: "image/svg+xml" });
}
