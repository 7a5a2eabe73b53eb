/** A browser prints whatever has a `filter` as a picture. Unseen text on top lets its words be found and selected. */
import { scrolledX, scrolledY } from "../window-box.ts";

/** Text that is wholly transparent is not printed. */
const UNSEEN = "rgb(128 128 128 / 0.4%)";
const MAX_CHARACTERS = 50_000;

interface Line {
  text: string;
  box: DOMRect;
}

function linesOf(node: Text): Line[] {
  const lines: Line[] = [];
  const range = new Range();
  for (const { 0: character, index } of node.data.matchAll(/./gsu)) {
    range.setStart(node, index);
    range.setEnd(node, index + character.length);
    const box = range.getBoundingClientRect();
    const line = lines.at(-1);
    if (box.width === 0) continue;
    if (line && Math.abs(line.box.top - box.top) < box.height / 2) line.text += character.replace(/\s/, " ");
    else lines.push({ text: character, box });
  }
  return lines;
}

function unseenCopies(node: Text): HTMLElement[] {
  const holder = node.parentElement;
  if (!node.data.trim() || !holder?.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return [];
  const { fontFamily, fontSize, fontStyle, fontWeight, letterSpacing, textTransform } = getComputedStyle(holder);
  return linesOf(node).map(({ text, box }) => {
    const copy = Object.assign(document.createElement("atelier-text"), { textContent: text });
    copy.style.cssText = `all: initial; position: absolute; white-space: pre; color: ${UNSEEN};
      left: ${box.left + scrolledX()}px; top: ${box.top + scrolledY()}px; line-height: ${box.height}px`;
    Object.assign(copy.style, { fontFamily, fontSize, fontStyle, fontWeight, letterSpacing, textTransform });
    return copy;
  });
}

/** Some readers draw the edges of the box around such text, unless it is a picture. */
export function filterGradientText(elements: HTMLElement[]): void {
  for (const element of elements) {
    const { backgroundClip, filter } = getComputedStyle(element);
    if (backgroundClip.includes("text") && filter === "none") element.style.filter = "drop-shadow(0 0 0 #0000)";
  }
}

export function addTextOverFilters(elements: Element[]): void {
  const nodes = new Set<Text>();
  for (const element of elements.filter((element) => getComputedStyle(element).filter !== "none")) {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) nodes.add(walker.currentNode as Text);
  }
  const layer = document.createElement("atelier-text");
  // What a scroller hides must not make the page larger.
  const { scrollWidth, scrollHeight } = document.documentElement;
  layer.style.cssText = `all: initial; position: absolute; left: 0; top: 0; overflow: clip;
    width: ${scrollWidth}px; height: ${scrollHeight}px`;
  let count = 0;
  for (const node of nodes) {
    count += node.length;
    if (count <= MAX_CHARACTERS) layer.append(...unseenCopies(node));
  }
  if (layer.hasChildNodes()) document.documentElement.append(layer);
}
