import type { Language } from "../../generated/operations.ts";
import { common, en } from "../../generated/texts.ts";
import { type ApiError, ROUTES } from "../api.ts";
import { filled, type Text, type Values } from "./filled.ts";
import { language } from "./language.ts";

export type Key = keyof typeof en;

export { common, language };

/** English comes with the client, and stands in if another language cannot be loaded. */
const texts: Record<Language, Partial<Record<Key, Text>>> = { en, zh: common.zh };
const loads: Partial<Record<Language, Promise<void>>> = { en: Promise.resolve() };
let wanted: Language = "en";

async function load(name: Language): Promise<void> {
  try {
    texts[name] = await (await fetch(`${ROUTES}__library/texts-${name}.json`)).json();
  } catch {
    // The next switch tries again.
    loads[name] = undefined;
  }
}

/** The language changes only once its texts are here, so no view is drawn without them. */
export async function switchLanguage(name: Language): Promise<void> {
  wanted = name;
  loads[name] ??= load(name);
  await loads[name];
  if (wanted === name) language.set(name);
}

export function t(key: Key, values?: Values): string {
  return filled(texts[language.get()][key] ?? en[key], language.get(), values);
}

export function isKey(key: string): key is Key {
  return Object.hasOwn(en, key);
}

/** What each browser says, in English, when a request gets no answer. */
const NO_CONNECTION = /^(Failed to fetch|NetworkError|Load failed)/;

/** A refusal starts with the name of the parameter, and the user knows it by its label. */
const FIELD_LABELS = new Map<string, Key>([
  ["options.baseUrl", "pref.baseUrl"],
  ["options.maxTokens", "pref.maxTokens"],
  ["visionModels", "pref.models"],
  ["allowedHosts", "pref.hosts"],
  ["capture.width", "pref.width"],
  ["capture.height", "pref.height"],
  ["principle", "word.principle"],
  ["category", "palate.category"],
  ["check.value", "check.value"],
  ["ref", "word.example"],
  ["reason", "palate.reason"],
  ["note", "palate.note"],
  ["tags", "field.tags"],
  ["A tag", "field.tags"],
  ["The search", "palate.examples.search"],
  ["colors.bg", "brand.bg"],
  ["colors.text", "brand.text"],
  ["colors.accent", "brand.accent"],
  ["colors.panel", "brand.panel"],
  ["colors.muted", "brand.muted"],
  ["colors.border", "brand.border"],
  ["logos.mark", "brand.mark"],
  ["logos.wordmark", "brand.wordmark"],
  ["logos.favicon", "brand.favicon"],
]);

/** The core answers in the user's language. Only what never reached it needs words here. */
export function explain({ code, message }: Pick<ApiError, "code" | "message">): string {
  if (code === "CANCELLED") return t("upload.cancelled");
  if (code === "OFFLINE") return NO_CONNECTION.test(message) ? t("offline") : `${t("offline")} ${message}`;
  const [start = "", field = ""] = /^(A tag|The search|[\w.]+) /.exec(message) ?? [];
  const label = (code === "INVALID_ARGUMENT" || code === "TOO_LARGE") && FIELD_LABELS.get(field);
  return label ? t("field.refused", { label: t(label), why: message.slice(start.length) }) : message;
}
