import type { ReactNode } from "react";
import type { Step } from "../../generated/operations.ts";
import type { DesignRef } from "../api.ts";
import { t } from "../text/index.ts";
import { Button } from "../ui/controls.tsx";
import { useQuery } from "../ui/query.ts";
import { useNotices } from "../ui/Surface.tsx";

interface UndoTurnProps {
  /** What the turn did to each design. The first says whether it can still be undone. */
  steps: [{ design: DesignRef; step: Step }, ...{ design: DesignRef; step: Step }[]];
  onUndone?: () => void;
}

/** It is on offer only while the files hold something that the turn did, in whichever window that changes. */
export function UndoTurn({ steps, onUndone }: UndoTurnProps): ReactNode {
  const { attempt, revert, undoable } = useNotices();
  const [{ design, step }] = steps;
  const status = useQuery("turn_status", { slug: design.slug, turn: step.turn ?? "" }, design);

  async function undo(): Promise<void> {
    for (const { design, step } of steps.toReversed()) {
      const undone = await revert(design, step);
      if (!undone) return;
      undoable(design, t("turn.undone"), undone);
    }
    status.reload();
    onUndone?.();
  }

  return (
    status.data?.canUndo && (
      <Button kind="outline" icon="undo-2" onClick={() => attempt(undo)}>
        {t("turn.undo")}
      </Button>
    )
  );
}

/** The same for a turn that only the history knows, as after a restart. */
export function UndoPastTurn({ design, turn }: { design: DesignRef; turn: string }): ReactNode {
  const step = useQuery("turn_status", { slug: design.slug, turn }, design).data?.step;
  return step && <UndoTurn steps={[{ design, step }]} />;
}
