import { type ReactNode, useEffect, useState } from "react";
import type { PresetFacts } from "../../generated/operations.ts";
import { bytesOf } from "../api.ts";
import { language, t } from "../text/index.ts";
import { presetName } from "../text/presets.ts";
import { Button, Search, Segmented, Select, Tabs } from "../ui/controls.tsx";
import { saveFile } from "../ui/files.ts";
import { Menu, Modal } from "../ui/layers.tsx";
import { useQuery } from "../ui/query.ts";
import { Surface, useNotices } from "../ui/Surface.tsx";
import { Empty, Pending } from "../ui/states.tsx";
import { Store } from "../ui/store.ts";
import { useStore } from "../ui/use-store.ts";
import { Compare } from "./Compare.tsx";
import { Cost } from "./Cost.tsx";
import { OPEN_EVENT } from "./cards.ts";
import { Drawers } from "./Drawer.tsx";
import { Layers } from "./Layers.tsx";
import { ModelInputFace } from "./ModelInput.tsx";
import { Tree } from "./Tree.tsx";

const FACES = ["model", "cost", "compare", "tree", "layers"] as const;

/** Remembered until the page is reloaded. */
const view = new Store<{
  isOpen: boolean;
  face: (typeof FACES)[number];
  preset?: string;
  against?: string;
  inUse: boolean;
}>({
  isOpen: false,
  face: "model",
  inUse: false,
});
const close = (): void => view.patch({ isOpen: false });

export function InspectorOverlay(): ReactNode {
  useStore(language);
  const [reloads, setReloads] = useState(0);
  useEffect(() => {
    const open = (event: Event): void => {
      const preset = (event as CustomEvent).detail?.preset;
      view.patch({ isOpen: true, ...(typeof preset === "string" && { preset }) });
    };
    addEventListener(OPEN_EVENT, open);
    return () => removeEventListener(OPEN_EVENT, open);
  }, []);
  return (
    useStore(view).isOpen && (
      <Modal label={t("inspector")} className="at-inspector" onClose={close} closesOnBackdrop>
        <Surface className="at-studio">
          <Contents reloads={reloads} onReload={() => setReloads(reloads + 1)} />
        </Surface>
      </Modal>
    )
  );
}

function Contents({ reloads, onReload }: { reloads: number; onReload: () => void }): ReactNode {
  const { face, inUse, ...chosen } = useStore(view);
  const [search, setSearch] = useState("");
  const roster = useQuery("preset_roster", {});
  const { presets = [], profile, skipped = [] } = roster.data ?? {};
  const current =
    presets.find(({ id }) => id === chosen.preset) ?? presets.find(({ isDefault }) => isDefault) ?? presets[0];
  // The chosen one is asked for at once, without waiting for the list.
  const preset = roster.data ? current?.id : chosen.preset;
  const nameOf = (id: string): string => presetName(presets.find((known) => known.id === id) ?? { id });
  const others = presets.filter(({ id }) => id !== preset);
  const against = (
    others.find(({ id }) => id === chosen.against) ??
    others.find(({ isDefault }) => isDefault) ??
    others[0]
  )?.id;
  const reload = (): void => {
    roster.reload();
    onReload();
  };

  return (
    <>
      <header className="at-bar">
        <h2>{t("inspector")}</h2>
        {profile && (
          <span className="at-badge" title={profile.dir}>
            {profile.name}
          </span>
        )}
        <Tabs
          label={t("inspector")}
          value={face}
          choices={FACES.map((value) => ({ value, label: t(`face.${value}`) }))}
          onChange={(face) => view.patch({ face })}
        />
        <div className="at-row at-bar-actions">
          {preset && <ExportMenu preset={preset} inUse={inUse} />}
          <Button icon="rotate-ccw" label={t("inspector.reload")} onClick={reload} />
          <Button icon="x" label={t("close")} onClick={close} />
        </div>
      </header>
      <div className="at-toolbar">
        {face !== "layers" && <Pills presets={presets} chosen={preset} />}
        <span className="at-toolbar-note" />
        {face !== "layers" && face !== "tree" && (
          <Segmented
            label={t("inspector.state")}
            value={inUse ? "inUse" : "unused"}
            choices={(["unused", "inUse"] as const).map((value) => ({ value, label: t(`inspector.${value}`) }))}
            onChange={(state) => view.patch({ inUse: state === "inUse" })}
          />
        )}
        {against && (face === "compare" || face === "cost") ? (
          <Select
            label={t("inspector.against")}
            icon="git-compare"
            value={against}
            choices={others.map((other) => ({
              value: other.id,
              label: t("inspector.againstOne", { name: presetName(other) }),
            }))}
            onChange={(against) => view.patch({ against })}
          />
        ) : (
          <Search
            label={t(face === "model" ? "inspector.search" : "inspector.filter")}
            value={search}
            onChange={setSearch}
          />
        )}
      </div>
      {skipped.map(({ packageName, reason }) => (
        <p key={packageName} className="at-caution">
          {t("inspector.skipped", { name: packageName, reason })}
        </p>
      ))}
      <Drawers key={`${face}/${preset}/${reloads}`} label={t(`face.${face}`)}>
        {roster.error || (!roster.data && !preset) ? (
          <Pending query={roster} />
        ) : face === "layers" ? (
          <Layers search={search} />
        ) : !preset ? (
          <Empty icon="bot" title={t("inspector.noPresets")} text={t("inspector.noPresets.text")} />
        ) : (
          {
            model: <ModelInputFace preset={preset} inUse={inUse} presets={presets} search={search} />,
            cost: <Cost nameOf={nameOf} preset={preset} inUse={inUse} against={against} />,
            compare: against ? (
              <Compare nameOf={nameOf} preset={preset} inUse={inUse} against={against} />
            ) : (
              <Empty icon="git-compare" title={t("compare.alone")} />
            ),
            tree: <Tree preset={preset} search={search} />,
          }[face]
        )}
      </Drawers>
    </>
  );
}

function Pills({ presets, chosen }: { presets: PresetFacts[]; chosen?: string }): ReactNode {
  return (
    <div className="at-pills">
      {presets.map(({ id, name, description, isDefault, broken }) => (
        <Button
          key={id}
          kind="outline"
          icon={broken ? "triangle-alert" : undefined}
          aria-pressed={id === chosen}
          title={[id, broken ?? description].filter(Boolean).join("\n")}
          onClick={() => view.patch({ preset: id })}
        >
          {presetName({ id, name })}
          {isDefault && <small> {t("inspector.default")}</small>}
        </Button>
      ))}
    </div>
  );
}

function ExportMenu({ preset, inUse }: { preset: string; inUse: boolean }): ReactNode {
  const { attempt, say } = useNotices();
  const exported = (format: "text" | "markdown" | "json"): Promise<Blob> =>
    bytesOf({}, "preset_export", { preset, inUse, format });
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(await (await exported("text")).text());
    say({ text: t("palate.copied") });
  };
  return (
    <Menu
      label={t("inspector.export")}
      items={[
        { icon: "copy", label: t("inspector.copy"), action: () => attempt(copy) },
        {
          icon: "download",
          label: t("inspector.markdown"),
          action: () => attempt(async () => saveFile(await exported("markdown"), `${preset}.md`)),
        },
        {
          icon: "file-code",
          label: t("inspector.json"),
          action: () => attempt(async () => saveFile(await exported("json"), `${preset}.json`)),
        },
      ]}
    />
  );
}
