import type { ReactNode } from "react";
import { callOn } from "../../api.ts";
import { t } from "../../text/index.ts";
import { Button } from "../../ui/controls.tsx";
import { useNotices } from "../../ui/Surface.tsx";
import { useWork } from "../state.ts";
import { useShownPage } from "./trial.ts";

/** Says that the page on show has a style of its own, and offers to clear it. */
export function OwnStyleNote(): ReactNode {
  const [{ design, frozen }, { page, hasOwnStyle }, { attempt, undoable }] = [useWork(), useShownPage(), useNotices()];
  if (!page || !hasOwnStyle) return null;
  const clear = (): Promise<unknown> =>
    attempt(async () => undoable(design, t("style.cleared"), await callOn(design, "style_clear", { pageId: page })));
  return (
    <div className="at-row at-own-style">
      <small>{t("style.own")}</small>
      {!frozen && (
        <Button kind="outline" onClick={clear}>
          {t("style.clear")}
        </Button>
      )}
    </div>
  );
}
