/** Writes a copy as indented markup. A line ends only where the browser draws no space for that, at any width. */

const LINE_LENGTH = 110;
/** Beyond this, a row of inline elements with no space between them goes on inside its next tag. */
const MAX_LINE_LENGTH = 240;
const INDENT = "  ";
const VOID = "area, br, col, embed, hr, img, input, link, meta, source, track, wbr";
const SHELL = "[style='display: none;']:empty";
const WORDS_IN_SVG = "text, text *";

/** How an element takes part in the layout, at one width. */
interface Flow {
  /** Among its siblings. */
  outside: "block" | "inline" | "apart" | "none";
  /** Whether a line starts where its content does, and ends where that does. */
  startsLine: boolean;
  endsLine: boolean;
  keepsSpaces: boolean;
}

const ABSENT: Flow = { outside: "none", startsLine: true, endsLine: true, keepsSpaces: false };
const INLINE: Flow = { outside: "inline", startsLine: false, endsLine: false, keepsSpaces: false };

const isInline = (display: string): boolean => /inline|contents|ruby|^math$/.test(display);

function flowOf(element: Element): Flow {
  const style = getComputedStyle(element);
  const { display } = style;
  const keepsSpaces = style.getPropertyValue("white-space-collapse") !== "collapse";
  if (element instanceof SVGElement && !element.matches("foreignObject")) {
    if (element.matches(WORDS_IN_SVG))
      return { ...INLINE, outside: element.matches("text") ? "block" : "inline", keepsSpaces: true };
    if (element.ownerSVGElement) return { ...ABSENT, outside: "block" };
  }
  if (display === "none") return { ...ABSENT, keepsSpaces };
  const hasInline = (pseudo: string): boolean => {
    const { content, display, position } = getComputedStyle(element, pseudo);
    const isAmongText = isInline(display) || (pseudo === "::after" && position === "absolute");
    return content !== "none" && content !== "normal" && isAmongText;
  };
  const holdsLines = element instanceof SVGElement || !/^(inline|contents|ruby.*|math)$/.test(display);
  const hasMarker = display.includes("list-item") && style.listStylePosition === "inside";
  let outside: Flow["outside"] = isInline(display) && !element.matches("br") ? "inline" : "block";
  if (style.float !== "none" || style.position === "absolute" || style.position === "fixed") outside = "apart";
  return {
    outside,
    startsLine: holdsLines && !hasMarker && !hasInline("::before"),
    endsLine: holdsLines && !hasInline("::after"),
    keepsSpaces,
  };
}

const escaped = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll("\u00a0", "&nbsp;");

const attributesOf = (element: Element): string =>
  [...element.attributes].map(({ name, value }) => ` ${name}="${escaped(value).replaceAll('"', "&quot;")}"`).join("");

/** The children of a node. A text is a string with single spaces, and `spaces` says which gaps have one. */
interface Content {
  items: (Element | string)[];
  spaces: boolean[];
}

function contentOf(parent: ParentNode): Content {
  const content: Content = { items: [], spaces: [false] };
  for (const node of parent.childNodes) {
    const text = node instanceof Text ? node.data.replace(/[ \t\r\n]+/g, " ") : undefined;
    const words = text?.replace(/^ | $/g, "");
    if (text?.startsWith(" ")) content.spaces[content.items.length] = true;
    if (words === "") continue;
    content.items.push(words ?? (node as Element));
    content.spaces.push(text?.endsWith(" ") ?? false);
  }
  return content;
}

export class Indenter {
  readonly #looks: Map<Element, Flow>[] = [];
  #lines = [""];

  /** `copies` has the node of the copy for each node of the page as it now is. */
  look(copies: Map<Node, Node>): void {
    const flows = new Map<Element, Flow>();
    for (const [original, copy] of copies)
      if (original instanceof Element) flows.set(copy as Element, flowOf(original));
    this.#looks.push(flows);
  }

  write(root: Element): string {
    root.normalize();
    this.#lines = [""];
    this.#element(root, "");
    // A line end after the last tag would become a part of the body.
    return this.#lines.join("\n") + (this.#keepsSpaces(root.querySelector("body") ?? root) ? "" : "\n");
  }

  #add(text: string): void {
    this.#lines[this.#lines.length - 1] += text;
  }

  get #column(): number {
    return this.#lines.at(-1)?.length ?? 0;
  }

  #flowOf(element: Element, look: Map<Element, Flow>): Flow {
    // The copy has hidden some elements for good, and has added others.
    if (element.matches(`link, meta, title, ${SHELL}`)) return ABSENT;
    return look.get(element) ?? (this.#looks.some((other) => other.has(element)) ? ABSENT : INLINE);
  }

  #keepsSpaces(element: Element): boolean {
    return element.matches("textarea, pre") || this.#looks.some((look) => look.get(element)?.keepsSpaces);
  }

  /** Whether a line starts or ends at the gap before item `gap`, so that a space there is not drawn. */
  #isAtEdge(holder: Element, { items }: Content, gap: number): boolean {
    return this.#looks.every((look) => {
      const outsideOf = (position: number): Flow["outside"] | undefined => {
        const item = items[position];
        if (item === undefined) return undefined;
        return typeof item === "string" ? "inline" : this.#flowOf(item, look).outside;
      };
      let [before, after] = [gap - 1, gap];
      while (outsideOf(before) === "none" || outsideOf(before) === "apart") before--;
      // A space before a floating or positioned element could move it.
      while (outsideOf(after) === "none") after++;
      const { startsLine, endsLine } = this.#flowOf(holder, look);
      const isAtStart = before < 0 ? startsLine : outsideOf(before) === "block";
      return isAtStart || (after >= items.length ? endsLine : outsideOf(after) === "block");
    });
  }

  #element(element: Element, indent: string, isInPlainText = false): void {
    const tag = element.prefix ? `${element.prefix}:${element.localName}` : element.localName;
    this.#add(`<${tag}`);
    if (this.#column > MAX_LINE_LENGTH && !isInPlainText && element.hasAttributes()) this.#lines.push(`${indent} `);
    this.#add(`${attributesOf(element)}>`);
    if (element instanceof HTMLElement && element.matches(VOID)) return;
    const tree = element.shadowRoot;
    if (tree && !element.matches(SHELL)) this.#host(element, tree, indent);
    else this.#children(element, element, indent);
    this.#add(`</${tag}>`);
  }

  /** A space among a host's children goes to its slot, where it may be drawn or may displace the fallback. */
  #host(host: Element, tree: ShadowRoot, indent: string): void {
    const slot = tree.querySelector("slot:not([name]), slot[name='']");
    const content = contentOf(host);
    const isPlain = slot !== null && this.#keepsSpaces(slot);
    const breaks = (gap: number): boolean => !slot || (!isPlain && content.spaces[gap] === true);
    const inner = indent + INDENT;
    if (breaks(0)) this.#lines.push(inner);
    this.#add('<template shadowrootmode="open">');
    tree.normalize();
    this.#children(tree, host, breaks(0) ? inner : indent);
    this.#add("</template>");
    if (isPlain) {
      this.#asItIs(host, indent);
      return;
    }
    for (const [gap, item] of [...content.items, undefined].entries()) {
      if (breaks(gap)) this.#lines.push(item === undefined ? indent : inner);
      if (item !== undefined) this.#item(item, inner);
    }
  }

  #item(item: Element | string, indent: string): void {
    if (typeof item === "string") this.#add(escaped(item));
    else this.#element(item, indent);
  }

  #asItIs(parent: ParentNode, indent: string): void {
    const first = parent.firstChild;
    // The parser drops a line end that follows these tags.
    const dropsLineEnd = parent instanceof Element && parent.matches("pre, textarea, listing");
    if (dropsLineEnd && first instanceof Text && first.data.startsWith("\n")) this.#add("\n");
    for (const node of parent.childNodes) {
      if (node instanceof Text) this.#add(escaped(node.data).replaceAll("\r", "&#13;"));
      else this.#element(node as Element, indent, true);
    }
  }

  #children(parent: ParentNode, holder: Element, indent: string): void {
    if (this.#keepsSpaces(holder)) this.#asItIs(parent, indent);
    else this.#indented(parent, holder, indent);
  }

  #indented(parent: ParentNode, holder: Element, indent: string): void {
    const content = contentOf(parent);
    const { items, spaces } = content;
    const elements = items.filter((item) => item instanceof Element);
    const isProse = elements.length < items.length;
    const isLong = this.#column + (parent as Element).innerHTML.length > LINE_LENGTH;
    const isFlat = elements.every((element) => element.childElementCount === 0 && !element.shadowRoot);
    const staysOnLine = elements.length === 0 || (!isLong && isFlat && (isProse || elements.length === 1));
    let inner = indent;
    for (const [gap, item] of [...items, undefined].entries()) {
      // Without its only space, an element would become `:empty`.
      const isAtEdge = items.length > 0 && this.#isAtEdge(holder, content, gap);
      const isOuter = gap === 0 || item === undefined;
      const isWrapped = spaces[gap] && (!isProse || isOuter || this.#column > LINE_LENGTH);
      if (!staysOnLine && (isAtEdge || isWrapped)) {
        inner = holder.matches("html") ? indent : indent + INDENT;
        this.#lines.push(item === undefined ? indent : inner);
      } else if (spaces[gap] && !(isAtEdge && isOuter)) this.#add(" ");
      if (item !== undefined) this.#item(item, inner);
    }
  }
}
