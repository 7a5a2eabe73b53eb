import { type ReactNode, useRef, useState } from "react";
import type { Candidate, Session } from "../../generated/operations.ts";
import { call } from "../api.ts";
import { t } from "../text/index.ts";
import { Button } from "../ui/controls.tsx";
import { useNotices } from "../ui/Surface.tsx";
import { Empty } from "../ui/states.tsx";
import { Backtest } from "./Backtest.tsx";
import { Changes } from "./Changes.tsx";
import { ConflictChoices, Conflicts } from "./Conflicts.tsx";
import { CheckField, CheckMark, OtherAmount } from "./checks.tsx";
import { Habit, Specimen } from "./Evidence.tsx";
import { Leanings } from "./Leanings.tsx";
import { MirrorNotes } from "./MirrorNotes.tsx";
import { packName } from "./Packs.tsx";
import { Editor, LongField, Mark, Reason, stored, Tags, word } from "./parts.tsx";
import { editable } from "./stored-words.ts";
import { useTaste } from "./taste.ts";

export function Candidates(): ReactNode {
  const { waiting, decided, stats, more } = useTaste();
  const { attempt, say } = useNotices();
  const isNew = stats.reviews === 0 && decided.length === 0;
  const copy = (): Promise<unknown> =>
    attempt(() =>
      navigator.clipboard.writeText(t("palate.first.prompt")).then(() => say({ text: t("palate.copied") })),
    );
  return (
    <div className="at-scroll">
      <MirrorNotes />
      {waiting.map((session) => (
        <SessionCard key={session.session_id} session={session} />
      ))}
      {more(waiting.length)}
      <Leanings />
      {waiting.length === 0 && !isNew && <Empty icon="check" title={t("palate.clear")} text={t("palate.clear.text")} />}
      {waiting.length === 0 && isNew && (
        <section className="at-card">
          <h3>{t("palate.first")}</h3>
          <p className="at-muted">{t("palate.first.text")}</p>
          <blockquote>{t("palate.first.prompt")}</blockquote>
          <footer className="at-row">
            <Button kind="primary" icon="copy" onClick={copy}>
              {t("palate.first.copy")}
            </Button>
          </footer>
        </section>
      )}
      {decided.length > 0 && (
        <details className="at-decided">
          <summary>
            {t("palate.decided", { accepted: stats.accepted_candidates, rejected: stats.rejected_candidates })}
          </summary>
          {decided.map((session) => (
            <SessionCard
              key={session.session_id}
              session={{ ...session, candidates: session.candidates.filter(({ status }) => status !== "pending") }}
            />
          ))}
          {more(decided.length)}
        </details>
      )}
    </div>
  );
}

function Decide({ ids, children }: { ids: number[]; children?: ReactNode }): ReactNode {
  const { attempt, say } = useNotices();
  const count = ids.length;
  // The buttons stay until the panel has been read again, and a decision is final.
  const sent = useRef("");
  async function decide(decision: "accept" | "reject"): Promise<void> {
    if (sent.current === ids.join()) return;
    sent.current = ids.join();
    if (await attempt(() => call("palate_decide", { candidate_ids: ids, decision })))
      say({ text: t(`palate.${decision}.done`, { count }) });
    else sent.current = "";
  }
  return (
    <footer className="at-row">
      {children}
      <Button kind={count > 1 ? "quiet" : "outline"} onClick={() => decide("reject")}>
        {t("palate.reject", { count })}
      </Button>
      <Button kind={count > 1 ? "quiet" : "primary"} onClick={() => decide("accept")}>
        {t("palate.accept", { count })}
      </Button>
    </footer>
  );
}

function SessionCard({ session }: { session: Session }): ReactNode {
  const { inLanguage } = useTaste();
  const isHabit = session.candidates.some(({ exhibit }) => exhibit?.occasions.length);
  const isEdited = session.candidates.some(({ mirror_edition }) => mirror_edition);
  const isImported = !isEdited && session.candidates.some(({ identity }) => identity);
  const title = isEdited ? t("mirror.edited", { name: session.subject }) : session.subject;
  const pending = session.candidates
    .filter(({ status }) => status === "pending")
    .map(({ candidate_id }) => candidate_id);
  return (
    <section className="at-card" aria-label={inLanguage(session.subject)}>
      <header>
        <h3>{isHabit ? t("habit") : title}</h3>
        <small className="at-clip">
          {[
            `#${session.session_id}`,
            stored(session.created_at),
            isImported ? t("palate.fromImport") : !isEdited && inLanguage(session.source),
          ]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </header>
      {session.comparisons.map(({ pack_id, pack_name, status, scope, evidence, reference_principles }) => (
        <div key={pack_id} className="at-comparison">
          <p className="at-tags">
            <strong>{packName(pack_id, pack_name)}</strong>
            <Mark value={status} />
            {word(scope)}
          </p>
          <p>{evidence}</p>
          {reference_principles.map((text) => (
            <blockquote key={text}>{inLanguage(text)}</blockquote>
          ))}
        </div>
      ))}
      <ul>
        {session.candidates.map((candidate) => (
          <li key={candidate.candidate_id} data-kind={candidate.kind}>
            <CandidateRow candidate={candidate} />
          </li>
        ))}
      </ul>
      {pending.length > 1 && <Decide ids={pending} />}
    </section>
  );
}

function CandidateRow({ candidate }: { candidate: Candidate }): ReactNode {
  const [isEditing, setEditing] = useState(false);
  const {
    candidate_id,
    kind,
    status,
    principle,
    reason,
    evidence,
    verdict,
    category,
    decided_by,
    decided_at,
    decision_note,
    check,
    exhibit,
    update,
  } = candidate;
  const { inLanguage } = useTaste();
  const label = principle ?? candidate.ref;
  const isReworded = Boolean(candidate.replaces) && candidate.replaces !== label;
  const isChanged = (name: string): boolean => Boolean(update?.changes.some(({ field }) => field === name));
  if (isEditing) {
    const words = editable(principle ?? reason ?? "", inLanguage);
    return (
      <Editor
        tags={candidate.tags}
        workspaces={candidate.workspaces}
        onSave={(text, standing) =>
          call("palate_reword", {
            candidate_id,
            text: words.toStored(text("text")),
            check: principle ? JSON.parse(text("check")) : null,
            ...standing,
          })
        }
        onClose={() => setEditing(false)}
      >
        <LongField
          name="text"
          label={t(principle ? "word.principle" : "palate.reason")}
          defaultValue={words.shown}
          autoFocus
        />
        {principle && <CheckField initial={check} />}
      </Editor>
    );
  }
  return (
    <>
      <Tags tags={candidate.tags} workspaces={candidate.workspaces}>
        <strong>{update ? t(principle ? "change.principle" : "change.example") : word(kind)}</strong>
        <Mark value={verdict || category || "other"} />
        {principle && <CheckMark {...candidate} />}
      </Tags>
      {!update && (candidate.retires || isReworded) && (
        <p className="at-muted">
          {candidate.retires
            ? t("palate.retires")
            : t("palate.replaces", { text: inLanguage(candidate.replaces ?? "") })}
        </p>
      )}
      {label !== candidate.session_subject && !isChanged("label") && (
        <p className="at-statement">{inLanguage(label ?? "")}</p>
      )}
      {update && <Changes candidate={candidate} update={update} />}
      {exhibit?.metric ? (
        <Habit exhibit={exhibit} metric={exhibit.metric} />
      ) : (
        !update && <Reason text={evidence ?? reason ?? ""} />
      )}
      {check && candidate.gives_other_amount && <OtherAmount check={check} />}
      <Conflicts
        conflicts={candidate.conflicts}
        choices={(other) => <ConflictChoices candidate={candidate} other={other} onLimit={() => setEditing(true)} />}
      />
      {exhibit && !principle && <Specimen exhibit={exhibit} />}
      {status === "pending" && check && (!update || isChanged("check")) && <Backtest check={check} />}
      {status === "pending" ? (
        <Decide ids={[candidate_id]}>
          {!candidate.retires && (
            <Button icon="pencil" onClick={() => setEditing(true)}>
              {t("palate.reword")}
            </Button>
          )}
        </Decide>
      ) : (
        <p className="at-tags">
          <Mark value={status} />
          {[decided_by && word(decided_by), stored(decided_at), decision_note].filter(Boolean).join(" · ")}
        </p>
      )}
    </>
  );
}
