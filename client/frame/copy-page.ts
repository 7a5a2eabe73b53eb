/**
 * Turns a running page into markup without scripts, and the CSS that it uses. Every URL becomes absolute.
 * The copy has only what the page draws at some width, so the host shows the page at several before it is finished.
 */
import { keepNeededAttributes, Uses } from "./copy/attributes.ts";
import { absolute, indented, withAbsoluteUrls, withoutComments } from "./copy/css-text.ts";
import { drawnPicture } from "./copy/picture.ts";
import { Seen } from "./copy/seen.ts";
import { everyRule, isReadable, pageSheets, usedSheet } from "./copy/sheets.ts";
import { Values } from "./copy/values.ts";
import { windowWidth } from "./window-box.ts";

const DROPPED = `script, noscript, template, style, base, link, meta, title, desc, metadata, input[type=hidden],
  picture > source, vite-error-overlay, atelier-overlay`;
const USUAL_WIDTHS = [320, 390, 834, 1440, 1920];
const WIDTH_RANGE = [280, 3840] as const;
const MAX_WIDTHS = 16;
const PIXELS_PER_EM = 16;
const MASKED_VALUE = "••••••••";
/** Where Bootstrap's layout changes. Its sheet cannot be read when a CDN serves it. */
const UNREAD_BREAKPOINTS = [576, 768, 992, 1200, 1400];

/** Empty for a canvas that has drawn another origin's image, which may not be read. */
export function pictureOf(canvas: HTMLCanvasElement): string {
  try {
    return canvas.toDataURL();
  } catch {
    return "";
  }
}

/** A step has typed its text. */
const isFilled = (field: Element): boolean => field.hasAttribute("data-atelier-filled");

/** What the markup does not say: the state of a field, the image that was chosen, and the picture on a canvas. */
function carryOver(original: Element, copy: Element): void {
  if (original.hasAttribute("style"))
    copy.setAttribute(
      "style",
      withAbsoluteUrls(withoutComments((original as HTMLElement).style?.cssText ?? ""), document.baseURI),
    );
  for (const name of ["src", "href", "xlink:href", "poster"].filter((name) => original.hasAttribute(name)))
    copy.setAttribute(name, absolute(original.getAttribute(name) ?? "", document.baseURI));
  if (original instanceof HTMLImageElement && original.currentSrc) copy.setAttribute("src", original.currentSrc);
  if (original instanceof HTMLOptionElement) copy.toggleAttribute("selected", original.selected);
  if (original instanceof HTMLSelectElement && original.options.length > 1 && !original.multiple) {
    // Its longest option gave it its width, and only the chosen one is copied.
    const isLonger = ({ text }: HTMLOptionElement): boolean =>
      text.length > (original.selectedOptions[0]?.text.length ?? 0);
    if ([...original.options].some(isLonger))
      (copy as HTMLElement).style.minWidth = `min(${original.offsetWidth}px, 100%)`;
  }
  if (original instanceof HTMLInputElement) {
    copy.toggleAttribute("checked", original.checked);
    const isSecret =
      isFilled(original) || original.type === "password" || /password|cc-|one-time/.test(original.autocomplete);
    if (original.value) copy.setAttribute("value", isSecret ? MASKED_VALUE : original.value);
    else copy.removeAttribute("value");
  }
  if (original instanceof HTMLTextAreaElement) {
    // A new node, since the page's own text node has no box and would count as hidden.
    copy.replaceChildren(isFilled(original) ? MASKED_VALUE : original.value);
    if (original.value && original.placeholder) copy.setAttribute("placeholder", "");
  }
  if (original instanceof HTMLCanvasElement && original.width > 0 && original.height > 0) {
    // A canvas keeps its element, so that its rules still apply, and shows its picture as a background.
    const holder = original.parentElement ?? original;
    const { paddingTop, paddingRight, paddingBottom, paddingLeft } = getComputedStyle(holder);
    const [top = 0, right = 0, bottom = 0, left = 0] = [paddingTop, paddingRight, paddingBottom, paddingLeft].map(
      Number.parseFloat,
    );
    const own = original.getBoundingClientRect();
    const around = { width: holder.clientWidth - left - right, height: holder.clientHeight - top - bottom };
    // A chart library sizes its canvas to the holder, at each width of the window.
    const size = (["width", "height"] as const).map((side) =>
      Math.abs(own[side] - around[side]) <= 1.5 ? `${side}: 100%;` : "",
    );
    const style = `${copy.getAttribute("style") ?? ""} ${size.join(" ")} max-width: 100%; background: url("${pictureOf(original)}") 0 0 / 100% 100%;`;
    copy.setAttribute("style", style);
  }
}

function nodesOf(root: Node): Node[] {
  const [walker, nodes] = [document.createTreeWalker(root), [root]];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  return nodes;
}

/** A closed shadow tree shows only in that a custom element with nothing in it takes room. */
function drawsOtherTree(element: Element): boolean {
  if (element.shadowRoot || element.matches("iframe, frame, object, embed")) return true;
  const { width, height } = element.getBoundingClientRect();
  const isEmpty = element.childElementCount === 0 && !element.textContent.trim();
  return element.localName.includes("-") && element.matches(":defined") && isEmpty && width * height > 0;
}

/** Spaces about as wide as the characters. */
const blanked = (text: string): string => text.replace(/\S/gu, (letter) => (letter < "\u2e80" ? "\u2007" : "\u3000"));

const remoteSheets = (): HTMLLinkElement[] =>
  [...document.querySelectorAll<HTMLLinkElement>("link[rel=stylesheet][href]")].filter(
    ({ href }) => URL.parse(href)?.origin !== location.origin,
  );

function element(tag: string, attributes: Record<string, string>): string {
  const made = document.implementation.createHTMLDocument().createElement(tag);
  for (const [name, value] of Object.entries(attributes)) if (value) made.setAttribute(name, value);
  return made.outerHTML;
}

function headLines(): string[] {
  const viewport = document.querySelector<HTMLMetaElement>("meta[name=viewport]");
  const title = Object.assign(document.createElement("title"), { text: document.title });
  return [
    '<meta charset="utf-8">',
    ...(viewport ? [element("meta", { name: "viewport", content: viewport.content })] : []),
    ...(document.title ? [title.outerHTML] : []),
    ...remoteSheets().map(({ href, media }) => element("link", { rel: "stylesheet", href, media })),
    ...["token", "style"].map((name) => `<link rel="stylesheet" href="../css/${name}.css">`),
  ];
}

export class PageCopy {
  /** Nothing loads in a document that has no window. */
  readonly #copy = document.implementation.createHTMLDocument();
  readonly #originals = new Map<Node, Node>();
  readonly #seen: Seen;
  readonly #uses = new Uses();

  /** The markup is taken now, since an app may change it when the window changes. */
  constructor() {
    const root = this.#copy.importNode(document.documentElement, true);
    this.#copy.documentElement.replaceWith(root);
    const originals = nodesOf(document.documentElement);
    for (const [position, copy] of nodesOf(root).entries()) this.#originals.set(copy, originals[position] as Node);
    for (const [copy, original] of this.#originals)
      if (original instanceof Element) carryOver(original, copy as Element);
    this.#seen = new Seen(originals);
    const imports = [...this.#rules()].filter((rule) => rule instanceof CSSImportRule);
    const unread = [...remoteSheets(), ...imports.filter(({ styleSheet }) => !styleSheet || !isReadable(styleSheet))];
    this.#uses.hasUnreadSheet = unread.some(({ href }) => !href.includes("//fonts."));
    this.look();
  }

  *#rules(): Generator<CSSRule> {
    for (const sheet of pageSheets()) yield* everyRule(sheet.cssRules);
  }

  /** The usual ones, and one between each two breakpoints that those would miss. */
  otherWidths(): number[] {
    const conditions = [...this.#rules()].flatMap((rule) => (rule instanceof CSSMediaRule ? [rule.conditionText] : []));
    const queries = [...conditions, ...pageSheets().map(({ media }) => media.mediaText)].filter((text) =>
      text.includes("width"),
    );
    const breakpoints = [...queries.join().matchAll(/([\d.]+)(px|r?em)/g)].map(
      ([, number, unit]) => Number(number) * (unit === "px" ? 1 : PIXELS_PER_EM),
    );
    if (this.#uses.hasUnreadSheet) breakpoints.push(...UNREAD_BREAKPOINTS);
    const [least, most] = WIDTH_RANGE;
    const edges = [least, ...breakpoints.filter((edge) => edge > least && edge < most), most].sort((a, b) => a - b);
    const widths = new Set(USUAL_WIDTHS);
    for (const [position, from] of edges.entries()) {
      const to = edges[position + 1] ?? from;
      const isMissed = to - from > 2 && ![...widths].some((width) => width > from && width < to);
      if (isMissed) widths.add(Math.round((from + to) / 2));
    }
    return [...widths].filter((width) => width !== windowWidth()).slice(0, MAX_WIDTHS);
  }

  look(): void {
    this.#seen.look();
  }

  finish(): { html: string; css: string; hollow: string[] } {
    const [copy, seen, uses] = [this.#copy, this.#seen, this.#uses];
    for (const dropped of copy.querySelectorAll(`${DROPPED}, head > *`)) dropped.remove();
    for (const node of nodesOf(copy.documentElement)) if (node.isConnected) this.#keepDrawn(node);

    const elements = [...copy.querySelectorAll("*")];
    for (const rule of this.#rules()) {
      if (rule instanceof CSSStyleRule) {
        uses.addSelector(rule.selectorText);
        uses.addLinks(rule.style.cssText);
      }
      if (rule instanceof CSSScopeRule) uses.addSelector(`${rule.start} ${rule.end}`);
    }
    for (const element of elements) uses.addElement(element);
    for (const element of elements) {
      const original = this.#originals.get(element) as Element;
      const generated = [...(seen.generated.get(original) ?? [])];
      keepNeededAttributes(
        element,
        { isDrawn: seen.drawn.has(original), isLegible: seen.legible.has(original), generated },
        uses,
      );
    }

    const css = `${pageSheets()
      .flatMap((sheet) => usedSheet(sheet, copy))
      .join("\n\n")}\n`;
    const inAttributes = elements.flatMap((element) => [...element.attributes].map(({ value }) => value));
    const drawnContent = [...seen.generated.values()].flatMap((contents) => [...contents]);
    const values = new Values([css, ...inAttributes].join("\n"), drawnContent, uses.hasUnreadSheet);
    for (const styled of copy.querySelectorAll("[style]")) {
      const style = values.inAttribute(styled.getAttribute("style") ?? "");
      if (style) styled.setAttribute("style", style);
      else styled.removeAttribute("style");
    }
    if (copy.head) copy.head.innerHTML = `\n${indented(headLines())}\n`;
    const html = `${document.compatMode === "CSS1Compat" ? "<!doctype html>\n" : ""}${copy.documentElement.outerHTML}\n`;
    const hollow = elements
      .map((element) => this.#originals.get(element) as Element)
      .filter((original) => seen.drawn.has(original) && drawsOtherTree(original))
      .map(({ localName }) => localName);
    return { hollow, html: html.replace(/\n([ \t\r]*\n)+(?=[ \t]*<)/g, "\n"), css: values.inSheet(css) };
  }

  #keepDrawn(node: Node): void {
    const original = this.#originals.get(node);
    if (original instanceof Element) this.#keepDrawnElement(original, node as HTMLElement);
    else if (original instanceof Text) this.#keepDrawnText(original, node as Text);
    else if (original) (node as ChildNode).remove();
  }

  #keepDrawnElement(original: Element, copy: HTMLElement): void {
    const seen = this.#seen;
    if (copy.matches("input, textarea") && !seen.legible.has(original)) {
      const shown = seen.drawn.has(original) && (original as HTMLInputElement).value ? MASKED_VALUE : "";
      if (copy.matches("textarea")) copy.textContent = shown;
      else if (copy.hasAttribute("value")) copy.setAttribute("value", shown);
    }
    const [value, length] = [copy.getAttribute("value") ?? "", seen.valueLengths.get(original)];
    if (length !== undefined && value !== MASKED_VALUE && length < value.length)
      copy.setAttribute("value", value.slice(0, length).toWellFormed() + (copy.matches("[type=number]") ? "" : "…"));
    if (seen.needed.has(original) || copy.matches("html, head, body")) return;
    if (seen.inFlow.has(original)) {
      // It keeps its room, and loses its pictures.
      for (const name of [...(copy.style ?? [])])
        if (copy.style.getPropertyValue(name).includes("url(")) copy.style.removeProperty(name);
      if (original instanceof HTMLImageElement) Object.assign(copy, { width: original.width, height: original.height });
    } else if (copy.matches("svg *, option, optgroup")) {
      copy.remove();
    } else {
      // It stays as an empty shell, since selectors count it and its neighbours may depend on it.
      copy.replaceChildren();
      copy.setAttribute("style", "display: none;");
    }
  }

  #keepDrawnText(original: Text, copy: Text): void {
    if (!copy.data.trim()) return;
    const length = this.#seen.lengths.get(original) ?? 0;
    if (length === 0) copy.data = this.#seen.inFlow.has(original) ? blanked(copy.data) : "";
    else if (!this.#seen.legible.has(original.parentElement as Element)) copy.data = copy.data.replace(/\S/gu, "•");
    // The dots keep it too long for its box, so it is cut off as before.
    else if (copy.data.slice(length).trim()) copy.data = `${copy.data.slice(0, length).toWellFormed()}……`;
  }
}

export async function asDataUrl(url: string): Promise<string | null> {
  const response = await fetch(url).catch(() => undefined);
  const blob = response?.ok ? await response.blob() : undefined;
  if (!blob || blob.size > 25 << 20) return null;
  const [reader, drawn] = [new FileReader(), await drawnPicture(blob).catch(() => undefined)];
  if (!drawn) return null;
  return new Promise((resolve) => {
    reader.onloadend = () => resolve(reader.result as string | null);
    reader.readAsDataURL(drawn);
  });
}
