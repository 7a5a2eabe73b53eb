/** CSS can hold data too: in a custom property that nothing reads, and in `content` that is never drawn. */
import { STRING, split } from "./css-text.ts";

const variablesIn = (text: string): string[] =>
  [...text.matchAll(/(?:var|style)\(\s*(--[^\s,:)]+)/g)].map(([, name = ""]) => name);

/** A colour, a length or a small number is a design token, used or not. */
const isToken = (value: string): boolean =>
  /^var\(--[\w-]+\)$/.test(value) ||
  (/^(-?\d{0,4}\.?\d{1,4}([a-z]{1,4}|%)?[\s,/]*){1,4}$/.test(value) && !/\d{5}/.test(value)) ||
  (!value.includes("var(") && ["color", "width", "box-shadow"].some((property) => CSS.supports(property, value)));

/** Such as a tick, or an icon's character. */
const isSign = (literal: string): boolean => !/[\p{L}\p{N}]{2}/u.test(literal.replace(/\\[\da-f]{1,6} ?/gi, "·"));

function parts(declaration: string): [name: string, value: string] {
  const colon = declaration.indexOf(":");
  return [
    declaration.slice(0, colon).trim(),
    declaration
      .slice(colon + 1)
      .replace(/;$/, "")
      .trim(),
  ];
}

/** The text of a sheet that has a line for each declaration. Keyframes have theirs within a line. */
const DECLARATION =
  /(?<=^ *|[{;] )(?:--[^\s:]+|content): (?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\([^()"']*\)|[^;])*;/gm;

export class Values {
  readonly #used: Set<string>;
  /** The variables whose strings would be drawn as text. */
  readonly #inContent: Set<string>;
  readonly #drawn: string;
  readonly #hasUnreadSheet: boolean;

  /** `css` is all the CSS of the copy, and `drawn` the `content` of each pseudo-element that was drawn. */
  constructor(css: string, drawn: string[], hasUnreadSheet: boolean) {
    const declarations = [...css.matchAll(DECLARATION)].map(([text]) => parts(text));
    const valuesOf = Map.groupBy(declarations, ([name]) => name);
    const reachedFrom = (text: string): Set<string> => {
      const reached = new Set(variablesIn(text));
      for (const name of reached)
        for (const [, value] of valuesOf.get(name) ?? []) for (const next of variablesIn(value)) reached.add(next);
      return reached;
    };
    const contents = (valuesOf.get("content") ?? []).join(" ");
    this.#used = reachedFrom(css.replace(DECLARATION, "") + contents);
    this.#inContent = reachedFrom(contents);
    this.#drawn = drawn.join("\n");
    this.#hasUnreadSheet = hasUnreadSheet;
  }

  inSheet(css: string): string {
    const used = css.replace(/^ *@property (--\S+) \{.*\}\n*/gm, (rule, name) => (this.#used.has(name) ? rule : ""));
    return used.replace(DECLARATION, (text) => this.#kept(text) ?? "").replace(/^ +\n/gm, "");
  }

  inAttribute(style: string): string {
    return split(style, ";")
      .flatMap((declaration) => this.#kept(`${declaration};`) ?? [])
      .join(" ");
  }

  #kept(declaration: string): string | undefined {
    const [name, value] = parts(declaration);
    // Bootstrap and Font Awesome are the sheets that a CDN may serve here, and they read their own variables.
    const isLibrarys = this.#hasUnreadSheet && /^--(bs|fa)-/.test(name);
    if (name.startsWith("--") && !this.#used.has(name) && !isLibrarys && !isToken(value)) return undefined;
    if (name !== "content" && !this.#inContent.has(name)) return declaration;
    return declaration.replace(STRING, (literal, at: number) => {
      const isAddress = declaration.slice(0, at).endsWith("url(");
      return isAddress || isSign(literal) || this.#drawn.includes(literal.slice(1, -1)) ? literal : '""';
    });
  }
}
