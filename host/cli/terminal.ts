/** What the user's terminal can show. */
import type { Language } from "../../generated/operations.ts";

export function languageOfEnvironment({ LC_ALL, LC_MESSAGES, LANG }: NodeJS.ProcessEnv = process.env): Language {
  return (LC_ALL || LC_MESSAGES || LANG)?.startsWith("zh") ? "zh" : "en";
}

export function showsColours(stream: NodeJS.WriteStream): boolean {
  const { FORCE_COLOR, NO_COLOR } = process.env;
  if (FORCE_COLOR !== undefined) return !["0", "false"].includes(FORCE_COLOR);
  return !NO_COLOR && stream.isTTY === true && process.env.TERM !== "dumb";
}

/** An error may quote a page or a file's name, which must not steer the terminal. */
export function withoutControls(text: string): string {
  return text.replace(/(?!\n)\p{Cc}/gu, "\ufffd");
}
