/** From a subcommand's arguments to the input of its operation. The core checks what the values mean. */
import { parseArgs } from "node:util";
import type { MessageId } from "../../generated/manifest.ts";
import { codedError } from "../errors.ts";

interface Flag {
  field: string;
  type: string;
  isList: boolean;
  isRequired: boolean;
  choices: string[];
}

export interface Command {
  operation: string;
  needsBrowser: boolean;
  /** The fields that are given without a flag. `targets` takes all that are left. */
  positionals: string[];
  flags: Record<string, Flag>;
  help: string;
}

type Value = string | number | boolean | object;
type Refuse = (id: MessageId, values: Record<string, string>) => never;

export function asksForHelp(args: string[]): boolean {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  return args.slice(0, end).some((argument) => argument === "--help" || argument === "-h");
}

/** One or a list. The text may hold a password, so a parser's error is not passed on. */
function objectsIn(json: string): object[] | undefined {
  try {
    return [JSON.parse(json)].flat();
  } catch {
    return undefined;
  }
}

function valuesOf(flag: Flag, name: string, text: string, refuse: Refuse): Value[] {
  const value = JSON.stringify(text);
  if (flag.choices.length > 0 && !flag.choices.includes(text))
    refuse("cli-not-a-choice", { name, value, choices: flag.choices.join(", ") });
  if (flag.type === "object") return objectsIn(text) ?? refuse("cli-not-json", { name });
  if (flag.type === "number") return Number(text) > 0 ? [Number(text)] : refuse("cli-not-a-number", { name, value });
  if (flag.type !== "integer") return [text];
  const numbers = (flag.isList ? text.split(",") : [text]).map((part) => /^\s*(\d{1,9})(px)?\s*$/.exec(part)?.[1]);
  if (numbers.includes(undefined)) refuse("cli-not-a-number", { name, value });
  return numbers.map(Number);
}

export function readArguments(
  command: string,
  { positionals, flags }: Pick<Command, "positionals" | "flags">,
  args: string[],
): Record<string, Value | Value[]> {
  const refuse: Refuse = (id, values) => {
    throw codedError("INVALID_ARGUMENT", id, { ...values, command });
  };
  const flagNamed = (name: string): Flag | undefined => (Object.hasOwn(flags, name) ? flags[name] : undefined);
  const kinds = Object.entries(flags).map(([name, { type }]) => [name, { type: type === "boolean" ? type : "string" }]);
  // It is not strict, so that each refusal below can say what to do.
  const { tokens } = parseArgs({ args, options: Object.fromEntries(kinds), strict: false, tokens: true });

  const input: Record<string, Value | Value[]> = {};
  for (const token of tokens.filter((token) => token.kind === "option")) {
    const name = token.rawName;
    const negated = flagNamed(token.name.replace(/^no-/, ""));
    const flag = flagNamed(token.name) ?? (negated?.type === "boolean" ? negated : undefined);
    if (!flag) refuse("cli-unknown-option", { name });
    if (flag.field in input && !flag.isList) refuse("cli-option-twice", { name });
    if (flag.type === "boolean") {
      if (token.value !== undefined) refuse("cli-takes-no-value", { name });
      input[flag.field] = flagNamed(token.name) !== undefined;
      continue;
    }
    if (!token.value || (!token.inlineValue && token.value.startsWith("--"))) refuse("cli-needs-value", { name });
    const values = valuesOf(flag, name, token.value, refuse);
    input[flag.field] = flag.isList ? [input[flag.field] ?? [], values].flat() : (values[0] as Value);
  }

  const given = tokens.filter((token) => token.kind === "positional").map(({ value }) => value);
  for (const field of positionals) {
    const value = field === "targets" ? given.splice(0) : given.shift();
    if (value === undefined) refuse("cli-missing", { name: field.toUpperCase() });
    input[field] = value;
  }
  if (given.length > 0) refuse("cli-too-many-arguments", { value: JSON.stringify(given[0]) });
  for (const [name, { field, isRequired }] of Object.entries(flags)) {
    if (isRequired && !(field in input)) refuse("cli-missing", { name: `--${name}` });
  }
  return input;
}
