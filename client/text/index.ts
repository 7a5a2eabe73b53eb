import type { ApiError } from "../api.ts";
import { Store } from "../ui/store.ts";
import { en } from "./en.ts";
import { zh } from "./zh.ts";

export type Key = keyof typeof en;

export const language = new Store<"en" | "zh">("en");

/** `{name}` takes a value. Where a text has a `|`, the part before it is for a `count` of one. */
export function t(key: Key, values: Record<string, string | number> = {}): string {
  const forms = { en, zh }[language.get()][key].split("|");
  const text = (values.count === 1 ? forms[0] : forms.at(-1)) ?? "";
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name] ?? ""));
}

export function isKey(key: string): key is Key {
  return Object.hasOwn(en, key);
}

/** The core writes its errors in English, so in another language their kind is said first. */
export function explain({ code, message }: Pick<ApiError, "code" | "message">): string {
  const kind = `error.${code}`;
  const needsKind = language.get() !== "en" || code === "OFFLINE";
  return needsKind && isKey(kind) ? `${t(kind)} ${message}` : message;
}
