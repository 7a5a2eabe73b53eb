import type { ReactNode } from "react";
import { callOn, toApiError } from "../../api.ts";
import { when } from "../../text/format.ts";
import { explain, t } from "../../text/index.ts";
import { Button } from "../../ui/controls.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Store } from "../../ui/store.ts";
import { useStore } from "../../ui/use-store.ts";
import { useDesignQuery, useWork, type Work } from "../state.ts";
import type { ReviewedView } from "./examined.ts";

/** By design. A review goes on while another tab is shown. */
const attempts = new Store<Record<string, { cancel?: AbortController; failure?: string }>>({});

export async function askForVerdict({ key, design }: Work, view: ReviewedView): Promise<void> {
  if (attempts.get()[key]?.cancel) return;
  const cancel = new AbortController();
  attempts.patch({ [key]: { cancel } });
  const failure = await callOn(design, "review", view, cancel).then(
    ({ verdict, notes }) => (verdict ? undefined : notes),
    (error) => (cancel.signal.aborted ? undefined : explain(toApiError(error))),
  );
  attempts.patch({ [key]: { failure } });
}

export function Verdict({ view }: { view: ReviewedView }): ReactNode {
  const work = useWork();
  const { cancel, failure } = useStore(attempts)[work.key] ?? {};
  const status = useDesignQuery("outlook", {}).data;
  if (!status) return null;
  const { route, last } = status;
  const isOfView =
    last?.page === view.pageId &&
    last?.device === view.device &&
    (last.scheme ?? "light") === (view.scheme ?? "light") &&
    (last.state ?? undefined) === view.state;
  // A verdict stands for the view and the files that the model saw, and for nothing else.
  const earlier = cancel || failure || !isOfView ? undefined : last;
  const shown = earlier?.stale ? undefined : earlier;
  return (
    <section className="at-verdict" aria-label={t("verdict")} data-verdict={shown?.verdict}>
      <header>
        <Icon name={cancel ? "loader-circle" : route || shown ? "eye" : "eye-off"} />
        <strong role="status">
          {t(cancel ? "verdict.waiting" : shown ? `verdict.${shown.verdict}` : "verdict.none")}
        </strong>
        {earlier?.stale && <span className="at-badge">{t("verdict.stale")}</span>}
        {cancel ? (
          <Button kind="outline" onClick={() => cancel.abort()}>
            {t("cancel")}
          </Button>
        ) : (
          route && (
            <Button kind="outline" onClick={() => void askForVerdict(work, view)}>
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
