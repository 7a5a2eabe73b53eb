import { type ReactNode, useMemo, useState } from "react";
import type { Deleted, RootListing } from "../../generated/operations.ts";
import { DesignThumbnail } from "../studio/DesignThumbnail.tsx";
import { studioStateOf } from "../studio/state.ts";
import { lastName, when } from "../text/format.ts";
import { t } from "../text/index.ts";
import { Button, matches, Search, Segmented } from "../ui/controls.tsx";
import { useGrowing } from "../ui/hooks.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Menu } from "../ui/layers.tsx";
import { useQuery } from "../ui/query.ts";
import { Empty, Pending } from "../ui/states.tsx";
import { useDesignActions } from "./actions.tsx";
import { type Entry, entriesOf } from "./entries.ts";
import { NewDesign } from "./NewDesign.tsx";
import { Trashed } from "./Trashed.tsx";

const FILTERS = ["all", "active", "frozen", "trash"] as const;

type Item = Entry | (Deleted & { key: string; shelf: RootListing });

interface LibraryProps {
  /** Cards with live pictures, where there is room for them. Otherwise rows. */
  withPictures?: boolean;
  /** Is given the key of the design. */
  onOpen: (key: string) => void;
}

/** Every workspace's designs, and its trash. */
export function Library({ withPictures, onOpen }: LibraryProps): ReactNode {
  const query = useQuery("library", {});
  const [isCreating, setCreating] = useState(false);
  const actions = useDesignActions(query.reload);
  const [search, setSearch] = useState("");
  const [filter, setFilter] = useState<(typeof FILTERS)[number]>("all");

  const lists = useMemo(() => {
    const isFound = ({ slug, shelf }: Item): boolean => matches(search, slug, lastName(shelf.workspace));
    const all = (query.data ? entriesOf(query.data) : []).filter(isFound);
    const trash = (query.data?.shelves ?? []).flatMap((shelf) =>
      shelf.trash.map((item) => ({ ...item, shelf, key: `${shelf.key}/${item.slug}/${item.deleted}` })),
    );
    return {
      all,
      active: all.filter(({ frozen }) => !frozen),
      frozen: all.filter(({ frozen }) => frozen),
      trash: trash.filter(isFound),
    };
  }, [query.data, search]);
  const items: Item[] = lists[filter];
  const [shown, more] = useGrowing(items, 24);

  function design(entry: Entry): ReactNode {
    const { slug, shelf, frozen, pages, files, device, editedAt, zipAt } = entry;
    const ref = { slug, shelf: shelf.key };
    return (
      <>
        <button
          type="button"
          className="at-card-open"
          title={t("open", { name: slug })}
          onClick={() => onOpen(entry.key)}
        >
          {withPictures && (
            <span className="at-picture">
              {pages > 0 ? <DesignThumbnail view={{ design: ref }} device={device} /> : <Icon name="file" size={26} />}
            </span>
          )}
          <span className="at-row">
            <strong className="at-clip">{slug}</strong>
            {frozen && (
              <span className="at-badge">
                <Icon name="lock" size={11} />
                {t("frozen")}
              </span>
            )}
          </span>
          <small>
            {[t("pages", { count: pages }), t("files", { count: files }), files > 0 && when(editedAt)]
              .filter(Boolean)
              .join(" · ")}
          </small>
          <small>{zipAt ? t("library.zipped", { when: when(zipAt) }) : t("library.notZipped")}</small>
        </button>
        <Menu
          label={t("menu.of", { name: slug })}
          items={[
            { icon: "eye", label: t("tab.preview"), action: () => onOpen(entry.key) },
            { icon: "download", label: t("design.zip"), action: () => actions.saveZip(ref) },
            { icon: "folder-open", label: t("design.reveal"), action: () => actions.reveal(ref) },
            {
              icon: "trash-2",
              label: t("design.delete"),
              action: () => actions.askToDelete(ref),
              disabled: frozen,
              danger: true,
            },
          ]}
        />
      </>
    );
  }

  const workspaces = query.data?.workspaces ?? [];
  const newDesign = workspaces.length > 0 && (
    <Button kind="primary" icon="plus" onClick={() => setCreating(true)}>
      {t("design.new")}
    </Button>
  );
  const emptiness = search
    ? "noMatch"
    : filter === "trash"
      ? "library.noTrash"
      : filter === "all"
        ? "library.empty"
        : "noMatch";
  return (
    <div className="at-library">
      <div className="at-toolbar">
        <Search label={t("library.search")} value={search} onChange={setSearch} />
        <Segmented
          label={t("library.status")}
          value={filter}
          choices={FILTERS.map((value) => ({ value, label: `${t(`filter.${value}`)} ${lists[value].length}` }))}
          onChange={setFilter}
        />
        <span className="at-toolbar-note" />
        {(items.length > 0 || emptiness !== "library.empty") && newDesign}
      </div>
      {!query.data && <Pending query={query} />}
      {query.data && items.length === 0 && (
        <Empty
          icon={filter === "trash" ? "trash-2" : "layout-template"}
          title={t(emptiness)}
          text={t(`${emptiness}.text`)}
        >
          {emptiness === "library.empty" && newDesign}
        </Empty>
      )}
      {items.length > 0 && (
        <div className="at-scroll">
          {[...Map.groupBy(shown, ({ shelf }) => shelf)].map(([shelf, group]) => (
            <section key={shelf.key} aria-label={shelf.root}>
              <header>
                <h3>{lastName(shelf.workspace)}</h3>
                {shelf.legacy && <span className="at-badge">{t("library.legacy")}</span>}
                <span className="at-muted">{items.filter((item) => item.shelf === shelf).length}</span>
                <small className="at-clip" title={shelf.root}>
                  {shelf.workspace}
                </small>
              </header>
              <ul className={withPictures && filter !== "trash" ? "at-cards" : "at-rows"}>
                {group.map((item) => (
                  <li key={item.key}>
                    {"deleted" in item ? <Trashed item={item} onRestored={query.reload} /> : design(item)}
                  </li>
                ))}
              </ul>
            </section>
          ))}
          {more}
        </div>
      )}
      {actions.dialog}
      {isCreating && (
        <NewDesign
          scope={{}}
          workspaces={workspaces}
          studio={studioStateOf()}
          onCreated={onOpen}
          onClose={() => setCreating(false)}
        />
      )}
    </div>
  );
}
