/** Reads the client's texts from their Fluent files, so that the client needs no parser. */
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Message, type Pattern, type PatternElement, parse, type SelectExpression } from "@fluent/syntax";
import type { Text } from "../../client/text/filled.ts";
import { ROOT } from "./project.ts";

export type Texts = Record<string, Text>;
type Language = "en" | "zh";

/** A Fluent id has no dots. So a key's dot is a hyphen there, and a key's own hyphen is doubled. */
const keyOf = (id: string): string => id.replace(/--?/g, (hyphens) => (hyphens === "-" ? "." : "-"));

function messagesIn(source: string): Message[] {
  const { body } = parse(source, { withSpans: false });
  for (const entry of body) {
    if (entry.type === "Junk") throw new Error(`This is not valid Fluent: ${entry.content.trim()}`);
  }
  return body.filter((entry) => entry.type === "Message");
}

function choiceIn(element: PatternElement): SelectExpression | undefined {
  return element.type === "Placeable" && element.expression.type === "SelectExpression"
    ? element.expression
    : undefined;
}

function template(id: string, elements: PatternElement[]): string {
  const parts = elements.map((element) => {
    if (element.type === "TextElement") return element.value;
    const { expression } = element;
    if (expression.type === "VariableReference") return `{${expression.id.name}}`;
    if (expression.type === "StringLiteral" && !/[{}]/.test(expression.parse().value)) return expression.parse().value;
    throw new Error(`${id} may hold only words, variables and one choice by $count.`);
  });
  return parts.join("");
}

function compile(id: string, { elements }: Pattern): Text {
  const position = elements.findIndex(choiceIn);
  const choice = elements.map(choiceIn)[position];
  if (!choice) return template(id, elements);
  if (choice.selector.type !== "VariableReference" || choice.selector.id.name !== "count")
    throw new Error(`${id} may choose only by $count.`);
  const forms = choice.variants.map(({ key, value, default: isDefault }) => {
    const name = key.type === "Identifier" ? key.name : key.value;
    const words = [...elements.slice(0, position), ...value.elements, ...elements.slice(position + 1)];
    return [isDefault ? "other" : name, template(id, words)];
  });
  return Object.fromEntries(forms);
}

export function parseTexts(source: string): Texts {
  const texts: Texts = {};
  for (const { id, value, attributes } of messagesIn(source)) {
    if (!value || attributes.length > 0) throw new Error(`${id.name} must have a value, and no attributes.`);
    if (Object.hasOwn(texts, keyOf(id.name))) throw new Error(`${id.name} is defined twice.`);
    texts[keyOf(id.name)] = compile(id.name, value);
  }
  return texts;
}

/** A language may have forms that the other lacks, but both must use the same variables. */
export function assertTranslated(english: Texts, chinese: Texts): void {
  const variables = (text?: Text): string | undefined =>
    text && [...new Set(JSON.stringify(text).match(/\{\w+\}/g))].sort().join();
  const keys = Object.keys({ ...english, ...chinese });
  const differing = keys.filter((key) => variables(english[key]) !== variables(chinese[key]));
  if (differing.length > 0)
    throw new Error(`These texts are missing in one language, or have other variables there: ${differing.join(", ")}.`);
}

function read(language: Language, pattern: string): string {
  const folder = join(ROOT, "messages", language);
  const files = globSync(pattern, { cwd: folder }).sort();
  return files.map((file) => readFileSync(join(folder, file), "utf8")).join("\n");
}

/** A version in History knows only the id of the rule that it fixed. A rule is what has a title and an explanation. */
function ruleTitles(language: Language): Texts {
  const messages = new Map(messagesIn(read(language, "audit.ftl")).map(({ id, value }) => [id.name, value]));
  const titles = [...messages].flatMap(([id, value]) => {
    const rule = id.replace(/-title$/, "");
    return value && rule !== id && messages.has(`${rule}-explanation`) ? [[`rule.${rule}`, compile(id, value)]] : [];
  });
  return Object.fromEntries(titles);
}

function inBothLanguages(textsIn: (language: Language) => Texts): Record<Language, Texts> {
  const texts = { en: textsIn("en"), zh: textsIn("zh") };
  assertTranslated(texts.en, texts.zh);
  return texts;
}

/** The texts of the interface in the harness. */
export const { en, zh } = inBothLanguages((language) => ({
  ...parseTexts(read(language, "client/!(site).ftl")),
  ...ruleTitles(language),
}));

/** The few of them that are needed before the others can be loaded. */
export const common = inBothLanguages((language) => parseTexts(read(language, "client/common.ftl")));

/** The texts of an exported site's viewer. */
export const site = inBothLanguages((language) => parseTexts(read(language, "client/site.ftl")));
