import { type ReactNode, useEffect, useState } from "react";
import type { Output } from "../../../generated/operations.ts";
import { fileUrl } from "../../api.ts";
import { Icon } from "../../ui/Icon.tsx";
import { useWork } from "../state.ts";

export type Asset = Output<"asset_list">["assets"][number];
export const KINDS = ["image", "font", "other"] as const;

export function kindOf({ mime }: Asset): (typeof KINDS)[number] {
  return KINDS.find((kind) => mime.startsWith(`${kind}/`)) ?? "other";
}

function Specimen({ url, family }: { url: string; family: string }): ReactNode {
  useEffect(() => {
    const face = new FontFace(family, `url("${url}")`);
    document.fonts.add(face);
    return () => void document.fonts.delete(face);
  }, [url, family]);
  return (
    <span className="at-specimen" style={{ fontFamily: family }} aria-hidden="true">
      Aa
    </span>
  );
}

export function AssetPicture({ asset }: { asset: Asset }): ReactNode {
  const url = fileUrl(useWork().design, asset.path, asset.hash);
  const [broken, setBroken] = useState<string>();
  // A sprite has no size, and draws nothing by itself.
  const isDrawn = kindOf(asset) === "image" && Boolean(asset.width) && broken !== url;
  return (
    <span className="at-asset-picture" data-image={isDrawn}>
      {isDrawn && (
        <img src={url} alt="" loading="lazy" decoding="async" draggable={false} onError={() => setBroken(url)} />
      )}
      {kindOf(asset) === "font" && <Specimen url={url} family={`at-${asset.hash}`} />}
      {!isDrawn && kindOf(asset) !== "font" && (
        <Icon
          name={kindOf(asset) === "image" ? "shapes" : asset.mime.startsWith("text/") ? "file-code" : "file"}
          size={26}
        />
      )}
    </span>
  );
}
