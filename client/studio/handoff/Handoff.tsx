import { type FormEvent, type ReactNode, useRef, useState } from "react";
import type { Verified } from "../../../generated/operations.ts";
import { type ApiError, callOn, toApiError } from "../../api.ts";
import { useDesignActions } from "../../library/actions.tsx";
import { when } from "../../text/format.ts";
import { t } from "../../text/index.ts";
import { Button, Segmented, Select } from "../../ui/controls.tsx";
import { Field } from "../../ui/layers.tsx";
import { Empty, ErrorText, Pending } from "../../ui/states.tsx";
import { useStore } from "../../ui/use-store.ts";
import type { Device } from "../devices.ts";
import { DiffOfFiles } from "../history/SourceDiff.tsx";
import { deviceChoices } from "../preview/Toolbar.tsx";
import { useDesignQuery, useWork } from "../state.ts";
import { Comparison } from "./Comparison.tsx";

export function Handoff(): ReactNode {
  const { design } = useWork();
  const query = useDesignQuery("freeze_standing", {});
  const actions = useDesignActions(query.reload);
  const [chosen, setDevice] = useState<Device>();
  const [subject, setSubject] = useState<"drift" | "verified">("drift");
  if (!query.data) return <Pending query={query} />;
  const { freeze, drift, handoff, verified } = query.data;
  const [device = "desktop", score] =
    verified?.devices.find(([device]) => device === chosen) ?? verified?.devices[0] ?? [];

  let main = <Empty icon="git-compare" title={t("verify.none")} text={t("verify.none.text")} />;
  if (verified) {
    const choices = deviceChoices().filter(({ value }) => verified.devices.some(([device]) => device === value));
    main = (
      <Comparison key={verified.at} device={device}>
        <Segmented label={t("device")} value={device} choices={choices} onChange={setDevice} />
      </Comparison>
    );
  }
  if (drift.length > 0 && freeze?.finalSnapshot && (subject === "drift" || !verified))
    main = <Drift since={freeze.finalSnapshot} />;

  return (
    <div className="at-panel at-review at-handoff">
      <div className="at-review-page">{main}</div>
      <aside className="at-side" aria-label={t("tab.handoff")}>
        <div className="at-scroll">
          <section>
            <h3>{freeze?.at ? t("handoff.frozen", { when: when(freeze.at) }) : t("frozen")}</h3>
            {freeze?.note && <p>{freeze.note}</p>}
            {handoff && (
              <small>
                {t("handoff.folder")} <code>{handoff}</code>
              </small>
            )}
            <Button kind="outline" icon="download" onClick={() => actions.saveZip(design)}>
              {t("design.zip")}
            </Button>
          </section>
          {drift.length > 0 && verified && (
            <section>
              <Segmented
                label={t("tab.handoff")}
                value={subject}
                choices={(["drift", "verified"] as const).map((value) => ({ value, label: t(`handoff.${value}`) }))}
                onChange={setSubject}
              />
            </section>
          )}
          <VerifyForm source={verified?.source} onDone={() => setSubject("verified")} />
          {verified && <Differences verified={verified} device={device} score={score ?? 0} />}
        </div>
      </aside>
    </div>
  );
}

function Drift({ since }: { since: string }): ReactNode {
  const query = useDesignQuery("snapshot_diff", { snapshotId: since });
  return query.data ? <DiffOfFiles files={query.data.files} /> : <Pending query={query} />;
}

function VerifyForm({ source, onDone }: { source?: string; onDone: () => void }): ReactNode {
  const { design, draft } = useWork();
  const [{ page }, pages = []] = [useStore(draft), useDesignQuery("page_list", {}).data?.pages];
  const [state, setState] = useState<{ isBusy?: boolean; error?: ApiError }>({});
  const running = useRef<AbortController>();

  function verify(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (state.isBusy) return;
    const fields = new FormData(event.currentTarget);
    running.current = new AbortController();
    setState({ isBusy: true });
    callOn(
      design,
      "verify",
      { pageId: page, sourcePath: String(fields.get("source")), all: fields.has("all") },
      running.current,
    ).then(
      () => {
        setState({});
        onDone();
      },
      (error) => setState(running.current?.signal.aborted ? {} : { error: toApiError(error) }),
    );
  }
  return (
    <form onSubmit={verify} data-busy={state.isBusy}>
      <Field
        label={t("verify.source")}
        name="source"
        required
        placeholder="http://localhost:5173"
        defaultValue={source}
      />
      <label className="at-row">
        <input type="checkbox" name="all" /> {t("verify.all")}
      </label>
      {state.error && <ErrorText error={state.error} />}
      <div className="at-row">
        <Select
          label={t("page")}
          icon="file"
          value={page ?? pages[0]?.path ?? ""}
          choices={pages.map(({ path, name }) => ({ value: path, label: name }))}
          onChange={(page) => draft.patch({ page, suffix: undefined })}
        />
        <span className="at-toolbar-note" />
        {state.isBusy && <Button onClick={() => running.current?.abort()}>{t("cancel")}</Button>}
        <Button kind="primary" type="submit" icon={state.isBusy ? "loader-circle" : "git-compare"}>
          {t("verify")}
        </Button>
      </div>
    </form>
  );
}

function Differences({ verified, device, score }: { verified: Verified; device: Device; score: number }): ReactNode {
  const differences = verified.differences.filter((difference) => difference.device === device);
  return (
    <section aria-live="polite">
      <h2>{t("verify.match", { percent: Math.floor(score * 1000) / 10 })}</h2>
      <small>
        {t("verify.of", { source: verified.source, page: verified.page })} · {when(verified.at)}
      </small>
      {differences.every(({ kind }) => kind === "data") && <p>{t("verify.same")}</p>}
      {differences.some(({ kind }) => kind === "data") && <small>{t("verify.redressed")}</small>}
      <ul>
        {verified.notCompared.map((why) => (
          <li key={why}>
            <span className="at-badge">{t("verify.notCompared")}</span> {why}
          </li>
        ))}
        {differences.map(({ kind, message, selector, count, source, rect, page, state, scheme }) => (
          <li key={`${kind}${selector}${message}${page}`} title={selector} data-kind={kind}>
            <span className="at-badge">
              {t(`verify.${kind}`)}
              {count > 1 && ` × ${count}`}
            </span>{" "}
            {message}{" "}
            {kind !== "data" && (
              <small>
                {[
                  source ? `${source.file}:${source.line}` : page,
                  state,
                  scheme,
                  `x ${Math.round(rect.x)}, y ${Math.round(rect.y)}`,
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
