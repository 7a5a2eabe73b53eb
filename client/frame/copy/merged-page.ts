/** One tree that holds every node which a page has had, at any width and in either scheme. */
import { cloneElement, inlineStyleOf } from "./cloning.ts";
import { sheetsOf } from "./sheets.ts";
import { type Tree, treeOf } from "./trees.ts";

const DROPPED = `script, noscript, template, style, base, link, meta, title, desc, metadata, input[type=hidden],
  picture > source, vite-error-overlay, atelier-overlay, head > *`;
/** Beyond this much markup, an SVG is a drawing that may be made anew at each width, and no icon. */
const MAX_ICON_LENGTH = 1500;

/** The attributes of each node of the copy that the page had at one moment, as JSON. */
export interface Sample {
  width: number;
  isDark: boolean;
  nodes: Map<Node, string>;
}

const isCopied = (node: Node): node is Element | Text =>
  node instanceof Text || (node instanceof Element && !node.matches(DROPPED));

/** Two nodes that differ in this cannot be one node of the copy. */
function kindOf(node: Element | Text): string {
  if (node instanceof Text) return `#${node.data}`;
  return node instanceof HTMLImageElement ? `img ${node.getAttribute("src")}` : node.localName;
}

/** Tells whether a node that an app has made anew stands for one that it had before. */
function likenessOf(node: Element | Text): string {
  if (node instanceof Text) return "";
  const shapes = node instanceof SVGSVGElement && node.innerHTML.length < MAX_ICON_LENGTH ? node.innerHTML : "";
  return `${node.getAttribute("class")} ${shapes}`;
}

function attributesOf(node: Element | Text): string {
  if (node instanceof Text) return "[]";
  // The copy of a canvas has a style of its own making.
  const attributes = node instanceof HTMLCanvasElement ? [] : [...node.attributes];
  return JSON.stringify(attributes.map(({ name, value }) => [name, name === "style" ? inlineStyleOf(node) : value]));
}

export class MergedPage {
  /** Nothing loads in a document that has no window. */
  readonly copy = document.implementation.createHTMLDocument();
  readonly samples: Sample[] = [];
  /** The node of the page that each node of the copy last stood for. */
  readonly originals = new Map<Node, Node>();
  /** Of each shadow tree of the copy. They are noted early, since a tree that leaves the page loses them. */
  readonly sheets = new Map<Tree, CSSStyleSheet[]>();
  readonly #marks = new Map<Node, { kind: string; likeness: string }>();

  constructor() {
    this.copy.documentElement.replaceWith(cloneElement(document.documentElement, this.copy));
  }

  /** Adds the page as it now is. Gives the node of the copy for each of its own. */
  add(width: number, isDark: boolean): Map<Node, Node> {
    const sample: Sample = { width, isDark, nodes: new Map() };
    const copies = new Map<Node, Node>();
    const visit = (original: Element | Text, copy: Node, isInDrawing: boolean): void => {
      const isNew = !this.originals.has(copy);
      this.originals.set(copy, original);
      copies.set(original, copy);
      if (!isInDrawing) sample.nodes.set(copy, attributesOf(original));
      if (original instanceof Text || original instanceof HTMLTextAreaElement) return;
      // What is in these keeps its first form, since no rule could show one form in place of another.
      const isDrawing = isInDrawing || original.matches("svg, option");
      const tree = treeOf(original);
      const parents: [ParentNode, ParentNode][] = [[original, copy as Element]];
      if (tree) {
        const copied = (copy as Element).shadowRoot ?? (copy as Element).attachShadow({ mode: "open" });
        this.sheets.set(copied, sheetsOf(tree));
        parents.push([tree, copied]);
      }
      for (const [from, to] of parents)
        for (const [child, copied] of this.#pairChildren(from, to, isNew || !isDrawing))
          visit(child, copied, isDrawing);
    };
    visit(document.documentElement, this.copy.documentElement, false);
    this.samples.push(sample);
    return copies;
  }

  /** In order. A child that the copy lacks is put into it if it `mayGrow`. */
  #pairChildren(original: ParentNode, copy: ParentNode, mayGrow: boolean): [Element | Text, Node][] {
    const pairs: [Element | Text, Node][] = [];
    let next = copy.firstChild;
    for (const child of [...original.childNodes].filter(isCopied)) {
      const known = this.#find(child, next, mayGrow);
      if (known) {
        next = known.nextSibling;
        pairs.push([child, known]);
      } else if (mayGrow) {
        const made = child instanceof Text ? this.copy.importNode(child) : cloneElement(child, this.copy);
        this.#marks.set(made, { kind: kindOf(child), likeness: likenessOf(child) });
        pairs.push([child, copy.insertBefore(made, next)]);
      }
    }
    return pairs;
  }

  /** From `first` on: the node that stood for this very one, or else one like it whose own has left. */
  #find(node: Element | Text, first: ChildNode | null, mayBeAlike: boolean): ChildNode | undefined {
    const kind = kindOf(node);
    let alike: ChildNode | undefined;
    for (let candidate = first; candidate; candidate = candidate.nextSibling) {
      const marks = this.#marks.get(candidate);
      if (marks?.kind !== kind) continue;
      const earlier = this.originals.get(candidate);
      if (earlier === node) return candidate;
      const hasLeft = earlier?.parentNode !== node.parentNode;
      if (mayBeAlike && !alike && hasLeft && marks.likeness === likenessOf(node)) alike = candidate;
    }
    return alike;
  }
}
