/** The viewer's own texts. It follows the reader's browser, and not the language of whoever exported it. */
import { site } from "../../generated/texts.ts";
import { filled, type Values } from "../text/filled.ts";
import { language } from "../text/language.ts";

export { language };

export function t(key: keyof typeof site.en, values?: Values): string {
  return filled(site[language.get()][key], language.get(), values);
}
