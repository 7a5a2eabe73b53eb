/** Says in CSS what an app's scripts change with the width or the scheme, since a copy has no scripts. */
import { type Change, type Changes, NUMBER, PRESENCE } from "./changes.ts";
import { hashOf, SELECTOR_PART, unescaped } from "./css-text.ts";
import type { Sample } from "./merged-page.ts";
import type { Rule } from "./rules.ts";
import type { Tree } from "./trees.ts";

export const MARK = "data-varies";
/** A window may be a fraction of a pixel wide. */
const FRACTION = 0.02;
const IN_DARK = ":where(:root.dark, :root.dark *)";
const IN_LIGHT = ":where(:not(:root.dark, :root.dark *))";

interface Marked extends Change {
  element: Element;
  selector: string;
  /** Elements with its attributes as they are in its markup, and in each sample, to try selectors on. */
  forms: Map<Sample | undefined, Element>;
}

/** From this width on, up to that of the next. */
type Stretch<Value> = [from: number, value: Value];

/** For each value, the media query of the widths that have it. It is empty if all do. */
function queriesOf(stretches: Stretch<string>[]): Map<string, string> {
  const starts = stretches.filter(([, value], position) => value !== stretches[position - 1]?.[1]);
  const queries = new Map<string, string>();
  for (const [position, [from, value]] of starts.entries()) {
    const to = starts[position + 1]?.[0];
    const limits = [position > 0 && `(min-width: ${from}px)`, to && `(max-width: ${to - FRACTION}px)`];
    queries.set(value, [queries.get(value), limits.filter(Boolean).join(" and ")].filter(Boolean).join(", "));
  }
  return queries;
}

const rounded = (number: number): number => Math.round(number * 1e4) / 1e4;

/** A value whose lengths grow evenly with the window, from one sample's to the other's. */
function between([narrow, first]: Stretch<string>, [wide, second]: Stretch<string>): string {
  if (wide - narrow < 2 || first.replace(NUMBER, "") !== second.replace(NUMBER, "")) return first;
  const ends = second.match(NUMBER) ?? [];
  return first.replace(new RegExp(`(${NUMBER.source})(px)?`, "g"), (text, start, unit) => {
    const slope = (Number(ends.shift()) - Number(start)) / (wide - narrow);
    if (!unit || slope === 0) return text;
    const rest = rounded(Number(start) - slope * narrow);
    return `calc(${rounded(slope * 100)}vw ${rest < 0 ? "-" : "+"} ${Math.abs(rest)}px)`;
  });
}

export const onlyInDark = (selector: string): string =>
  selector.replace(/(?<!\\)::.*$|$/, (pseudoElement) => IN_DARK + pseudoElement);

export class Variation {
  readonly #changes: Changes;
  readonly #marked: Marked[] = [];
  readonly #aspects = new Set<string>();
  readonly #copy: Document;
  readonly #rewritten = new Map<string, Map<Sample, string>>();

  /** It takes what varies in the `shown` changes out of the markup. `isPictureKept` says whose pictures were drawn. */
  constructor(changes: Changes, shown: Change[], copy: Document, isPictureKept: (node: Node) => boolean) {
    this.#changes = changes;
    this.#copy = copy;
    for (const change of shown) {
      const hasPicture = (aspect: string): boolean =>
        [...change.bySample.values()].some((aspects) => aspects.get(aspect)?.includes("url("));
      const varying = change.varying.filter((aspect) => isPictureKept(change.node) || !hasPicture(aspect));
      const isBlank = change.node instanceof Text && !change.node.data.trim();
      if (!isBlank) this.#add({ ...change, varying });
    }
  }

  dropUnusedMarks(css: string): void {
    for (const { element, selector } of this.#marked) if (!css.includes(selector)) element.removeAttribute(MARK);
  }

  /** The lists that stand for these selectors, each with its media query. */
  selectors(list: string, tree: Tree): [list: string, query: string][] {
    if (this.#marked.length === 0) return [[list, ""]];
    const inSample = (sample: Sample): string =>
      list.replace(SELECTOR_PART, (part, attribute, _operator, _operand, sign, name) => {
        const aspect = sign === "." ? `class:${unescaped(name)}` : `attribute:${unescaped(attribute ?? "")}`;
        return this.#aspects.has(aspect) ? this.#part(part, sample, tree === this.#copy) : part;
      });
    return [...queriesOf(this.#stretches(inSample))];
  }

  /** For what scripts put in `style` attributes, and for the nodes that they add and remove. */
  rules(tree: Tree): Rule[] {
    const rules = new Map<string, Rule>();
    for (const marked of this.#marked.filter(({ element }) => element.getRootNode() === tree)) {
      for (const [query, scheme, declaration] of this.#declarations(marked, tree === this.#copy)) {
        const selector = marked.selector + scheme;
        const key = `${query} ${selector}`;
        const around = query ? [`@media ${query}`] : [];
        const rule = rules.get(key) ?? { key, around, selectors: [selector], body: [] };
        if (!rule.body?.includes(declaration)) rule.body?.push(declaration);
        rules.set(key, rule);
      }
    }
    return [...rules.values()];
  }

  #add(change: Change): void {
    const element = change.node instanceof Element ? change.node : this.#wrap(change.node);
    const forms = new Map<Sample | undefined, Element>();
    for (const sample of [undefined, ...change.bySample.keys()]) forms.set(sample, this.#formOf(change, sample));
    const marked: Marked = { ...change, element, selector: "", forms };

    // Elements that vary alike have one mark, on every page of the app.
    const tested = change.varying.filter((aspect) => /^(class|attribute):/.test(aspect)).sort();
    const testedIn = (sample?: Sample): string =>
      JSON.stringify(tested.map((aspect) => [aspect, this.#valueOf(change, aspect, sample)]));
    const inWidths = [...queriesOf(this.#stretches(testedIn))];
    const name = hashOf(
      JSON.stringify([testedIn(), inWidths, testedIn(this.#changes.dark), this.#declarations(marked, true)]),
    );
    element.setAttribute(MARK, name);
    marked.selector = `[${MARK}="${name}"]`;
    this.#marked.push(marked);

    for (const aspect of tested) this.#aspects.add(aspect);
    if (tested.some((aspect) => aspect.startsWith("class:"))) this.#aspects.add("attribute:class");
    for (const aspect of change.varying.filter((aspect) => aspect.startsWith("style:")))
      (element as HTMLElement).style?.removeProperty(aspect.slice("style:".length));
    if (change.varying.includes("style:display")) element.removeAttribute("hidden");
    const size = ["width", "height"].map((side) => Number.parseFloat(change.own.get(`style:${side}`) ?? ""));
    if (element.matches("svg:not([viewBox])") && change.varying.includes("style:width") && size.every(Boolean)) {
      // A chart keeps the drawing that it had, which is stretched.
      element.setAttribute("viewBox", `0 0 ${size.join(" ")}`);
      element.setAttribute("preserveAspectRatio", "none");
    }
  }

  #wrap(text: Text): Element {
    const wrapper = this.#copy.createElement("span");
    wrapper.setAttribute("style", "display: contents;");
    text.replaceWith(wrapper);
    wrapper.append(text);
    return wrapper;
  }

  #valueOf({ own, varying, bySample }: Change, aspect: string, sample?: Sample): string | undefined {
    const aspects = sample && varying.includes(aspect) ? bySample.get(sample) : undefined;
    return (aspects ?? own).get(aspect);
  }

  #formOf(change: Change, sample?: Sample): Element {
    const form = this.#copy.createElement("div");
    for (const aspect of new Set([...change.own.keys(), ...change.varying])) {
      const [, kind, name = ""] = /^(\w+):(.*)/s.exec(aspect) ?? [];
      const value = this.#valueOf(change, aspect, sample);
      if (value === undefined) continue;
      if (kind === "class") form.classList.add(name);
      else if (kind === "attribute" && /^[a-z][\w-]*$/i.test(name)) form.setAttribute(name, value);
    }
    return form;
  }

  /** A sample stands for the widths that are nearer to it than to another. */
  #stretches(valueIn: (sample: Sample) => string): Stretch<string>[] {
    const { widths } = this.#changes;
    return widths.map((sample, position) => [
      Math.ceil((sample.width + (widths[position - 1]?.width ?? 0)) / 2),
      valueIn(sample),
    ]);
  }

  /** Each with its media query, and what limits its selector to a scheme. */
  #declarations(marked: Marked, followsScheme: boolean): [query: string, scheme: string, declaration: string][] {
    const { widths, dark, first } = this.#changes;
    const found: [string, string, string][] = [];
    const styles = marked.varying.filter((aspect) => aspect.startsWith("style:"));
    // Presence comes last, so that it wins over any `display`.
    for (const aspect of [...styles, ...marked.varying.filter((aspect) => aspect === PRESENCE)]) {
      const property = aspect === PRESENCE ? "display" : aspect.slice("style:".length);
      const valueIn = (sample: Sample): string => {
        const value = this.#valueOf(marked, aspect, sample);
        if (aspect === PRESENCE) return value === undefined ? "none" : "";
        const isAbsent = this.#valueOf(marked, PRESENCE, sample) === undefined;
        return isAbsent && property === "display" ? "" : (value ?? "");
      };
      let stretches = this.#stretches(valueIn);
      if (marked.measured.includes(aspect)) {
        const points = widths.map((sample): Stretch<string> => [sample.width, valueIn(sample)]);
        stretches = points.slice(1).map((wider, position) => {
          const narrower = points[position] ?? wider;
          return [narrower[0], between(narrower, wider)];
        });
      }
      const inDark = followsScheme && dark && valueIn(dark) !== valueIn(first) ? valueIn(dark) : undefined;
      for (const [value, query] of queriesOf(stretches))
        if (value) found.push([query, inDark === undefined ? "" : IN_LIGHT, `${property}: ${value} !important;`]);
      if (inDark) found.push(["", IN_DARK, `${property}: ${inDark} !important;`]);
    }
    return found;
  }

  /** What stands for a class or an attribute test in a sample. It is as specific, so the cascade stays the same. */
  #part(part: string, sample: Sample, followsScheme: boolean): string {
    const key = `${followsScheme} ${part}`;
    const known = this.#rewritten.get(key) ?? new Map<Sample, string>();
    this.#rewritten.set(key, known);
    if (!known.has(sample)) known.set(sample, this.#rewrite(part, sample, followsScheme));
    return known.get(sample) ?? part;
  }

  #rewrite(part: string, sample: Sample, followsScheme: boolean): string {
    const { dark, first } = this.#changes;
    const [lost, gained] = [new Set<string>(), new Set<string>()];
    for (const { element, selector, forms } of this.#marked) {
      const passes = (when?: Sample): boolean => (forms.get(when) ?? forms.get(undefined))?.matches(part) ?? false;
      const isRoot = element === this.#copy.documentElement;
      // The studio's own switch sets this class.
      if (isRoot && part === ".dark") continue;
      if (passes(sample) !== passes()) (passes() ? lost : gained).add(selector);
      if (!followsScheme || !dark || passes(dark) === passes(first)) continue;
      if (passes(dark)) gained.add(isRoot ? ".dark:where(:root)" : selector + IN_DARK);
      else lost.add(isRoot ? ":root.dark" : selector + IN_DARK);
    }
    const kept = lost.size > 0 ? `${part}:where(:not(${[...lost].join(", ")}))` : part;
    if (gained.size === 0) return kept;
    const isInMarkup = !followsScheme || this.#copy.querySelector(part) !== null;
    const [only, ...others] = [...(isInMarkup ? [kept] : []), ...gained];
    if (others.length > 0) return `:is(${[only, ...others].join(", ")})`;
    return only === ".dark:where(:root)" && !this.#copy.querySelector("body .dark") ? ".dark" : (only ?? part);
  }
}
