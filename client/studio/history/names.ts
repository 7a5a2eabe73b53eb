import { when } from "../../text/format.ts";
import { isKey, t } from "../../text/index.ts";
import type { Snapshot } from "./graph.ts";

/** Reasons are stored in English, as a word or as a prefix and a name. Anything else is the user's own. */
const PREFIXES = [
  "agent: ",
  "text: ",
  "undo: ",
  "page: add ",
  "page: delete ",
  "page: rename to ",
  "asset: add ",
  "asset: delete ",
  "asset: describe ",
  "restore: ",
  "style: ",
  "tokens: set ",
];
const AUTOMATIC = ["auto", "before-restore", "before-undo", "before-style"];

export function isNamed({ reason }: Snapshot): boolean {
  return !AUTOMATIC.includes(reason);
}

function nameOf(reason: string): string {
  const prefix = PREFIXES.find((prefix) => reason.startsWith(prefix));
  const key = `reason.${prefix?.trim() ?? reason}`;
  const rest = reason.slice(prefix?.length);
  return isKey(key) ? t(key, { name: prefix === "undo: " ? nameOf(rest) : rest }) : reason;
}

export const titleOf = ({ reason }: Snapshot): string => nameOf(reason);

export function detailsOf({ seq, by, at }: Snapshot): string {
  return [`#${seq}`, by && t(`by.${by}`), when(at)].filter(Boolean).join(" · ");
}
