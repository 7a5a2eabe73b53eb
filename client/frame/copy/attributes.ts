/** Leaves an element only the attributes that its look or accessibility needs. */
import { SELECTOR_PART, unescaped } from "./css-text.ts";
import { MARK } from "./variation.ts";

const names = (list: string): Set<string> => new Set(list.split(/\s+/));

/** Their values are keywords, numbers or ids. */
const STRUCTURAL = names(`lang dir role type for headers colspan rowspan span scope width height open disabled readonly
  required checked selected multiple size rows cols wrap min max step low high optimum start reversed controls loop muted
  autoplay playsinline tabindex hidden inert popover contenteditable inputmode align valign bgcolor border cellpadding
  cellspacing color face nowrap slot
  aria-activedescendant aria-atomic aria-autocomplete aria-busy aria-checked aria-colcount aria-colindex aria-colspan
  aria-controls aria-current aria-describedby aria-disabled aria-errormessage aria-expanded aria-haspopup aria-hidden
  aria-invalid aria-labelledby aria-level aria-live aria-modal aria-multiline aria-multiselectable aria-orientation
  aria-owns aria-posinset aria-pressed aria-readonly aria-required aria-rowcount aria-rowindex aria-rowspan aria-selected
  aria-setsize aria-sort aria-valuemax aria-valuemin aria-valuenow`);
/** They stand for what the element shows. */
const NAMING = names("alt aria-label aria-roledescription aria-valuetext placeholder aria-placeholder");
/** Beside those that are also CSS properties. */
const SVG_GEOMETRY = names(`xmlns xmlns:xlink viewBox preserveAspectRatio points x1 x2 y1 y2 dx dy fx fy fr pathLength
  gradientUnits gradientTransform spreadMethod patternUnits patternContentUnits patternTransform clipPathUnits maskUnits
  maskContentUnits markerUnits markerWidth markerHeight refX refY orient textLength lengthAdjust startOffset filterUnits
  primitiveUnits in in2 result mode operator values stdDeviation k1 k2 k3 k4 radius baseFrequency numOctaves seed
  tableValues slope intercept xChannelSelector yChannelSelector attributeName from to dur begin repeatCount keyTimes`);
const ID_LISTS =
  "for headers aria-activedescendant aria-controls aria-describedby aria-errormessage aria-labelledby aria-owns";
const UNDRAWN_VALUES = ["checkbox", "radio", "file", "image"];

interface AttributeTest {
  /** As a selector. */
  text: string;
  operator?: string;
  operand: string;
}

/** What the page's selectors and its other attributes ask about. */
export class Uses {
  readonly classes = new Set<string>();
  readonly ids = new Set<string>();
  readonly tests = new Map<string, AttributeTest[]>();
  /** The names in `::part()`. */
  readonly parts = new Set<string>();
  /** A sheet that cannot be read may use any class. */
  hasUnreadSheet = false;

  addSelector(selector: string): void {
    for (const [, list = ""] of selector.matchAll(/::part\(([^)]*)\)/g))
      for (const part of list.split(" ")) this.parts.add(part);
    for (const [text, attribute, operator, operand = "", sign, name = ""] of selector.matchAll(SELECTOR_PART)) {
      if (sign) (sign === "." ? this.classes : this.ids).add(unescaped(name));
      if (!attribute) continue;
      const tests = this.tests.get(unescaped(attribute)) ?? [];
      if (!tests.some((test) => test.text === text)) tests.push({ text, operator, operand: unescaped(operand) });
      this.tests.set(unescaped(attribute), tests);
    }
  }

  addLinks(text: string): void {
    for (const [, id = ""] of text.matchAll(/(?:^|url\(["']?)#([^"')]+)/g)) this.ids.add(id);
  }

  addElement(element: Element): void {
    for (const name of names(ID_LISTS))
      for (const id of element.getAttribute(name)?.split(/\s+/) ?? []) this.ids.add(id);
    for (const { value } of element.attributes) this.addLinks(value);
  }

  /** The least value that passes the same tests, so that `[data-page]` keeps the name and none of the data. */
  testedValue(element: Element, name: string): string | undefined {
    const passed = (this.tests.get(name) ?? []).filter(({ text }) => element.matches(text));
    if (passed.length === 0) return undefined;
    if (passed.some(({ operator }) => operator === "=")) return element.getAttribute(name) ?? "";
    const inOrder = ["^=", "|=", "*=", "~=", "$="].flatMap((wanted) =>
      passed.filter(({ operator }) => operator === wanted),
    );
    return inOrder.map(({ operand }) => operand).join(" ");
  }

  usedClasses(element: Element): string {
    const operands = (this.tests.get("class") ?? []).flatMap(({ operand }) => operand.trim() || []);
    const isUsed = (name: string): boolean =>
      this.hasUnreadSheet || this.classes.has(name) || operands.some((operand) => name.includes(operand));
    return [...element.classList].filter(isUsed).join(" ");
  }
}

export interface Showing {
  isDrawn: boolean;
  /** Its text or value could be read. */
  isLegible: boolean;
  /** The `content` of its drawn pseudo-elements. */
  generated: string[];
  /** What a link of its own leads to in the copy. */
  linkTarget: (href: string) => string;
}

function isNeeded(element: Element, { name, value }: Attr, { isDrawn, isLegible, generated }: Showing): boolean {
  if (STRUCTURAL.has(name) || name === "style" || name === MARK) return true;
  if (name === "name") return element.matches("input[type=radio], details, slot");
  if (name === "src") return isDrawn && element.matches("img, video, audio, source, input[type=image]");
  if (!isDrawn) return false;
  if (value && generated.some((content) => unescaped(content).includes(value))) return true;
  if (
    element instanceof SVGElement &&
    (SVG_GEOMETRY.has(name) || (!name.startsWith("--") && CSS.supports(name, "inherit")))
  )
    return true;
  if (name === "poster") return element.matches("video");
  if (name === "href" || name === "xlink:href") return element instanceof SVGElement;
  if (name === "label") return element.matches("option, optgroup");
  if (name === "value" && element instanceof HTMLInputElement) return !UNDRAWN_VALUES.includes(element.type);
  if (name === "value") return element.matches("li, progress, meter");
  const isFilled = element.matches("input") ? element.getAttribute("value") : element.textContent;
  if (name.endsWith("placeholder") && isFilled) return false;
  // A title is a name only where nothing else gives one. Elsewhere it often holds the whole of a shortened text.
  if (name === "title")
    return isLegible && !element.textContent.trim() && !element.matches("[alt], [aria-label], input");
  return NAMING.has(name) && (isLegible || !element.textContent.trim());
}

function keptValue(element: Element, attribute: Attr, showing: Showing, uses: Uses): string | undefined {
  const { name, value } = attribute;
  if (name === "class") return uses.usedClasses(element) || undefined;
  if (name === "part")
    return (
      value
        .split(/\s+/)
        .filter((part) => uses.parts.has(part))
        .join(" ") || undefined
    );
  if (name === "exportparts" && uses.parts.size > 0) return value;
  if (name === "id" && uses.ids.has(value)) return value;
  if (name === "href" && element.matches("a, area")) return showing.isDrawn ? showing.linkTarget(value) : "#";
  if (isNeeded(element, attribute, showing)) return value;
  // The attributes by which Bootstrap's sheet, which a CDN may serve, tells a theme and a placed menu.
  if (uses.hasUnreadSheet && /^data-(bs-)?(theme|popper)$/.test(name)) return value;
  return name.startsWith("on") ? undefined : uses.testedValue(element, name);
}

export function keepNeededAttributes(element: Element, showing: Showing, uses: Uses): void {
  for (const attribute of [...element.attributes]) {
    const value = keptValue(element, attribute, showing, uses);
    if (value === undefined) element.removeAttributeNode(attribute);
    else attribute.value = value;
  }
}
