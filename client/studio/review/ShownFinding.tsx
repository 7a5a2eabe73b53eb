import type { ReactNode } from "react";
import { t } from "../../text/index.ts";
import { Button } from "../../ui/controls.tsx";
import { useStore } from "../../ui/use-store.ts";
import { useWork } from "../state.ts";

/** Says, above the preview, what the outlined elements are outlined for. */
export function ShownFinding(): ReactNode {
  const { studio, draft } = useWork();
  const { finding } = useStore(draft);
  if (!finding) return null;
  const close = (): void => draft.patch({ finding: undefined });
  const back = (): void => {
    close();
    studio.patch({ tab: "review" });
  };
  return (
    <div className="at-banner at-finding" role="status">
      <span>
        <strong>{finding.title}</strong> {finding.widths && `${finding.widths} · `}
        <code>{finding.place}</code> {finding.message}
      </span>
      {finding.isFromReview && <Button icon="arrow-left" label={t("review.back")} onClick={back} />}
      <Button icon="x" label={t("dismiss")} onClick={close} />
    </div>
  );
}
