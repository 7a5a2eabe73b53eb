import type { ReactNode } from "react";
import type { Candidate, Conflict } from "../../generated/operations.ts";
import { call } from "../api.ts";
import { t } from "../text/index.ts";
import { Button } from "../ui/controls.tsx";
import { useNotices } from "../ui/Surface.tsx";
import { stateOf } from "./principle-state.ts";
import { useTaste } from "./taste.ts";

interface ConflictsProps {
  conflicts?: Conflict[];
  /** The buttons that settle one. */
  choices?: (other: number) => ReactNode;
}

/** The principles whose checks cannot hold together with this one's. */
export function Conflicts({ conflicts = [], choices }: ConflictsProps): ReactNode {
  const { inLanguage } = useTaste();
  return conflicts.map(({ id, principle }) => (
    <div key={id} className="at-conflict">
      <p className="at-warning">{t("conflict", { text: inLanguage(principle) })}</p>
      {choices?.(id)}
    </div>
  ));
}

interface ConflictChoicesProps {
  candidate: Candidate;
  other: number;
  onLimit: () => void;
}

/** Two of them accept the candidate, and settle its conflict in the same step. */
export function ConflictChoices({ candidate, other, onLimit }: ConflictChoicesProps): ReactNode {
  const [{ principles }, { attempt, say }] = [useTaste(), useNotices()];
  async function accept(settle: () => Promise<unknown>): Promise<void> {
    await call("palate_decide", { candidate_ids: [candidate.candidate_id], decision: "accept" });
    await settle();
    say({ text: t("palate.accept.done", { count: 1 }) });
  }
  async function retireOther(): Promise<void> {
    const row = principles.find(({ id }) => id === other);
    if (row) await call("palate_edit_principle", { ...stateOf(row), retired: true });
  }
  async function keepBoth(): Promise<void> {
    const now = await call("palate_panel", { limit: 1 });
    const own = now.principles.find(({ principle }) => principle === candidate.principle);
    if (own) await call("palate_keep_both", { id: own.id, other });
  }
  return (
    <>
      <Button kind="outline" onClick={() => attempt(() => accept(retireOther))}>
        {t("conflict.acceptReplace")}
      </Button>
      <Button kind="outline" onClick={onLimit}>
        {t("conflict.limit")}
      </Button>
      <Button kind="outline" onClick={() => attempt(() => accept(keepBoth))}>
        {t("conflict.acceptKeep")}
      </Button>
    </>
  );
}
