/** What the inspector's faces share. */
import type { ReactNode } from "react";
import type { KeyChange, TrailStep } from "../../generated/operations.ts";
import { lastName } from "../text/format.ts";
import { isKey, language, t } from "../text/index.ts";

const MAX_MARKS = 200;

export const number = (value: number): string => value.toLocaleString(language.get());
export const signed = (value: number): string =>
  value === 0 ? "0" : `${value > 0 ? "+" : "−"}${number(Math.abs(value))}`;
export const shortName = (name?: string | null): string => name?.replace("@deepseek-ai/", "") ?? t("owner.unknown");

/** A word from the core, translated if it is one that we know. */
export function term(word?: string | null): string {
  const key = `term.${word}`;
  return isKey(key) ? t(key) : (word ?? "");
}

export function Term({ word }: { word: string }): ReactNode {
  return (
    <span className="at-badge" data-word={word}>
      {term(word)}
    </span>
  );
}

export const contains = (search: string, ...texts: (string | null | undefined)[]): boolean =>
  search === "" || texts.some((text) => text?.toLowerCase().includes(search.toLowerCase()));

/** The text exactly, with what is searched for marked. */
export function Found({ text, search }: { text: string; search: string }): ReactNode {
  if (search === "") return text;
  const pattern = new RegExp(search.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "gi");
  const pieces: ReactNode[] = [];
  let end = 0;
  for (const { index, 0: match } of text.matchAll(pattern)) {
    if (pieces.length > 2 * MAX_MARKS) break;
    pieces.push(text.slice(end, index), <mark key={index}>{match}</mark>);
    end = index + match.length;
  }
  return [...pieces, text.slice(end)];
}

export function ownerOf({ source, sourceInferred }: { source?: string | null; sourceInferred: boolean }): string {
  return sourceInferred ? t("owner.inferred", { name: shortName(source) }) : shortName(source);
}

/** A `!!js` value is shown as it was written. */
export function json(value: unknown): string {
  return (
    JSON.stringify(value, (_key, part) => (typeof part?.__jsExpr === "string" ? `!!js ${part.__jsExpr}` : part), 2) ??
    ""
  );
}

export function Block({ title, text }: { title: string; text: string }): ReactNode {
  return (
    text && (
      <section>
        <h4>{title}</h4>
        <pre>{text}</pre>
      </section>
    )
  );
}

export function KeyChanges({ changes }: { changes: KeyChange[] }): ReactNode {
  return changes.map(({ key, before, after }) => (
    <pre key={key}>
      <strong>{key}</strong> {before !== null && <del>{json(before)}</del>} {after !== null && <ins>{json(after)}</ins>}
    </pre>
  ));
}

export function Trail({ steps, withPaths }: { steps: TrailStep[]; withPaths?: boolean }): ReactNode {
  return (
    <section>
      <h4>{t("fact.trail")}</h4>
      <ol className="at-trail">
        {steps.map(({ layer, label, action, path, changes }, position) => (
          <li key={position}>
            <p className="at-tags" title={label}>
              <Term word={action} />
              {withPaths
                ? path
                : [layer !== null && `L${layer}`, label.startsWith("@") ? shortName(label) : lastName(label)]
                    .filter(Boolean)
                    .join(" · ")}
            </p>
            <KeyChanges changes={changes} />
          </li>
        ))}
      </ol>
    </section>
  );
}
