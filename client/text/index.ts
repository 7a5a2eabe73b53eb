import type { ApiError } from "../api.ts";
import { en } from "./en.ts";
import { filled, type Values } from "./filled.ts";
import { language } from "./language.ts";
import { zh } from "./zh.ts";

export type Key = keyof typeof en;

export { language };

export function t(key: Key, values?: Values): string {
  return filled({ en, zh }[language.get()][key], values);
}

export function isKey(key: string): key is Key {
  return Object.hasOwn(en, key);
}

/** The core answers in the user's language. Only what never reached it needs words here. */
export function explain({ code, message }: Pick<ApiError, "code" | "message">): string {
  if (code === "CANCELLED") return t("upload.cancelled");
  return code === "OFFLINE" ? `${t("offline")} ${message}` : message;
}
