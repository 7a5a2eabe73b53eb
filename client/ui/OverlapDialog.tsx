import type { ReactNode } from "react";
import { t } from "../text/index.ts";
import { Button } from "./controls.tsx";
import { Modal } from "./layers.tsx";

export interface Overlap {
  /** Names the files. */
  message: string;
  choose: (choice?: "keep" | "discard") => void;
}

/** Asks what an undo, or a variant, should do with lines that have been changed again. */
export function OverlapDialog({
  message,
  choose,
  topic = "overlap",
}: Overlap & { topic?: "overlap" | "variants.conflict" }): ReactNode {
  return (
    <Modal label={t(topic)} className="at-dialog" onClose={() => choose()}>
      <form>
        <h2>{t(topic)}</h2>
        <p>{message}</p>
        <p className="at-muted">{t(`${topic}.text`)}</p>
        <footer>
          <Button kind="outline" onClick={() => choose()}>
            {t("cancel")}
          </Button>
          <Button kind="outline" onClick={() => choose("discard")}>
            {t(`${topic}.discard`)}
          </Button>
          <Button kind="primary" onClick={() => choose("keep")}>
            {t(`${topic}.keep`)}
          </Button>
        </footer>
      </form>
    </Modal>
  );
}
