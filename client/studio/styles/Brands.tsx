import { type ReactNode, useState } from "react";
import { call, callOn } from "../../api.ts";
import { t } from "../../text/index.ts";
import { Button } from "../../ui/controls.tsx";
import { useQuery } from "../../ui/query.ts";
import { useNotices } from "../../ui/Surface.tsx";
import { Empty, Pending } from "../../ui/states.tsx";
import { useWork } from "../state.ts";
import { type Brand, BrandEditor, type Editing } from "./BrandEditor.tsx";
import { Sample } from "./Sample.tsx";
import { TokenFiles } from "./TokenFiles.tsx";
import { useAppliedThemeNotice } from "./trial.ts";

const BLANK: Editing = {
  preset: { id: "", name: "", colors: { bg: "#ffffff", accent: "#0a66ff" } },
  logos: {},
};

export function Brands({ views }: { views: ReactNode }): ReactNode {
  const [{ design, frozen }, { attempt, say }, notice] = [useWork(), useNotices(), useAppliedThemeNotice()];
  const query = useQuery("brands", {}, design);
  const [editing, setEditing] = useState<Editing>();
  const brands = query.data?.brands.map((brand) => ({ ...brand, preset: brand.preset as unknown as Brand }));

  const apply = ({ id, name }: Brand): Promise<unknown> =>
    attempt(async () => {
      const applied = await callOn(design, "preset_apply", { presetId: id });
      const missing = applied.missing.length > 0 ? ` ${t("brand.missing", { names: applied.missing.join(", ") })}` : "";
      const unseen = applied.logos.length > 0 && !applied.isLogoShown ? ` ${t("brand.noPlace")}` : "";
      notice(t("style.applied", { name }) + missing + unseen, applied);
    });
  const remove = ({ id, name }: Brand): Promise<unknown> =>
    attempt(async () => {
      await call("preset_delete", { presetId: id }, design);
      query.reload();
      const run = (): Promise<unknown> => call("brand_undelete", { presetId: id }, design).then(query.reload);
      say({ text: t("style.deleted", { name }), actions: [{ label: t("undo"), run }] });
    });

  return (
    <div className="at-panel">
      <div className="at-toolbar">
        {views}
        <span className="at-toolbar-note" />
        <TokenFiles />
        <Button kind="primary" icon="plus" onClick={() => setEditing(BLANK)}>
          {t("brand.new")}
        </Button>
      </div>
      {!brands && <Pending query={query} />}
      {brands?.length === 0 && <Empty icon="shapes" title={t("brand.none")} text={t("brand.none.text")} />}
      <div className="at-scroll" hidden={!brands?.length}>
        <ul className="at-looks">
          {brands?.map(({ preset, tokens, logos }) => (
            <li key={preset.id}>
              <button
                type="button"
                aria-label={t("brand.edit", { name: preset.name })}
                onClick={() => setEditing({ preset, logos })}
              >
                <Sample tokens={tokens} title={String(preset.name)} logo={Object.values(logos)[0]} />
              </button>
              <div className="at-row">
                <strong className="at-clip">{String(preset.name)}</strong>
                <Button icon="trash-2" label={t("style.delete")} onClick={() => remove(preset)} />
                {!frozen && <Button onClick={() => apply(preset)}>{t("style.apply")}</Button>}
              </div>
              {preset.error && <small className="at-error">{String(preset.error)}</small>}
            </li>
          ))}
        </ul>
      </div>
      {editing && (
        <BrandEditor
          {...editing}
          taken={brands?.map(({ preset }) => preset.id) ?? []}
          onSaved={query.reload}
          onClose={() => setEditing(undefined)}
        />
      )}
    </div>
  );
}
