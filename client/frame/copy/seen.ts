/** What a page has drawn, over all the widths and schemes in which it was looked at. Its keys are nodes of the copy. */
import { outwardsFrom, parentOf, type Tree, treesIn } from "./trees.ts";
import { View } from "./view.ts";

const REFERRING = ["fill", "stroke", "clip-path", "mask-image", "filter", "marker-start", "marker-mid", "marker-end"];

/** The elements that it draws with, such as a symbol or a gradient. */
function referredTo(element: Element): Element[] {
  const style = getComputedStyle(element);
  const ids = REFERRING.map((name) => /^url\("#(.*)"\)/.exec(style.getPropertyValue(name))?.[1]);
  if (element instanceof SVGElement && !element.matches("a"))
    ids.push(/^#(.*)/.exec(element.getAttribute("href") ?? element.getAttribute("xlink:href") ?? "")?.[1]);
  const targets = ids.map((id) => (id ? (element.getRootNode() as Tree).getElementById(id) : null));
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
  /** The element that each text is drawn in. */
  readonly holders = new Map<Node, Element>();
  #copies = new Map<Node, Node>();

  /** `copies` has the node of the copy for each node of the page as it now is. */
  look(copies: Map<Node, Node>, isDark: boolean): void {
    this.#copies = copies;
    const hitTestable = new CSSStyleSheet();
    hitTestable.replaceSync("*, ::before, ::after { pointer-events: auto !important }");
    const trees = [...treesIn(document)];
    for (const tree of trees) tree.adoptedStyleSheets.push(hitTestable);
    const view = new View();
    for (const node of copies.keys()) if (node instanceof Element) this.#lookAtElement(node, view);
    for (const [node, copy] of copies) {
      // White on white is a way to hide a text, and a dark page would show it.
      const staysHidden = isDark && this.inFlow.has(copy) && !this.lengths.has(copy as Text);
      if (node instanceof Text && node.data.trim() && !staysHidden) this.#lookAtText(node, view);
    }
    for (const tree of trees)
      tree.adoptedStyleSheets = tree.adoptedStyleSheets.filter((sheet) => sheet !== hitTestable);
  }

  /** A node that is not copied stands for itself. */
  #copyOf<Kind extends Node>(node: Kind): Kind {
    return (this.#copies.get(node) ?? node) as Kind;
  }

  #lookAtElement(element: Element, view: View): void {
    const copy = this.#copyOf(element);
    if (!this.inFlow.has(copy) && view.takesRoom(element)) this.inFlow.add(copy);
    if (!this.drawn.has(copy)) {
      if (!view.draws(element)) return;
      this.#add(element);
    }
    if (this.legible.has(copy) || (view.hasInk(element) && !view.masks(element))) {
      this.legible.add(copy);
      this.#notePseudoElements(element, copy);
      if (element instanceof HTMLInputElement)
        this.valueLengths.set(copy, Math.max(this.valueLengths.get(copy) ?? 0, view.drawnValueLength(element)));
    }
  }

  #notePseudoElements(element: Element, copy: Element): void {
    for (const pseudo of ["::before", "::after", "::marker"]) {
      const style = getComputedStyle(element, pseudo);
      const { content } = style;
      if (!content.includes('"') || style.display === "none" || style.visibility !== "visible") continue;
      if (style.opacity !== "0") this.generated.set(copy, (this.generated.get(copy) ?? new Set<string>()).add(content));
    }
  }

  #lookAtText(text: Text, view: View): void {
    const copy = this.#copyOf(text);
    const known = this.lengths.get(copy) ?? 0;
    if (known === text.length) return;
    if (view.takesRoom(text)) this.inFlow.add(copy);
    const length = view.drawnLength(text);
    if (length <= known) return;
    const parent = parentOf(text) as Element;
    this.lengths.set(copy, length);
    this.holders.set(copy, this.#copyOf(parent));
    this.#add(parent);
    if (!view.masks(parent)) this.legible.add(this.#copyOf(parent));
  }

  #add(element: Element): void {
    if (this.drawn.has(this.#copyOf(element))) return;
    this.drawn.add(this.#copyOf(element));
    for (const outer of outwardsFrom(element)) {
      if (this.needed.has(this.#copyOf(outer))) break;
      this.needed.add(this.#copyOf(outer));
    }
    // These have no boxes of their own: their parent draws them.
    const parts = referredTo(element).flatMap((target) => [target, ...target.querySelectorAll("*")]);
    if (element instanceof HTMLSelectElement) parts.push(...element.selectedOptions);
    if (element instanceof HTMLMediaElement) parts.push(...element.querySelectorAll("source"));
    for (const part of parts) {
      this.#add(part);
      this.legible.add(this.#copyOf(part));
      this.#addTexts(part);
    }
    // A list box draws its options, and they have no text boxes either.
    if (element instanceof HTMLOptionElement) this.#addTexts(element);
  }

  #addTexts(element: Element): void {
    for (const text of element.childNodes) if (text instanceof Text) this.lengths.set(this.#copyOf(text), text.length);
  }
}
