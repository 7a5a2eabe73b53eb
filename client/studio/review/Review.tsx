import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Finding } from "../../../generated/operations.ts";
import { bytesOf } from "../../api.ts";
import { t } from "../../text/index.ts";
import { Button, Segmented, Select } from "../../ui/controls.tsx";
import { saveFile } from "../../ui/files.ts";
import { usePicture } from "../../ui/picture.ts";
import { useQuery } from "../../ui/query.ts";
import { Failed, Pending } from "../../ui/states.tsx";
import { useStore } from "../../ui/use-store.ts";
import { DEVICES } from "../devices.ts";
import { deviceChoices } from "../preview/Toolbar.tsx";
import { useDesignQuery, useLayout, useWork } from "../state.ts";
import { SchemeSwitch, StateSelect, useShownView } from "../ViewControls.tsx";
import { Capture } from "./Capture.tsx";
import { Findings } from "./Findings.tsx";
import { FixAll } from "./FixAll.tsx";
import { shownFinding } from "./finding-widths.ts";
import { useFixAll } from "./fix-all.ts";
import { Verdict } from "./Verdict.tsx";

/** Other changes to the palate are not worth drawing the page again. */
function useChangedChecks(onChange: () => void): void {
  const principles = useQuery("palate_panel", { limit: 1 }).data?.principles;
  const checks = JSON.stringify(
    principles?.map((row) => [row.check, row.tags, row.workspaces, row.retired_at, row.rated_down]),
  );
  const known = useRef(checks);
  useEffect(() => {
    if (known.current && checks && known.current !== checks) onChange();
    known.current = checks ?? known.current;
  }, [checks, onChange]);
}

export function Review(): ReactNode {
  const { design, studio, draft, frozen } = useWork();
  const fixAll = useFixAll();
  const [{ layout, setLayout }, { page }] = [useLayout(studio, draft), useStore(draft)];
  const { path, scheme, state } = useShownView();
  const device = layout === "tablet" || layout === "mobile" ? layout : "desktop";
  const { pages, hasDark } = useDesignQuery("page_list", {}).data ?? {};
  // A fix for the dark scheme would miss the light page that is shown.
  const view = { pageId: page, device, scheme: hasDark === false ? undefined : scheme, state } as const;
  const query = useDesignQuery("examine", view);
  useChangedChecks(query.reload);
  // A capture is kept with its findings, so that the marks always fit it.
  const picture = usePicture(
    async (cancel) =>
      query.data && {
        examined: query.data,
        blob: await bytesOf(design, "capture", { name: query.data.capture }, cancel),
      },
    [design, query.data],
  );
  const [pointed, setPointed] = useState<Finding>();
  const examined = query.data && picture?.examined;

  function showInPreview(finding: Finding): void {
    const shown = { ...shownFinding(finding, examined?.audit.swept), isFromReview: true };
    const isElsewhere = finding.worstWidth !== DEVICES[device].width && (finding.group === "layout" || !finding.rect);
    setLayout(device);
    draft.patch({
      finding: shown,
      stress: finding.stress ?? undefined,
      width: isElsewhere ? finding.worstWidth : undefined,
    });
    studio.patch({ tab: "preview" });
  }

  if (fixAll.fixing && !frozen)
    return <FixAll steps={fixAll} fixing={fixAll.fixing} device={device} onDevice={setLayout} />;
  return (
    <div className="at-panel at-review">
      <div className="at-review-page">
        <div className="at-toolbar">
          {pages?.[0] && (
            <Select
              label={t("page")}
              icon="file"
              value={page ?? pages[0].path}
              choices={pages.map(({ path, name }) => ({ value: path, label: name }))}
              onChange={(page) => draft.patch({ page, suffix: undefined })}
            />
          )}
          <StateSelect />
          <Segmented label={t("device")} value={device} choices={deviceChoices()} onChange={setLayout} />
          <SchemeSwitch />
          <span className="at-muted at-clip at-toolbar-note">
            {examined && `${examined.width} × ${examined.height}`}
          </span>
          <Button
            icon="download"
            label={t("review.save")}
            disabled={!examined}
            onClick={() => picture && saveFile(picture.blob, `${design.slug}-${device}.png`)}
          />
        </div>
        {scheme === "dark" && hasDark === false && <p className="at-banner">{t("review.noDark")}</p>}
        {query.error ? (
          <Failed error={query.error} onRetry={query.reload} />
        ) : examined && picture ? (
          <Capture url={picture.url} examined={examined} pointed={pointed} onOpen={showInPreview} />
        ) : (
          <Pending query={query} />
        )}
      </div>
      <aside className="at-side" aria-label={t("review.findings")}>
        <Verdict view={{ ...view, pageId: path }} />
        {examined && !query.error && (
          <Findings
            examined={examined}
            view={view}
            isStale={query.isLoading}
            onPoint={setPointed}
            onOpen={showInPreview}
            onFixAll={() => fixAll.start(examined.page)}
          />
        )}
      </aside>
    </div>
  );
}
