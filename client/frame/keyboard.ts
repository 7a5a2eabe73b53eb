/**
 * Keeps a page from taking the keyboard. A sandbox does not, and neither does `inert` on its frame. Giving the focus
 * back afterwards would lose keys and end an input method's composition, so it must never move.
 */

const CONTROLS = ":is(a[href], button, input, select, textarea, summary, [tabindex], [contenteditable]):not(:disabled)";
const PRESSES = ["pointerdown", "mousedown", "touchstart", "pointerup", "mouseup", "touchend", "click"];
/** A browser may focus the target of a fragment some time after the call that led there. */
const FRAGMENT_MS = 250;

/** As it was before any script could replace it. */
const later = setTimeout;

/** How many holders want each element inert. One that the page itself has made inert is not in it. */
const holds = new Map<Element, number>();

/** What is inert cannot be focused. Returns the way to undo it. */
function makeInert(elements: Element[]): () => void {
  const held = elements.filter((element) => holds.has(element) || !element.hasAttribute("inert"));
  for (const element of held) {
    holds.set(element, (holds.get(element) ?? 0) + 1);
    element.toggleAttribute("inert", true);
  }
  return () => {
    for (const element of held) {
      const left = (holds.get(element) ?? 1) - 1;
      if (left > 0) holds.set(element, left);
      else if (holds.delete(element)) element.removeAttribute("inert");
    }
  };
}

/** A modal dialog is not inert with the page around it. */
function wholePage(node: Node): Element[] {
  const trees = [document, node.getRootNode() as ParentNode];
  return [...document.children, ...trees.flatMap((tree) => [...tree.querySelectorAll("dialog")])];
}

function focusableTarget(hash: string): Element | undefined {
  const target = hash ? document.getElementById(new URLSearchParams(`id=${hash.slice(1)}`).get("id") ?? "") : null;
  return target?.matches(CONTROLS) ? target : undefined;
}

/** Call it before the page is written. Returns the way to let the page have the focus that it last asked for. */
export function guardKeyboard(): () => void {
  const hasFocus = document.hasFocus.bind(document);
  let isPressed = false;
  let wanted: HTMLElement | null = null;

  // A page may cancel a press, and put the focus in a field itself.
  function notePress({ isTrusted }: Event): void {
    if (!isTrusted) return;
    isPressed = true;
    wanted = null;
    later(() => {
      isPressed = false;
    });
  }
  for (const type of PRESSES) addEventListener(type, notePress, { capture: true, passive: true });
  const isUserHere = (): boolean => isPressed || hasFocus();

  /** While the user is elsewhere, `instead` runs in place of each method, and is given the way to call it. */
  function divert<Owner extends object>(
    owner: Owner,
    names: string[],
    instead: (self: Owner, call: () => unknown, values: unknown[]) => unknown,
  ): void {
    for (const name of names) {
      const native: unknown = Reflect.get(owner, name);
      if (typeof native !== "function") continue;
      Reflect.set(owner, name, function (this: Owner, ...values: unknown[]): unknown {
        const call = (): unknown => Reflect.apply(native, this, values);
        return isUserHere() ? call() : instead(this, call, values);
      });
    }
  }

  function whileInert(node: Node, call: () => unknown): unknown {
    const undo = makeInert(wholePage(node));
    try {
      return call();
    } finally {
      undo();
    }
  }

  function open(overlay: HTMLElement, call: () => unknown): unknown {
    const result = whileInert(overlay, call);
    const first = overlay instanceof HTMLDialogElement ? overlay.querySelector<HTMLElement>(CONTROLS) : null;
    wanted = overlay.querySelector<HTMLElement>("[autofocus]") ?? first ?? wanted;
    return result;
  }

  function holdFragment(hash: string): void {
    const target = focusableTarget(hash);
    if (target && !isUserHere()) later(makeInert([target]), FRAGMENT_MS);
  }

  /** A click focuses a label's control, an invalid field, a link's target or what it opens. */
  function click(node: Node, call: () => unknown): unknown {
    const href = node instanceof Element ? node.closest("a[href^='#']")?.getAttribute("href") : null;
    if (href) holdFragment(href);
    return whileInert(node, call);
  }

  for (const { prototype } of [HTMLElement, SVGElement, MathMLElement]) {
    divert(prototype, ["focus"], (element) => {
      wanted = element as HTMLElement;
    });
  }
  divert(HTMLDialogElement.prototype, ["show", "showModal"], open);
  divert(HTMLElement.prototype, ["showPopover", "togglePopover"], open);
  // Closing gives the focus back to what had it before.
  divert(HTMLDialogElement.prototype, ["close", "requestClose"], whileInert);
  divert(HTMLElement.prototype, ["hidePopover"], whileInert);
  for (const { prototype } of [HTMLInputElement, HTMLTextAreaElement, HTMLSelectElement, HTMLFormElement])
    divert(prototype, ["select", "reportValidity", "requestSubmit"], whileInert);
  divert(HTMLElement.prototype, ["click"], click);
  divert(EventTarget.prototype, ["dispatchEvent"], (target, call, [event]) =>
    target instanceof Node && event instanceof MouseEvent && event.type === "click" ? click(target, call) : call(),
  );
  divert(window, ["focus", "alert", "print"], () => undefined);
  divert(window, ["confirm"], () => false);
  divert(window, ["prompt"], () => null);
  addEventListener("popstate", () => holdFragment(location.hash));
  holdFirstFragment();

  return () => {
    const restore = (): void => wanted?.focus({ preventScroll: true });
    // The word of it may come before the focus does.
    if (hasFocus()) restore();
    else addEventListener("focus", restore, { once: true });
  };
}

/** The target of the address that the page opens with is focused while the page loads. */
function holdFirstFragment(): void {
  if (!location.hash) return;
  const undos: (() => void)[] = [];
  function hold(): void {
    const target = focusableTarget(location.hash);
    if (target && !holds.has(target)) undos.push(makeInert([target]));
  }
  function release(): void {
    observer.disconnect();
    for (const undo of undos) undo();
  }
  const observer = new MutationObserver(hold);
  observer.observe(document, { childList: true, subtree: true });
  // A page without scripts is parsed whole before the observer is called.
  document.addEventListener("readystatechange", hold);
  addEventListener("load", () => later(release, FRAGMENT_MS));
}
