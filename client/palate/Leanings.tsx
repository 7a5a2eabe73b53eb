/** What the user's edits are close to proposing. */
import type { ReactNode } from "react";
import { t } from "../text/index.ts";
import { useQuery } from "../ui/query.ts";

export function Leanings(): ReactNode {
  const leanings = useQuery("palate_leanings", {}).data?.leanings ?? [];
  if (leanings.length === 0) return null;
  return (
    <section className="at-card at-leanings" aria-label={t("leanings")}>
      <h3>{t("leanings")}</h3>
      {leanings.map(({ sentence, edits, needed }) => (
        <p key={sentence}>
          <span>{sentence}</span>
          <small>{t("leanings.edits", { edits, needed })}</small>
          <span className="at-share" aria-hidden="true">
            <i style={{ width: `${(100 * edits) / needed}%` }} />
          </span>
        </p>
      ))}
      <small>{t("leanings.text")}</small>
    </section>
  );
}
