import { type ReactNode, useEffect } from "react";
import type { Input } from "../../generated/operations.ts";
import { call, toApiError } from "../api.ts";
import { explain, t } from "../text/index.ts";
import { Button } from "../ui/controls.tsx";
import { useEvents } from "../ui/hooks.tsx";
import { useQuery } from "../ui/query.ts";
import { Store } from "../ui/store.ts";
import { useStore } from "../ui/use-store.ts";

const JOB = `backtest-${Math.random()}`;

/** One run serves every back-test on show. After a stop or a failure, only the user starts the next. */
const sweep = new Store<{ cancel?: AbortController; hasStopped?: boolean; failure?: string | null }>({});

async function measure(): Promise<void> {
  if (sweep.get().cancel) return;
  const cancel = new AbortController();
  sweep.set({ cancel });
  const failure = await call("palate_measure", {}, {}, { job: JOB, signal: cancel.signal, isBackground: true }).then(
    ({ failure }) => failure,
    (error) => (cancel.signal.aborted ? undefined : explain(toApiError(error))),
  );
  sweep.set({ hasStopped: cancel.signal.aborted || Boolean(failure), failure });
}

export function Backtest({ check }: Input<"palate_backtest">): ReactNode {
  const query = useQuery("palate_backtest", { check });
  const { cancel, hasStopped, failure } = useStore(sweep);
  const { reload, data } = query;
  useEffect(() => void (data?.waiting && !sweep.get().hasStopped && measure()), [data]);
  useEffect(() => sweep.subscribe(() => sweep.get().cancel || reload()), [reload]);
  useEvents((event) => event.type === "progress" && event.job === JOB && event.done > 0 && reload());
  const result = data ?? query.previous;
  if (!result) return query.error && <p className="at-muted">{explain(query.error)}</p>;

  const { counts, tooFew, waiting, leftOut } = result;
  const done = counts.reduce((sum, { total }) => sum + total, 0);
  const hasFailures = counts.some(({ fails }) => fails > 0);
  return (
    <div className="at-backtest">
      <strong>{t("backtest")}</strong>
      {counts.map(
        ({ fate, fails, total }) =>
          total > 0 && (
            <p key={fate} data-fate={fate}>
              <span>{t(`backtest.${fate}`, { fails, count: total })}</span>
              <span className="at-share" aria-hidden="true">
                <i style={{ width: `${(100 * fails) / total}%` }} />
              </span>
            </p>
          ),
      )}
      {waiting > 0 && (
        <p>
          <span className="at-muted">{t(cancel ? "backtest.measuring" : "backtest.waiting", { count: waiting })}</span>
          {cancel && <progress aria-label={t("backtest")} value={done} max={done + waiting} />}
          <Button onClick={() => void (cancel ? cancel.abort() : measure())}>
            {t(cancel ? "cancel" : "backtest.measure")}
          </Button>
        </p>
      )}
      {waiting > 0 && hasStopped && failure && <small>{failure}</small>}
      {tooFew && !cancel && <small>{t(done > 0 ? "backtest.few" : "backtest.none")}</small>}
      {(hasFailures || leftOut > 0) && (
        <details>
          <summary>{t("backtest.explain")}</summary>
          {hasFailures && <small>{t("backtest.key")}</small>}{" "}
          {leftOut > 0 && <small>{t("backtest.leftOut", { count: leftOut })}</small>}
        </details>
      )}
    </div>
  );
}
