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

/** The core answers in the user's language. Only what never reached it needs words here. */
export function explain({ code, message }: Pick<ApiError, "code" | "message">): string {
  if (code === "CANCELLED") return t("upload.cancelled");
  return code === "OFFLINE" ? `${t("offline")} ${message}` : message;
}
