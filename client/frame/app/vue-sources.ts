/** Which line of an app made an element. Vue keeps only the file, so the tag is looked for in its template. */
import { fileOf, isLibrary, isMapKnown, type SourceLine, sourceTextOf } from "./source-maps.ts";

interface Component {
  __file?: string;
  __name?: string;
  name?: string;
}

interface VirtualNode {
  type: string | Component;
  props: Record<string, unknown> | null;
  children: unknown;
  /** The component whose template has this node. */
  ctx: Instance | null;
}

interface Instance {
  type: Component;
  vnode: VirtualNode;
}

interface Tag {
  /** In lower case, and without hyphens. */
  name: string;
  attributes: [name: string, value: string][];
  /** The words that follow it, up to the next tag. */
  text: string;
  line: number;
}

const START_TAG =
  /<!--[\s\S]*?-->|<(script|style)\b[\s\S]*?<\/\1>|<([A-Za-z][\w.-]*)((?:"[^"]*"|'[^']*'|[^>"'])*)>([^<]*)/g;
const STATIC_ATTRIBUTE = /(?:^|\s)([A-Za-z][\w-]*)="([^"]*)"/g;

/** The address of each single-file component that the page has loaded, by its path. */
const scripts = new Map<string, string>();
const knownTags = new Map<string, Tag[]>();
const knownLines = new WeakMap<Element, ReturnType<typeof madeByVue>>();

const plain = (name: string): string => name.toLowerCase().replaceAll("-", "");

/** The browser lists only the first 250 files, unless it is listened to. */
export function watchVueScripts(): void {
  new PerformanceObserver((loaded) => {
    for (const { name } of loaded.getEntries()) {
      if (/\.vue(\?t=\d+)?$/.test(name) && !isLibrary(name)) scripts.set(fileOf(name), name);
    }
  }).observe({ type: "resource" });
}

export const vueScripts = (): string[] => [...scripts.values()].filter((script) => !isMapKnown(script));

/** The name of a component's file in the project, and its address, for the path that Vue has for it. */
export const vueScriptOf = (path: string): [file: string, script: string] | undefined =>
  [...scripts].find(([file]) => `/${path}`.endsWith(`/${file}`) || path === file);

function tagsOf(script: string): Tag[] {
  const source = sourceTextOf(script);
  if (source === undefined) return [];
  if (!knownTags.has(script)) {
    const tags = [...source.matchAll(START_TAG)].flatMap(({ 2: name, 3: inside = "", 4: text = "", index }): Tag[] => {
      const attributes = [...inside.matchAll(STATIC_ATTRIBUTE)].map(([, key = "", value = ""]) => [plain(key), value]);
      const line = source.slice(0, index).split("\n").length;
      return name ? [{ name: plain(name), attributes: attributes as Tag["attributes"], text: text.trim(), line }] : [];
    });
    knownTags.set(script, tags);
  }
  return knownTags.get(script) ?? [];
}

/** Each attribute or text that the tag has counts for it if the node has it too, and more against it if not. */
function likeness(tag: Tag, node: VirtualNode, words: string): number {
  const given = new Map(Object.entries(node.props ?? {}).map(([name, value]) => [plain(name), String(value)]));
  const has = ([name, value]: [string, string]): boolean =>
    name === "class"
      ? value.split(/\s+/).every((one) => given.get(name)?.split(/\s+/).includes(one))
      : given.get(name) === value;
  const facts = tag.attributes.filter(([name]) => !/^(v[a-z]+|style|ref)$/.test(name) || name === "value").map(has);
  const pieces = tag.text.split(/\{\{.*?\}\}/s).map((piece) => piece.trim().replace(/\s+/g, " "));
  facts.push(...pieces.filter((piece) => piece && !piece.includes("&")).map((piece) => words.includes(piece)));
  return facts.reduce((sum, holds) => sum + (holds ? 1 : -2), 0);
}

/** Of tags that fit equally, the first from the line `earliest` on. */
function lineIn(script: string, node: VirtualNode, words: string, earliest: number): number | undefined {
  const { type } = node;
  const fileName = typeof type === "string" ? undefined : type.__file?.match(/([^/]+)\.vue$/)?.[1];
  const name = plain(typeof type === "string" ? type : (type.name ?? type.__name ?? fileName ?? "component"));
  // A library may register its components with a prefix.
  const isNamed = (tag: Tag): boolean => tag.name === name || (typeof type !== "string" && tag.name.endsWith(name));
  const named = tagsOf(script).filter(isNamed);
  const best = Math.max(...named.map((tag) => likeness(tag, node, words)));
  const fitting = named.filter((tag) => likeness(tag, node, words) === best);
  return (fitting.find((tag) => tag.line >= earliest) ?? fitting[0])?.line;
}

function find(element: Element): ReturnType<typeof madeByVue> {
  const words = element.textContent.replace(/\s+/g, " ");
  for (let node: VirtualNode | undefined = Reflect.get(element, "__vnode"); node?.ctx; node = node.ctx.vnode) {
    const { __file = "", __name, name } = node.ctx.type;
    const [file, script] = vueScriptOf(__file) ?? [];
    if (!file || !script) continue;
    const around = element.parentElement && madeByVue(element.parentElement);
    const line = lineIn(script, node, words, around?.file === file ? around.line : 0);
    if (line) return { file, line, component: name ?? __name ?? file.match(/([^/]+)\.vue$/)?.[1] };
  }
  return undefined;
}

/** For an element inside a library's component, it is the line that uses that component. */
export function madeByVue(element: Element): (SourceLine & { component?: string }) | undefined {
  if (!knownLines.get(element)) knownLines.set(element, find(element));
  return knownLines.get(element);
}
