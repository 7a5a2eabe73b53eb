/** Finds the English in a Chinese interface. */
import type { Page } from "playwright-core";

/** Names of products, formats, units and keys, which Chinese writes as English does. */
const NAMES =
  `OpenRouter Chrome Edge Chromium Apple apple Harness DeepSeek Tailwind Appium Material Fluent Polaris Spectrum
  HTML CSS JSON PDF XML URL API CDN KPI UI AI SaaS PTC ASCII Markdown DTCG YAML AA AAA zip
  px KB MB token Token Enter Esc Alt Shift`.split(/\s+/);

/** Addresses, files, paths, colours, CSS variables, lengths, font stacks, tags, attributes, and ids of models, keys and plugins. */
const CODE = [
  /\bhttps?:\/\/\S*/g,
  // It starts only where a name does, or a long text would take minutes.
  /(?<![\p{L}\w./-])[\p{L}\w./-]*\.(html|css|js|json|md|png|svg|yml|com)\b/gu,
  /[\w.@~-]*\/[\w./@:-]*|temp_design_folder/g,
  /#[0-9a-f]{3,8}\b/gi,
  /(var\()?--[\w-]+/g,
  /\dr?em\b/g,
  /^[\w\s",-]+, (serif|sans-serif|monospace)$/g,
  /<\/?\w+>|\b(aria-label|alt)\b/g,
  /\b(deepseek|sk|dsh)-[\w-]+/g,
];

/** The elements that show code as such. */
const CODE_ELEMENTS = "code, pre, kbd, style, script";

function textsIn(roots: Element[], skipped: string): string[] {
  const elements = roots.flatMap((root) => [root, ...root.querySelectorAll("*")]);
  const isShown = (element: Element): boolean => (element.closest("select") ?? element).checkVisibility();
  return elements
    .filter((element) => isShown(element) && !element.closest(skipped))
    .flatMap((element) => [
      ...[...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
      ...["title", "aria-label", "placeholder", "alt"].flatMap((name) => element.getAttribute(name) ?? []),
      ...(element.matches("textarea, input:not([type]), [type=text]") ? [(element as HTMLInputElement).value] : []),
    ]);
}

export function englishWordsIn(text: string, names: string[] = []): string[] {
  const withoutCode = CODE.reduce((rest, code) => rest.replace(code, " "), text);
  const longestFirst = names.toSorted((one, other) => other.length - one.length);
  const plain = longestFirst.reduce(
    (rest, name) => rest.replace(new RegExp(`(?<![a-z])${name.replace(/\W/g, "\\$&")}(?![a-z])`, "g"), " "),
    withoutCode,
  );
  return (plain.match(/[a-z]{2,}/gi) ?? []).filter((word) => !NAMES.includes(word));
}

interface Allowed {
  /** What this view may name, such as a design or a font. */
  names?: string[];
  /** A selector for what shows another program's words. */
  except?: string;
}

/** Each text, title, label, placeholder and field of ours that has an English word. */
export async function englishOn(page: Page, { names = [], except }: Allowed = {}): Promise<string[]> {
  const skipped = [CODE_ELEMENTS, except].filter(Boolean).join(", ");
  const texts = await page.locator('.at-root, [data-slot="sidebar.footer.action"]').evaluateAll(textsIn, skipped);
  if (texts.length === 0) throw new Error("Nothing of ours is on the page.");
  return [...new Set(texts)].flatMap((text) => {
    const words = englishWordsIn(text, names);
    return words.length > 0 ? `${words.slice(0, 6).join(" ")} ← ${text.slice(0, 140)}` : [];
  });
}
