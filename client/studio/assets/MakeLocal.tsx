import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import type { Output } from "../../../generated/operations.ts";
import { callOn } from "../../api.ts";
import { explain, t } from "../../text/index.ts";
import { useEvents } from "../../ui/hooks.tsx";
import { FormDialog } from "../../ui/layers.tsx";
import { useNotices } from "../../ui/Surface.tsx";
import { Pending } from "../../ui/states.tsx";
import { useDesignQuery, useWork } from "../state.ts";

/** Lists what the design loads from the network, and downloads what the user approves. Closing it cancels. */
export function MakeLocal({ onClose }: { onClose: () => void }): ReactNode {
  const { design } = useWork();
  const { undoable } = useNotices();
  const query = useDesignQuery("remotes", {});
  const job = `${useId()}${useRef(Math.random()).current}`;
  const [progress, setProgress] = useState<{ done: number; total: number }>();
  const [failed, setFailed] = useState<Output<"make_local">["failed"]>([]);
  const [cancel] = useState(() => new AbortController());
  useEffect(() => () => cancel.abort(), [cancel]);
  useEvents((event) => event.type === "progress" && event.job === job && setProgress((running) => running && event));

  async function download(fields: FormData): Promise<boolean> {
    const urls = fields.getAll("url").map(String);
    setProgress({ done: 0, total: urls.length });
    const result = await callOn(design, "make_local", { urls }, { job, signal: cancel.signal }).finally(() =>
      setProgress(undefined),
    );
    if (result.step) undoable(design, t("local.done", { count: result.files.length }), result.step);
    setFailed(result.failed);
    return result.failed.length === 0;
  }

  const { remotes, unchecked } = query.data ?? {};
  return (
    <FormDialog
      title={t("local")}
      action={t(failed.length > 0 ? "retry" : "local.download")}
      disabled={!remotes?.length}
      onSubmit={download}
      onClose={onClose}
    >
      {(remotes?.length !== 0 || !unchecked) && <p>{t(remotes?.length === 0 ? "local.none" : "local.text")}</p>}
      {unchecked && <p className="at-error">{unchecked}</p>}
      {!remotes && <Pending query={query} />}
      <ul className="at-remotes">
        {remotes?.map(({ url, role, usages }) => {
          const failure = failed.find((failure) => failure.url === url);
          return (
            <li key={url}>
              <label>
                <input type="checkbox" name="url" value={url} defaultChecked />
                <span>
                  <code>{url}</code>
                  <small>
                    {t(`role.${role}`)} · {[...new Set(usages.map(({ file }) => file))].join(", ")}
                  </small>
                  {failure && (
                    <small className="at-error" role="alert">
                      {explain({ code: failure.code, message: failure.why })}
                    </small>
                  )}
                </span>
              </label>
            </li>
          );
        })}
      </ul>
      {progress && <progress value={progress.done} max={progress.total} aria-label={t("local.progress")} />}
    </FormDialog>
  );
}
