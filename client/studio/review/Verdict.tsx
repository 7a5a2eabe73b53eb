import type { ReactNode } from "react";
import { callOn, toApiError } from "../../api.ts";
import { when } from "../../text/format.ts";
import { explain, t } from "../../text/index.ts";
import { Button } from "../../ui/controls.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Store } from "../../ui/store.ts";
import { useStore } from "../../ui/use-store.ts";
import type { Device } from "../devices.ts";
import { useDesignQuery, useWork, type Work } from "../state.ts";

/** By design. A review goes on while another tab is shown. */
const attempts = new Store<Record<string, { cancel?: AbortController; failure?: string }>>({});

export async function askForVerdict({ key, design }: Work, pageId: string | undefined, device: Device): Promise<void> {
  if (attempts.get()[key]?.cancel) return;
  const cancel = new AbortController();
  attempts.patch({ [key]: { cancel } });
  const failure = await callOn(design, "review", { pageId, device }, cancel).then(
    ({ verdict, notes }) => (verdict ? undefined : notes),
    (error) => (cancel.signal.aborted ? undefined : explain(toApiError(error))),
  );
  attempts.patch({ [key]: { failure } });
}

export function Verdict({ page, device }: { page?: string; device: Device }): ReactNode {
  const work = useWork();
  const { cancel, failure } = useStore(attempts)[work.key] ?? {};
  const outlook = useDesignQuery("outlook", {}).data;
  if (!outlook) return null;
  const { route, last } = outlook;
  const shown = cancel || failure ? undefined : last;
  return (
    <section className="at-verdict" aria-label={t("verdict")} data-verdict={shown?.verdict}>
      <header>
        <Icon name={cancel ? "loader-circle" : route || shown ? "eye" : "eye-off"} />
        <strong role="status">
          {t(cancel ? "verdict.waiting" : shown ? `verdict.${shown.verdict}` : "verdict.none")}
        </strong>
        {shown?.stale && <span className="at-badge">{t("verdict.stale")}</span>}
        {cancel ? (
          <Button kind="outline" onClick={() => cancel.abort()}>
            {t("cancel")}
          </Button>
        ) : (
          route && (
            <Button kind="outline" onClick={() => void askForVerdict(work, page, device)}>
              {t("verdict.ask")}
            </Button>
          )
        )}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long notes scroll, by keyboard too */}
      {shown?.notes && <p tabIndex={0}>{shown.notes}</p>}
      {failure && route && <small className="at-error">{failure}</small>}
      <small>
        {shown
          ? [shown.model, shown.route === "harness" ? t("route.harness") : "OpenRouter", shown.page, when(shown.at)]
              .filter(Boolean)
              .join(" · ")
          : t(route ? `verdict.by.${route}` : "verdict.blind")}
      </small>
    </section>
  );
}
