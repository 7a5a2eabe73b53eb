import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { callOn } from "../../api.ts";
import { t } from "../../text/index.ts";
import { Button, Select } from "../../ui/controls.tsx";
import { useEvents } from "../../ui/hooks.tsx";
import { Field, FormDialog } from "../../ui/layers.tsx";
import { useNotices } from "../../ui/Surface.tsx";
import { useDesignQuery, useWork } from "../state.ts";

/** No path is empty. */
const CUSTOM = "";

export function FreezeButton(): ReactNode {
  const { frozen } = useWork();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {!frozen && (
        <Button kind="outline" className="at-freeze" icon="snowflake" label={t("freeze")} onClick={() => setOpen(true)}>
          {t("freeze")}
        </Button>
      )}
      {isOpen && <FreezeDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function FreezeDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [{ design, studio }, { say }, job] = [useWork(), useNotices(), useId()];
  const { targets, note } = useDesignQuery("freeze_targets", {}).data ?? {};
  const variants = useDesignQuery("variant_list", {}).data?.variants ?? [];
  const [chosen, setChosen] = useState<string>();
  const [progress, setProgress] = useState<{ done: number; total: number }>();
  const cancel = useRef(new AbortController()).current;
  useEffect(() => () => cancel.abort(), [cancel]);
  useEvents((event) => event.type === "progress" && event.job === job && setProgress(event));
  const target = chosen ?? targets?.[0];

  async function freeze(fields: FormData): Promise<void> {
    // An empty note would keep the last one.
    const input = { implementation: target || String(fields.get("path")), note: `${fields.get("note")} ` };
    const { missing } = await callOn(design, "freeze", input, { job, signal: cancel.signal }).finally(() =>
      setProgress(undefined),
    );
    studio.patch({ tab: "handoff" });
    if (missing.length > 0) say({ text: `${t("freeze.missing")} ${missing[0]}`, isError: true });
  }

  return (
    <FormDialog title={t("freeze")} action={t("freeze.go")} disabled={!targets} onSubmit={freeze} onClose={onClose}>
      <p className="at-muted">{t("freeze.text")}</p>
      {variants.length > 0 && <p className="at-warning">{t("variants.freeze", { count: variants.length })}</p>}
      <div className="at-field">
        <span>{t("freeze.target")}</span>
        <Select
          label={t("freeze.target")}
          value={target ?? CUSTOM}
          choices={[
            ...(targets ?? []).map((value) => ({ value, label: value })),
            { value: CUSTOM, label: t("freeze.custom") },
          ]}
          onChange={setChosen}
        />
      </div>
      {target === CUSTOM && <Field label={t("freeze.path")} name="path" required maxLength={1000} />}
      <Field key={note} defaultValue={note ?? ""} label={t("freeze.note")} name="note" maxLength={2000} />
      {progress && <progress aria-label={t("freeze.go")} value={progress.done + 0.5} max={progress.total} />}
    </FormDialog>
  );
}
