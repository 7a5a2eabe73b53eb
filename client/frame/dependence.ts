/** Notes which nodes a page's scripts have read the words, the size or the styles of. What they made of it may be anywhere. */

const WORDS: [object, string[]][] = [
  [Node.prototype, ["textContent", "nodeValue", "cloneNode"]],
  [CharacterData.prototype, ["data", "length"]],
  [Text.prototype, ["wholeText"]],
  [Element.prototype, ["innerHTML", "outerHTML", "getHTML"]],
  [HTMLElement.prototype, ["innerText", "outerText"]],
  [HTMLAnchorElement.prototype, ["text"]],
];
/** These read the node that they are given. */
const WORDS_OF_ARGUMENT: [object, string[]][] = [
  [Document.prototype, ["importNode"]],
  [XMLSerializer.prototype, ["serializeToString"]],
  [Range.prototype, ["selectNode", "selectNodeContents"]],
];
const SIZES: [object, string[]][] = [
  [Element.prototype, ["clientWidth", "clientHeight", "scrollWidth", "scrollHeight"]],
  [Element.prototype, ["getBoundingClientRect", "getClientRects"]],
  [HTMLElement.prototype, ["offsetWidth", "offsetHeight", "offsetLeft", "offsetTop"]],
];
const STYLES: [object, string[]][] = [[Element.prototype, ["computedStyleMap", "checkVisibility"]]];
/** Beyond these, a page is taken to depend on everything. */
const MAX_MEASURED = 2000;
const MAX_STYLED = 100;

const read = new WeakSet<object>();
const measured = new Set<Element>();
const styled = new Set<Element>();
let isOwnReading = false;

function watch(owners: [object, string[]][], note: (self: never, input: unknown[]) => void): void {
  for (const [owner, names] of owners) {
    for (const name of names) {
      const native = Object.getOwnPropertyDescriptor(owner, name);
      if (!native) continue;
      const kind = native.get ? "get" : "value";
      const apply = (real: () => unknown, self: never, input: unknown[]): unknown => {
        const result = Reflect.apply(real, self, input);
        if (!isOwnReading) note(self, input);
        return result;
      };
      Reflect.defineProperty(owner, name, { [kind]: new Proxy(native[kind], { apply }) });
    }
  }
}

/** Call it before the page is written. */
export function watchDependence(): void {
  watch(WORDS, (self) => read.add(self));
  watch(WORDS_OF_ARGUMENT, (_, [node]) => read.add(Object(node)));
  watch(SIZES, (self) => measured.size <= MAX_MEASURED && measured.add(self));
  const noteStyled = (element: Element): unknown => styled.size <= MAX_STYLED && styled.add(element);
  watch(STYLES, noteStyled);
  watch([[window, ["getComputedStyle"]]], (_, [element]) => noteStyled(element as Element));
}

/** For our own work, on which the page does not depend. */
export function unnoted<T>(work: () => T): T {
  const before = isOwnReading;
  isOwnReading = true;
  try {
    return work();
  } finally {
    isOwnReading = before;
  }
}

/** By itself, or as a part of something around it. */
export function wasRead(node: Node | null): boolean {
  return node !== null && (read.has(node) || wasRead(node.parentNode));
}

/** Whether a script has read the styles of this element, or of one that inherits from it. */
export const passesOnReadStyles = (element: Element): boolean => [...styled].some((inner) => element.contains(inner));

function stylesOf(element: Element): string[] {
  const style = getComputedStyle(element);
  return Array.from(style, (name) => style.getPropertyValue(name));
}

/** All the boxes and styles that the scripts have read, as they are now. Absent if there are too many. */
export function readBoxesAndStyles(): string | undefined {
  if (measured.size > MAX_MEASURED || styled.size > MAX_STYLED) return undefined;
  const boxOf = (element: Element): unknown => [element.getBoundingClientRect(), element.scrollWidth];
  return unnoted(() => JSON.stringify([[...measured].map(boxOf), [...styled].map(stylesOf)]));
}
