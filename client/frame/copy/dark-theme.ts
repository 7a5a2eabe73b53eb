/** Switches on a dark theme that an app's sheets have under a class or an attribute. */
import type { Uses } from "./attributes.ts";
import { elementsIn } from "./trees.ts";

/** Beside `dark`, the name of a theme's class has one of these words. That of `bg-dark` has not. */
const THEME_WORD = /^dark$|(^|[-_])(theme|mode|scheme|app|is|p)([-_]|$)/i;
const DARK_WORD = /(^|[-_])dark([-_]|$)/i;
const MAX_TRIES = 8;
/** By how much the text must become lighter, where black is 0 and white is 1. */
const MIN_LIGHTENING = 0.25;

/** Of all the page's text, weighed by its length. */
export function textLightness(): number {
  const lengths = new Map<string, number>();
  for (const element of elementsIn(document)) {
    const own = [...element.childNodes].map((node) => (node instanceof Text ? node.data.trim() : "")).join("");
    if (!own || !element.checkVisibility()) continue;
    const { color } = getComputedStyle(element);
    lengths.set(color, (lengths.get(color) ?? 0) + own.length);
  }
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  let [sum, total] = [0, 0];
  for (const [colour, length] of lengths) {
    if (!pen) break;
    pen.clearRect(0, 0, 1, 1);
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    const [red = 0, green = 0, blue = 0] = pen.getImageData(0, 0, 1, 1).data;
    sum += (length * (red + green + blue)) / (3 * 255);
    total += length;
  }
  return total === 0 ? 0 : sum / total;
}

export const isDarkerThan = (lightness: number): boolean => textLightness() - lightness >= MIN_LIGHTENING;

/** An attribute and the value that it takes. For `class`, the value is one class. */
type Switch = [name: string, value: string];

function switchesIn(uses: Uses): Switch[] {
  const classes = [...uses.classes].filter((name) => DARK_WORD.test(name) && THEME_WORD.test(name));
  const switches = classes.filter((name) => /^[\w-]+$/.test(name)).map((name): Switch => ["class", name]);
  for (const [name, tests] of uses.tests)
    for (const { operator, operand } of tests)
      if (operator === "=" && DARK_WORD.test(operand) && /^[a-z][\w-]*$/.test(name) && name !== "class")
        switches.push([name, operand]);
  return switches.sort(([, a], [, b]) => a.length - b.length).slice(0, MAX_TRIES);
}

/** Returns the way back. */
function turnOn([name, value]: Switch, elements: Element[]): () => void {
  const before = elements.map((element) => element.getAttribute(name));
  for (const element of elements) {
    if (name === "class") {
      element.classList.remove(value.replace("dark", "light"));
      element.classList.add(value);
    } else element.setAttribute(name, value);
  }
  return () => {
    for (const [position, element] of elements.entries()) {
      const earlier = before[position] ?? null;
      if (earlier === null) element.removeAttribute(name);
      else element.setAttribute(name, earlier);
    }
  };
}

/** Tries each where the page names its light theme, on the root, and on the body. Returns the way back, if one works. */
export function switchToDark(uses: Uses, lightness: number, holdStill: () => void): (() => void) | undefined {
  for (const candidate of switchesIn(uses)) {
    const [name, value] = candidate;
    const named = document.querySelectorAll(`[${name}~="${CSS.escape(value.replace("dark", "light"))}"]`);
    for (const elements of [[...named], [document.documentElement], [document.body]]) {
      if (elements.length === 0) continue;
      const turnOff = turnOn(candidate, elements);
      holdStill();
      if (isDarkerThan(lightness)) return turnOff;
      turnOff();
      holdStill();
    }
  }
  return undefined;
}
