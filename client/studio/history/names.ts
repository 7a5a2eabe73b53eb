import type { Cause, Version } from "../../../generated/operations.ts";
import { when } from "../../text/format.ts";
import { isKey, t } from "../../text/index.ts";

/** Whether it says more than that some files changed. */
export function isNamed({ cause, name, frozen, rating }: Version): boolean {
  return Boolean(name || frozen || rating) || !["edited", "written", "unknown"].includes(cause.kind);
}

/** An old version may name a rule that has gone. */
function ruleTitle(rule: string): string {
  const key = `rule.${rule}`;
  return isKey(key) ? t(key) : rule;
}

function describe(cause: Cause): string {
  switch (cause.kind) {
    case "edited":
      return t(cause.before ? `cause.before.${cause.before}` : "cause.edited");
    case "written":
    case "unknown":
      return t("cause.edited");
    case "turn":
      return cause.request;
    case "text":
      return t("cause.text", { name: cause.text });
    case "styled":
      return `${cause.element} · ${cause.styles.map(([name, value]) => `${name}: ${value}`).join("; ")}`;
    case "element":
      return t(`cause.${cause.edit}`, { name: cause.element });
    case "styleCleared":
      return t("cause.styleCleared", { page: cause.page });
    case "tokens":
      return t("cause.tokens", { name: cause.names.join(", ") });
    case "fileRestored":
      return t("cause.fileRestored", { name: cause.name, seq: cause.from });
    case "fix":
      return cause.rule === "all" ? t("cause.fixAll") : t("cause.fix", { name: ruleTitle(cause.rule) });
    case "undone":
      return t("cause.undone", { name: describe(cause.cause) });
    default:
      return t(`cause.${cause.kind}`, { name: "name" in cause ? cause.name : "" });
  }
}

export const titleOf = ({ name, cause }: Version): string => name ?? describe(cause);

export function detailsOf({ seq, by, run, at }: Version): string {
  return [`#${seq}`, run ? t("agent") : by && t(`by.${by}`), when(at)].filter(Boolean).join(" · ");
}
