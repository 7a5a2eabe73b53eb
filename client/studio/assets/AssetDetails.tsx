import { type ReactNode, useState } from "react";
import type { Usage } from "../../../generated/operations.ts";
import { callOn, encodePath } from "../../api.ts";
import { fileSize, when } from "../../text/format.ts";
import { t } from "../../text/index.ts";
import { Button } from "../../ui/controls.tsx";
import { isSubmitKey } from "../../ui/keys.ts";
import { Field, FormDialog } from "../../ui/layers.tsx";
import { useNotices } from "../../ui/Surface.tsx";
import { useDesignQuery, useWork } from "../state.ts";
import { type Asset, AssetPicture, kindOf } from "./AssetPicture.tsx";

export function Usages({ usages }: { usages: Usage[] }): ReactNode {
  const places = new Set(usages.map(({ file, line }) => `${file}:${line}`));
  return (
    <ul className="at-usages">
      {[...places].map((place) => (
        <li key={place}>
          <code>{place}</code>
        </li>
      ))}
    </ul>
  );
}

export function AssetDetails({ asset, onClose }: { asset: Asset; onClose: () => void }): ReactNode {
  const { design, frozen } = useWork();
  const { attempt, say, undoable } = useNotices();
  const { path, name } = asset;
  const usages = useDesignQuery("usages", { path }).data?.usages;
  const [isAsking, setAsking] = useState(false);

  const remove = async (): Promise<void> =>
    undoable(design, t("asset.deleted", { name }), (await callOn(design, "asset_delete", { path })).step);
  const describe = (alt: string): void =>
    void (alt.trim() !== (asset.alt ?? "") && attempt(() => callOn(design, "set_alt", { path, alt })));
  const copyUrl = async (): Promise<void> => {
    await navigator.clipboard.writeText(`../${encodePath(path)}`);
    say({ text: t("asset.copied") });
  };
  const facts = [
    [t("asset.path"), path],
    [t("asset.type"), asset.mime],
    [
      t("asset.size"),
      [asset.width && `${asset.width} × ${asset.height}`, fileSize(asset.bytes)].filter(Boolean).join(" · "),
    ],
    [t("asset.added"), when(asset.createdAt)],
  ];

  return (
    <aside className="at-details" aria-label={name}>
      <header>
        <h2 className="at-clip">{name}</h2>
        <Button icon="x" label={t("close")} onClick={onClose} />
      </header>
      <AssetPicture asset={asset} />
      <dl>
        {facts.map(([term, value]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {kindOf(asset) === "image" && (
        <Field
          key={asset.alt}
          label={t("asset.alt")}
          placeholder={t("asset.alt.hint")}
          defaultValue={asset.alt ?? ""}
          maxLength={300}
          disabled={frozen}
          onBlur={({ target }) => describe(target.value)}
          onKeyDown={(event) => isSubmitKey(event) && event.currentTarget.blur()}
        />
      )}
      {usages && (
        <div className="at-field">
          <span>{usages.length > 0 ? t("asset.used", { count: usages.length }) : t("asset.unused")}</span>
          {usages.length > 0 && <Usages usages={usages} />}
        </div>
      )}
      <footer>
        <Button kind="outline" icon="copy" onClick={() => attempt(copyUrl)}>
          {t("asset.copy")}
        </Button>
        <Button
          kind="outline"
          icon="trash-2"
          disabled={frozen || !usages}
          onClick={() => (usages?.length ? setAsking(true) : attempt(remove))}
        >
          {t("delete")}
        </Button>
      </footer>
      {isAsking && usages && (
        <FormDialog
          title={t("delete.ask", { name })}
          action={t("delete")}
          danger
          onSubmit={remove}
          onClose={() => setAsking(false)}
        >
          <p>{t("asset.stillUsed")}</p>
          <Usages usages={usages} />
        </FormDialog>
      )}
    </aside>
  );
}
