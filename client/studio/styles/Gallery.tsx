import { type ReactNode, useState } from "react";
import type { Swatch } from "../../../generated/operations.ts";
import { call, callOn } from "../../api.ts";
import { type Key, t } from "../../text/index.ts";
import { Button, matches, Search, Select } from "../../ui/controls.tsx";
import { useGrowing } from "../../ui/hooks.tsx";
import { Field, FormDialog } from "../../ui/layers.tsx";
import { reloadQueries } from "../../ui/query.ts";
import { useNotices } from "../../ui/Surface.tsx";
import { Empty, Pending } from "../../ui/states.tsx";
import { useDesignQuery, useWork } from "../state.ts";
import { OwnStyleNote } from "./OwnStyleNote.tsx";
import { PageInLook } from "./PageInLook.tsx";
import { ScopeChoice } from "./Tour.tsx";
import {
  descriptionOf,
  nameOf,
  type Scope,
  tour,
  useApplyStyle,
  useDefaultScope,
  useShownPage,
  useTrial,
} from "./trial.ts";
import { useLookWithFonts } from "./tried-rules.ts";

const FILTERS: Record<string, (style: Swatch) => boolean> = {
  all: () => true,
  light: ({ dark }) => !dark,
  dark: ({ dark }) => dark,
  landing: ({ category }) => category === "Landing Page",
  analytics: ({ category }) => category === "BI/Analytics",
  mobile: ({ category }) => category === "Mobile",
  platform: ({ category }) => category.startsWith("Platform"),
  custom: ({ source }) => source === "custom",
};

function PageInStyle({ style }: { style: Swatch }): ReactNode {
  return <PageInLook look={useLookWithFonts(style)} />;
}

export function Gallery({ views }: { views: ReactNode }): ReactNode {
  const { design, studio, draft, frozen } = useWork();
  const { page, styleId: current } = useShownPage();
  const query = useDesignQuery("style_gallery", { pageId: page });
  const gallery = query.data ?? query.previous;
  const [trial, apply, { attempt, say }] = [useTrial(), useApplyStyle(), useNotices()];
  const [search, setSearch] = useState("");
  const [filter, setFilter] = useState("all");
  const [chosenScope, setScope] = useState<Scope>();
  const [ticked, setTicked] = useState<Swatch[]>([]);
  const [isSaving, setSaving] = useState(false);
  const defaultScope = useDefaultScope();
  const scope = chosenScope ?? defaultScope;

  const pool = (gallery?.styles ?? [])
    .filter(
      (style) =>
        FILTERS[filter]?.(style) && matches(search, style.name, style.zh, style.description, style.tag, style.keywords),
    )
    .sort((a, b) => Number(b.source === "custom") - Number(a.source === "custom"));
  const [shown, more] = useGrowing(pool, 24);

  const tryOn = (at: number): void => {
    trial.set({ styledPages: gallery?.styledPages });
    tour(trial, pool, at, scope);
    studio.patch({ tab: "preview" });
  };
  const compare = (): Promise<unknown> =>
    attempt(async () => {
      const page = scope === "page" ? (draft.get().page ?? "") : undefined;
      await callOn(design, "variant_styles", { styles: ticked.map((style) => [style.id, nameOf(style)]), page });
      reloadQueries("variant_list");
      draft.patch({ hiddenVariants: undefined, enlarged: undefined });
      studio.patch({ tab: "preview" });
    });
  const remove = (style: Swatch): Promise<unknown> =>
    attempt(async () => {
      await call("style_delete", { styleId: style.id }, design);
      query.reload();
      const run = (): Promise<unknown> => call("style_undelete", { styleId: style.id }, design).then(query.reload);
      say({ text: t("style.deleted", { name: style.name }), actions: [{ label: t("undo"), run }] });
    });
  const save = async (fields: FormData): Promise<void> => {
    const [name, description] = [String(fields.get("name")), String(fields.get("description"))];
    await callOn(design, "style_save", { name, description, pageId: page });
    setSearch("");
    setFilter("all");
    query.reload();
  };

  return (
    <div className="at-panel">
      <div className="at-toolbar">
        {views}
        <Search label={t("style.search")} value={search} onChange={setSearch} />
        <Select
          label={t("style.filter")}
          icon="list-filter"
          value={filter}
          choices={Object.keys(FILTERS).map((value) => ({ value, label: t(`style.filter.${value}` as Key) }))}
          onChange={setFilter}
        />
        <span className="at-toolbar-note" />
        {!frozen && <ScopeChoice scope={scope} onChange={setScope} />}
        <Button icon="bookmark" label={t("style.save")} onClick={() => setSaving(true)} />
        {ticked.length > 0 ? (
          <Button kind="primary" icon="layout-grid" disabled={ticked.length < 2} onClick={compare}>
            {t("style.compare", { count: ticked.length })}
          </Button>
        ) : (
          <Button kind="primary" icon="eye" disabled={pool.length === 0} onClick={() => tryOn(0)}>
            {t("style.tour")}
          </Button>
        )}
      </div>
      <OwnStyleNote />
      {!gallery && <Pending query={query} />}
      {gallery && pool.length === 0 && <Empty icon="search" title={t("style.none")} text={t("style.none.text")} />}
      {pool.length > 0 && (
        <div className="at-scroll">
          <ul className="at-looks">
            {shown.map((style, at) => (
              <li key={style.id} data-style={style.id}>
                <button
                  type="button"
                  aria-label={t("style.try", { name: nameOf(style) })}
                  style={{ backgroundColor: style.tokens["--bg"] }}
                  onClick={() => tryOn(at)}
                >
                  <PageInStyle style={style} />
                </button>
                <div className="at-row">
                  {!frozen && (
                    <input
                      type="checkbox"
                      aria-label={t("style.tick", { name: nameOf(style) })}
                      title={t("style.tick", { name: nameOf(style) })}
                      checked={ticked.some(({ id }) => id === style.id)}
                      disabled={ticked.length === 4 && ticked.every(({ id }) => id !== style.id)}
                      onChange={({ target }) =>
                        setTicked(target.checked ? [...ticked, style] : ticked.filter(({ id }) => id !== style.id))
                      }
                    />
                  )}
                  <strong className="at-clip">{nameOf(style)}</strong>
                  {style.id === current && <span className="at-badge">{t("style.current")}</span>}
                  {style.source === "custom" && (
                    <Button icon="trash-2" label={t("style.delete")} onClick={() => remove(style)} />
                  )}
                  {!frozen && <Button onClick={() => apply(style, scope)}>{t("style.apply")}</Button>}
                </div>
                <small>{descriptionOf(style)}</small>
              </li>
            ))}
          </ul>
          {more}
        </div>
      )}
      {isSaving && (
        <FormDialog title={t("style.save")} action={t("style.keep")} onSubmit={save} onClose={() => setSaving(false)}>
          <Field label={t("name")} name="name" required maxLength={80} />
          <Field label={t("style.description")} name="description" maxLength={300} />
        </FormDialog>
      )}
    </div>
  );
}
