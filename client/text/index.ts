import type { ApiError } from "../api.ts";
import { en } from "./en.ts";
import { language } from "./language.ts";
import { zh } from "./zh.ts";

export type Key = keyof typeof en;

export { language };

/** `{name}` takes a value. Where a text has a `|`, the part before it is for a `count` of one. */
export function t(key: Key, values: Record<string, string | number> = {}): string {
  const forms = { en, zh }[language.get()][key].split("|");
  const text = (values.count === 1 ? forms[0] : forms.at(-1)) ?? "";
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name] ?? ""));
}

export function isKey(key: string): key is Key {
  return Object.hasOwn(en, key);
}

/** The core answers in the user's language. Only what never reached it needs words here. */
export function explain({ code, message }: Pick<ApiError, "code" | "message">): string {
  if (code === "CANCELLED") return t("upload.cancelled");
  return code === "OFFLINE" ? `${t("offline")} ${message}` : message;
}
