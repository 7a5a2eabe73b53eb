/** Copies one element of a running page, with what its markup does not say. */
import { absolute, split, withAbsoluteUrls, withoutComments } from "./css-text.ts";
import { hasNoValue } from "./shorthands.ts";

export const MASKED_VALUE = "••••••••";

export function inlineStyleOf(element: Element): string {
  const declarations = split(withoutComments((element as HTMLElement).style?.cssText ?? ""), ";").map((line) =>
    // The rest of a shorthand that uses a variable is written with no value.
    hasNoValue(line) ? `${line} ${getComputedStyle(element).getPropertyValue(line.slice(0, -1))};` : `${line};`,
  );
  return withAbsoluteUrls(declarations.join(" "), document.baseURI);
}

/** Empty for a canvas that has drawn another origin's image, which may not be read. */
export function pictureOf(canvas: HTMLCanvasElement): string {
  try {
    return canvas.toDataURL();
  } catch {
    return "";
  }
}

/** A step has typed its text. */
const isFilled = (field: Element): boolean => field.hasAttribute("data-atelier-filled");

/** What the markup does not say: the state of a field, the image that was chosen, and the picture on a canvas. */
function carryOver(original: Element, copy: Element): void {
  if (original.hasAttribute("style")) copy.setAttribute("style", inlineStyleOf(original));
  for (const name of ["src", "href", "xlink:href", "poster"].filter((name) => original.hasAttribute(name)))
    copy.setAttribute(name, absolute(original.getAttribute(name) ?? "", document.baseURI));
  if (original instanceof HTMLImageElement && original.currentSrc) copy.setAttribute("src", original.currentSrc);
  if (original instanceof HTMLOptionElement) copy.toggleAttribute("selected", original.selected);
  if (original instanceof HTMLSelectElement && original.options.length > 1 && !original.multiple) {
    // Its longest option gave it its width, and only the chosen one is copied.
    const isLonger = ({ text }: HTMLOptionElement): boolean =>
      text.length > (original.selectedOptions[0]?.text.length ?? 0);
    if ([...original.options].some(isLonger))
      (copy as HTMLElement).style.minWidth = `min(${original.offsetWidth}px, 100%)`;
  }
  if (original instanceof HTMLInputElement) {
    copy.toggleAttribute("checked", original.checked);
    const isSecret =
      isFilled(original) || original.type === "password" || /password|cc-|one-time/.test(original.autocomplete);
    if (original.value) copy.setAttribute("value", isSecret ? MASKED_VALUE : original.value);
    else copy.removeAttribute("value");
  }
  if (original instanceof HTMLTextAreaElement) {
    // A new node, since the page's own text node has no box and would count as hidden.
    copy.replaceChildren(isFilled(original) ? MASKED_VALUE : original.value);
    if (original.value && original.placeholder) copy.setAttribute("placeholder", "");
  }
  if (original instanceof HTMLCanvasElement && original.width > 0 && original.height > 0) {
    // A canvas keeps its element, so that its rules still apply, and shows its picture as a background.
    const holder = original.parentElement ?? original;
    const { paddingTop, paddingRight, paddingBottom, paddingLeft } = getComputedStyle(holder);
    const [top = 0, right = 0, bottom = 0, left = 0] = [paddingTop, paddingRight, paddingBottom, paddingLeft].map(
      Number.parseFloat,
    );
    const own = original.getBoundingClientRect();
    const around = { width: holder.clientWidth - left - right, height: holder.clientHeight - top - bottom };
    // A chart library sizes its canvas to the holder, at each width of the window.
    const size = (["width", "height"] as const).map((side) =>
      Math.abs(own[side] - around[side]) <= 1.5 ? `${side}: 100%;` : "",
    );
    const style = `${copy.getAttribute("style") ?? ""} ${size.join(" ")} max-width: 100%; background: url("${pictureOf(original)}") 0 0 / 100% 100%;`;
    copy.setAttribute("style", style);
  }
}

/** Without its children or its shadow tree. */
export function cloneElement(original: Element, owner: Document): Element {
  // A clone of a host could bring its tree along.
  const copy = original.shadowRoot?.clonable ? owner.createElement(original.localName) : owner.importNode(original);
  for (const attribute of original.attributes)
    if (!copy.hasAttribute(attribute.name)) copy.setAttributeNode(owner.importNode(attribute));
  carryOver(original, copy);
  return copy;
}
