/** Notes which elements are given a closed shadow tree, which no script can find out afterwards. */

const hosts = new WeakSet<Element>();

const { attachShadow } = Element.prototype;
Element.prototype.attachShadow = function (init) {
  const tree = attachShadow.call(this, init);
  if (tree.mode === "closed") hosts.add(this);
  return tree;
};

export const hasClosedTree = (element: Element): boolean => hosts.has(element);
