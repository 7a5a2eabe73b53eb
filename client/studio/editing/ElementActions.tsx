/** What can be done to an element as a whole. */
import { type ReactNode, useState } from "react";
import { t } from "../../text/index.ts";
import { Button } from "../../ui/controls.tsx";
import { onEscape } from "../../ui/keys.ts";
import { Popover } from "../../ui/layers.tsx";
import { AssetPicture, kindOf } from "../assets/AssetPicture.tsx";
import { type NotedPin, useDesignQuery } from "../state.ts";
import { TryAlternatives } from "../variants/TryAlternatives.tsx";
import type { Selection } from "./selection.ts";

function ImageChoice({ onChoose }: { onChoose: (path: string, alt?: string | null) => void }): ReactNode {
  const images = useDesignQuery("asset_list", {}).data?.assets.filter(
    (asset) => kindOf(asset) === "image" && asset.width,
  );
  return (
    <div className="at-image-choice">
      {images?.length === 0 && <p className="at-muted">{t("edit.noImages")}</p>}
      {images?.map((asset) => (
        <button
          key={asset.path}
          type="button"
          title={asset.path}
          aria-label={asset.path}
          onClick={() => onChoose(asset.path, asset.alt)}
        >
          <AssetPicture asset={asset} />
        </button>
      ))}
    </div>
  );
}

export function ElementActions({ pin, selection }: { pin: NotedPin; selection: Selection }): ReactNode {
  const { inspected, edit, walk } = selection;
  const [html, setHtml] = useState<{ original: string; text: string }>();
  const { generated, source, anchor } = pin.element;
  const isFixed = generated || anchor.tag === "body";
  const siblings = inspected?.siblings.flatMap(({ source }) => source ?? []) ?? [];
  const move = (by: number, icon: "arrow-up" | "arrow-down", label: string): ReactNode => {
    const to = siblings[siblings.indexOf(source ?? -1) + by];
    // It stays enabled at the end of the row, so that it keeps the focus.
    return (
      <Button
        icon={icon}
        label={label}
        disabled={isFixed}
        aria-disabled={to === undefined}
        onClick={() => to !== undefined && edit({ kind: "move", to })}
      />
    );
  };
  // The agent may have changed the element while its HTML was being typed.
  const isOutdated = html && inspected && inspected.html !== html.original;
  const saveHtml = async (text: string): Promise<unknown> =>
    (await edit({ kind: "html", html: text })) && setHtml(undefined);

  return (
    <>
      <div className="at-element-actions" role="toolbar" aria-label={t("edit.actions")}>
        <Button
          icon="corner-left-up"
          label={t("edit.parent")}
          disabled={anchor.tag === "body"}
          onClick={() => walk()}
        />
        <Popover button={{ icon: "corner-down-right", label: t("edit.child"), disabled: !inspected?.children.length }}>
          {(close) => (
            <div className="at-choices">
              {inspected?.children.map(({ position, label }) => (
                <button
                  key={position}
                  type="button"
                  className="at-menu-item"
                  onClick={() => {
                    close();
                    walk(position);
                  }}
                >
                  <span className="at-clip">{label}</span>
                </button>
              ))}
            </div>
          )}
        </Popover>
        {move(-1, "arrow-up", t("edit.earlier"))}
        {move(1, "arrow-down", t("edit.later"))}
        <Button
          icon="copy"
          label={t("edit.duplicate")}
          disabled={isFixed}
          onClick={() => edit({ kind: "duplicate" })}
        />
        <Button
          icon="code"
          label={t("edit.html")}
          disabled={isFixed || !inspected?.html}
          aria-expanded={Boolean(html)}
          onClick={() => setHtml(html ? undefined : { original: inspected?.html ?? "", text: inspected?.html ?? "" })}
        />
        {anchor.tag === "img" && (
          <Popover button={{ icon: "image", label: t("edit.image"), disabled: isFixed }}>
            {(close) => (
              <ImageChoice
                onChoose={(path, alt) => {
                  close();
                  void edit({ kind: "image", path, alt });
                }}
              />
            )}
          </Popover>
        )}
        <TryAlternatives page={pin.page} pin={pin} />
        <Button icon="trash-2" label={t("edit.delete")} disabled={isFixed} onClick={() => edit({ kind: "delete" })} />
      </div>
      {html && (
        <div className="at-element-html">
          <textarea
            className="at-input"
            aria-label={t("edit.html.field")}
            spellCheck={false}
            value={html.text}
            onChange={({ target }) => setHtml({ ...html, text: target.value })}
            onKeyDown={(event) => onEscape(event, () => setHtml(undefined))}
          />
          {isOutdated && <small className="at-warning">{t("edit.html.outdated")}</small>}
          <Button kind="outline" onClick={() => saveHtml(html.text)}>
            {t(isOutdated ? "edit.html.replace" : "edit.html.save")}
          </Button>
        </div>
      )}
    </>
  );
}
