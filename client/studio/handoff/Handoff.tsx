import { type FormEvent, type ReactNode, useRef, useState } from "react";
import type { Verified } from "../../../generated/operations.ts";
import { type ApiError, callOn, toApiError } from "../../api.ts";
import { useDesignActions } from "../../library/actions.tsx";
import { when } from "../../text/format.ts";
import { t } from "../../text/index.ts";
import { Button, Segmented, Select } from "../../ui/controls.tsx";
import { Field } from "../../ui/layers.tsx";
import { SignIn } from "../../ui/SignIn.tsx";
import { useNotices } from "../../ui/Surface.tsx";
import { Empty, ErrorText, Pending } from "../../ui/states.tsx";
import { useStore } from "../../ui/use-store.ts";
import type { Device } from "../devices.ts";
import { DiffOfFiles } from "../history/SourceDiff.tsx";
import { deviceChoices } from "../preview/Toolbar.tsx";
import { useDesignQuery, useWork } from "../state.ts";
import { Comparison } from "./Comparison.tsx";
import { Differences, percentOf } from "./Differences.tsx";

export function Handoff(): ReactNode {
  const { design } = useWork();
  const { attempt } = useNotices();
  const query = useDesignQuery("freeze_standing", {});
  const actions = useDesignActions(query.reload);
  const [chosen, setDevice] = useState<Device>();
  const [subject, setSubject] = useState<"drift" | "verified">("drift");
  if (!query.data) return <Pending query={query} />;
  const { freeze, drift, handoff, verified } = query.data;
  const scores = new Map(verified?.devices);
  const worst = verified?.devices.find(([, score]) => score === verified.match)?.[0] ?? "desktop";
  const device = chosen && scores.has(chosen) ? chosen : worst;

  let main = <Empty icon="git-compare" title={t("verify.none")} text={t("verify.none.text")} />;
  if (verified) {
    const choices = deviceChoices().flatMap(({ value, label }) => {
      const score = scores.get(value);
      return score === undefined ? [] : { value, label: `${label} ${percentOf(score)}%` };
    });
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
            {!handoff && freeze?.finalSnapshot && (
              <>
                <small>{t("handoff.absent")}</small>
                <Button kind="outline" icon="rotate-ccw" onClick={() => attempt(() => callOn(design, "freeze", {}))}>
                  {t("handoff.remake")}
                </Button>
              </>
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
          <VerifyForm last={verified} onDone={() => setSubject("verified")} />
          {verified && (
            <Differences
              verified={verified}
              onReopen={(id) => attempt(() => callOn(design, "verify_reopen", { ids: [id] }))}
            />
          )}
        </div>
      </aside>
    </div>
  );
}

function Drift({ since }: { since: string }): ReactNode {
  const query = useDesignQuery("snapshot_diff", { snapshotId: since });
  return query.data ? <DiffOfFiles files={query.data.files} /> : <Pending query={query} />;
}

function VerifyForm({ last, onDone }: { last?: Verified | null; onDone: () => void }): ReactNode {
  const { design, draft } = useWork();
  const [{ page }, pages = []] = [useStore(draft), useDesignQuery("page_list", {}).data?.pages];
  const [state, setState] = useState<{ isBusy?: boolean; error?: ApiError }>({});
  const [source, setSource] = useState(last?.source ?? "");
  const running = useRef<AbortController>();

  function verify(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (state.isBusy) return;
    const fields = new FormData(event.currentTarget);
    const ignored = String(fields.get("ignore")).trim();
    running.current = new AbortController();
    setState({ isBusy: true });
    callOn(
      design,
      "verify",
      {
        pageId: page,
        sourcePath: source,
        ignore: ignored ? [ignored] : [],
        all: fields.has("all"),
        exact: fields.has("exact"),
      },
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
        value={source}
        onChange={({ target }) => setSource(target.value)}
      />
      {source && <SignIn url={source} />}
      <details open={Boolean(last?.ignore.length)}>
        <summary>{t("verify.options")}</summary>
        <Field
          label={t("verify.ignore")}
          name="ignore"
          placeholder="aside, .toolbar"
          defaultValue={last?.ignore.join(", ")}
        />
        <label className="at-row">
          <input type="checkbox" name="exact" /> {t("verify.exact")}
        </label>
      </details>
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
