/**
 * Notes each call and each piece of markup with which a script makes elements. It only watches: the scripts, their
 * strings and their elements stay as they are. The probe says which line that was, when someone asks.
 */
import type { Makers, ScriptSpan } from "../../generated/operations.ts";
import { findMakersWith, MakerFinder } from "../../generated/probe.js";
import { type Frame, framesOf } from "./stacks.ts";

type Lookup = (element: Element) => ScriptSpan | undefined;
type Method = (...input: unknown[]) => unknown;

interface ReactCall {
  tag: string;
  /** Counts the calls, since React keeps an element's props of two renders. */
  order: number;
  stack: Error;
  lookup?: Lookup;
}

interface Fiber {
  memoizedProps: object;
  alternate: Fiber | null;
  return: Fiber | null;
  stateNode: unknown;
}

const TABLE_METHODS = ["insertRow", "insertCell", "createTHead", "createTBody", "createTFoot", "createCaption"];

const lookups = new WeakMap<Element, Lookup>();
const reactCalls = new WeakMap<object, ReactCall>();
let finder: () => MakerFinder;
let edition = 0;
let hasCompiledTemplates = false;
let frames: (stack: Error) => Frame[];

/** Once for each edition of the source, since an edit moves the places in it. */
function once<Input extends unknown[], T>(work: (...input: Input) => T): (...input: Input) => T {
  let done: { edition: number; result: T } | undefined;
  return (...input) => {
    if (done?.edition !== edition) done = { edition, result: work(...input) };
    return done.result;
  };
}

/** In the order of their start tags, so with what a `<template>` holds. */
function elementsIn(root: Node): Element[] {
  const holder = root instanceof HTMLTemplateElement ? root.content : (root as Partial<ParentNode>);
  const found = [...(holder.querySelectorAll?.("*") ?? [])];
  return found.flatMap((element) => (element instanceof HTMLTemplateElement ? withInner(element) : element));
}

const withInner = (node: Node): Element[] => (node instanceof Element ? [node, ...elementsIn(node)] : elementsIn(node));

/** A page may have replaced anything that the watching uses. It then loses a line, and never gains an error. */
function quietly<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** `before` runs ahead of the real method, and gives what is to follow it. The stack starts with this wrapper. */
function watched(real: Method, before: (self: never, input: unknown[], stack: Error) => (made: never) => void): Method {
  return new Proxy(real, {
    apply(_, self, input) {
      const stack = new Error();
      const after = quietly(() => before(self as never, input, stack));
      const made = Reflect.apply(real, self, input);
      quietly(() => after?.(made as never));
      return made;
    },
  });
}

/** Watches a method, or the setter of a property. */
function watch(owner: object, name: string, before: Parameters<typeof watched>[1]): void {
  const own = Object.getOwnPropertyDescriptor(owner, name);
  if (own?.set) Reflect.defineProperty(owner, name, { set: watched(own.set, before) });
  else if (typeof own?.value === "function") Reflect.defineProperty(owner, name, { value: watched(own.value, before) });
}

/** The tags of a template that a library compiles are told apart by their places. */
function placeInParent(element: Element): object | undefined {
  const parent = element.parentElement;
  const span = hasCompiledTemplates && parent && madeAt(parent);
  if (!span) return undefined;
  return { span, children: parent.childElementCount, position: [...parent.children].indexOf(element) };
}

function ofCall(element: Element, tag: string, stack: Error, isReact: boolean): ScriptSpan | undefined {
  const texts = [...element.childNodes].map((node) => (node instanceof Text ? node.data : " "));
  return finder().ofCall({
    tag: tag.toLowerCase(),
    classes: [...element.classList],
    text: texts.join("").trim().replace(/\s+/g, " "),
    frames: frames(stack),
    isReact,
    parent: placeInParent(element),
  });
}

function noteCall(_self: unknown, _input: unknown[], stack: Error): (element: Element) => void {
  return (element) => {
    if (!lookups.has(element))
      lookups.set(
        element,
        once((own) => ofCall(own, own.localName, stack, false)),
      );
  };
}

function noteMarkup(markup: unknown, elements: Element[], stack: Error): void {
  if (typeof markup !== "string" && !Array.isArray(markup)) return;
  const tags = elements.map((element) => element.localName.toLowerCase());
  const spans = once(() => finder().ofMarkup({ markup: String(markup), elements: tags, frames: frames(stack) }));
  elements.forEach((element, position) => void lookups.set(element, () => spans()[position]));
}

function passOn(originals: Element[], copies: Element[]): void {
  originals.forEach((original, position) => {
    const [lookup, copy] = [lookups.get(original), copies[position]];
    if (lookup && copy?.localName === original.localName) lookups.set(copy, lookup);
  });
}

/** For markup that lands among the children of `parent`, between two of them. Call it before the markup is there. */
function between(parent: Node | null, previous: Node | null, next: Node | null): () => Element[] {
  return () => {
    const elements: Element[][] = [];
    let node = previous ? previous.nextSibling : parent?.firstChild;
    for (; node && node !== next; node = node.nextSibling) elements.push(withInner(node));
    return elements.flat();
  };
}

function besideOrInside(self: Element, position: string): () => Element[] {
  if (position === "beforebegin") return between(self.parentNode, self.previousElementSibling, self);
  if (position === "afterbegin") return between(self, null, self.firstElementChild);
  if (position === "beforeend") return between(self, self.lastElementChild, null);
  return between(self.parentNode, self, self.nextElementSibling);
}

/** `innerHTML += more` makes all the elements again, and those that were there keep their lines. */
function watchInnerHtml(owner: object): void {
  let lastRead: { holder: Node; markup: string } | undefined;
  const get = Object.getOwnPropertyDescriptor(owner, "innerHTML")?.get as Method;
  const apply = (_: Method, holder: Node): string => {
    lastRead = { holder, markup: Reflect.apply(get, holder, []) as string };
    return lastRead.markup;
  };
  Reflect.defineProperty(owner, "innerHTML", { get: new Proxy(get, { apply }) });
  watch(owner, "innerHTML", (holder: Node, [markup], stack) => {
    const old = lastRead?.holder === holder ? lastRead.markup : "";
    lastRead = undefined;
    const isAdded = old !== "" && typeof markup === "string" && markup.startsWith(old);
    const kept = isAdded ? elementsIn(holder) : [];
    return () => {
      const elements = elementsIn(holder);
      passOn(kept, elements);
      noteMarkup(isAdded ? markup.slice(old.length) : markup, elements.slice(kept.length), stack);
    };
  });
}

function watchDom(): void {
  for (const name of ["createElement", "createElementNS"]) watch(Document.prototype, name, noteCall);
  for (const { prototype } of [HTMLTableElement, HTMLTableSectionElement, HTMLTableRowElement])
    for (const name of TABLE_METHODS) watch(prototype, name, noteCall);

  watchInnerHtml(Element.prototype);
  watchInnerHtml(ShadowRoot.prototype);
  watch(Element.prototype, "outerHTML", (self: Element, [markup], stack) => {
    const added = between(self.parentNode, self.previousElementSibling, self.nextElementSibling);
    return () => noteMarkup(markup, added(), stack);
  });
  watch(Element.prototype, "insertAdjacentHTML", (self: Element, [position, markup], stack) => {
    const added = besideOrInside(self, String(position).toLowerCase());
    return () => noteMarkup(markup, added(), stack);
  });
  const noteParsed =
    (_self: unknown, [markup]: unknown[], stack: Error) =>
    (root: Node) =>
      noteMarkup(markup, elementsIn(root), stack);
  watch(Range.prototype, "createContextualFragment", noteParsed);
  watch(DOMParser.prototype, "parseFromString", noteParsed);

  // Lucide draws an icon in the place of the tag that names it.
  watch(Node.prototype, "replaceChild", (_self, [icon, tag]) => () => {
    if (tag instanceof Element && tag.hasAttribute("data-lucide")) lookups.set(icon as Element, () => madeAt(tag));
  });

  const noteCopy = (original: Node) => (copy: Node) => passOn(withInner(original), withInner(copy));
  watch(Node.prototype, "cloneNode", noteCopy);
  watch(Document.prototype, "importNode", (_self, [original]) => noteCopy(original as Node));
}

/** React is a global as soon as its script has run, which is before the next one does. */
function watchReact(): void {
  let [known, order] = [undefined as unknown, 0];
  const onLoad = (): void => {
    const { React } = window as { React?: object };
    if (!React || React === known) return;
    known = React;
    watch(React, "createElement", (_self, [type], stack) => (made: { props?: object }) => {
      if (made?.props) reactCalls.set(made.props, { tag: typeof type === "string" ? type : "", order: order++, stack });
    });
    watch(React, "cloneElement", (_self, [original]) => (copy: { props: object }) => {
      const call = reactCalls.get(Object(original).props);
      if (call) reactCalls.set(copy.props, { ...call, order: order++ });
    });
  };
  document.addEventListener("load", onLoad, true);
}

/** The outermost element of a library's component, such as an icon, has the line that uses the component. */
function ofReact(element: Element): ScriptSpan | undefined {
  const key = Object.keys(element).find((name) => name.startsWith("__reactFiber$"));
  let fiber: Fiber | null = key ? Reflect.get(element, key) : null;
  for (; fiber && (fiber.stateNode === element || !(fiber.stateNode instanceof Node)); fiber = fiber.return) {
    const calls = [fiber, fiber.alternate].flatMap((one) => (one && reactCalls.get(one.memoizedProps)) ?? []);
    const [call] = calls.sort((a, b) => b.order - a.order);
    if (!call) continue;
    call.lookup ??= once((own) => ofCall(own, call.tag, call.stack, true));
    const span = call.lookup(element);
    if (span || frames(call.stack)[0]?.isDirect) return span;
  }
  return undefined;
}

/** Nothing for an element of the page's own markup, or a copy of one: its source attribute says more. */
export function madeAt(element: Element): ScriptSpan | undefined {
  if (element.hasAttribute("data-atelier")) return undefined;
  return quietly(() => ofReact(element) ?? lookups.get(element)?.(element));
}

/** For the same scripts, in a file that has changed around them. */
export function replaceMakers(makers: Makers): void {
  edition++;
  finder = once(() => new MakerFinder(makers));
}

/** Call it before the page is written. `files` gives the file behind each script's URL. */
export function watchMakers(makers: Makers, files: Map<string, string>): void {
  replaceMakers(makers);
  hasCompiledTemplates = makers.literals.some(({ isCompiled }) => isCompiled);
  frames = framesOf(files);
  watchDom();
  watchReact();
  findMakersWith(madeAt);
}
