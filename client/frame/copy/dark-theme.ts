/** Switches on a dark theme that an app's sheets have under a class or an attribute. */
import type { Uses } from "./attributes.ts";
import { elementsIn } from "./trees.ts";

/** Beside `dark`, the name of a theme's class has one of these words. That of `bg-dark` has not. */
const THEME_WORD = /^dark$|(^|[-_])(theme|mode|scheme|app|is|p)([-_]|$)/i;
const DARK_WORD = /(^|[-_])dark([-_]|$)/i;
const MAX_TRIES = 8;
/** Where black is 0 and white is 1. Muted text lies above it in either scheme. */
const MAX_INK_LIGHTNESS = 0.4;

/** Nothing for a colour that lets much show through. */
function lightnessOf(colour: string): number | undefined {
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!pen) return undefined;
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = pen.getImageData(0, 0, 1, 1).data;
  return alpha > 127 ? (red + green + blue) / (3 * 255) : undefined;
}

/** How many of the page's characters are in a dark colour. */
export function darkTextLength(): number {
  const lengths = new Map<string, number>();
  for (const element of elementsIn(document)) {
    const own = [...element.childNodes].map((node) => (node instanceof Text ? node.data.trim() : "")).join("");
    if (!own || !element.checkVisibility()) continue;
    const { color } = getComputedStyle(element);
    lengths.set(color, (lengths.get(color) ?? 0) + own.length);
  }
  const dark = [...lengths].filter(([colour]) => (lightnessOf(colour) ?? 1) < MAX_INK_LIGHTNESS);
  return dark.reduce((sum, [, length]) => sum + length, 0);
}

/** Most of the text that was dark is no longer. A library's theme that leaves the page itself light does not count. */
export function hasTurnedDark(darkTextBefore: number): boolean {
  const grounds = [document.body, document.documentElement].map((part) => getComputedStyle(part).backgroundColor);
  const ground = grounds.map(lightnessOf).find((lightness) => lightness !== undefined) ?? 0;
  return ground < MAX_INK_LIGHTNESS && darkTextLength() < darkTextBefore / 2;
}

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
export function switchToDark(uses: Uses, darkText: number, holdStill: () => void): (() => void) | undefined {
  for (const candidate of switchesIn(uses)) {
    const [name, value] = candidate;
    const named = document.querySelectorAll(`[${name}~="${CSS.escape(value.replace("dark", "light"))}"]`);
    for (const elements of [[...named], [document.documentElement], [document.body]]) {
      if (elements.length === 0) continue;
      const turnOff = turnOn(candidate, elements);
      holdStill();
      if (hasTurnedDark(darkText)) return turnOff;
      turnOff();
      holdStill();
    }
  }
  return undefined;
}
