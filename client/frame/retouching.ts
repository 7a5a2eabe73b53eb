/** Makes an edit of texts and classes in the open page, where that gives what loading the page again would. */
import { passesOnReadStyles, readBoxesAndStyles, unnoted, wasRead } from "./dependence.ts";

const SOURCE = "data-atelier";
/** Their text is code or a value, or they are made anew from it. */
const NOT_PLAIN = "head, script, style, template, noscript, textarea, select, datalist";

type Touch = () => void;

/** The one element of the page that came from this tag, unless a script has read it. */
function liveCopyOf(written: Element): Element | undefined {
  const copies = document.querySelectorAll(`[${SOURCE}="${Number(written.getAttribute(SOURCE) ?? -1)}"]`);
  const [live] = copies;
  if (copies.length !== 1 || !live || wasRead(live) || written.closest(NOT_PLAIN)) return undefined;
  for (let outer: Element | null = live; outer; outer = outer.parentElement)
    if (outer.localName.includes("-")) return undefined;
  return live;
}

function textTouch(old: Text, next: Text): Touch | undefined {
  const siblings = [...(old.parentElement?.childNodes ?? [])];
  const live = old.parentElement && liveCopyOf(old.parentElement);
  const text = live?.childNodes.length === siblings.length && live.childNodes[siblings.indexOf(old)];
  if (!(text instanceof Text) || text.data !== old.data || wasRead(text)) return undefined;
  return () => {
    text.data = next.data;
  };
}

function classTouch(old: Element, next: Element, code: string): Touch | undefined {
  const live = liveCopyOf(old);
  if (!live || passesOnReadStyles(live)) return undefined;
  const changed = [...old.classList, ...next.classList].filter(
    (name) => old.classList.contains(name) !== next.classList.contains(name),
  );
  // A script may have looked for a class, or have been about to set it.
  if (live.getAttribute("class") !== old.getAttribute("class") || changed.some((name) => code.includes(name)))
    return undefined;
  const classes = next.getAttribute("class");
  return () => (classes === null ? live.removeAttribute("class") : live.setAttribute("class", classes));
}

const otherAttributes = ({ attributes }: Element): string =>
  JSON.stringify([...attributes].flatMap(({ name, value }) => (name === "class" ? [] : [name, value])));

/** Holds `undefined` for each difference that cannot be made in the open page. */
function touchesBetween(old: Node, next: Node, code: string): (Touch | undefined)[] {
  if (old.nodeName !== next.nodeName || old.childNodes.length !== next.childNodes.length) return [undefined];
  if (old instanceof Text) return old.isEqualNode(next) ? [] : [textTouch(old, next as Text)];
  // Equal nodes may be templates with other contents.
  if (old instanceof HTMLTemplateElement) return old.outerHTML === (next as Element).outerHTML ? [] : [undefined];
  const inside = [...old.childNodes].flatMap((child, at) => touchesBetween(child, next.childNodes[at] as Node, code));
  if (!(old instanceof Element && next instanceof Element)) return inside;
  if (otherAttributes(old) !== otherAttributes(next)) return [undefined];
  return old.getAttribute("class") === next.getAttribute("class") ? inside : [classTouch(old, next, code), ...inside];
}

/** `code` is that of the page's own scripts. If it gives false, the page has to be loaded again. */
export async function retouch(
  markups: [string, string],
  code: string,
  drawn: () => Promise<unknown>,
): Promise<boolean> {
  const touches = unnoted(() => {
    const [old, next] = markups.map((markup) => new DOMParser().parseFromString(markup, "text/html")) as [
      Document,
      Document,
    ];
    return old.compatMode === next.compatMode ? touchesBetween(old, next, code) : [undefined];
  });
  const before = readBoxesAndStyles();
  if (before === undefined || touches.includes(undefined)) return false;
  for (const touch of touches) touch?.();
  await drawn();
  return readBoxesAndStyles() === before;
}
