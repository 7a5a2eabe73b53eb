import { type ReactNode, useState } from "react";
import type { Freeze } from "../../../generated/operations.ts";
import { callOn } from "../../api.ts";
import { t } from "../../text/index.ts";
import { Button } from "../../ui/controls.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Field, FormDialog } from "../../ui/layers.tsx";
import { useNotices } from "../../ui/Surface.tsx";
import { useStore } from "../../ui/use-store.ts";
import { useDesignQuery, useWork } from "../state.ts";

function textOf(freeze?: Freeze | null): string {
  if (freeze?.damaged) return t("frozen.damaged");
  return freeze?.implementation ? t("frozen.target", { target: freeze.implementation }) : t("frozen.banner");
}

export function FrozenBanner(): ReactNode {
  const [{ design, studio }, { attempt, say }] = [useWork(), useNotices()];
  const { freeze, problem, drift = [], added = [] } = useDesignQuery("freeze_standing", {}).data ?? {};
  const { tab } = useStore(studio);
  const [dialog, setDialog] = useState<"thaw" | "restore" | "target">();
  const restore = (): Promise<unknown> => callOn(design, "undrift", {});
  return (
    <div className="at-banner at-frozen" data-drifted={drift.length > 0}>
      <Icon name={drift.length > 0 ? "triangle-alert" : "lock"} />
      <p>{drift.length > 0 ? t("drift", { count: drift.length }) : (problem ?? textOf(freeze))}</p>
      {drift.length > 0 && (
        <>
          {tab !== "handoff" && <Button onClick={() => studio.patch({ tab: "handoff" })}>{t("drift.show")}</Button>}
          <Button kind="outline" onClick={() => (added.length > 0 ? setDialog("restore") : attempt(restore))}>
            {t("drift.restore")}
          </Button>
        </>
      )}
      {drift.length === 0 && freeze && !freeze.damaged && (
        <Button onClick={() => setDialog("target")}>{t("freeze.retarget")}</Button>
      )}
      <Button kind="outline" onClick={() => setDialog("thaw")}>
        {t("thaw")}
      </Button>
      {dialog === "target" && (
        <FormDialog
          title={t("freeze.target")}
          action={t("save")}
          onSubmit={(fields) => callOn(design, "freeze", { implementation: String(fields.get("path")) })}
          onClose={() => setDialog(undefined)}
        >
          <Field
            label={t("freeze.path")}
            name="path"
            required
            maxLength={1000}
            defaultValue={freeze?.implementation ?? ""}
          />
        </FormDialog>
      )}
      {dialog === "restore" && (
        <FormDialog
          title={t("drift.restore")}
          action={t("drift.restore")}
          onSubmit={restore}
          onClose={() => setDialog(undefined)}
        >
          <p>{t("drift.added", { count: added.length, names: added.slice(0, 10).join(", ") })}</p>
        </FormDialog>
      )}
      {dialog === "thaw" && (
        <FormDialog
          title={t("thaw.title", { slug: design.slug })}
          action={t("thaw")}
          onSubmit={() => callOn(design, "unfreeze", {}).then(() => say({ text: t("thaw.done") }))}
          onClose={() => setDialog(undefined)}
        >
          <p className="at-muted">{t("thaw.text")}</p>
        </FormDialog>
      )}
    </div>
  );
}
