/** The library and the studio without a conversation, behind a sidebar button. */
import type { ReactNode } from "react";
import { Studio } from "../studio/Studio.tsx";
import { studioStateOf } from "../studio/state.ts";
import { language, t } from "../text/index.ts";
import { Button } from "../ui/controls.tsx";
import { Modal } from "../ui/layers.tsx";
import { SidebarButton } from "../ui/SidebarButton.tsx";
import { Surface } from "../ui/Surface.tsx";
import { Store } from "../ui/store.ts";
import { useStore } from "../ui/use-store.ts";
import { Library } from "./Library.tsx";

const overlay = new Store<"closed" | "library" | "studio">("closed");
const close = (): void => overlay.set("closed");

export function openInStudio(key: string): void {
  studioStateOf().patch({ design: key, tab: "preview" });
  overlay.set("studio");
}

export function DesignsButton({ wide }: { wide: boolean }): ReactNode {
  useStore(language);
  return (
    <SidebarButton icon="layout-template" label={t("designs")} wide={wide} onClick={() => overlay.set("library")} />
  );
}

export function DesignsOverlay(): ReactNode {
  const view = useStore(overlay);
  if (view === "closed") return null;
  const back = (): void => overlay.set("library");
  const closeButton = <Button icon="x" label={t("close")} onClick={close} />;
  return (
    <Modal label={t("designs")} className="at-overlay" onClose={close}>
      <Surface className="at-studio">
        {view === "studio" ? (
          <Studio
            host={{
              uncover: close,
              onEmpty: back,
              before: <Button icon="arrow-left" label={t("library.all")} onClick={back} />,
              after: closeButton,
            }}
          />
        ) : (
          <>
            <header className="at-bar">
              <h2>{t("designs")}</h2>
              <div className="at-row at-bar-actions">{closeButton}</div>
            </header>
            <Library withPictures onOpen={openInStudio} />
          </>
        )}
      </Surface>
    </Modal>
  );
}
