/** The viewer's own texts. It follows the reader's browser, and not the language of whoever exported it. */
import en from "../text/en/site.json" with { type: "json" };
import { filled, type Values } from "../text/filled.ts";
import { language } from "../text/language.ts";
import zh from "../text/zh/site.json" with { type: "json" };

const TEXTS: Record<"en" | "zh", typeof en> = { en, zh };

export { language };

export const t = (key: keyof typeof en, values?: Values): string => filled(TEXTS[language.get()][key], values);
