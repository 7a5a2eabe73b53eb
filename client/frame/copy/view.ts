/** Tells what a page draws at the present size of its window. Scrolling may be needed to see it, and nothing else. */
import { scrolledX, scrolledY, windowHeight, windowWidth } from "../window-box.ts";
import { childrenOf, elementsAt, elementsIn, isInside, outwardsFrom, parentOf } from "./trees.ts";

interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A box of one pixel is the usual way to hide something from the eye alone. */
const SPECK = 1;
export const MIN_OPACITY = 0.05;
const MIN_TEXT_HEIGHT = 4;
const MIN_HIDING_BLUR = 2;
/** A box with no size may still have a shadow, or a shape that a pseudo-element draws. */
const HALO = 2;
const NOWHERE: Area = { left: 0, top: 0, right: 0, bottom: 0 };
const TYPED_FIELDS = ["text", "search", "url", "tel", "email", "number"];
const PICTURES = "img, svg, video, canvas, iframe";
/** These draw only where something refers to them. */
export const DEFINITIONS = "defs, symbol, clipPath, mask, marker, pattern, filter, linearGradient, radialGradient";

const overlap = (a: Area, b: Area): Area => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});
const grown = ({ left, top, right, bottom }: Area, x: number, y: number): Area => ({
  left: left - x,
  top: top - y,
  right: right + x,
  bottom: bottom + y,
});
const holds = (outer: Area, inner: Area): boolean =>
  outer.left <= inner.left + SPECK &&
  outer.top <= inner.top + SPECK &&
  outer.right >= inner.right - SPECK &&
  outer.bottom >= inner.bottom - SPECK;

function hasSize({ left, top, right, bottom }: Area): boolean {
  const [width, height] = [right - left, bottom - top];
  return width > 0 && height > 0 && Math.max(width, height) > SPECK;
}

function alphaOf(colour: string): number {
  if (colour === "none") return 0;
  return Number(/(?:^rgba\(.*,|\/)\s*([\d.]+)\)$/.exec(colour)?.[1] ?? 1);
}

const hasPseudoElement = (element: Element): boolean =>
  ["::before", "::after"].some((pseudo) => getComputedStyle(element, pseudo).content !== "none");

const blurs = (filter: string): boolean => Number(/blur\(([\d.]+)/.exec(filter)?.[1] ?? 0) >= MIN_HIDING_BLUR;

/** A pseudo-element that lies over all of the element, and blurs it. */
function hasOwnVeil(element: Element): boolean {
  return ["::before", "::after"].some((pseudo) => {
    const style = getComputedStyle(element, pseudo);
    if (style.content === "none" || !blurs(style.backdropFilter) || style.display === "none") return false;
    const isOver = style.position === "absolute" && !(Number(style.zIndex) < 0) && style.opacity === "1";
    return isOver && Number.parseFloat(style.height) >= element.clientHeight / 2;
  });
}

/** A slot has no box, so a hit test finds the one around it. */
const boxOf = (element: Element): Element =>
  [...outwardsFrom(element)].find((outer) => getComputedStyle(outer).display !== "contents") ?? element;

export function rectsOf(text: Text, from = 0): DOMRect[] {
  const range = new Range();
  range.setStart(text, from);
  range.setEnd(text, text.length);
  return [...range.getClientRects()];
}

/** What an element and those around it do to all that is inside them. */
interface Effects {
  opacity: number;
  isBlurred: boolean;
  /** By a shape, whose effect only the browser's own hit test can tell. */
  isCut: boolean;
  paintsText: boolean;
  /** The nearest background colour that nothing shows through. */
  background: string;
}

const NO_EFFECTS: Effects = {
  opacity: 1,
  isBlurred: false,
  isCut: false,
  paintsText: false,
  background: "rgb(255, 255, 255)",
};

/** It remembers what it has measured, so each size of the window needs its own. */
export class View {
  readonly #effects = new Map<Element, Effects>();
  readonly #insides = new Map<Element, Area>();
  #covers?: [Element, Area][];
  #veils?: [Element, Area][];

  /** Whether it takes part in the layout. */
  hasBox(element: Element): boolean {
    if (element instanceof SVGElement && element.closest(DEFINITIONS)) return false;
    if (getComputedStyle(element).display !== "contents") return element.checkVisibility();
    const parent = parentOf(element);
    return parent !== null && this.#laysOutContent(parent);
  }

  takesRoom(node: Element | Text): boolean {
    if (node instanceof Text) return this.#laysOutContent(parentOf(node) as Element) && rectsOf(node).length > 0;
    if (node instanceof SVGElement && node.ownerSVGElement) return false;
    return this.hasBox(node) && !["absolute", "fixed"].includes(getComputedStyle(node).position);
  }

  draws(element: Element): boolean {
    if (!this.hasBox(element) || !this.#isPainted(element)) return false;
    const style = getComputedStyle(element);
    const isLoading = element instanceof HTMLImageElement && !element.complete;
    const halo = style.overflow === "visible" || isLoading ? HALO : 0;
    const area = overlap(grown(element.getBoundingClientRect(), halo, halo), this.#around(element));
    if (!hasSize(area)) return false;
    if (!this.#effectsOn(element).isCut) return true;
    return this.#someStack(
      element,
      () => [element.getBoundingClientRect()],
      (stack) => stack.includes(element),
    );
  }

  /** Its text is there, but as dots or a smear. */
  masks(element: Element): boolean {
    const style = getComputedStyle(element);
    const isDotted = !["", "none"].includes(style.getPropertyValue("-webkit-text-security"));
    if (isDotted || /password|text-security|redacted/i.test(style.fontFamily)) return true;
    return this.#effectsOn(element).isBlurred || this.#isVeiled(element);
  }

  /** How many characters of its value a field of one line shows. */
  drawnValueLength(field: HTMLInputElement): number {
    const { value, scrollWidth, clientWidth } = field;
    const ruler = scrollWidth > clientWidth && new OffscreenCanvas(1, 1).getContext("2d");
    if (!ruler || !TYPED_FIELDS.includes(field.type)) return value.length;
    const { fontStyle, fontWeight, fontSize, fontFamily, letterSpacing, paddingLeft, paddingRight } =
      getComputedStyle(field);
    Object.assign(ruler, { font: `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`, letterSpacing });
    const room = clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    let length = 0;
    while (length < value.length && ruler.measureText(value.slice(0, length)).width < room) length++;
    return length;
  }

  /** Whether text in it, or a field's value, would leave a mark. */
  hasInk(element: Element): boolean {
    const style = getComputedStyle(element);
    if (!this.#isPainted(element) || Number.parseFloat(style.fontSize) < MIN_TEXT_HEIGHT / 2) return false;
    if (element instanceof SVGElement) return alphaOf(style.fill) > 0 || alphaOf(style.stroke) > 0;
    const hasOutline = Number.parseFloat(style.webkitTextStrokeWidth) > 0;
    return alphaOf(style.webkitTextFillColor) >= MIN_OPACITY || hasOutline || this.#effectsOn(element).paintsText;
  }

  /** How many of its characters are drawn, from its start. A box may cut off the rest. */
  drawnLength(text: Text): number {
    const parent = parentOf(text) as Element;
    if (!this.#laysOutContent(parent) || !this.hasInk(parent)) return 0;
    const inside = this.#inside(parent);
    const shows = (rect: DOMRect): boolean => {
      const { left, top, right, bottom } = overlap(rect, inside);
      return right - left > SPECK && bottom - top >= Math.max(MIN_TEXT_HEIGHT, rect.height / 4);
    };
    const rects = rectsOf(text);
    if (!rects.some(shows) || this.#isConcealed(text, rects)) return 0;
    if (rects.every((rect) => holds(inside, rect))) return text.length;
    let [drawn, beyond] = [0, text.length];
    while (beyond - drawn > 1) {
      const middle = (drawn + beyond) >> 1;
      if (rectsOf(text, middle).some(shows)) drawn = middle;
      else beyond = middle;
    }
    return beyond;
  }

  #laysOutContent(element: Element): boolean {
    const isClosed = element instanceof HTMLDetailsElement && !element.open;
    return !isClosed && this.hasBox(element) && getComputedStyle(element).contentVisibility !== "hidden";
  }

  #isPainted(element: Element): boolean {
    return getComputedStyle(element).visibility === "visible" && this.#effectsOn(element).opacity >= MIN_OPACITY;
  }

  #effectsOn(element: Element | null): Effects {
    if (!element) return NO_EFFECTS;
    let effects = this.#effects.get(element);
    if (effects) return effects;
    const [outer, style] = [this.#effectsOn(parentOf(element)), getComputedStyle(element)];
    const filter = (name: string): string | undefined => new RegExp(`${name}\\(([\\d.]+)`).exec(style.filter)?.[1];
    effects = {
      opacity: outer.opacity * Number(style.opacity) * Number(filter("opacity") ?? 1),
      isBlurred: outer.isBlurred || blurs(style.filter),
      isCut:
        outer.isCut ||
        style.clipPath !== "none" ||
        style.getPropertyValue("clip") !== "auto" ||
        (style.backfaceVisibility === "hidden" && style.transform !== "none"),
      paintsText: outer.paintsText || style.backgroundClip.includes("text"),
      background: alphaOf(style.backgroundColor) === 1 ? style.backgroundColor : outer.background,
    };
    this.#effects.set(element, effects);
    return effects;
  }

  /** All that scrolling the window can bring into view. */
  #page(): Area {
    const root = document.scrollingElement ?? document.documentElement;
    const styles = [document.documentElement, document.body].map((element) => getComputedStyle(element));
    const isCut = styles.some(({ overflowX }) => overflowX === "hidden" || overflowX === "clip");
    const width = isCut ? windowWidth() : root.scrollWidth;
    const left = (styles[1]?.direction === "rtl" ? windowWidth() - width : 0) - scrolledX();
    return { left, top: -scrolledY(), right: left + width, bottom: root.scrollHeight - scrolledY() };
  }

  /** Where the element's own box can be seen. */
  #around(element: Element): Area {
    const { position } = getComputedStyle(element);
    if (element instanceof HTMLElement && (position === "absolute" || position === "fixed")) {
      if (element.offsetParent) return this.#inside(element.offsetParent);
      if (position === "fixed") return { left: 0, top: 0, right: windowWidth(), bottom: windowHeight() };
    }
    const parent = parentOf(element);
    return parent ? this.#inside(parent) : this.#page();
  }

  /** Where the element's content can be seen. */
  #inside(element: Element): Area {
    let area = this.#insides.get(element);
    if (!area) {
      area = this.#clipped(element, this.#around(element));
      this.#insides.set(element, area);
    }
    return area;
  }

  #clipped(element: Element, around: Area): Area {
    const { display, overflowX, overflowY, flexDirection } = getComputedStyle(element);
    const isWindow = element === document.documentElement || element === document.body;
    const hasNoEdge = display === "contents" || (display === "inline" && !element.matches("svg"));
    if (isWindow || hasNoEdge || (overflowX === "visible" && overflowY === "visible")) return around;
    const box = element.getBoundingClientRect();
    const area = overlap(box, around);
    if (overflowX === "visible") Object.assign(area, { left: around.left, right: around.right });
    if (overflowY === "visible") Object.assign(area, { top: around.top, bottom: around.bottom });
    if (!hasSize(area)) return NOWHERE;
    const scrolls = (overflow: string): boolean => overflow === "auto" || overflow === "scroll";
    const reach = grown(area, scrolls(overflowX) ? element.scrollWidth - element.clientWidth : 0, 0);
    if (scrolls(overflowY)) {
      const hidden = element.scrollHeight - element.clientHeight;
      const above = element.scrollTop + (flexDirection === "column-reverse" ? hidden : 0);
      reach.top -= above;
      reach.bottom += hidden - above;
    }
    return reach;
  }

  /** Cut away by a shape, under an opaque box, or in the colour of what is behind it. Boxes can only suspect these. */
  #isConcealed(text: Text, rects: DOMRect[]): boolean {
    const parent = parentOf(text) as Element;
    const [{ isCut, background, paintsText }, style] = [this.#effectsOn(parent), getComputedStyle(parent)];
    const isFlat = !paintsText && style.textShadow === "none" && !Number.parseFloat(style.webkitTextStrokeWidth);
    const blendsIn = parent instanceof HTMLElement && isFlat && style.webkitTextFillColor === background;
    const covers = this.#opaqueBoxes()
      .filter(([cover, area]) => rects.every((rect) => holds(area, rect)) && !isInside(parent, cover))
      .map(([cover]) => cover);
    if (!isCut && !blendsIn && covers.length === 0) return false;
    const isSeen = (stack: Element[]): boolean => {
      const depth = stack.indexOf(boxOf(parent));
      if (depth < 0) return !isCut;
      if (stack.slice(0, depth).some((above) => covers.includes(above))) return false;
      return !blendsIn || !this.#isAllOfColour(stack.slice(depth), background);
    };
    return !this.#someStack(parent, () => rectsOf(text), isSeen);
  }

  /** A line of its text lies under a box that blurs what is behind it, and scrolling does not free it. */
  #isVeiled(element: Element): boolean {
    this.#veils ??= elementsIn(document)
      .filter((veil) => blurs(getComputedStyle(veil).backdropFilter) || hasOwnVeil(veil))
      .filter((veil) => this.hasBox(veil) && this.#isPainted(veil))
      .map((veil) => [veil, veil.getBoundingClientRect()]);
    if (this.#veils.length === 0) return false;
    const texts = childrenOf(element)
      .filter((node) => node instanceof Text)
      .filter(({ data }) => data.trim());
    if (texts.length > 0 && hasOwnVeil(element)) return true;
    const lines = (): DOMRect[] =>
      element.matches("input, textarea") ? [element.getBoundingClientRect()] : texts.flatMap((text) => rectsOf(text));
    return lines().some((line, position) => {
      const veils = (this.#veils ?? [])
        .filter(([veil, area]) => holds(area, line) && (!isInside(element, veil) || hasOwnVeil(veil)))
        .map(([veil]) => veil);
      const isClear = (stack: Element[]): boolean =>
        !stack.slice(0, Math.max(0, stack.indexOf(boxOf(element)))).some((above) => veils.includes(above));
      return veils.length > 0 && !this.#someStack(element, () => lines().slice(position, position + 1), isClear);
    });
  }

  #isAllOfColour(stack: Element[], colour: string): boolean {
    for (const element of stack) {
      const { backgroundColor, backgroundImage, boxShadow } = getComputedStyle(element);
      const hasPicture = backgroundImage !== "none" || boxShadow.includes("inset") || element.matches(PICTURES);
      if (hasPicture || hasPseudoElement(element)) return false;
      if (alphaOf(backgroundColor) > 0) return backgroundColor === colour;
    }
    // With no background of its own, a page is dark if its scheme says so.
    return !getComputedStyle(document.documentElement).colorScheme.includes("dark");
  }

  #opaqueBoxes(): [Element, Area][] {
    this.#covers ??= elementsIn(document)
      .filter((element) => {
        const { position, backgroundColor, mixBlendMode } = getComputedStyle(element);
        const isOpaque = position !== "static" && alphaOf(backgroundColor) === 1 && mixBlendMode === "normal";
        return isOpaque && this.#effectsOn(element).opacity === 1;
      })
      .map((element) => [element, element.getBoundingClientRect()]);
    return this.#covers;
  }

  /** Brings `element` into view, and tests what lies at some points of `rects`, topmost first. True if none is in view. */
  #someStack(element: Element, rects: () => DOMRect[], test: (stack: Element[]) => boolean): boolean {
    const scrolled: [Element, number, number][] = [];
    for (const outer of outwardsFrom(parentOf(element))) scrolled.push([outer, outer.scrollLeft, outer.scrollTop]);
    boxOf(element).scrollIntoView({ behavior: "instant", block: "center", inline: "nearest" });
    const shares = [0.5, 0.1, 0.9];
    const points = rects()
      .flatMap(({ x, y, width, height }) =>
        shares.flatMap((across) => shares.map((down) => [x + width * across, y + height * down] as const)),
      )
      .filter(([x, y]) => x >= 0 && y >= 0 && x < windowWidth() && y < windowHeight());
    const passes = points.length === 0 || points.some(([x, y]) => test(elementsAt(x, y)));
    for (const [outer, left, top] of scrolled) outer.scrollTo({ left, top, behavior: "instant" });
    return passes;
  }
}
