/** A page from a server can show whole before its framework has taken it over. Until then, it ignores a click. */

/** What Next.js, Remix and React Router put into a page that they have rendered. */
const MARKS_OF_REACT = ["__next_f", "__NEXT_DATA__", "__remixContext", "__reactRouterContext"];
/** React writes this comment before the content of a Suspense boundary, which it takes over later. */
const START_OF_BOUNDARY = "$";

const hasKey = (node: Node, start: string): boolean => Object.keys(node).some((key) => key.startsWith(start));
const isTakenOver = (element: Element): boolean => hasKey(element, "__reactFiber$");

function hasWaitingBoundary(): boolean {
  const comments = document.createTreeWalker(document.body, NodeFilter.SHOW_COMMENT);
  for (let comment = comments.nextNode(); comment; comment = comments.nextNode()) {
    const content = comment.nextSibling;
    if (comment.nodeValue === START_OF_BOUNDARY && content instanceof Element && !isTakenOver(content)) return true;
  }
  return false;
}

export function awaitsHydration(): boolean {
  if (!document.body) return false;
  const nuxtRoot = document.getElementById("__nuxt");
  if (nuxtRoot && "__NUXT__" in window) return !hasKey(nuxtRoot, "__vue_app__");
  if (!MARKS_OF_REACT.some((mark) => mark in window)) return false;
  const drawn = [...document.body.querySelectorAll("*")].filter((element) => element.checkVisibility());
  return !drawn.some(isTakenOver) || hasWaitingBoundary();
}
