import { type ReactNode, useMemo, useState } from "react";
import { callOn } from "../../api.ts";
import type { Preview } from "../../shell/types.ts";
import { t } from "../../text/index.ts";
import { Button, matches, Search, Segmented, Select } from "../../ui/controls.tsx";
import { Field, FormDialog } from "../../ui/layers.tsx";
import { useNotices } from "../../ui/Surface.tsx";
import { Empty, Pending } from "../../ui/states.tsx";
import type { Device } from "../devices.ts";
import { deviceChoices } from "../preview/Toolbar.tsx";
import { useDesignQuery, useWork } from "../state.ts";
import { UndoPastTurn } from "../UndoTurn.tsx";
import { layOut, type Snapshot } from "./graph.ts";
import { titleOf } from "./names.ts";
import { SaveExample } from "./SaveExample.tsx";
import { SourceDiff } from "./SourceDiff.tsx";
import { Timeline } from "./Timeline.tsx";
import { Versions } from "./Versions.tsx";

const MODES = ["view", "compare", "source"] as const;
type Mode = (typeof MODES)[number];

export function History(): ReactNode {
  const { design } = useWork();
  const query = useDesignQuery("history", {});
  const [search, setSearch] = useState("");
  const [namedOnly, setNamedOnly] = useState(false);
  const [choice, setChoice] = useState<{ chosen?: string; other?: string }>({});
  const [mode, setMode] = useState<Mode>("view");
  const [isNaming, setNaming] = useState(false);

  const snapshots = query.data?.snapshots;
  const rows = useMemo(() => {
    const isShown = (snapshot: Snapshot): boolean =>
      (!namedOnly || Boolean(snapshot.name)) &&
      (search === "" || matches(search, titleOf(snapshot), snapshot.request, `#${snapshot.seq}`));
    return layOut(snapshots ?? [], isShown);
  }, [snapshots, search, namedOnly]);
  const find = (wanted?: string | null): Snapshot | undefined => snapshots?.findLast(({ id }) => id === wanted);
  const chosen = find(choice.chosen ?? query.data?.head);
  const other = find(choice.other ?? chosen?.parent);

  const compare = (id: string): void => {
    setChoice({ chosen: chosen?.id, other: id });
    if (mode === "view") setMode("compare");
  };

  const emptiness = search ? "noMatch" : namedOnly ? "history.noneNamed" : "history.empty";
  if (!snapshots)
    return (
      <div className="at-panel">
        <Pending query={query} />
      </div>
    );
  return (
    <div className="at-panel at-history">
      <div className="at-history-list">
        <div className="at-toolbar">
          <Search label={t("history.search")} value={search} onChange={setSearch} />
          <Button
            icon="list-filter"
            label={t("history.namedOnly")}
            aria-pressed={namedOnly}
            onClick={() => setNamedOnly(!namedOnly)}
          />
          <Button icon="bookmark" label={t("history.name")} disabled={!chosen} onClick={() => setNaming(true)} />
        </div>
        {rows.length === 0 && <Empty icon="search" title={t(emptiness)} text={t(`${emptiness}.text`)} />}
        <Timeline
          rows={rows}
          chosen={chosen?.id}
          other={mode === "view" ? undefined : other?.id}
          onChoose={(chosen) => setChoice({ chosen })}
          onCompare={compare}
        />
      </div>
      {chosen && <Viewer chosen={chosen} other={other} mode={mode} onMode={setMode} />}
      {isNaming && chosen && (
        <FormDialog
          title={t("history.nameOf", { seq: chosen.seq })}
          action={t("save")}
          onClose={() => setNaming(false)}
          onSubmit={(fields) =>
            callOn(design, "snapshot_name", { snapshotId: chosen.id, name: String(fields.get("name")) })
          }
        >
          <Field name="name" label={t("name")} defaultValue={chosen.name ?? ""} required maxLength={160} />
        </FormDialog>
      )}
    </div>
  );
}

interface ViewerProps {
  chosen: Snapshot;
  other?: Snapshot;
  mode: Mode;
  onMode: (mode: Mode) => void;
}

function Viewer({ chosen, other, mode, onMode }: ViewerProps): ReactNode {
  const { design, draft, frozen } = useWork();
  const { attempt, undoable } = useNotices();
  const [page, setPage] = useState(draft.get().page);
  const [device, setDevice] = useState<Device>("desktop");
  const [shown, setShown] = useState<Preview>();
  const [older, newer] = other && other.seq > chosen.seq ? [chosen, other] : [other, chosen];
  const turn = chosen.run ?? (chosen.by === "agent" && chosen.turn != null && `${chosen.conversation}#${chosen.turn}`);

  async function restore(): Promise<void> {
    const { step, leftAlone } = await callOn(design, "snapshot_restore", { snapshotId: chosen.id });
    const note =
      leftAlone.length > 0 &&
      t("history.leftAlone", { count: leftAlone.length, names: leftAlone.slice(0, 2).join(", ") });
    undoable(design, [t("history.restored", { seq: chosen.seq }), note].filter(Boolean).join(" "), step);
  }

  function content(): ReactNode {
    const shared = { device, page, onPage: setPage, onShown: setShown };
    if (mode === "view") return <Versions {...shared} newer={chosen} />;
    if (!older) return <Empty icon="git-compare" title={t("history.first")} text={t("history.first.text")} />;
    return mode === "source" ? (
      <SourceDiff older={older} newer={newer} />
    ) : (
      <Versions {...shared} newer={newer} older={older} />
    );
  }

  return (
    <div className="at-history-viewer">
      <div className="at-toolbar">
        <Segmented
          label={t("history.mode")}
          value={mode}
          choices={MODES.map((value) => ({ value, label: t(`history.${value}`) }))}
          onChange={onMode}
        />
        {mode !== "source" && shown && (
          <Select
            label={t("page")}
            icon="file"
            value={page ?? shown.page}
            choices={shown.pages.map(({ path, name }) => ({ value: path, label: name }))}
            onChange={setPage}
          />
        )}
        {mode !== "source" && (
          <Segmented label={t("device")} value={device} choices={deviceChoices()} onChange={setDevice} />
        )}
        <span className="at-muted at-clip at-toolbar-note">
          {mode !== "view" && older && `#${older.seq} → #${newer.seq}`}
        </span>
        <SaveExample snapshotId={chosen.id} />
        {turn && !frozen && <UndoPastTurn design={design} turn={turn} />}
        <Button kind="primary" icon="rotate-ccw" disabled={frozen || chosen.current} onClick={() => attempt(restore)}>
          {t("history.restore", { seq: chosen.seq })}
        </Button>
      </div>
      <div className="at-room">{content()}</div>
    </div>
  );
}
