/** What shows in place of the plugin while one that it replaces is still installed. */
import { type ReactNode, useState } from "react";
import { ROUTES } from "./api.ts";
import { language, t } from "./text/index.ts";
import { Button } from "./ui/controls.tsx";
import { Modal } from "./ui/layers.tsx";
import { SidebarButton } from "./ui/SidebarButton.tsx";
import { Surface } from "./ui/Surface.tsx";
import { useStore } from "./ui/use-store.ts";

/** If the harness cannot be reached, each view says so itself. */
export function installedOriginals(): Promise<string[]> {
  return fetch(new URL("../atelier", ROUTES))
    .then(async (answer) => (await answer.json()).originals)
    .catch(() => []);
}

export function OriginalsNotice({ originals, wide }: { originals: string[]; wide: boolean }): ReactNode {
  useStore(language);
  const [isOpen, setOpen] = useState(false);
  const [title, close] = [t("originals.title"), (): void => setOpen(false)];
  return (
    <>
      <SidebarButton icon="circle-alert" label={title} wide={wide} onClick={() => setOpen(true)} />
      {isOpen && (
        <Surface className="">
          <Modal label={title} className="at-dialog" onClose={close}>
            <form method="dialog">
              <h2>{title}</h2>
              <p>{t("originals.text")}</p>
              <code>dsh plugin --profile web remove {originals.join(" ")}</code>
              <footer>
                <Button kind="outline" type="submit">
                  {t("close")}
                </Button>
              </footer>
            </form>
          </Modal>
        </Surface>
      )}
    </>
  );
}
