import type { ReactNode } from "react";
import { t } from "../../text/index.ts";
import { Segmented } from "../../ui/controls.tsx";
import { useStore } from "../../ui/use-store.ts";
import { STYLE_VIEWS, useWork } from "../state.ts";
import { Brands } from "./Brands.tsx";
import { Gallery } from "./Gallery.tsx";
import { TokenPanel } from "./TokenPanel.tsx";

export function Styles(): ReactNode {
  const { studio } = useWork();
  const { styleView = "gallery" } = useStore(studio);
  const views = (
    <Segmented
      label={t("tab.styles")}
      value={styleView}
      choices={STYLE_VIEWS.map((value) => ({ value, label: t(`styles.${value}`) }))}
      onChange={(styleView) => studio.patch({ styleView })}
    />
  );
  const View = { gallery: Gallery, tokens: TokenPanel, brands: Brands }[styleView];
  return <View views={views} />;
}
