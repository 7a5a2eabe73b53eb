import { type ReactNode, useState } from "react";
import type { PluginRow } from "../../generated/operations.ts";
import { t } from "../text/index.ts";
import { Button, Segmented } from "../ui/controls.tsx";
import { useQuery } from "../ui/query.ts";
import { Empty, Pending } from "../ui/states.tsx";
import { useDrawer } from "./Drawer.tsx";
import { Block, contains, json, shortName, Term, Trail, term } from "./parts.tsx";

/** A match keeps its ancestors, and a matching group all that is in it. */
function filtered(rows: PluginRow[], search: string): PluginRow[] {
  return rows.flatMap((row) => {
    if (contains(search, row.id, row.name, ...row.tools.map(({ name }) => name))) return [row];
    const children = filtered(row.children ?? [], search);
    return children.length > 0 ? [{ ...row, children }] : [];
  });
}

function statusOf({ removed, disabled, disabledCondition, running }: PluginRow): string | undefined {
  if (removed) return "removed";
  if (disabled) return "disabled";
  return disabledCondition ? "conditional" : running === false ? "stopped" : undefined;
}

export function Tree({ preset, search }: { preset: string; search: string }): ReactNode {
  const query = useQuery("preset_data", {});
  const [whose, setWhose] = useState("preset");
  const [folding, setFolding] = useState({ isOpen: true, round: 0 });
  if (!query.data) return <Pending query={query} />;
  const { layers, presets, rows } = query.data;
  const { plugins = [], broken, path, declaredBy } = presets.find(({ id }) => id === preset) ?? {};
  const shown = filtered(whose === "preset" ? plugins : rows, search);
  const fold = (isOpen: boolean): void => setFolding({ isOpen, round: folding.round + 1 });
  return (
    <div className="at-scroll">
      {broken && <p className="at-caution">{broken}</p>}
      <header className="at-row at-summary">
        <Segmented
          label={t("face.tree")}
          value={whose}
          choices={[
            { value: "preset", label: `${preset} ${plugins.length}` },
            { value: "profile", label: `${t("tree.profile")} ${rows.length}` },
          ]}
          onChange={setWhose}
        />
        <small className="at-clip" title={path ?? undefined}>
          {whose === "preset" && (path ?? layers[declaredBy ?? -1]?.label)}
        </small>
        <Button onClick={() => fold(true)}>{t("tree.expand")}</Button>
        <Button onClick={() => fold(false)}>{t("tree.collapse")}</Button>
      </header>
      {shown.length === 0 && search && <Empty icon="search" title={t("noMatch")} />}
      <div key={`${folding.round}/${search === ""}`} className="at-list at-tree">
        {shown.map((row) => (
          <Branch key={row.path} row={row} startsOpen={folding.isOpen || search !== ""} />
        ))}
      </div>
    </div>
  );
}

function Branch({ row, startsOpen }: { row: PluginRow; startsOpen: boolean }): ReactNode {
  const open = useDrawer();
  const [isOpen, setOpen] = useState(startsOpen);
  const {
    id,
    name,
    path,
    category,
    children,
    tools,
    trail,
    version,
    packageDir,
    disabledCondition,
    isolate,
    config,
    lastChangedBy,
  } = row;
  const [status, scanned] = [statusOf(row), tools.map(({ name }) => name).join(", ")];
  const show = (): void =>
    open({
      title: path,
      facts: [
        ["fact.package", name],
        ["fact.version", version],
        ["fact.kind", term(children ? "group" : category)],
        ["fact.status", term(status ?? "enabled")],
        ["fact.condition", disabledCondition],
        ["fact.scanned", scanned],
        ["fact.folder", packageDir],
      ],
      body: (
        <>
          <Trail steps={trail} />
          <Block title={t("fact.config")} text={config === null ? "" : json(config)} />
          <Block title="isolate" text={isolate === null ? "" : json(isolate)} />
        </>
      ),
    });
  return (
    <div data-row={path}>
      <div className="at-row">
        {children && (
          <Button
            icon="chevron-down"
            className="at-twist"
            label={path}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          />
        )}
        <button type="button" className="at-head" onClick={show}>
          <code>{id ?? name}</code>
          {(children || !["tool", "other"].includes(category)) && <Term word={children ? "group" : category} />}
          {status && <Term word={status} />}
          {trail.at(-1)?.action !== "insert" && <span className="at-badge">L{lastChangedBy}</span>}
          <small className="at-clip">{!children && shortName(name)}</small>
          <small className="at-clip at-scanned" title={t("fact.scanned")}>
            {scanned}
          </small>
        </button>
      </div>
      {isOpen && children?.map((child) => <Branch key={child.path} row={child} startsOpen={startsOpen} />)}
    </div>
  );
}
