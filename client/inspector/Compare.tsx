import type { ReactNode } from "react";
import type { Difference } from "../../generated/operations.ts";
import { t } from "../text/index.ts";
import type { NameOf } from "../text/presets.ts";
import { useGrowing } from "../ui/hooks.tsx";
import { useQuery } from "../ui/query.ts";
import { Empty, Pending } from "../ui/states.tsx";
import { KeyChanges, signed, Term } from "./parts.tsx";

const GROUPS = ["sections", "contexts", "tools", "rows"] as const;
const TAGS = { same: "span", skipped: "small", removed: "del", added: "ins" } as const;

interface CompareProps {
  preset: string;
  inUse: boolean;
  against: string;
  nameOf: NameOf;
}

export function Compare({ preset, inUse, against, nameOf }: CompareProps): ReactNode {
  const query = useQuery("preset_compare", { preset, inUse, against });
  const found = query.data;
  if (!found) return <Pending query={query} />;
  const groups = GROUPS.filter((group) => found[group].length > 0);
  return (
    <div className="at-scroll">
      {found.assemblyError && <p className="at-caution">{t("compare.rowsOnly", { reason: found.assemblyError })}</p>}
      <header className="at-row at-summary">
        <p>
          <strong>
            {t("compare.summary", {
              from: nameOf(against),
              to: nameOf(preset),
              difference: signed(found.tokens),
            })}
          </strong>
        </p>
      </header>
      {groups.length === 0 && !found.assemblyError && <Empty icon="check" title={t("compare.same")} />}
      {groups.map((group) => (
        <Group key={group} title={t(`model.${group}`)} differences={found[group]} />
      ))}
    </div>
  );
}

function Group({ title, differences }: { title: string; differences: Difference[] }): ReactNode {
  const [shown, more] = useGrowing(differences, 40);
  return (
    <section aria-label={title}>
      <h3>
        {title} <small>{differences.length}</small>
      </h3>
      <div className="at-list">
        {shown.map(({ name, status, tokens, text, keys }) => (
          <details key={name} open={status === "changed"}>
            <summary className="at-head">
              <Term word={status} />
              <code>{name}</code>
              <small className="at-clip" />
              {tokens !== 0 && <small>{t("cost.tokens", { count: signed(tokens) })}</small>}
            </summary>
            {text.length > 0 && (
              <p className="at-exact">
                {text.map(({ fate, text }, position) => {
                  const Tag = TAGS[fate];
                  return <Tag key={position}>{text}</Tag>;
                })}
              </p>
            )}
            <KeyChanges changes={keys} />
          </details>
        ))}
      </div>
      {more}
    </section>
  );
}
