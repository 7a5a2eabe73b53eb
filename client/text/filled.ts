export type Values = Record<string, string | number>;

/** `{name}` takes a value. Where a text has a `|`, the part before it is for a `count` of one. */
export function filled(template: string, values: Values = {}): string {
  const forms = template.split("|");
  const text = (values.count === 1 ? forms[0] : forms.at(-1)) ?? "";
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name] ?? ""));
}
