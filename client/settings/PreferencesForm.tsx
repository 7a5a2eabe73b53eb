import { type ReactNode, useEffect, useState } from "react";
import { call } from "../api.ts";
import { layoutChoices, zoomChoices } from "../studio/preview/Toolbar.tsx";
import { t } from "../text/index.ts";
import { Button, Segmented } from "../ui/controls.tsx";
import { Icon } from "../ui/Icon.tsx";
import { useQuery } from "../ui/query.ts";
import { useNotices } from "../ui/Surface.tsx";
import { Pending } from "../ui/states.tsx";
import { CleaningRow } from "./Cleaning.tsx";
import { ChoiceRow, Row, SwitchRow } from "./rows.tsx";
import { VisionSettings } from "./VisionSettings.tsx";

const SAVED_MS = 2000;

/** Each change is saved as it is made. */
export function PreferencesForm(): ReactNode {
  const query = useQuery("config", {});
  const { attempt, say } = useNotices();
  const [saves, setSaves] = useState(0);
  useEffect(() => {
    const timer = saves > 0 ? setTimeout(setSaves, SAVED_MS, 0) : undefined;
    return () => clearTimeout(timer);
  }, [saves]);
  if (!query.data) return <Pending query={query} />;

  const { preview, allowPrivateDownloads, defaultStyleScope, autoDeleteWithSession, learnFromEdits, listAllTools } =
    query.data.config;
  const saved = (): void => {
    query.reload();
    setSaves((count) => count + 1);
  };
  const save = (patch: Record<string, unknown>): Promise<unknown> =>
    attempt(async () => {
      if (typeof patch.browserPath === "string" && patch.browserPath)
        await call("browser_check", { path: patch.browserPath });
      await call("config_save", { patch });
      saved();
    });
  const sweep = async (): Promise<void> =>
    say({ text: t("pref.swept", { count: (await call("sweep", {})).removed.length }) });

  return (
    <div className="at-preferences">
      <span className="at-saved" role="status">
        {saves > 0 && <Icon name="check" size={14} />}
        {saves > 0 && t("saved")}
      </span>
      {query.data.damage && <p className="at-banner">{t("pref.damaged", { why: query.data.damage })}</p>}
      <h3>{t("tab.preview")}</h3>
      <Row name="pref.device">
        <Segmented
          label={t("pref.device")}
          value={preview.device}
          choices={layoutChoices()}
          onChange={(device) => save({ preview: { device } })}
        />
      </Row>
      <Row name="pref.zoom">
        <Segmented
          label={t("pref.zoom")}
          value={preview.zoom}
          choices={zoomChoices()}
          onChange={(zoom) => save({ preview: { zoom } })}
        />
      </Row>
      <SwitchRow
        name="pref.marks"
        value={preview.markChanges}
        onChange={(markChanges) => save({ preview: { markChanges } })}
      />
      <ChoiceRow
        name="pref.scope"
        value={defaultStyleScope}
        values={["design", "page"]}
        onChange={(defaultStyleScope) => save({ defaultStyleScope })}
      />
      <h3>{t("palate")}</h3>
      <SwitchRow name="pref.learn" value={learnFromEdits} onChange={(learnFromEdits) => save({ learnFromEdits })} />
      <h3>{t("pref.agent")}</h3>
      <SwitchRow name="pref.listAll" value={listAllTools} onChange={(listAllTools) => save({ listAllTools })} />
      <VisionSettings overview={query.data} save={save} onKeySaved={saved} />
      <h3>{t("pref.files")}</h3>
      <SwitchRow
        name="pref.private"
        value={allowPrivateDownloads}
        onChange={(allowPrivateDownloads) => save({ allowPrivateDownloads })}
      />
      <CleaningRow />
      <SwitchRow
        name="pref.autoDelete"
        value={autoDeleteWithSession}
        onChange={(autoDeleteWithSession) => save({ autoDeleteWithSession })}
      />
      {autoDeleteWithSession && (
        <Row name="pref.sweep">
          <Button kind="outline" onClick={() => attempt(sweep)}>
            {t("pref.sweep.now")}
          </Button>
        </Row>
      )}
    </div>
  );
}
