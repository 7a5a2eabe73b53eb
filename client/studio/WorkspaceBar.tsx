import { type ReactNode, useState } from "react";
import { callOn } from "../api.ts";
import { openSettings } from "../harness.ts";
import { useDesignActions } from "../library/actions.tsx";
import type { Entry } from "../library/entries.ts";
import { NewDesign } from "../library/NewDesign.tsx";
import { lastName } from "../text/format.ts";
import { t } from "../text/index.ts";
import { Button, Select, Tabs } from "../ui/controls.tsx";
import { Menu } from "../ui/layers.tsx";
import { useNotices } from "../ui/Surface.tsx";
import { useStore } from "../ui/use-store.ts";
import { useUndo } from "./editing/undo.ts";
import { FreezeButton } from "./handoff/FreezeButton.tsx";
import { useDesignQuery, useTabs, useWork } from "./state.ts";

/** Where the studio is mounted: a conversation's tab, or the overlay behind the sidebar button. */
export interface Host {
  /** The chat is in sight, so the studio need not repeat the agent's reply. */
  showsChat?: boolean;
  isFull?: boolean;
  setFull?: (isFull: boolean) => void;
  /** Gets out of the way of the harness's own page. */
  uncover: () => void;
  /** Given where there is a better place to be than an empty studio. */
  onEmpty?: () => void;
  before?: ReactNode;
  after?: ReactNode;
}

interface WorkspaceBarProps {
  entries: Entry[];
  host: Host;
  onCreate: () => void;
  onChanged: () => void;
}

export function WorkspaceBar({ entries, host, onCreate, onChanged }: WorkspaceBarProps): ReactNode {
  const { key, design, frozen, studio, draft } = useWork();
  const { tab, tabs } = useTabs();
  const history = useDesignQuery("history", { limit: 1 }).data;
  const { target } = useStore(draft);
  const { attempt, say } = useNotices();
  const undo = useUndo();
  const actions = useDesignActions(onChanged);
  const [isCopying, setCopying] = useState(false);

  const spansShelves = entries.some(({ shelf }) => shelf !== entries[0]?.shelf);
  const choices = entries
    .toSorted((a, b) => a.slug.localeCompare(b.slug))
    .map(({ key, slug, shelf, frozen }) => ({
      value: key,
      label: [
        slug,
        spansShelves && (shelf.legacy ? t("library.legacy") : lastName(shelf.workspace)),
        frozen && t("frozen"),
      ]
        .filter(Boolean)
        .join(" · "),
    }));

  const showSettings = async (): Promise<void> => {
    host.uncover();
    if (!(await openSettings(t("studio")))) say({ text: t("settings.find") });
  };

  return (
    <header className="at-bar">
      <div className="at-row at-bar-design">
        {host.before}
        <Select
          label={t("design")}
          icon={frozen ? "lock" : undefined}
          value={key}
          choices={choices}
          onChange={(design) => studio.patch({ design })}
        />
      </div>
      <Tabs
        label={t("studio")}
        value={tab}
        choices={tabs.map((value) => ({ value, label: t(`tab.${value}`) }))}
        onChange={(tab) => studio.patch({ tab })}
      />
      <div className="at-row at-bar-actions">
        <Button
          icon="undo-2"
          label={t("undo.step")}
          disabled={frozen || !history?.canUndo}
          onClick={() => undo(false)}
        />
        <Button icon="redo-2" label={t("redo")} disabled={frozen || !history?.canRedo} onClick={() => undo(true)} />
        <FreezeButton />
        <Menu
          label={t("design.menu")}
          items={[
            { icon: "plus", label: t("design.new"), action: onCreate },
            { icon: "copy", label: t("design.duplicate"), action: () => setCopying(true) },
            {
              icon: target ? "columns-3" : "smartphone",
              label: t(target ? "design.anyDevice" : "design.phoneOnly"),
              action: () => attempt(() => callOn(design, "device_save", { device: target ? null : "mobile" })),
              disabled: frozen,
            },
            { icon: "download", label: t("design.zip"), action: () => actions.saveZip(design) },
            { icon: "file-code", label: t("design.export"), action: () => actions.savePage(design, draft.get().page) },
            { icon: "globe", label: t("design.site"), action: () => actions.saveExport(design, "site") },
            { icon: "file-text", label: t("design.pdf"), action: () => actions.saveExport(design, "pdf") },
            { icon: "folder-open", label: t("design.reveal"), action: () => actions.reveal(design) },
            {
              icon: "trash-2",
              label: t("design.delete"),
              action: () => actions.askToDelete(design),
              disabled: frozen,
              danger: true,
            },
          ]}
        />
        <Button icon="settings" label={t("settings")} onClick={showSettings} />
        {host.setFull && (
          <Button
            icon={host.isFull ? "minimize-2" : "maximize-2"}
            label={t(host.isFull ? "full.leave" : "full.enter")}
            onClick={() => host.setFull?.(!host.isFull)}
          />
        )}
        {host.after}
      </div>
      {actions.dialog}
      {isCopying && (
        <NewDesign
          scope={design}
          from={design.slug}
          studio={studio}
          onCreated={onChanged}
          onClose={() => setCopying(false)}
        />
      )}
    </header>
  );
}
