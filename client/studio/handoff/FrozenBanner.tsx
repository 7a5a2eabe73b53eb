import { type ReactNode, useState } from "react";
import type { Freeze } from "../../../generated/operations.ts";
import { callOn } from "../../api.ts";
import { t } from "../../text/index.ts";
import { Button } from "../../ui/controls.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { FormDialog } from "../../ui/layers.tsx";
import { useNotices } from "../../ui/Surface.tsx";
import { useStore } from "../../ui/use-store.ts";
import { useDesignQuery, useWork } from "../state.ts";

function textOf(freeze?: Freeze | null): string {
  if (freeze?.damaged) return t("frozen.damaged");
  return freeze?.implementation ? t("frozen.target", { target: freeze.implementation }) : t("frozen.banner");
}

export function FrozenBanner(): ReactNode {
  const [{ design, studio }, { attempt }] = [useWork(), useNotices()];
  const { freeze, problem, drift = [] } = useDesignQuery("freeze_standing", {}).data ?? {};
  const { tab } = useStore(studio);
  const [isThawing, setThawing] = useState(false);
  return (
    <div className="at-banner at-frozen" data-drifted={drift.length > 0}>
      <Icon name={drift.length > 0 ? "triangle-alert" : "lock"} />
      <p>{drift.length > 0 ? t("drift", { count: drift.length }) : (problem ?? textOf(freeze))}</p>
      {drift.length > 0 && (
        <>
          {tab !== "handoff" && <Button onClick={() => studio.patch({ tab: "handoff" })}>{t("drift.show")}</Button>}
          <Button kind="outline" onClick={() => attempt(() => callOn(design, "undrift", {}))}>
            {t("drift.restore")}
          </Button>
        </>
      )}
      <Button kind="outline" onClick={() => setThawing(true)}>
        {t("thaw")}
      </Button>
      {isThawing && (
        <FormDialog
          title={t("thaw.title", { slug: design.slug })}
          action={t("thaw")}
          onSubmit={() => callOn(design, "unfreeze", {})}
          onClose={() => setThawing(false)}
        >
          <p className="at-muted">{t("thaw.text")}</p>
        </FormDialog>
      )}
    </div>
  );
}
