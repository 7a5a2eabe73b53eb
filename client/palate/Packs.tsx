import type { ReactNode } from "react";
import { call } from "../api.ts";
import { isKey, t } from "../text/index.ts";
import { Button } from "../ui/controls.tsx";
import { useNotices } from "../ui/Surface.tsx";
import { Mark, Tags } from "./parts.tsx";
import { useTaste } from "./taste.ts";

const translated = (key: string, text: string): string => (isKey(key) ? t(key) : text);

export const packName = (id: string, name: string): string => translated(`pack.${id}`, name);

export function Packs(): ReactNode {
  const { packs, inLanguage } = useTaste();
  const { attempt } = useNotices();
  return (
    <div className="at-scroll">
      <small>{t("palate.packs.text")}</small>
      {packs.map(({ id, name, description, tags, reference_principles, principles, examples, applied }) => (
        <section key={id} className="at-card" aria-label={packName(id, name)}>
          <header>
            <h3>{packName(id, name)}</h3>
            <p className="at-muted">{translated(`pack.${id}.text`, description)}</p>
          </header>
          {reference_principles.map(({ principle }) => (
            <blockquote key={principle}>{inLanguage(principle)}</blockquote>
          ))}
          <footer className="at-row">
            <Tags tags={tags} workspaces={[]} />
            {applied ? (
              <Mark value="applied" />
            ) : (
              <Button
                kind="outline"
                title={t("palate.apply.text", { principles, examples })}
                onClick={() => attempt(() => call("palate_seed", { pack_ids: [id] }))}
              >
                {t("palate.apply")}
              </Button>
            )}
          </footer>
        </section>
      ))}
    </div>
  );
}
