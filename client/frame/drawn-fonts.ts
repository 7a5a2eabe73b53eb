/** Finds the family that text is really drawn in: the first of its stack that changes how it measures. */

const GENERIC = /^(serif|sans-serif|monospace|cursive|fantasy|system-ui)$/;
const SAMPLES = { latin: "Wim Qy 17", han: "永我设计" };

export function drawnFonts(): (stack: string, weight: string, words: string) => string {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d");
  const known = new Map<string, string>();
  const measure = (font: string, sample: string): string => {
    if (!canvas) return "";
    canvas.font = font;
    const { width, actualBoundingBoxAscent, actualBoundingBoxRight } = canvas.measureText(sample);
    return `${width} ${actualBoundingBoxAscent} ${actualBoundingBoxRight}`;
  };
  return (stack, weight, words) => {
    const sample = /^\P{L}*\p{sc=Han}/u.test(words) ? SAMPLES.han : SAMPLES.latin;
    const key = `${weight} ${sample} ${stack}`;
    const isDrawn = (family: string): boolean =>
      GENERIC.test(family) ||
      ["monospace", "serif"].some(
        (other) => measure(`${weight} 64px ${family}, ${other}`, sample) !== measure(`${weight} 64px ${other}`, sample),
      );
    const families = (): string[] => stack.split(",").map((family) => family.trim());
    const found = known.get(key) ?? families().find(isDrawn)?.replaceAll('"', "") ?? "serif";
    known.set(key, found);
    return found;
  };
}

/** The families of the `@font-face` rules that are in use. */
export function loadedFonts(): string[] {
  const loaded = [...document.fonts].filter(({ status }) => status === "loaded");
  return [...new Set(loaded.map(({ family }) => family.replaceAll('"', "")))];
}
