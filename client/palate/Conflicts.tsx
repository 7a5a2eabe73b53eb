import type { ReactNode } from "react";
import type { Conflict } from "../../generated/operations.ts";
import { t } from "../text/index.ts";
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
