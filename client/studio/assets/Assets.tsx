import { type ReactNode, useMemo, useState } from "react";
import { fileSize } from "../../text/format.ts";
import { t } from "../../text/index.ts";
import { Button, matches, Search, Segmented } from "../../ui/controls.tsx";
import { useGrowing } from "../../ui/hooks.tsx";
import { Empty, Pending } from "../../ui/states.tsx";
import { useDesignQuery, useWork } from "../state.ts";
import type { Host } from "../WorkspaceBar.tsx";
import { AssetDetails } from "./AssetDetails.tsx";
import { AssetPicture, KINDS, kindOf } from "./AssetPicture.tsx";
import { MakeLocal } from "./MakeLocal.tsx";
import { ChooseFiles, Transfers } from "./Upload.tsx";

export function Assets({ host }: { host: Host }): ReactNode {
  const { frozen } = useWork();
  const query = useDesignQuery("asset_list", {});
  const [search, setSearch] = useState("");
  const [kind, setKind] = useState<"all" | (typeof KINDS)[number]>("all");
  const [chosen, setChosen] = useState<string>();
  const [isLocalizing, setLocalizing] = useState(false);

  const newestFirst = useMemo(
    () =>
      query.data?.assets.toSorted((a, b) => Number(a.createdAt < b.createdAt) - Number(a.createdAt > b.createdAt)) ??
      [],
    [query.data],
  );
  const found = newestFirst.filter(
    (asset) => (kind === "all" || kindOf(asset) === kind) && matches(search, asset.path, asset.alt),
  );
  const [shown, more] = useGrowing(found, 40);
  const asset = newestFirst.find(({ path }) => path === chosen);

  return (
    <div className="at-panel">
      <div className="at-toolbar">
        <Search label={t("assets.search")} value={search} onChange={setSearch} />
        <Segmented
          label={t("assets.kind")}
          value={kind}
          choices={(["all", ...KINDS] as const).map((value) => ({ value, label: t(`kind.${value}`) }))}
          onChange={setKind}
        />
        <span className="at-muted at-clip at-toolbar-note">{query.data && t("files", { count: found.length })}</span>
        {host.setFull && !host.isFull && (
          <Button icon="maximize-2" label={t("assets.full")} onClick={() => host.setFull?.(true)} />
        )}
        <Button kind="outline" icon="cloud-download" disabled={frozen} onClick={() => setLocalizing(true)}>
          {t("local")}
        </Button>
        <ChooseFiles>{t("upload")}</ChooseFiles>
      </div>
      <Transfers unfinished />
      <div className="at-split">
        {!query.data && <Pending query={query} />}
        {query.data &&
          found.length === 0 &&
          (newestFirst.length > 0 ? (
            <Empty icon="search" title={t("noMatch")} text={t("noMatch.text")} />
          ) : (
            <Empty icon="image" title={t("assets.empty")} text={t("assets.empty.text")} />
          ))}
        {found.length > 0 && (
          <div className="at-scroll">
            <ul className="at-assets">
              {shown.map((asset) => (
                <li key={asset.path}>
                  <button
                    type="button"
                    className="at-asset"
                    aria-pressed={asset.path === chosen}
                    onClick={() => setChosen(asset.path === chosen ? undefined : asset.path)}
                  >
                    <AssetPicture asset={asset} />
                    <span className="at-clip" title={asset.path}>
                      {asset.name}
                    </span>
                    <small className="at-clip">
                      {[asset.width && `${asset.width} × ${asset.height}`, fileSize(asset.bytes)]
                        .filter(Boolean)
                        .join(" · ")}
                    </small>
                  </button>
                </li>
              ))}
            </ul>
            {more}
          </div>
        )}
        {asset && <AssetDetails key={asset.path} asset={asset} onClose={() => setChosen(undefined)} />}
      </div>
      {isLocalizing && <MakeLocal onClose={() => setLocalizing(false)} />}
    </div>
  );
}
