import { type ReactNode, useState } from "react";
import type { Layer, Op } from "../../generated/operations.ts";
import { t } from "../text/index.ts";
import { Button } from "../ui/controls.tsx";
import { useQuery } from "../ui/query.ts";
import { Pending } from "../ui/states.tsx";
import { useDrawer } from "./Drawer.tsx";
import { Block, contains, json, shortName, Term, Trail, term } from "./parts.tsx";

const FIRST = 6;

export function Layers({ search }: { search: string }): ReactNode {
  const query = useQuery("preset_data", {});
  if (!query.data) return <Pending query={query} />;
  return (
    <div className="at-scroll">
      <small>{t("layers.text")}</small>
      {query.data.layers.map((layer) => (
        <LayerCard key={layer.index} layer={layer} search={search} />
      ))}
    </div>
  );
}

function LayerCard({
  layer: { index, label, kind, patches, files, ops },
  search,
}: {
  layer: Layer;
  search: string;
}): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const found = ops.filter(({ id, name, action, configKeys }) =>
    contains(search, id, name, action, term(action), ...configKeys),
  );
  // A skipped patch is what someone comes here to find.
  const shown =
    showsAll || search ? found : found.filter(({ action }, position) => position < FIRST || action === "skipped");
  return (
    <section aria-label={`L${index}`}>
      <h3 title={files.join("\n")}>
        L{index} {label} <Term word={kind} /> <small>{t("layers.counts", { patches, ops: ops.length })}</small>
      </h3>
      <div className="at-list">
        {shown.map((op) => (
          <OpRow key={ops.indexOf(op)} op={op} files={files} />
        ))}
        {shown.length < found.length && (
          <Button onClick={() => setShowsAll(true)}>{t("layers.all", { count: found.length })}</Button>
        )}
      </div>
    </section>
  );
}

function OpRow({
  op: { action, id, name, configKeys, disabled, disabledCondition, reason, steps },
  files,
}: {
  op: Op;
  files: string[];
}): ReactNode {
  const open = useDrawer();
  const show = (): void =>
    open({
      title: id ?? name ?? term(action),
      facts: [
        ["fact.effect", term(action)],
        ["fact.reason", reason],
        ["fact.package", name],
        ["fact.condition", disabledCondition],
        ["fact.file", files.join("\n")],
      ],
      body: steps.length > 0 && (
        <>
          <Trail steps={steps} withPaths />
          <Block title={t("fact.after")} text={json(steps[0]?.after ?? undefined)} />
        </>
      ),
    });
  return (
    <button type="button" className="at-head" data-op={action} onClick={show}>
      <Term word={action} />
      <code>{id ?? name}</code>
      {action === "insert" && (disabled || disabledCondition) && <Term word={disabled ? "disabled" : "conditional"} />}
      <small className="at-clip">
        {reason ?? [name && shortName(name), configKeys.join(", ")].filter(Boolean).join(" · ")}
      </small>
    </button>
  );
}
