/** The names in `plugin.json` that a program outside may rely on. */

interface Schema {
  $ref?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  enum?: unknown[];
  anyOf?: Schema[];
  allOf?: Schema[];
  oneOf?: Schema[];
}

export interface Described {
  operations: Record<string, { offers: unknown[]; input: Schema; output: Schema }>;
  inputTypes: Record<string, Schema>;
  outputTypes: Record<string, Schema>;
}

/** For each tool and action: `<field` and `<field=choice` go in, `!field` must, and `>field` comes out. */
export function contractOf({ operations, inputTypes, outputTypes }: Described): Record<string, string[]> {
  function names(schema: Schema, types: Record<string, Schema>, path: string, around: string[] = []): string[] {
    const type = schema.$ref?.split("/").at(-1);
    if (type) return around.includes(type) ? [] : names(types[type] ?? {}, types, path, [...around, type]);
    const inner = [schema.items ?? [], schema.anyOf ?? [], schema.allOf ?? [], schema.oneOf ?? []].flat();
    const field = (name: string): string => (path.length > 1 ? `${path}.${name}` : path + name);
    return [
      ...(schema.enum ?? []).filter(Boolean).map((choice) => `${path}=${choice}`),
      ...inner.flatMap((part) => names(part, types, path, around)),
      ...Object.entries(schema.properties ?? {}).flatMap(([name, part]) => [
        field(name),
        ...names(part, types, field(name), around),
      ]),
    ];
  }
  const open = Object.entries(operations).filter(
    ([, { offers }]) => offers.includes("tool") || offers.includes("action"),
  );
  return Object.fromEntries(
    open.map(([name, { input, output }]) => [
      name,
      [
        ...(input.required ?? []).map((field) => `!${field}`),
        ...names(input, inputTypes, "<"),
        ...names(output, outputTypes, ">"),
      ],
    ]),
  );
}
