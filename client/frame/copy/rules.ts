/** The rules of a copy as a flat list, so that those of several pages can be joined into one sheet. */
import { indented } from "./css-text.ts";

/** One that no page uses has only its key, which keeps its place in the cascade for a later page. */
export interface Rule {
  /** The same for the same rule of the app, on any page. */
  key: string;
  /** The heads of the at-rules that it is in, from the outermost. */
  around?: string[];
  /** Those that are used. An at-rule has none, and its whole text is its body. */
  selectors?: string[];
  body?: string[];
}

/** A rule for a state is kept if it would apply in that state. */
const STATES =
  /::?(hover|active|focus(-visible|-within)?|visited|checked|disabled|invalid|valid|target|open|placeholder(-shown)?|before|after|marker|selection|backdrop|first-l\w+|file-selector-button|-(webkit|moz)-[\w-]+|part\([^)]*\))(?![\w-])/g;
const HOST = /^:host(?:\((.*)\))?(?::where\(\*\))*$/s;

/** The elements that it may style in some state, in light or in dark. Nothing if that cannot be told. */
export function styledBy(selector: string, tree: Document | ShadowRoot): Element[] | undefined {
  const plain = selector
    .replace(/:not\((:[\w-]+)\)/g, (test, state) => (state === ":root" ? test : ":where(*)"))
    .replace(STATES, (state, ...rest) => (selector[rest.at(-2) - 1] === "\\" ? state : ":where(*)"));
  if (!CSS.supports(`selector(${plain})`)) return undefined;
  if (tree instanceof ShadowRoot) {
    const [isHost, test] = HOST.exec(plain) ?? [];
    if (isHost && (!test || CSS.supports(`selector(${test})`)))
      return !test || tree.host.matches(test) ? [tree.host] : [];
    if (plain.includes(":host-context(")) return undefined;
    const slotted = /::slotted\((.*)\)/s.exec(plain)?.[1];
    if (slotted && !CSS.supports(`selector(${slotted})`)) return undefined;
    if (slotted) return [...tree.host.children].filter((child) => child.matches(`${slotted}, slot`));
    return [...tree.querySelectorAll(plain)];
  }
  const found = [...tree.querySelectorAll(plain)];
  if (!plain.includes("dark")) return found;
  const root = tree.documentElement;
  const classes = root.getAttribute("class");
  root.classList.toggle("dark");
  found.push(...tree.querySelectorAll(plain));
  if (classes === null) root.removeAttribute("class");
  else root.setAttribute("class", classes);
  return found;
}

export function written(rules: Rule[], depth = 0): string[] {
  const used = rules.filter(({ body }) => body);
  const blocks: string[] = [];
  for (let start = 0; start < used.length; ) {
    const { around, selectors, body = [] } = used[start] as Rule;
    const head = around?.[depth];
    let end = start + 1;
    while (head && used[end]?.around?.[depth] === head) end++;
    if (head) blocks.push(`${head} {\n${indented(written(used.slice(start, end), depth + 1))}\n}`);
    else blocks.push(selectors ? `${selectors.join(",\n")} {\n${indented(body)}\n}` : body.join("\n"));
    start = end;
  }
  return blocks;
}

/** A rule that only `later` has follows the one that it follows there. */
export function joined(earlier: Rule[], later: Rule[]): Rule[] {
  const known = new Set(earlier.map(({ key }) => key));
  const again = new Map(later.map((rule) => [rule.key, rule]));
  const following = new Map<string | undefined, Rule[]>();
  let last: string | undefined;
  for (const rule of later) {
    if (known.has(rule.key)) last = rule.key;
    else if (following.has(last)) following.get(last)?.push(rule);
    else following.set(last, [rule]);
  }
  const both = earlier.flatMap((rule) => {
    const other = again.get(rule.key);
    let union = rule.body || !other ? rule : other;
    if (rule.selectors && other?.selectors)
      union = { ...rule, selectors: [...new Set([...rule.selectors, ...other.selectors])] };
    return [union, ...(following.get(rule.key) ?? [])];
  });
  return [...(following.get(undefined) ?? []), ...both];
}

/** Whether both lists give each element of the page the same rules, in the same order. */
export function styleAlike(one: Rule[], other: Rule[], html: string): boolean {
  const page = new DOMParser().parseFromString(html, "text/html");
  const styled = new Map<string, Element[]>();
  const cascadeOf = (rules: Rule[]): string => {
    const keys = new Map([...page.querySelectorAll("*")].map((element) => [element, new Set<string>()]));
    for (const { key, selectors = [] } of rules) {
      for (const selector of selectors) {
        if (!styled.has(selector)) styled.set(selector, styledBy(selector, page) ?? []);
        for (const element of styled.get(selector) ?? []) keys.get(element)?.add(key);
      }
    }
    return [...keys.values()].map((own) => [...own].join()).join("\n");
  };
  return cascadeOf(one) === cascadeOf(other);
}
