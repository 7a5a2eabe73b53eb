import { type CSSProperties, type ReactNode, useRef, useState } from "react";
import type { LinksOfPage, Page, Usage } from "../../../generated/operations.ts";
import { callOn } from "../../api.ts";
import { t } from "../../text/index.ts";
import { Button, Segmented } from "../../ui/controls.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Field, FormDialog, Menu } from "../../ui/layers.tsx";
import { useNotices } from "../../ui/Surface.tsx";
import { Pending } from "../../ui/states.tsx";
import { useStore } from "../../ui/use-store.ts";
import { Usages } from "../assets/AssetDetails.tsx";
import { DEVICES, type Device } from "../devices.ts";
import { deviceChoices } from "../preview/Toolbar.tsx";
import { Thumbnail } from "../Shell.tsx";
import { useDesignQuery, useWork } from "../state.ts";
import { Arrows } from "./Arrows.tsx";
import { LinkNotes } from "./LinkNotes.tsx";
import { NewPage } from "./NewPage.tsx";
import { COLUMN_GAP, ROW_GAP } from "./routes.ts";

/** Narrow devices are drawn larger, so that a board of any of them is worth looking at. */
const BOARD_WIDTHS = { desktop: 1, tablet: 0.66, mobile: 0.52 };

/** More pages are drawn smaller at first, so that their arrows can be followed without much scrolling. */
const FEW_PAGES = 6;
const SIZES = { few: 300, many: 220 };

/** Every page as an artboard on a canvas, with the links between them. */
export function Pages(): ReactNode {
  const { design, studio, draft, frozen } = useWork();
  const { attempt, undoable } = useNotices();
  const query = useDesignQuery("page_list", {});
  const current = useStore(draft).page ?? query.data?.pages[0]?.path;
  const linked = useDesignQuery("page_links", {}).data?.pages;
  const [chosenDevice, setDevice] = useState<Device>();
  const device = chosenDevice ?? query.data?.device ?? "desktop";
  const map = useRef<HTMLDivElement>(null);
  const [active, setActive] = useState<string>();
  const [chosenSize, setSize] = useState<number>();
  const size = chosenSize ?? ((query.data?.pages.length ?? 0) > FEW_PAGES ? SIZES.many : SIZES.few);
  const [dialog, setDialog] = useState<{
    adding?: true;
    from?: Page;
    renaming?: Page;
    deleting?: { page: Page; links: Usage[] };
  }>({});
  const close = (): void => setDialog({});

  const open = ({ path }: Page): void => {
    draft.patch({ page: path, suffix: undefined });
    studio.patch({ tab: "preview" });
  };
  const remove = async ({ id, name }: Page): Promise<void> =>
    undoable(design, t("page.deleted", { name }), (await callOn(design, "page_delete", { pageId: id })).step);
  const removeUnlessLinked = async (page: Page): Promise<void> => {
    const links = (await callOn(design, "usages", { path: page.path })).usages.filter(({ file }) => file !== page.path);
    if (links.length > 0) setDialog({ deleting: { page, links } });
    else await remove(page);
  };

  const { renaming, deleting } = dialog;
  const pages = query.data?.pages ?? [];
  const linksOf = (page: Page): LinksOfPage | undefined => linked?.find(({ path }) => path === page.path);
  // The two lists arrive one after the other.
  const areLevel = linked?.length === pages.length && pages.every(({ path }, index) => linked[index]?.path === path);
  const hasMenu = linked?.some(({ links }) => links.some(({ isInMenu }) => isInMenu));
  const grid = {
    "--at-board-width": `${Math.round(size * BOARD_WIDTHS[device])}px`,
    gap: `${ROW_GAP}px ${COLUMN_GAP}px`,
  } as CSSProperties;
  return (
    <div className="at-panel">
      <div className="at-toolbar">
        <Segmented label={t("device")} value={device} choices={deviceChoices()} onChange={setDevice} />
        <input
          type="range"
          className="at-range"
          aria-label={t("zoom")}
          min={200}
          max={720}
          step={20}
          value={size}
          onChange={({ target }) => setSize(target.valueAsNumber)}
        />
        <span className="at-muted at-clip at-toolbar-note">
          {query.data && t("pages", { count: query.data.pages.length })}
        </span>
        <Button kind="primary" icon="plus" disabled={frozen || !query.data} onClick={() => setDialog({ adding: true })}>
          {t("page.new")}
        </Button>
      </div>
      {query.data ? (
        <div className="at-canvas">
          <div ref={map} className="at-map">
            {hasMenu && (
              <span className="at-map-menu" title={t("page.menu.hint")}>
                <Icon name="layout-template" size={14} />
                {t("page.menu")}
              </span>
            )}
            <ul style={grid}>
              {pages.map((page) => (
                <li
                  key={page.path}
                  className="at-artboard"
                  onPointerEnter={() => setActive(page.path)}
                  onPointerLeave={() => setActive(undefined)}
                  onFocus={() => setActive(page.path)}
                  onBlur={() => setActive(undefined)}
                >
                  <header>
                    <strong className="at-clip">{page.name}</strong>
                    <Menu
                      label={t("menu.of", { name: page.name })}
                      items={[
                        {
                          icon: "pencil",
                          label: t("page.rename"),
                          disabled: frozen,
                          action: () => setDialog({ renaming: page }),
                        },
                        {
                          icon: "copy",
                          label: t("page.duplicate"),
                          disabled: frozen,
                          action: () => setDialog({ adding: true, from: page }),
                        },
                        {
                          icon: "trash-2",
                          label: t("delete"),
                          disabled: frozen || page.id === query.data?.default,
                          danger: true,
                          action: () => attempt(() => removeUnlessLinked(page)),
                        },
                      ]}
                    />
                  </header>
                  <button
                    type="button"
                    className="at-picture"
                    aria-label={t("open", { name: page.name })}
                    aria-current={page.path === current}
                    onClick={() => open(page)}
                  >
                    <Thumbnail view={{ design, page: page.path }} {...DEVICES[device]} />
                  </button>
                  <code className="at-muted at-clip">{page.path}</code>
                  <LinkNotes own={linksOf(page)} pages={pages} />
                </li>
              ))}
            </ul>
            {linked && areLevel && <Arrows map={map} pages={linked} active={active} />}
          </div>
        </div>
      ) : (
        <Pending query={query} />
      )}
      {dialog.adding && <NewPage pages={pages} from={dialog.from} onClose={close} />}
      {deleting && (
        <FormDialog
          title={t("delete.ask", { name: deleting.page.name })}
          action={t("delete")}
          danger
          onSubmit={() => remove(deleting.page)}
          onClose={close}
        >
          <p>{t("page.stillLinked")}</p>
          <Usages usages={deleting.links} />
        </FormDialog>
      )}
      {renaming && (
        <FormDialog
          title={t("page.rename")}
          action={t("save")}
          onClose={close}
          onSubmit={(fields) =>
            callOn(design, "page_rename", { pageId: renaming.id, name: String(fields.get("name")) })
          }
        >
          <Field
            name="name"
            label={t("name")}
            defaultValue={renaming.name}
            required
            maxLength={80}
            onFocus={({ target }) => target.select()}
          />
        </FormDialog>
      )}
    </div>
  );
}
