import { type ReactNode, useState } from "react";
import { callOn } from "../../api.ts";
import { showCandidates } from "../../palate/Palate.tsx";
import { t } from "../../text/index.ts";
import { Button } from "../../ui/controls.tsx";
import { Field, FormDialog } from "../../ui/layers.tsx";
import { useNotices } from "../../ui/Surface.tsx";
import { useWork } from "../state.ts";

export function SaveExample({ snapshotId }: { snapshotId: string }): ReactNode {
  const [{ design }, { say }] = [useWork(), useNotices()];
  const [verdict, setVerdict] = useState<"good" | "bad">();

  async function stage(verdict: string, reason: string): Promise<void> {
    const { missing } = await callOn(design, "example_stage", { snapshotId, verdict, reason });
    const text = t(missing ? "example.unseen" : "example.staged");
    say({ text, actions: [{ label: t("example.open"), run: showCandidates }] });
  }

  return (
    <>
      <Button icon="thumbs-up" label={t("example.good")} onClick={() => setVerdict("good")} />
      <Button icon="thumbs-down" label={t("example.bad")} onClick={() => setVerdict("bad")} />
      {verdict && (
        <FormDialog
          title={t(`example.${verdict}`)}
          action={t("example.propose")}
          onClose={() => setVerdict(undefined)}
          onSubmit={(fields) => stage(verdict, String(fields.get("reason")))}
        >
          <Field name="reason" label={t("example.why")} hint={t("example.why.text")} maxLength={2000} />
        </FormDialog>
      )}
    </>
  );
}
