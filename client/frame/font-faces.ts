/** Reads the `@font-face` rules of a running page, so that its fonts can go with its tokens. */
import { withAbsoluteUrls } from "./copy/css-text.ts";
import { everyRule, sheetsOf } from "./copy/sheets.ts";

/** A font for Chinese comes in a hundred parts, so the parts that the page has loaded come first. */
export function fontFaces(): string {
  const rules = sheetsOf(document).flatMap(({ cssRules }) => [...everyRule(cssRules)]);
  const faces = rules.filter((rule) => rule instanceof CSSFontFaceRule);
  const loaded = new Set([...document.fonts].flatMap((face) => (face.status === "loaded" ? [face.unicodeRange] : [])));
  const isLoaded = ({ style }: CSSFontFaceRule): boolean =>
    loaded.has(style.getPropertyValue("unicode-range") || "U+0-10FFFF");
  return [...faces.filter(isLoaded), ...faces.filter((face) => !isLoaded(face))]
    .map((face) => withAbsoluteUrls(face.cssText, face.parentStyleSheet?.href ?? document.baseURI))
    .join("\n");
}
