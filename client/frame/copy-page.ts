/** Turns a running page into markup without scripts, and the CSS that it uses. Every URL becomes absolute. */

const DROPPED =
  "script, noscript, template, style, base, link, meta:not([name=viewport]), input[type=hidden], vite-error-overlay";
/** A rule for a state is kept if it would apply in that state. */
const STATES =
  /::?(hover|active|focus(-visible|-within)?|visited|checked|disabled|invalid|valid|target|open|placeholder(-shown)?|before|after|marker|selection|backdrop|first-l\w+|file-selector-button|-(webkit|moz)-[\w-]+)(?![\w-])/g;

const BACKGROUND = ["color", "image", "position", "size", "repeat", "attachment", "origin", "clip"].map(
  (name) => `background-${name}`,
);

type Declarations = Pick<CSSStyleDeclaration, "cssText" | "getPropertyValue">;

const absolute = (url: string, base: string): string =>
  url.startsWith("#") ? url : (URL.parse(url, base)?.href ?? url);
const withAbsoluteUrls = (css: string, base: string): string =>
  css.replace(/url\("((?!data:)[^"]*)"\)/g, (_, url) => `url("${absolute(url, base)}")`);
const indented = (lines: string[]): string => lines.join("\n").replace(/^(?=.)/gm, "  ");

/** At its top level, outside brackets and strings. */
function split(text: string, separator: string): string[] {
  const pieces = [""];
  let depth = 0;
  for (const [token] of text.matchAll(/"(?:\\.|[^"\\])*"|\\.|./gs)) {
    depth += Number(token === "(" || token === "[") - Number(token === ")" || token === "]");
    if (token === separator && depth === 0) pieces.push("");
    else pieces[pieces.length - 1] += token;
  }
  return pieces.map((piece) => piece.trim()).filter(Boolean);
}

function isUsed(selector: string): boolean {
  const plain = selector
    .replace(/:not\((:[\w-]+)\)/g, "")
    .replace(STATES, (state, ...rest) => (selector[rest.at(-2) - 1] === "\\" ? state : ":where(*)"));
  return !CSS.supports(`selector(${plain})`) || document.querySelector(plain) !== null;
}

function usedRules(rules: CSSRuleList, base: string, isNested = false): string[] {
  const block = (head: string, lines: string[]): string[] =>
    lines.length > 0 ? [`${head} {\n${indented(lines)}\n}`] : [];
  // Chromium writes the shorthand wrongly when layers share one size or position.
  const spelledOut = (line: string, style: Declarations): string[] =>
    line.startsWith("background:") && !line.includes("var(") && split(line, ",").length > 1
      ? BACKGROUND.map(
          (name) => `${name}: ${style.getPropertyValue(name)}${line.endsWith("!important") ? " !important" : ""}`,
        )
      : [line];
  const declarations = (style: Declarations): string[] =>
    split(style.cssText, ";")
      .flatMap((line) => spelledOut(line, style))
      .map((line) => withAbsoluteUrls(line, base))
      .filter((line) => !line.includes(": initial, "))
      .filter((line) => !line.endsWith(":") || line.startsWith("--"))
      .map((line) => `${line};`);
  return [...rules].flatMap((rule) => {
    const head = rule.cssText.slice(0, rule.cssText.indexOf("{")).trim();
    if (rule instanceof CSSImportRule)
      return rule.styleSheet && isReadable(rule.styleSheet) ? usedSheet(rule.styleSheet) : [rule.cssText];
    if (rule instanceof CSSStyleRule) {
      const selectors = split(rule.selectorText, ",").filter((selector) => isNested || isUsed(selector));
      return selectors.length > 0
        ? block(selectors.join(",\n"), [...declarations(rule.style), ...usedRules(rule.cssRules, base, true)])
        : [];
    }
    if (rule instanceof CSSFontFaceRule) {
      const family = rule.style.getPropertyValue("font-family").replaceAll('"', "");
      const isLoaded = [...document.fonts].some(
        (face) => face.family.replaceAll('"', "") === family && face.status === "loaded",
      );
      const sources = split(rule.style.getPropertyValue("src"), ",");
      const best = sources.find((source) => source.includes("woff2")) ?? sources.join(", ");
      const lines = declarations(rule.style).map((line) =>
        line.startsWith("src:") ? `src: ${withAbsoluteUrls(best, base)};` : line,
      );
      return isLoaded ? block("@font-face", lines) : [];
    }
    if (rule instanceof CSSKeyframesRule) {
      const isPlayed = [...document.querySelectorAll("*")].some((element) =>
        getComputedStyle(element).animationName.includes(rule.name),
      );
      return isPlayed ? [rule.cssText] : [];
    }
    if (rule instanceof CSSMediaRule && rule.conditionText === "print") return [];
    return rule instanceof CSSGroupingRule
      ? block(head, usedRules(rule.cssRules, base, isNested))
      : [withAbsoluteUrls(rule.cssText, base)];
  });
}

/** A sheet from another origin keeps its rules to itself. */
const isReadable = ({ href }: CSSStyleSheet): boolean => !href || new URL(href).origin === location.origin;

function usedSheet(sheet: CSSStyleSheet): string[] {
  const rules = sheet.disabled ? [] : usedRules(sheet.cssRules, sheet.href ?? document.baseURI);
  return sheet.media.length > 0 && rules.length > 0
    ? [`@media ${sheet.media.mediaText} {\n${indented(rules)}\n}`]
    : rules;
}

/** Empty for a canvas that has drawn another origin's image, which may not be read. */
export function pictureOf(canvas: HTMLCanvasElement): string {
  try {
    return canvas.toDataURL();
  } catch {
    return "";
  }
}

function carryOver(original: Element, copy: Element): void {
  for (const { name } of [...copy.attributes])
    if (/^(on|data-atelier)|^(nonce|srcset|sizes|integrity|action|formaction)$/.test(name)) copy.removeAttribute(name);
  if (original.hasAttribute("style"))
    copy.setAttribute("style", withAbsoluteUrls((original as HTMLElement).style.cssText, document.baseURI));
  for (const name of ["src", "href", "xlink:href", "poster"].filter((name) => original.hasAttribute(name)))
    copy.setAttribute(name, absolute(original.getAttribute(name) ?? "", document.baseURI));
  if (original instanceof HTMLImageElement && original.currentSrc) copy.setAttribute("src", original.currentSrc);
  // The app's other pages are not part of the copy.
  if (
    original instanceof HTMLAnchorElement &&
    original.href &&
    !/^(#|mailto:|tel:)/.test(original.getAttribute("href") ?? "")
  )
    if (original.origin === location.origin || !original.protocol.startsWith("http")) copy.setAttribute("href", "#");
  if (original instanceof HTMLOptionElement) copy.toggleAttribute("selected", original.selected);
  if (original instanceof HTMLInputElement) {
    const isSecret =
      original.type === "password" ||
      /password|cc-|one-time/.test(original.autocomplete) ||
      !original.checkVisibility();
    copy.toggleAttribute("checked", original.checked);
    if (isSecret || !original.value) copy.removeAttribute("value");
    else if (!["checkbox", "radio", "file"].includes(original.type)) copy.setAttribute("value", original.value);
  }
  if (original instanceof HTMLTextAreaElement) copy.textContent = original.checkVisibility() ? original.value : "";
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

export function copyPage(): { html: string; css: string } {
  const root = document.documentElement;
  // Nothing loads in a document that has no window.
  const copy = document.implementation.createHTMLDocument().importNode(root, true);
  const copies = [copy, ...copy.querySelectorAll("*")];
  [root, ...root.querySelectorAll("*")].forEach(
    (original, position) => void (copies[position] && carryOver(original, copies[position])),
  );
  const remote = [...copy.querySelectorAll<HTMLLinkElement>("link[rel=stylesheet]")].filter(
    (link) => URL.parse(link.getAttribute("href") ?? "")?.origin !== location.origin,
  );
  for (const element of copy.querySelectorAll(`${DROPPED}, picture > source, atelier-overlay`)) element.remove();
  const comments = document.createNodeIterator(copy, NodeFilter.SHOW_COMMENT);
  for (let comment = comments.nextNode(); comment; comment = comments.nextNode()) (comment as Comment).remove();

  const head = copy.querySelector("head");
  const kept = [...(head?.children ?? []), ...remote].map((element) => element.outerHTML);
  const ours = ["token", "style"].map((name) => `<link rel="stylesheet" href="../css/${name}.css">`);
  if (head) head.innerHTML = `\n${indented(['<meta charset="utf-8">', ...kept, ...ours])}\n`;
  const sheets = [...document.styleSheets, ...document.adoptedStyleSheets].filter(isReadable);
  const html = `${document.compatMode === "CSS1Compat" ? "<!doctype html>\n" : ""}${copy.outerHTML}\n`;
  return { html: html.replace(/\n(\s*\n)+(?=[ \t]*<)/g, "\n"), css: `${sheets.flatMap(usedSheet).join("\n\n")}\n` };
}

export async function asDataUrl(url: string): Promise<string | null> {
  const response = await fetch(url).catch(() => undefined);
  const blob = response?.ok ? await response.blob() : undefined;
  if (!blob || blob.size > 25 << 20) return null;
  const reader = new FileReader();
  return new Promise((resolve) => {
    reader.onloadend = () => resolve(reader.result as string | null);
    reader.readAsDataURL(blob);
  });
}
