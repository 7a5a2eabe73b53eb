/** What accepting a candidate does to an item that the palate has. */
import type { ReactNode } from "react";
import type { Candidate, FieldChange, Update } from "../../generated/operations.ts";
import { isKey, t } from "../text/index.ts";
import { type Check, checkText } from "./checks.tsx";
import { tagName, word } from "./stored-words.ts";
import { useTaste } from "./taste.ts";

function fieldName(field: string): string {
  const key = `change.field.${field}`;
  return isKey(key) ? t(key) : field;
}

/** `text`, with the part in which it differs from `other` marked. */
function marked(text: string, other: string): ReactNode {
  const split = (whole: string): string[] => whole.match(/[a-z\d]+|./gisu) ?? [];
  const [own, others] = [split(text), split(other)];
  const most = Math.min(own.length, others.length);
  let [start, end] = [0, 0];
  while (start < most && own[start] === others[start]) start++;
  while (start + end < most && own.at(-1 - end) === others.at(-1 - end)) end++;
  if (start + end === 0) return text;
  return (
    <>
      {own.slice(0, start).join("")}
      <mark>{own.slice(start, own.length - end).join("")}</mark>
      {own.slice(own.length - end).join("")}
    </>
  );
}

function ChangeRow({ change, theirs }: { change: FieldChange; theirs: string }): ReactNode {
  const { inLanguage } = useTaste();
  const { field, is_conflict } = change;
  // A built-in text that was reworded in English can only be compared with its English.
  const isEditedInEnglish = [change.from, change.to].some(
    (text) => typeof text === "string" && inLanguage(text) === text && !/\p{Script=Han}/u.test(text),
  );
  function shown(value: unknown): string {
    if (field === "retired") return t(value ? "change.retired" : "change.inUse");
    if (value === null) return t("change.none");
    if (field === "check") return checkText(value as Check);
    if (Array.isArray(value)) return value.join(", ") || t("palate.everywhere");
    if (field === "verdict" || field === "category") return word(String(value));
    return isEditedInEnglish ? String(value) : inLanguage(String(value));
  }
  const [from, to] = [shown(change.from), shown(change.to)];
  return (
    <div data-conflict={is_conflict || undefined}>
      <dt>{fieldName(field)}</dt>
      <dd>
        <small>{t(is_conflict ? "change.yours" : "change.from")}</small>
        <del>{marked(from, to)}</del>
        <small>{is_conflict ? theirs : t("change.to")}</small>
        <ins>{marked(to, from)}</ins>
      </dd>
    </div>
  );
}

function TagChanges({ changes }: { changes: FieldChange[] }): ReactNode {
  const names = (side: "from" | "to"): string =>
    changes
      .flatMap((change) => (change[side] ? `#${tagName(String(change[side]))}` : []))
      .sort()
      .join(" ");
  const [removed, added] = [names("from"), names("to")];
  return (
    <div>
      <dt>{fieldName("tag")}</dt>
      <dd>
        {removed && <small>{t("change.removed")}</small>}
        {removed && <del>{removed}</del>}
        {added && <small>{t("change.added")}</small>}
        {added && <ins>{added}</ins>}
      </dd>
    </div>
  );
}

export function Changes({ candidate, update }: { candidate: Candidate; update: Update }): ReactNode {
  const { inLanguage } = useTaste();
  const { changes, joins } = update;
  if (changes.length + joins.length === 0) return <p className="at-muted">{t("change.nothing")}</p>;
  const tags = changes.filter(({ field }) => field === "tag");
  const conflicts = changes.filter(({ is_conflict }) => is_conflict).map(({ field }) => field);
  const kept = update.kept.filter((field) => field !== "retired");
  const list = (fields: string[]): string => [...new Set(fields)].map(fieldName).join(t("change.separator"));
  const theirs = t(candidate.mirror_edition ? "change.inFile" : "change.theirs");
  return (
    <>
      <dl className="at-changes">
        {changes.map(
          (change) => change.field !== "tag" && <ChangeRow key={change.field} change={change} theirs={theirs} />,
        )}
        {tags.length > 0 && <TagChanges changes={tags} />}
      </dl>
      {conflicts.length > 0 && <p className="at-warning">{t("change.conflict", { fields: list(conflicts) })}</p>}
      {kept.length > 0 && <p className="at-muted">{t("change.kept", { fields: list(kept) })}</p>}
      {update.kept.includes("retired") && candidate.retires && <p className="at-muted">{t("change.staysRetired")}</p>}
      {joins.map((text) => (
        <p key={text} className="at-warning">
          {t("change.joins", { text: inLanguage(text) })}
        </p>
      ))}
    </>
  );
}
