/** Keeps a page as the screen has it, while it is printed on one sheet that is as high as all of it. */
import type { Rect } from "../../../generated/operations.ts";
import { everyRule, sheetsOf } from "../copy/sheets.ts";
import { mediaList, treesFrom } from "../queries.ts";
import { overflowAtLeft } from "../unrolling.ts";
import { scrolledY, windowHeight, windowWidth } from "../window-box.ts";
import { addTextOverFilters, filterGradientText } from "./filtered-text.ts";
import { shrinkPhotos } from "./photos.ts";

/** A URL, a string, or a length in a unit that depends on the window's size. */
const WINDOW_LENGTH = /url\([^)]*\)|"[^"]*"|(?<![\w.])(\d*\.?\d+)[sld]?v(w|i|h|b|min|max)\b/gi;
const ROUNDING = 0.02;
const PAGE_BREAKS = ["page", "left", "right", "recto", "verso"];

const pin = (element: HTMLElement, styles: Record<string, string>): void => {
  for (const [name, value] of Object.entries(styles)) element.style.setProperty(name, value, "important");
};

function inPixels(css: string): string {
  const [width, height] = [windowWidth(), windowHeight()];
  const sides: Record<string, number> = {
    w: width,
    i: width,
    min: Math.min(width, height),
    max: Math.max(width, height),
  };
  return css.replace(WINDOW_LENGTH, (all, amount?: string, unit = "") =>
    amount ? `${(Number(amount) * (sides[unit.toLowerCase()] ?? height)) / 100}px` : all,
  );
}

/** In print, `100vh` is the whole sheet. */
function pinWindowLengths(style: CSSStyleDeclaration): void {
  if (inPixels(style.cssText) === style.cssText) return;
  for (const name of [...style]) {
    const value = style.getPropertyValue(name);
    if (inPixels(value) !== value) style.setProperty(name, inPixels(value), style.getPropertyPriority(name));
  }
  // A shorthand with a `var()` in it gives its parts no value.
  if (inPixels(style.cssText) !== style.cssText) style.cssText = inPixels(style.cssText);
}

function pinQuery(media: MediaList): void {
  if (media.length > 0) media.mediaText = mediaList(media.mediaText).matches ? "all" : "not all";
}

function pinSheet(sheet: CSSStyleSheet): void {
  pinQuery(sheet.media);
  for (const rule of [...everyRule(sheet.cssRules)]) {
    if (rule instanceof CSSMediaRule || rule instanceof CSSImportRule) pinQuery(rule.media);
    else if (rule instanceof CSSPageRule) rule.style.cssText = "";
    else if (rule instanceof CSSKeyframesRule)
      for (const frame of rule.cssRules) pinWindowLengths((frame as CSSKeyframeRule).style);
    else if ("style" in rule) pinWindowLengths(rule.style as CSSStyleDeclaration);
  }
}

/** The styles that keep an element where it is, if it is placed by the window's edges. */
function placeOf(element: HTMLElement): Record<string, string> | undefined {
  const { position, top, left, width, height, marginTop, marginLeft } = getComputedStyle(element);
  if (position !== "fixed" && position !== "absolute") return;
  const holder = element.offsetParent;
  const isInWindow = !holder || (holder === document.body && getComputedStyle(holder).position === "static");
  if (!isInWindow || !top.endsWith("px")) return;
  return {
    top: `${Number.parseFloat(top) + (position === "fixed" ? scrolledY() : 0)}px`,
    left: `${Number.parseFloat(left) + overflowAtLeft()}px`,
    right: "auto",
    bottom: "auto",
    // A computed width is rounded, and a little less would wrap the text.
    width: `${Number.parseFloat(width) + ROUNDING}px`,
    height,
    "min-width": "0",
    "min-height": "0",
    "margin-top": marginTop,
    "margin-left": marginLeft,
  };
}

/** A scrolled page is printed with parts missing. What sticks to the window's edge stays where it has been carried. */
function scrollToTop(elements: HTMLElement[]): void {
  if (scrolledY() === 0) return;
  const topOf = (element: Element): number => element.getBoundingClientRect().top + scrolledY();
  const sticky = elements.filter((element) => getComputedStyle(element).position === "sticky");
  const tops = new Map(sticky.map((element) => [element, topOf(element)]));
  (document.scrollingElement ?? document.documentElement).scrollTo({ top: 0, behavior: "instant" });
  for (const [element, top] of tops) {
    pin(element, { position: "relative", inset: "auto" });
    pin(element, { top: `${top - topOf(element)}px` });
  }
}

function pinRoot(): void {
  const root = document.documentElement;
  const { width, marginLeft, marginRight } = getComputedStyle(root);
  pin(root, { width, "min-width": "0", "margin-left": marginLeft, "margin-right": marginRight });
  // With no doctype, a percentage anywhere may be one of the window.
  if (document.compatMode === "BackCompat") pin(root, { height: `${windowHeight()}px` });
  for (const name of ["height", "min-height", "max-height"]) {
    const value = String(root.computedStyleMap().get(name));
    const length = value.replace(/([\d.]+)%/g, (_, share) => `${(share * windowHeight()) / 100}px`);
    if (length !== value) pin(root, { [name]: length });
  }
}

/** Print has no depth, and would show the back of a card over its front. */
function hideIfFacingAway(element: HTMLElement): void {
  const { backfaceVisibility, transform } = getComputedStyle(element);
  if (backfaceVisibility !== "hidden") return;
  const turn = new DOMMatrix(transform);
  let outer = element.parentElement;
  while (outer && getComputedStyle(outer).transformStyle === "preserve-3d") {
    turn.preMultiplySelf(new DOMMatrix(getComputedStyle(outer).transform));
    outer = outer.parentElement;
  }
  if (turn.inverse().m33 < 0) pin(element, { opacity: "0", visibility: "hidden", transition: "none" });
}

function keepOnOneSheet(element: HTMLElement): void {
  const style = getComputedStyle(element);
  for (const name of ["break-before", "break-after"])
    if (PAGE_BREAKS.includes(style.getPropertyValue(name))) pin(element, { [name]: "auto" });
  if (style.page !== "auto") pin(element, { page: "auto" });
}

/** Call it before the page's scripts run. WebGL otherwise forgets what it has shown, and is printed blank. */
export function keepWebGlDrawings(): void {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (this: HTMLCanvasElement, kind: string, options?: object) {
    return getContext.call(this, kind, /webgl/.test(kind) ? { ...options, preserveDrawingBuffer: true } : options);
  } as typeof getContext;
}

/** Only `area` of the page is drawn. Returns the size of all of it. The page is of no other use afterwards. */
export async function prepareToPrint(area: Rect): Promise<{ width: number; height: number }> {
  const { scrollWidth, scrollHeight } = document.scrollingElement ?? document.documentElement;
  const shift = overflowAtLeft();
  for (const type of ["beforeprint", "resize", "scroll"])
    addEventListener(type, (event) => event.stopImmediatePropagation(), true);
  const trees = [...treesFrom(document)];
  const elements = trees.flatMap((tree) => [...tree.querySelectorAll<HTMLElement>("*")]).filter(({ style }) => style);
  await shrinkPhotos(elements);
  const places = elements.map((element) => [element, placeOf(element)] as const);
  elements.forEach(hideIfFacingAway);
  filterGradientText(elements);
  addTextOverFilters(elements);
  scrollToTop(elements);

  for (const sheet of new Set(trees.flatMap(sheetsOf))) pinSheet(sheet);
  for (const element of elements) pinWindowLengths(element.style);
  elements.forEach(keepOnOneSheet);
  pinRoot();
  for (const [element, place] of places) if (place) pin(element, place);

  // Text that lay beyond the sheet's edge would still be found by a search.
  const root = document.documentElement;
  const { x, y } = root.getBoundingClientRect();
  pin(root, { "clip-path": `xywh(${-x - shift}px ${area.y - y}px ${area.w}px ${area.h}px)` });
  return { width: scrollWidth, height: scrollHeight };
}
