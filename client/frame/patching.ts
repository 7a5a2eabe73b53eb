/** Shows edits of the source on the open page, so that a fix can be measured before it is written. */
import type { PagePatch, Part, TagPatch } from "../../generated/operations.ts";
import { keepAttribute } from "./editing.ts";
import { madeAt } from "./makers.ts";
import { nextPaint, sleep } from "./show.ts";

/** A chart that was drawn for more room must not hold its box open, since a visitor's would be drawn for this room. */
const CHARTS_FOLLOW_BOXES = "canvas { max-width: 100% } [_echarts_instance_] { contain: inline-size }";

const addedSheet = new CSSStyleSheet();
let undoTags: (() => void)[] = [];
let patched: Element[] = [];
let lastPatch = "null";

function isMadeBy(element: Element, { source, madeAt: place }: TagPatch): boolean {
  if (!place) return element.getAttribute("data-atelier") === String(source);
  const own = madeAt(element);
  return own?.file === place[0] && own?.start === place[1];
}

function patchTags(tags: TagPatch[]): void {
  for (const undo of undoTags.reverse()) undo();
  [undoTags, patched] = [[], []];
  const all = [...document.querySelectorAll<HTMLElement>("*")];
  for (const tag of tags) {
    for (const element of all.filter((element) => isMadeBy(element, tag))) {
      if (tag.replacedClass && !element.classList.contains(tag.replacedClass)) continue;
      patched.push(element);
      undoTags.push(keepAttribute(element, tag.style ? "style" : "class"));
      if (tag.style) element.style.cssText += `;${tag.style}`;
      if (tag.replacedClass) element.classList.remove(tag.replacedClass);
      if (tag.addedClasses.length > 0) element.classList.add(...tag.addedClasses);
    }
  }
}

const roomOfCharts = (): string =>
  [...document.querySelectorAll("canvas")]
    .map((canvas) => canvas.closest("[_echarts_instance_]") ?? canvas.parentElement)
    .map((box) => `${box?.clientWidth} ${box?.clientHeight}`)
    .join();

/** False if a script has made any of its elements anew. */
export function hasPatch(patch: PagePatch | null): boolean {
  return JSON.stringify(patch) === lastPatch && patched.every((element) => element.isConnected);
}

/** With no patch, the page is as it was. */
export async function patchPage(
  patch: PagePatch | null,
  swapSheets: (sheets: [number, Part[]][]) => void,
): Promise<void> {
  lastPatch = JSON.stringify(patch);
  const room = roomOfCharts();
  patchTags(patch?.tags ?? []);
  swapSheets(patch?.sheets ?? []);
  addedSheet.replaceSync(patch ? `${CHARTS_FOLLOW_BOXES} ${patch.addedSheet}` : "");
  if (!document.adoptedStyleSheets.includes(addedSheet)) document.adoptedStyleSheets.push(addedSheet);
  // Tailwind makes the rule for a new class before the next task.
  if (undoTags.length > 0) await sleep(0);
  if (roomOfCharts() === room) return;
  dispatchEvent(new Event("resize"));
  await nextPaint();
}

/** Equal for two layouts in which all elements and texts have the same places, and are cut off and stacked alike. */
export function layoutSignature(): string {
  let hash = 0;
  const add = ({ x, y, width, height }: DOMRect): void => {
    for (const value of [x, y, width, height]) hash = (Math.imul(hash, 31) + Math.round(value * 4)) | 0;
  };
  const range = document.createRange();
  for (const element of document.querySelectorAll("body, body *")) {
    add(element.getBoundingClientRect());
    const { overflow, textOverflow, zIndex, visibility } = getComputedStyle(element);
    for (const letter of overflow + textOverflow + zIndex + visibility)
      hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0;
    range.selectNodeContents(element);
    add(range.getBoundingClientRect());
  }
  return `${hash} ${document.documentElement.scrollWidth}`;
}
