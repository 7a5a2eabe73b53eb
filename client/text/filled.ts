export type Values = Record<string, string | number>;

/** One template, or one for each form: an exact `count`, or a plural category such as `one`. */
export type Text = string | { [form: string]: string; other: string };

const PLURALS = { en: new Intl.PluralRules("en"), zh: new Intl.PluralRules("zh") };

function formOf(text: Text, language: keyof typeof PLURALS, count: number): string {
  if (typeof text === "string") return text;
  return text[count] ?? text[PLURALS[language].select(count)] ?? text.other;
}

/** `{name}` takes a value. */
export function filled(text: Text, language: keyof typeof PLURALS, values: Values = {}): string {
  return formOf(text, language, Number(values.count)).replace(/\{(\w+)\}/g, (_, name) => String(values[name] ?? ""));
}
