/** What an app's scripts change as the window's width or the scheme changes. */
import { split } from "./css-text.ts";
import type { Sample } from "./merged-page.ts";

/** Each is `class:name`, `attribute:name`, `style:property`, or `PRESENCE`. */
export type Aspects = Map<string, string>;
export const PRESENCE = "presence";
export const NUMBER = /-?\d*\.?\d+(?:e-?\d+)?/g;

/** A value that a script measures differs at nearly every width. One that it chooses has a few forms. */
const MAX_CHOSEN_VALUES = 3;
const SIZED_BY_ATTRIBUTE = "col, table, td, th, svg, img, iframe";

export interface Change {
  node: Element | Text;
  /** As in the markup of the copy. */
  own: Aspects;
  /** The aspects that follow the width or the scheme. */
  varying: string[];
  /** Those among them whose numbers a script has measured. */
  measured: string[];
  /** For each sample in which the node's parent is there. */
  bySample: Map<Sample, Aspects>;
}

function aspectsOf(node: Node, json: string | undefined): Aspects {
  const aspects: Aspects = new Map();
  if (json === undefined) return aspects;
  aspects.set(PRESENCE, "");
  for (const [name, value] of JSON.parse(json) as [string, string][]) {
    const isSize = (name === "width" || name === "height") && (node as Element).matches(SIZED_BY_ATTRIBUTE);
    if (name === "class") for (const word of value.match(/\S+/g) ?? []) aspects.set(`class:${word}`, "");
    else if (name === "style")
      for (const line of split(value, ";")) {
        const colon = line.indexOf(":");
        aspects.set(
          `style:${line.slice(0, colon)}`,
          line
            .slice(colon + 1)
            .replace("!important", "")
            .trim(),
        );
      }
    else if (name === "hidden") aspects.set("style:display", "none");
    else if (!isSize || !Number(value)) aspects.set(`attribute:${name}`, value);
    else if (!aspects.has(`style:${name}`)) aspects.set(`style:${name}`, `${value}px`);
  }
  return aspects;
}

const holderOf = ({ parentNode }: Node): Node | null =>
  parentNode instanceof ShadowRoot ? parentNode.host : parentNode;

export class Changes {
  readonly all: Change[] = [];
  /** The page had them only for a while, as a clock has its text. */
  readonly passing: Node[] = [];
  /** One for each width, from the narrowest. */
  readonly widths: Sample[];
  readonly dark?: Sample;
  readonly first: Sample;
  /** Pairs of samples at one width. What differs between them follows the time, and not the width. */
  readonly #repeats: [Sample, Sample][] = [];

  constructor(samples: Sample[]) {
    const light = samples.filter(({ isDark }) => !isDark);
    const groups = [...Map.groupBy(light, ({ width }) => width).values()] as [Sample, ...Sample[]][];
    for (const [first, ...later] of groups) for (const again of later) this.#repeats.push([first, again]);
    this.first = light[0] as Sample;
    this.widths = groups.map(([first]) => first).sort((a, b) => a.width - b.width);
    this.dark = samples.find(({ isDark }) => isDark);

    const nodes = new Set(samples.flatMap((sample) => [...sample.nodes.keys()]));
    const restless = new Set([...nodes].filter((node) => this.#comesAndGoes(node)).map(holderOf));
    for (const node of nodes) this.#note(node as Element | Text, samples, restless.has(holderOf(node)));
  }

  /** Whether the page is arranged alike in both, apart from what is measured. */
  areAlike(one: Sample, other: Sample): boolean {
    return this.all.every(({ varying, measured, bySample }) => {
      const [these, those] = [bySample.get(one), bySample.get(other)];
      if (!these || !those) return true;
      return varying.every((aspect) =>
        measured.includes(aspect) ? these.has(aspect) === those.has(aspect) : these.get(aspect) === those.get(aspect),
      );
    });
  }

  #comesAndGoes(node: Node): boolean {
    const holder = holderOf(node) as Node;
    return this.#repeats.some(
      ([{ nodes: first }, { nodes: again }]) =>
        first.has(holder) && again.has(holder) && first.has(node) !== again.has(node),
    );
  }

  #note(node: Element | Text, samples: Sample[], isAmongRestless: boolean): void {
    const holder = holderOf(node) as Node;
    const relevant = samples.filter(({ nodes }) => holder instanceof Document || nodes.has(holder));
    if (new Set(relevant.map(({ nodes }) => nodes.get(node))).size < 2) return;
    if (isAmongRestless && !relevant[0]?.nodes.has(node)) return void this.passing.push(node);

    const own = aspectsOf(node, relevant.find(({ nodes }) => nodes.has(node))?.nodes.get(node));
    const bySample = new Map<Sample, Aspects>();
    for (const sample of relevant) {
      const aspects = sample.nodes.has(node) ? aspectsOf(node, sample.nodes.get(node)) : new Map(own);
      if (!sample.nodes.has(node) && !isAmongRestless) aspects.delete(PRESENCE);
      bySample.set(sample, aspects);
    }
    const valuesOf = (aspect: string): Set<string | undefined> =>
      new Set([...bySample.values()].map((aspects) => aspects.get(aspect)));
    const isRepeatable = (aspect: string): boolean =>
      this.#repeats.every((pair) => {
        const [first, again] = pair.map((sample) => bySample.get(sample));
        return !first || !again || first.get(aspect) === again.get(aspect);
      });
    const named = new Set([...bySample.values()].flatMap((aspects) => [...aspects.keys()]));
    // An id that is made anew with its element says nothing of the look.
    const isId = (aspect: string): boolean => /^attribute:(id|for|aria-(controls|owns|\w+by))$/.test(aspect);
    const varying = [...named].filter((aspect) => !isId(aspect) && valuesOf(aspect).size > 1 && isRepeatable(aspect));
    const measured = varying.filter((aspect) => valuesOf(aspect).size > MAX_CHOSEN_VALUES);
    if (varying.length > 0) this.all.push({ node, own, varying, measured, bySample });
  }
}
