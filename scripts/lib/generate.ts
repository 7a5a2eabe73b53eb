/** What is derived from `plugin.json`: the TypeScript types, the host's part of it, and the reference. */
import { readFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";
import { DESCRIPTIONS } from "./descriptions.ts";

interface Schema {
  $ref?: string;
  properties?: Record<string, Schema>;
  required?: string[];
}

export interface Manifest {
  prompt: string;
  designFolders: string[];
  ignoredFolders: string[];
  ignoredFiles: string[];
  tools: { name: string; description: string; parameters: Schema }[];
  shortTools: Manifest["tools"];
  skill: { name: string; description: string; content: string };
  help: Record<string, string>;
  commandHelp: object;
  commands: Record<string, { usage: string; help: string }>;
  mcpTools: { name: string; description: string; inputSchema: Schema; annotations: { readOnlyHint: boolean } }[];
  operations: Record<
    string,
    { offers: unknown[]; needs: string[]; effect: string; lane: string; summary: string; input: Schema; output: Schema }
  >;
  inputTypes: Record<string, Schema>;
  outputTypes: Record<string, Schema>;
}

const object = (properties: Record<string, object>): object => ({
  type: "object",
  properties,
  required: Object.keys(properties),
});

export async function types({ operations, inputTypes, outputTypes }: Manifest): Promise<string> {
  const table = Object.entries(operations).map(([name, { input, output }]) => [name, object({ input, output })]);
  const others = {
    caller: { $ref: "#/inputTypes/Caller" },
    command: { $ref: "#/inputTypes/Command" },
    clientFile: { $ref: "#/inputTypes/ClientFile" },
    site: { $ref: "#/outputTypes/Site" },
    report: { $ref: "#/outputTypes/Report" },
    patch: { $ref: "#/outputTypes/PagePatch" },
    service: { $ref: "#/outputTypes/Service" },
  };
  // A type that goes both ways has two schemas, since what may be left out differs.
  const named = (types: object, nameOf: (name: string) => string): object =>
    Object.fromEntries(Object.entries(types).map(([name, schema]) => [name, { ...schema, title: nameOf(name) }]));
  const root = {
    ...object({ operations: object(Object.fromEntries(table)), ...others }),
    inputTypes: named(inputTypes, (name) => (name in outputTypes ? `${name}Input` : name)),
    outputTypes: named(outputTypes, (name) => name),
  };
  const declarations = await compile(structuredClone(root), "Table", {
    format: false,
    additionalProperties: false,
    bannerComment: "",
  });
  return `${declarations}
export type OperationName = keyof Table["operations"];
export type Input<Name extends OperationName> = Table["operations"][Name]["input"];
export type Output<Name extends OperationName> = Table["operations"][Name]["output"];
`;
}

export function hostManifest(manifest: Manifest): string {
  const { prompt, designFolders, ignoredFolders, ignoredFiles, tools, shortTools, skill, operations } = manifest;
  const lanes = Object.fromEntries(Object.entries(operations).map(([name, { lane }]) => [name, lane]));
  const read = (language: string): string =>
    readFileSync(new URL(`../../messages/${language}/host.ftl`, import.meta.url), "utf8");
  const messages = { en: read("en"), zh: read("zh") };
  const messageIds = [...messages.en.matchAll(/^([a-z-]+) =/gm)].map(([, id]) => JSON.stringify(id));
  const constants = Object.entries({
    prompt,
    designFolders,
    ignoredFolders,
    ignoredFiles,
    tools,
    shortTools,
    skill,
    lanes,
    messages,
  }).map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`);
  return `${constants.join("")}export type MessageId = ${messageIds.join(" | ")};\n`;
}

/** What the command and its MCP server need of the table. The plugin's own bundle has none of it. */
export function commandManifest({ commandHelp, commands, mcpTools }: Manifest, version: string): string {
  const constants = Object.entries({ version, commandHelp, commands }).map(
    ([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`,
  );
  return `${constants.join("")}export const mcpTools = ${JSON.stringify(mcpTools)} as const;\n`;
}

const EFFECTS: Record<string, string> = { reads: "only reads", changes: "changes the design" };
const NEEDS: Record<string, string> = { browser: "a browser", thisMachine: "a caller on this machine" };

function assertDescribed(operations: Manifest["operations"]): void {
  const offered = Object.entries(operations)
    .filter(([, { offers }]) => offers.includes("action") || offers.includes("tool"))
    .map(([name]) => name);
  const lacking = offered.filter((name) => !DESCRIPTIONS[name]);
  const leftOver = Object.keys(DESCRIPTIONS).filter((name) => !offered.includes(name));
  if (lacking.length > 0) throw new Error(`Describe ${lacking.join(", ")} in scripts/lib/descriptions.ts.`);
  if (leftOver.length > 0) throw new Error(`Remove ${leftOver.join(", ")} from scripts/lib/descriptions.ts.`);
}

export function reference({ operations, outputTypes, prompt, tools, shortTools, skill }: Manifest): string {
  assertDescribed(operations);
  const names = (schema: Schema): string => {
    const { properties = {}, required = [] } = schema.$ref
      ? (outputTypes[schema.$ref.split("/").at(-1) ?? ""] ?? {})
      : schema;
    return Object.keys(properties)
      .map((name) => `\`${name}${required.includes(name) ? "" : "?"}\``)
      .join(", ");
  };
  const table = (offer: string): string => {
    const rows = Object.entries(operations).filter(([, { offers }]) => offers.includes(offer));
    const lines = rows.map(
      ([name, { summary, input, output, effect, needs }]) =>
        `| \`${name}\` | ${DESCRIPTIONS[name] ?? summary} | ${names(input)} | ${names(output)} | ${EFFECTS[effect] ?? ""} | ${needs.flatMap((need) => NEEDS[need] ?? []).join(", ")} |`,
    );
    return [
      "| Name | Description | Parameters | Result | Effect | Needs |",
      "|---|---|---|---|---|---|",
      ...lines,
    ].join("\n");
  };
  return `# Tool reference

Generated from the operation table by \`scripts/build\`. The full schemas are in [plugin.json](../plugin.json).

## \`design_studio\`

Each action returns an object. Its \`text\` is what the model reads (for \`read\`, its \`content\`). A failure is an error whose message starts with a stable code, such as \`INVALID_SLUG:\` or \`DISK_FULL:\`.

${table("action")}

The design agent may use: ${Object.keys(operations)
    .filter((name) => operations[name]?.offers.includes("designAgent"))
    .map((name) => `\`${name}\``)
    .join(", ")}.

## Other tools

${table("tool")}

## Operations for the UI

The UI calls these, and the actions above, as \`POST /design-studio/__api/<name>\` with a JSON body. The answer is \`{ok: true, data}\` or \`{ok: false, code, error}\`.

${table("studio")}

## What the model is told

Until a conversation first uses the studio or the palate, its requests hold the text below, and the skill \`${skill.name}\`. [Benchmarks](benchmarks.md#cost-to-a-harness) has the sizes.

\`\`\`text
${prompt}

${shortTools.map(({ name, description }) => `${name}: ${description}`).join("\n")}
\`\`\`

From then on they list every tool, and \`design_studio\` has this description. A tool can be called whether or not it is listed.

\`\`\`text
${tools[0]?.description}
\`\`\`
`;
}
