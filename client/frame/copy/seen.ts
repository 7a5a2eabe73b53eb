/** What a page has drawn, over all the widths at which it was looked at. */
import { View } from "./view.ts";

const REFERRING = ["fill", "stroke", "clip-path", "mask-image", "filter", "marker-start", "marker-mid", "marker-end"];

/** The elements that it draws with, such as a symbol or a gradient. */
function referredTo(element: Element): Element[] {
  const style = getComputedStyle(element);
  const ids = REFERRING.map((name) => /^url\("#(.*)"\)/.exec(style.getPropertyValue(name))?.[1]);
  if (element instanceof SVGElement && !element.matches("a"))
    ids.push(/^#(.*)/.exec(element.getAttribute("href") ?? element.getAttribute("xlink:href") ?? "")?.[1]);
  const targets = ids.map((id) => (id ? document.getElementById(id) : null));
  return targets.filter((target) => target instanceof SVGElement);
}

export class Seen {
  readonly drawn = new Set<Element>();
  /** What is drawn, and all that is around it. */
  readonly needed = new Set<Element>();
  /** Drawn or not, these move what follows them. */
  readonly inFlow = new Set<Node>();
  /** The elements whose text or value could be read. */
  readonly legible = new Set<Element>();
  /** How many characters of each text were drawn. */
  readonly lengths = new Map<Text, number>();
  /** The same for the value of each field. */
  readonly valueLengths = new Map<Element, number>();
  /** The `content` of each element's drawn pseudo-elements. */
  readonly generated = new Map<Element, Set<string>>();
  readonly #elements: Element[];
  readonly #texts: Map<Text, string>;

  constructor(nodes: Node[]) {
    this.#elements = nodes.filter((node) => node instanceof Element);
    const texts = nodes.filter((node) => node instanceof Text).filter((text) => text.data.trim());
    this.#texts = new Map(texts.map((text) => [text, text.data]));
  }

  look(): void {
    const hitTestable = new CSSStyleSheet();
    hitTestable.replaceSync("*, ::before, ::after { pointer-events: auto !important }");
    document.adoptedStyleSheets.push(hitTestable);
    const view = new View();
    for (const element of this.#elements) if (element.isConnected) this.#lookAtElement(element, view);
    // An app may change a text as the window changes. Then it is no longer the one in the copy.
    for (const [text, data] of this.#texts) if (text.isConnected && text.data === data) this.#lookAtText(text, view);
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== hitTestable);
  }

  #lookAtElement(element: Element, view: View): void {
    if (!this.inFlow.has(element) && view.takesRoom(element)) this.inFlow.add(element);
    if (!this.drawn.has(element)) {
      if (!view.draws(element)) return;
      this.#add(element);
    }
    if (this.legible.has(element) || (view.hasInk(element) && !view.masks(element))) {
      this.legible.add(element);
      this.#notePseudoElements(element);
      if (element instanceof HTMLInputElement)
        this.valueLengths.set(element, Math.max(this.valueLengths.get(element) ?? 0, view.drawnValueLength(element)));
    }
  }

  #notePseudoElements(element: Element): void {
    for (const pseudo of ["::before", "::after", "::marker"]) {
      const style = getComputedStyle(element, pseudo);
      const { content } = style;
      if (!content.includes('"') || style.display === "none" || style.visibility !== "visible") continue;
      if (style.opacity !== "0")
        this.generated.set(element, (this.generated.get(element) ?? new Set<string>()).add(content));
    }
  }

  #lookAtText(text: Text, view: View): void {
    const [parent, known] = [text.parentElement as Element, this.lengths.get(text) ?? 0];
    if (known === text.length) return;
    if (view.takesRoom(text)) this.inFlow.add(text);
    const length = view.drawnLength(text);
    if (length <= known) return;
    this.lengths.set(text, length);
    this.#add(parent);
    if (!view.masks(parent)) this.legible.add(parent);
  }

  #add(element: Element): void {
    if (this.drawn.has(element)) return;
    this.drawn.add(element);
    for (let outer: Element | null = element; outer && !this.needed.has(outer); outer = outer.parentElement)
      this.needed.add(outer);
    // These have no boxes of their own: their parent draws them.
    const parts = referredTo(element).flatMap((target) => [target, ...target.querySelectorAll("*")]);
    if (element instanceof HTMLSelectElement) parts.push(...element.selectedOptions);
    if (element instanceof HTMLMediaElement) parts.push(...element.querySelectorAll("source"));
    for (const part of parts) {
      this.#add(part);
      this.legible.add(part);
      for (const text of part.childNodes) if (text instanceof Text) this.lengths.set(text, text.length);
    }
    // A list box draws its options, and they have no text boxes either.
    if (element instanceof HTMLOptionElement)
      for (const text of element.childNodes) if (text instanceof Text) this.lengths.set(text, text.length);
  }
}
