import { type ReactNode, useEffect, useId, useMemo, useState } from "react";
import type { Clutter } from "../../generated/operations.ts";
import { type ApiError, call, toApiError } from "../api.ts";
import { fileSize, lastName, when } from "../text/format.ts";
import { t } from "../text/index.ts";
import { Button, Segmented } from "../ui/controls.tsx";
import { useEvents } from "../ui/hooks.tsx";
import { FormDialog } from "../ui/layers.tsx";
import { useNotices } from "../ui/Surface.tsx";
import { ErrorText } from "../ui/states.tsx";
import { Row } from "./rows.tsx";

const DAYS = { old: 30, all: 0 };
const DAY_MS = 86_400_000;

const removes = ({ trash, leftovers }: Clutter): boolean => trash.count + leftovers.count > 0;

function actionFor(found?: Clutter): string {
  if (found && removes(found)) return t("clean.go", { size: fileSize(found.trash.bytes + found.leftovers.bytes) });
  return t(found?.histories.count ? "clean.pack" : "clean.none");
}

export function CleaningRow(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <Row name="clean">
      <Button kind="outline" onClick={() => setOpen(true)}>
        {t("clean.look")}
      </Button>
      {isOpen && <CleaningDialog onClose={() => setOpen(false)} />}
    </Row>
  );
}

function CleaningDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [{ say }, job] = [useNotices(), useId()];
  const [age, setAge] = useState<keyof typeof DAYS>("old");
  const [{ found, error }, setAnswer] = useState<{ found?: Clutter; error?: ApiError }>({});
  const [progress, setProgress] = useState({ done: 0, total: 1 });
  // Fixed, so that the list is not fetched again at each render.
  const deletedBefore = useMemo(() => Date.now() - DAYS[age] * DAY_MS, [age]);
  useEvents((event) => event.type === "progress" && event.job === job && setProgress(event));
  useEffect(() => {
    const cancel = new AbortController();
    setAnswer({});
    call("clean", { deletedBefore }, {}, { job, signal: cancel.signal }).then(
      (found) => setAnswer({ found }),
      (error) => cancel.signal.aborted || setAnswer({ error: toApiError(error) }),
    );
    return () => cancel.abort();
  }, [deletedBefore, job]);

  const clean = async (_: FormData, signal: AbortSignal): Promise<void> => {
    const only = found?.items.map(({ id }) => id) ?? [];
    const { freed, skipped } = await call("clean", { deletedBefore, confirm: true, only }, {}, { signal });
    const why = skipped.find((reason) => !found?.skipped.includes(reason));
    const done = t("clean.done", { size: fileSize(freed) });
    say({ text: why ? `${done} ${t("clean.skipped", { why })}` : done });
  };
  const hasClutter = found && found.items.length > 0;
  return (
    <FormDialog
      title={t("clean")}
      action={actionFor(found)}
      danger={!found || removes(found)}
      disabled={!hasClutter}
      onSubmit={clean}
      onClose={onClose}
    >
      <Segmented
        label={t("filter.trash")}
        value={age}
        choices={(["old", "all"] as const).map((value) => ({ value, label: t(`clean.${value}`) }))}
        onChange={setAge}
      />
      {error && <ErrorText error={error} />}
      {!found && !error && <progress aria-label={t("loading")} value={progress.done} max={progress.total} />}
      {found && (
        <dl className="at-clutter">
          {(["trash", "leftovers", "histories"] as const).map((kind) => (
            <div key={kind}>
              <dt>{t(`clean.${kind}`, { count: found[kind].count })}</dt>
              <dd>{fileSize(found[kind].bytes)}</dd>
            </div>
          ))}
        </dl>
      )}
      {found && hasClutter && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, by keyboard too
        <ul className="at-clutter-items" aria-label={t("clean.items")} tabIndex={0}>
          {found.items.map(({ id, kind, name, workspace, bytes, deleted }) => (
            <li key={id}>
              <span className="at-clip" title={workspace}>
                {name} <span className="at-muted">· {lastName(workspace)}</span>
              </span>
              <span>{fileSize(bytes)}</span>
              <small>{t(`clean.item.${kind}`, { when: when(deleted ?? "") })}</small>
            </li>
          ))}
        </ul>
      )}
      {found?.skipped.slice(0, 3).map((why) => (
        <small key={why}>{t("clean.skipped", { why })}</small>
      ))}
      <p className="at-muted">{t("clean.warning")}</p>
    </FormDialog>
  );
}
