/** Measures the page, and reads anew only what a new width or a patch has changed. */
import type { PagePatch } from "../../../generated/operations.ts";
import { Measurer } from "../../../generated/probe.js";
import { labelsOf } from "../chart-labels.ts";
import { hasClosedTree } from "../closed-trees.ts";
import { drawnFonts, loadedFonts } from "../drawn-fonts.ts";
import { hasPatch, layoutSignature, patchPage } from "../patching.ts";
import { Restyling } from "../restyling.ts";
import { unknownIcons } from "../unknown-icons.ts";
import { scrolledX, scrolledY, windowHeight, windowWidth } from "../window-box.ts";
import { shown } from "./opening.ts";

let drawnFont: ReturnType<typeof drawnFonts> | undefined;
export const measurer = new Measurer({
  hasClosedTree,
  labelsOf,
  loadedFonts,
  unknownIcons,
  drawnFont(stack: string, weight: string, words: string) {
    drawnFont ??= drawnFonts();
    return drawnFont(stack, weight, words);
  },
  windowBox: () => ({ x: scrolledX(), y: scrolledY(), w: windowWidth(), h: windowHeight() }),
});
/** Present once the page is being swept. */
export let restyling: Restyling | undefined;

const withoutText = new CSSStyleSheet();
withoutText.replaceSync(`
  *, ::before, ::after, ::placeholder { -webkit-text-fill-color: #0000 !important; text-shadow: none !important;
    -webkit-text-stroke: 0 !important; text-decoration-color: #0000 !important; caret-color: #0000 !important }
  text, tspan, textPath { fill-opacity: 0 !important; stroke-opacity: 0 !important }`);

/** An answer that is JSON already. */
export class Json {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

export function watchRestyling(): void {
  const isRunningApp = !shown;
  restyling ??= new Restyling(isRunningApp);
}

function noteChanges(): void {
  const { media, elements } = restyling?.changes() ?? { media: "" };
  if (!elements) drawnFont = undefined;
  measurer.noteChanges(media, elements);
}

export function measure(): Json {
  noteChanges();
  return new Json(measurer.measure());
}

export function measureElements(): Json {
  noteChanges();
  return new Json(measurer.measureElements());
}

const allTrees = (): (Document | ShadowRoot)[] => [document, ...measurer.shadowTrees()];

export async function patch(patch: PagePatch | null): Promise<string> {
  if (shown && !hasPatch(patch)) {
    await patchPage(patch, shown.swapSheets);
    restyling?.forget();
  }
  // This applies the styles too, so that any font that they name is being loaded.
  measurer.holdStill();
  await document.fonts.ready;
  return layoutSignature();
}

export function hideText(isHidden: boolean): null {
  for (const tree of allTrees()) {
    const others = tree.adoptedStyleSheets.filter((sheet) => sheet !== withoutText);
    tree.adoptedStyleSheets = isHidden ? [...others, withoutText] : others;
  }
  measurer.holdStill();
  return null;
}
