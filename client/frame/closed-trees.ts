/** Notes each closed shadow tree, which no script can find afterwards. */

const trees = new WeakMap<Element, ShadowRoot>();

const { attachShadow } = Element.prototype;
Element.prototype.attachShadow = function (init) {
  const tree = attachShadow.call(this, init);
  if (tree.mode === "closed") trees.set(this, tree);
  return tree;
};

export const hasClosedTree = (element: Element): boolean => trees.has(element);
export const closedTreeOf = (host: Element): ShadowRoot | undefined => trees.get(host);
