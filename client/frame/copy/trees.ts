/** Walks a page as it is drawn: into its shadow trees, open or closed, and from a slot to what fills it. */
import { closedTreeOf } from "../closed-trees.ts";

export type Tree = Document | ShadowRoot;

export const treeOf = (element: Element): ShadowRoot | undefined => element.shadowRoot ?? closedTreeOf(element);

function slotOf(node: Element | Text): HTMLSlotElement | undefined {
  const tree = node.parentElement && treeOf(node.parentElement);
  if (!tree) return undefined;
  return node.assignedSlot ?? [...tree.querySelectorAll("slot")].find((slot) => slot.assignedNodes().includes(node));
}

/** The element whose box and styles it is drawn in. */
export function parentOf(node: Element | Text): Element | null {
  if (node.parentNode instanceof ShadowRoot) return node.parentNode.host;
  return slotOf(node) ?? node.parentElement;
}

export function childrenOf(element: Element): Node[] {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  return assigned.length > 0 ? assigned : [...(treeOf(element) ?? element).childNodes];
}

/** The element itself, and then each one around it. */
export function* outwardsFrom(element: Element | null): Generator<Element> {
  for (let outer = element; outer; outer = parentOf(outer)) yield outer;
}

export const isInside = (inner: Element, outer: Element): boolean => [...outwardsFrom(inner)].includes(outer);

export function* treesIn(root: Tree): Generator<Tree> {
  yield root;
  for (const element of root.querySelectorAll("*")) {
    const tree = treeOf(element);
    if (tree) yield* treesIn(tree);
  }
}

export const elementsIn = (root: Tree): Element[] =>
  [...treesIn(root)].flatMap((tree) => [...tree.querySelectorAll("*")]);

/** Topmost first. A document's own answer has only the host for all that is in a shadow tree. */
export function elementsAt(x: number, y: number, tree: Tree = document): Element[] {
  const stack = tree.elementsFromPoint(x, y);
  for (const host of stack.filter((element) => element.getRootNode() === tree)) {
    const inner = treeOf(host);
    if (!inner) continue;
    // Each answer lists the outer trees' elements too, which tells where its own lie among them.
    let place = 0;
    for (const element of elementsAt(x, y, inner)) {
      const known = stack.indexOf(element);
      if (known < 0) stack.splice(place++, 0, element);
      else place = known + 1;
    }
  }
  return stack;
}
