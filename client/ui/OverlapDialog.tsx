import type { ReactNode } from "react";
import { t } from "../text/index.ts";
import { Button } from "./controls.tsx";
import { Modal } from "./layers.tsx";

export interface Overlap {
  /** Names the files. */
  message: string;
  choose: (choice?: "keep" | "discard") => void;
}

/** Asks what an undo should do with lines that have been changed again. */
export function OverlapDialog({ message, choose }: Overlap): ReactNode {
  return (
    <Modal label={t("overlap")} className="at-dialog" onClose={() => choose()}>
      <form>
        <h2>{t("overlap")}</h2>
        <p>{message}</p>
        <p className="at-muted">{t("overlap.text")}</p>
        <footer>
          <Button kind="outline" onClick={() => choose()}>
            {t("cancel")}
          </Button>
          <Button kind="outline" onClick={() => choose("discard")}>
            {t("overlap.discard")}
          </Button>
          <Button kind="primary" onClick={() => choose("keep")}>
            {t("overlap.keep")}
          </Button>
        </footer>
      </form>
    </Modal>
  );
}
