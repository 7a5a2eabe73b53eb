/** Where a page's links are, and the places that a link may lead to. All are measured from the top of the page. */
import type { Rect } from "../../../generated/operations.ts";
import { treesFrom } from "../queries.ts";
import { overflowAtLeft } from "../unrolling.ts";
import { scrolledX, scrolledY } from "../window-box.ts";

interface LinkPlaces {
  links: { href: string; rect: Rect }[];
  anchors: [name: string, y: number][];
}

/** The boxes that cut off what overflows them, from the element outwards. */
function* clipsAround(element: Element): Generator<DOMRect> {
  let inner = element;
  while (inner instanceof HTMLElement || inner instanceof SVGElement) {
    const isPlaced = ["absolute", "fixed"].includes(getComputedStyle(inner).position);
    const outer = isPlaced && inner instanceof HTMLElement ? inner.offsetParent : inner.parentElement;
    if (!outer || outer === document.body) return;
    const { overflowX, overflowY, display } = getComputedStyle(outer);
    const clips = overflowX !== "visible" && overflowY !== "visible" && !["inline", "contents"].includes(display);
    if (clips) yield outer.getBoundingClientRect();
    inner = outer;
  }
}

function shownRects(link: Element): Rect[] {
  const clips = [...clipsAround(link)];
  // A link in a line of text is only as high as the line, even around a picture.
  const boxes = [link, ...link.querySelectorAll("img, svg, canvas")].flatMap((part) => [...part.getClientRects()]);
  const isInside = (box: DOMRect, other: DOMRect): boolean =>
    box.left >= other.left && box.right <= other.right && box.top >= other.top && box.bottom <= other.bottom;
  return boxes
    .filter((box, index) => !boxes.slice(0, index).some((earlier) => isInside(box, earlier)))
    .map((box) => {
      const edges = (side: "left" | "top" | "right" | "bottom"): number[] => [box, ...clips].map((rect) => rect[side]);
      const [left, top] = [Math.max(...edges("left")), Math.max(...edges("top"))];
      const [right, bottom] = [Math.min(...edges("right")), Math.min(...edges("bottom"))];
      return { x: left + scrolledX() + overflowAtLeft(), y: top + scrolledY(), w: right - left, h: bottom - top };
    })
    .filter(({ w, h }) => w > 0 && h > 0);
}

export function linkPlaces(): LinkPlaces {
  const modal = [...document.querySelectorAll(":modal")].at(-1);
  const mayBeClicked = (link: Element): boolean =>
    link.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    getComputedStyle(link).pointerEvents !== "none" &&
    !link.closest("[inert]") &&
    (modal?.contains(link) ?? true);
  const links = [...treesFrom(document)].flatMap((tree) => [...tree.querySelectorAll("a[href]")]).filter(mayBeClicked);
  const anchors = [...document.querySelectorAll("[id], a[name]")].filter((anchor) => anchor.checkVisibility());
  return {
    links: links.flatMap((link) => shownRects(link).map((rect) => ({ href: link.getAttribute("href") ?? "", rect }))),
    anchors: anchors.map((anchor) => [
      anchor.getAttribute("id") ?? anchor.getAttribute("name") ?? "",
      anchor.getBoundingClientRect().top + scrolledY(),
    ]),
  };
}
