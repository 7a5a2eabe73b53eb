/** Watches a page from one measurement to the next, and says which elements may have changed in more than their place. */
import { isReadable } from "./copy/sheets.ts";
import { FluidStyles, sheetsOf, type Tree } from "./fluid-styles.ts";
import { mediaList, queries, treesFrom } from "./queries.ts";

const EVERY_MUTATION = { subtree: true, childList: true, attributes: true, characterData: true };
/** Scripts set these as they lay things out, and selectors hardly ask for them. */
const SIZING_ATTRIBUTES = ["style", "width", "height"];

export interface Changes {
  /** Equal for two sizes at which every media query has the same answer. */
  media: string;
  /** Absent if any element may have changed. */
  elements?: Element[];
}

/** The element that a node is drawn in, or is itself. */
function elementAt(node: Node | null): Element | undefined {
  if (node instanceof ShadowRoot) return node.host;
  return !node || node instanceof Element ? (node ?? undefined) : elementAt(node.parentNode);
}

function addSubtree(root: Element, found: Set<Element>): void {
  if (found.has(root)) return;
  found.add(root);
  for (let child = root.firstElementChild; child; child = child.nextElementSibling) addSubtree(child, found);
  for (const child of root.shadowRoot?.children ?? []) addSubtree(child, found);
}

/** With all inside them, which inherits from them, and all around them, which may be named by their words. */
function withRelatives(roots: Element[]): Element[] {
  const [inside, around] = [new Set<Element>(), new Set<Element>()];
  for (const root of roots) {
    addSubtree(root, inside);
    for (let outer = elementAt(root.parentNode); outer && !around.has(outer); outer = elementAt(outer.parentNode))
      around.add(outer);
  }
  return [...inside, ...around];
}

function isOnlySizing({ target, attributeName }: MutationRecord): boolean {
  const isInDrawing = target instanceof SVGElement && attributeName !== "class";
  return isInDrawing || SIZING_ATTRIBUTES.includes(attributeName ?? "");
}

/** The elements in and under which a mutation may have changed styles. */
function rootsOf(mutation: MutationRecord): Element[] {
  const { target, type, removedNodes } = mutation;
  const tree = target.getRootNode();
  const mayRestyleSiblings = type === "attributes" && !isOnlySizing(mutation);
  const root = tree instanceof ShadowRoot ? tree.host : elementAt(mayRestyleSiblings ? target.parentNode : target);
  const fallback = target.isConnected ? [document.documentElement] : [];
  return [...(root ? [root] : fallback), ...[...removedNodes].filter((node) => node instanceof Element)];
}

export class Restyling {
  readonly #observer = new MutationObserver((mutations) => this.#note(mutations));
  readonly #mutated = new Set<Element>();
  readonly #loadsRemoteSheets: boolean;
  #hasMoreThanSizing = false;
  #trees: Tree[] = [];
  #media: MediaQueryList[] = [];
  /** They are read when they are first needed, which for many pages is never. */
  #fluid?: FluidStyles;
  #sheets: unknown[] = [];
  #surroundings: unknown[] = [];

  constructor(loadsRemoteSheets: boolean) {
    this.#loadsRemoteSheets = loadsRemoteSheets;
    this.#readSheets();
  }

  /** Call it when the page may have been changed in a way that leaves no trace in the DOM. */
  forget(): void {
    this.#surroundings = [];
  }

  /** Since the last call. */
  changes(): Changes {
    this.#note(this.#observer.takeRecords());
    const [mutated, hasMoreThanSizing] = [[...this.#mutated], this.#hasMoreThanSizing];
    this.#mutated.clear();
    this.#hasMoreThanSizing = false;

    if (hasMoreThanSizing || this.#surroundings.length === 0) this.#findTrees();
    const hasOtherSheets = !areSame(this.#sheets, this.#sheetsNow());
    if (hasOtherSheets) this.#readSheets();
    const before = this.#surroundings;
    this.#surroundings = [document.activeElement, ...[...document.fonts].map(({ status }) => status)];
    const media = this.#media.map(({ matches }) => Number(matches)).join("");
    if (hasOtherSheets || !areSame(before, this.#surroundings)) return { media };

    this.#fluid ??= new FluidStyles(this.#trees, this.#loadsRemoteSheets);
    if (hasMoreThanSizing && this.#fluid.usesHas) return { media };
    const { own, subtree } = this.#fluid.elements();
    return { media, elements: [...own, ...withRelatives([...subtree, ...mutated])] };
  }

  #note(mutations: MutationRecord[]): void {
    for (const mutation of mutations) {
      this.#hasMoreThanSizing ||= !isOnlySizing(mutation);
      for (const root of rootsOf(mutation)) this.#mutated.add(root);
    }
  }

  #findTrees(): void {
    const known = new Set(this.#trees);
    this.#trees = [...treesFrom(document)];
    for (const tree of this.#trees) if (!known.has(tree)) this.#observer.observe(tree, EVERY_MUTATION);
  }

  #sheetsNow(): unknown[] {
    const sheets = this.#trees.flatMap(sheetsOf);
    return sheets.flatMap((sheet) => [sheet, sheet.disabled, isReadable(sheet) && sheet.cssRules.length]);
  }

  #readSheets(): void {
    this.#findTrees();
    this.#sheets = this.#sheetsNow();
    this.#media = queries().media.map(mediaList);
    this.#fluid = undefined;
  }
}

function areSame(one: unknown[], other: unknown[]): boolean {
  return one.length === other.length && one.every((value, position) => value === other[position]);
}
