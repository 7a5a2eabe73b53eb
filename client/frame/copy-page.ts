/**
 * Turns a running page into markup without scripts, and the CSS that it uses. Every URL becomes absolute.
 * The copy has only what the page draws, so the host shows the page in dark and at several widths before it is finished.
 */
import { keepNeededAttributes, Uses } from "./copy/attributes.ts";
import { Changes } from "./copy/changes.ts";
import { MASKED_VALUE } from "./copy/cloning.ts";
import { hashOf, split } from "./copy/css-text.ts";
import { darkTextLength, hasTurnedDark, switchToDark } from "./copy/dark-theme.ts";
import { Indenter } from "./copy/indenting.ts";
import { type AppLink, Links } from "./copy/links.ts";
import { MergedPage } from "./copy/merged-page.ts";
import { drawnPicture } from "./copy/picture.ts";
import type { Rule } from "./copy/rules.ts";
import { Seen } from "./copy/seen.ts";
import { addComponent, addPage, noStyles, type SharedStyles, textOf, valuesOf } from "./copy/shared-styles.ts";
import { everyRule, isReadable, type RuleFacts, RuleReader, sheetsOf } from "./copy/sheets.ts";
import { lostShorthands } from "./copy/shorthands.ts";
import { elementsIn, type Tree, treeOf, treesIn } from "./copy/trees.ts";
import { onlyInDark, Variation } from "./copy/variation.ts";
import { breakpointsIn, firstWidths, nextWidth, UNREAD_BREAKPOINTS } from "./copy/widths.ts";
import { queriesOfScripts } from "./queries.ts";
import { windowWidth } from "./window-box.ts";

/** How many more widths may be tried, to find where an app's scripts change its layout. */
const MAX_SEARCHED_WIDTHS = 32;

export interface CopyRequest {
  /** For the page's sheet, if it can share none. */
  name: string;
  styles: SharedStyles | null;
}

interface Copied {
  html: string;
  sheets: [path: string, css: string][];
  links: AppLink[];
  hollow: string[];
  styles: SharedStyles;
}

/** A closed shadow tree that the markup declares shows only in that a custom element with nothing in it takes room. */
function drawsOtherTree(element: Element): boolean {
  if (element.matches("iframe, frame, object, embed")) return true;
  const { width, height } = element.getBoundingClientRect();
  const isEmpty = element.childElementCount === 0 && !element.textContent.trim() && !treeOf(element);
  return element.localName.includes("-") && element.matches(":defined") && isEmpty && width * height > 0;
}

/** Spaces about as wide as the characters. */
const blanked = (text: string): string => text.replace(/\S/gu, (letter) => (letter < "\u2e80" ? "\u2007" : "\u3000"));

const remoteSheets = (tree?: Tree): HTMLLinkElement[] =>
  [...(tree?.querySelectorAll<HTMLLinkElement>("link[rel=stylesheet][href]") ?? [])].filter(
    ({ href }) => URL.parse(href)?.origin !== location.origin,
  );

const topRules = (): CSSRule[] => sheetsOf(document).flatMap((sheet) => (sheet.disabled ? [] : [...sheet.cssRules]));

export class PageCopy {
  readonly #page = new MergedPage();
  readonly #seen = new Seen();
  readonly #indenter = new Indenter();
  readonly #uses = new Uses();
  readonly #facts: RuleFacts = { playedAnimations: new Set(), lostShorthands: new Map() };
  readonly #shells = new Set<Node>();
  readonly #darkText = darkTextLength();
  readonly #breakpoints: number[];
  readonly #plannedWidths: number[];
  readonly #ownWidth = windowWidth();
  #searchedWidths = 0;
  #rulesInDark: CSSRule[] = [];

  constructor() {
    this.look();
    const rules = [...this.#rules()];
    const imports = rules.filter((rule) => rule instanceof CSSImportRule);
    const unread = [
      ...[...treesIn(document)].flatMap(remoteSheets),
      ...imports.filter(({ styleSheet }) => !styleSheet || !isReadable(styleSheet)),
    ];
    this.#uses.hasUnreadSheet = unread.some(({ href }) => !href.includes("//fonts."));
    this.#breakpoints = breakpointsIn([
      ...rules.flatMap((rule) => (rule instanceof CSSMediaRule ? [rule.conditionText] : [])),
      ...sheetsOf(document).map(({ media }) => media.mediaText),
      ...queriesOfScripts(),
    ]);
    if (this.#uses.hasUnreadSheet) this.#breakpoints.push(...UNREAD_BREAKPOINTS);
    // A second look at a width tells what has changed with the time, or for good.
    this.#plannedWidths = [...firstWidths(this.#breakpoints, this.#ownWidth), this.#ownWidth];
  }

  *#rules(): Generator<CSSRule> {
    const sheets = new Set([...sheetsOf(document), ...[...this.#page.sheets.values()].flat()]);
    for (const sheet of sheets) yield* everyRule(sheet.cssRules);
    yield* everyRule(this.#rulesInDark);
  }

  #readSelectors(): void {
    for (const rule of this.#rules()) {
      if (rule instanceof CSSStyleRule) {
        this.#uses.addSelector(rule.selectorText);
        this.#uses.addLinks(rule.style.cssText);
      }
      if (rule instanceof CSSScopeRule) this.#uses.addSelector(`${rule.start} ${rule.end}`);
    }
  }

  look(isDark = false): void {
    const knownNodes = this.#page.originals.size;
    const copies = this.#page.add(windowWidth(), isDark);
    this.#indenter.look(copies);
    // The search only asks where a change lies, and the look at what is drawn takes the most time.
    if (this.#searchedWidths > 0 && this.#page.originals.size === knownNodes) return;
    for (const element of elementsIn(document))
      for (const name of getComputedStyle(element).animationName.split(", ")) this.#facts.playedAnimations.add(name);
    this.#seen.look(copies, isDark);
  }

  /** The host has asked for the dark scheme. An app that does not follow may still have a dark theme in its sheets. */
  lookInDark(holdStill: () => void): void {
    let switchBack: (() => void) | undefined;
    if (!hasTurnedDark(this.#darkText)) {
      this.#readSelectors();
      switchBack = switchToDark(this.#uses, this.#darkText, holdStill);
      if (!switchBack) return;
    }
    this.look(true);
    this.#rulesInDark = topRules();
    switchBack?.();
  }

  /** The width at which to look next. The last is the one that the page began with. */
  nextWidth(): number | null {
    const planned = this.#plannedWidths.shift();
    if (planned !== undefined) return planned;
    if (this.#searchedWidths >= MAX_SEARCHED_WIDTHS) return null;
    const width = nextWidth(new Changes(this.#page.samples), this.#breakpoints);
    const hasSearched = this.#searchedWidths++ > 0;
    if (width === undefined) this.#searchedWidths = MAX_SEARCHED_WIDTHS;
    if (hasSearched && this.#searchedWidths >= MAX_SEARCHED_WIDTHS) return this.#ownWidth;
    return width ?? null;
  }

  async finish(request: CopyRequest): Promise<Copied> {
    this.#facts.lostShorthands = await lostShorthands(this.#rules());
    const { copy, originals } = this.#page;
    const seen = this.#seen;
    const changes = new Changes(this.#page.samples);
    for (const node of changes.passing) (node as ChildNode).remove();
    for (const [node, original] of originals) {
      if (!node.isConnected) continue;
      if (original instanceof Element) this.#keepDrawnElement(original, node as HTMLElement);
      else this.#keepDrawnText(node as Text);
    }
    const shown = changes.all.filter(({ node }) => node.isConnected && !this.#shells.has(node));
    const variation = new Variation(changes, shown, copy, (node) => seen.needed.has(node as Element));

    const elements = elementsIn(copy);
    const links = this.#keepNeededAttributes(elements);
    const styles = request.styles ?? noStyles();
    const rules = this.#rulesOfPage(variation);
    this.#linkComponents(styles, variation);
    variation.dropUnusedMarks([rules, ...styles.sheets.map((sheet) => sheet.rules)].map(textOf).join());

    const attributes = elements.flatMap((element) => [...element.attributes].map(({ value }) => value));
    styles.inAttributes.push(...attributes.filter((value) => value.includes("--")));
    styles.drawnContent.push(...new Set([...seen.generated.values()].flatMap((contents) => [...contents])));
    styles.hasUnreadSheet ||= this.#uses.hasUnreadSheet;
    const inPage = valuesOf(styles, rules);
    for (const styled of elements.filter((element) => element.hasAttribute("style"))) {
      const style = inPage.inAttribute(styled.getAttribute("style") ?? "");
      if (style) styled.setAttribute("style", style);
      else styled.removeAttribute("style");
    }

    const doctype = document.compatMode === "CSS1Compat" ? "<!doctype html>\n" : "";
    this.#fillHead(addPage(styles, request.name, rules, doctype + copy.documentElement.outerHTML));
    const values = valuesOf(styles);
    return {
      html: doctype + this.#indenter.write(copy.documentElement),
      sheets: styles.sheets.map(({ path, rules }) => [path, values.inSheet(textOf(rules))]),
      links,
      hollow: elements
        .filter((element) => seen.drawn.has(element) && drawsOtherTree(originals.get(element) as Element))
        .map(({ localName }) => localName),
      styles,
    };
  }

  #keepNeededAttributes(elements: Element[]): AppLink[] {
    const [seen, links] = [this.#seen, new Links()];
    this.#readSelectors();
    for (const element of elements) this.#uses.addElement(element);
    for (const element of elements) {
      const original = this.#page.originals.get(element) as Element;
      const showing = {
        isDrawn: seen.drawn.has(element),
        isLegible: seen.legible.has(element),
        generated: [...(seen.generated.get(element) ?? [])],
        linkTarget: (href: string): string => links.target(href, original, element),
      };
      keepNeededAttributes(element, showing, this.#uses);
    }
    return links.inApp;
  }

  #rulesOf(tree: Tree, sheets: CSSStyleSheet[], variation: Variation): Rule[] {
    const reader = new RuleReader(tree, this.#facts, (list) => variation.selectors(list, tree));
    return sheets.flatMap((sheet) => reader.ofSheet(sheet));
  }

  #rulesOfPage(variation: Variation): Rule[] {
    const { copy } = this.#page;
    // A script may have put some rules in for the dark scheme, and taken them out again.
    const present = new Set(topRules());
    const gone = this.#rulesInDark.filter((rule) => !present.has(rule));
    const texts = new Set(gone.length > 0 ? [...present].map(({ cssText }) => cssText) : []);
    const inDark = new RuleReader(copy, this.#facts, (list) =>
      variation.selectors(split(list, ",").map(onlyInDark).join(", "), copy),
    ).ofRules(
      gone.filter(({ cssText }) => !texts.has(cssText)),
      { around: [], base: document.baseURI, isNested: false },
    );
    return [...this.#rulesOf(copy, sheetsOf(document), variation), ...inDark, ...variation.rules(copy)];
  }

  /** The trees of one component link to one sheet. */
  #linkComponents(styles: SharedStyles, variation: Variation): void {
    for (const [tree, sheets] of this.#page.sheets) {
      if (!(tree instanceof ShadowRoot) || !tree.isConnected || this.#shells.has(tree.host)) continue;
      const original = treeOf(this.#page.originals.get(tree.host) as Element);
      const links = remoteSheets(original).map(({ href, media }) => this.#sheetLink(href, media));
      const rules = this.#rulesOf(tree, sheets, variation);
      const source = hashOf(rules.map(({ key }) => key).join());
      rules.push(...variation.rules(tree));
      if (rules.some(({ body }) => body))
        links.push(this.#sheetLink(`../${addComponent(styles, tree.host.localName, source, rules)}`));
      // Selectors count a sheet's element, so it stays at the start only where it was.
      if (original?.firstElementChild?.matches("style, link")) tree.prepend(...links);
      else tree.append(...links);
    }
  }

  #make(tag: string, attributes: Record<string, string>): Element {
    const made = this.#page.copy.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) if (value) made.setAttribute(name, value);
    return made;
  }

  #sheetLink(href: string, media = ""): Element {
    return this.#make("link", { rel: "stylesheet", href, media });
  }

  #fillHead(sheetPath: string): void {
    const viewport = document.querySelector<HTMLMetaElement>("meta[name=viewport]");
    const title = Object.assign(this.#make("title", {}), { textContent: document.title });
    this.#page.copy.head?.replaceChildren(
      this.#make("meta", { charset: "utf-8" }),
      ...(viewport ? [this.#make("meta", { name: "viewport", content: viewport.content })] : []),
      ...(document.title ? [title] : []),
      ...remoteSheets(document).map(({ href, media }) => this.#sheetLink(href, media)),
      this.#sheetLink("../css/token.css"),
      this.#sheetLink(`../${sheetPath}`),
    );
  }

  /** The page did not have it as it first was. */
  #isLate(copy: Node): boolean {
    return !this.#page.samples[0]?.nodes.has(copy);
  }

  #keepDrawnElement(original: Element, copy: HTMLElement): void {
    const seen = this.#seen;
    if (copy.matches("input, textarea") && !seen.legible.has(copy)) {
      const shown = seen.drawn.has(copy) && (original as HTMLInputElement).value ? MASKED_VALUE : "";
      if (copy.matches("textarea")) copy.textContent = shown;
      else if (copy.hasAttribute("value")) copy.setAttribute("value", shown);
    }
    const [value, length] = [copy.getAttribute("value") ?? "", seen.valueLengths.get(copy)];
    if (length !== undefined && value !== MASKED_VALUE && length < value.length)
      copy.setAttribute("value", value.slice(0, length).toWellFormed() + (copy.matches("[type=number]") ? "" : "…"));
    if (seen.needed.has(copy) || copy.matches("html, head, body")) return;
    if (seen.inFlow.has(copy)) {
      // It keeps its room, and loses its pictures.
      for (const name of [...(copy.style ?? [])])
        if (copy.style.getPropertyValue(name).includes("url(")) copy.style.removeProperty(name);
      if (original instanceof HTMLImageElement) Object.assign(copy, { width: original.width, height: original.height });
    } else if (copy.matches("svg *, option, optgroup") || this.#isLate(copy)) {
      copy.remove();
    } else {
      // It stays as an empty shell, since selectors count it and its neighbours may depend on it.
      copy.replaceChildren();
      copy.shadowRoot?.replaceChildren();
      this.#shells.add(copy);
      copy.setAttribute("style", "display: none;");
    }
  }

  #keepDrawnText(copy: Text): void {
    if (!copy.data.trim()) return;
    const length = this.#seen.lengths.get(copy) ?? 0;
    if (length === 0) copy.data = this.#seen.inFlow.has(copy) ? blanked(copy.data) : "";
    else if (!this.#seen.legible.has(this.#seen.holders.get(copy) ?? (copy.parentElement as Element)))
      copy.data = copy.data.replace(/\S/gu, "•");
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
