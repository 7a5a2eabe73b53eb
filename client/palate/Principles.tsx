import { type ReactNode, useState } from "react";
import type { Effect, Input } from "../../generated/operations.ts";
import { call } from "../api.ts";
import { t } from "../text/index.ts";
import { Button, matches } from "../ui/controls.tsx";
import { useGrowing } from "../ui/hooks.tsx";
import { Field } from "../ui/layers.tsx";
import { useNotices } from "../ui/Surface.tsx";
import { Empty } from "../ui/states.tsx";
import { Conflicts } from "./Conflicts.tsx";
import { CheckField, CheckMark, OtherAmount } from "./checks.tsx";
import { Editor, ListTools, LongField, Mark, RowActions, type Standing, Tags, useUndoableEdit } from "./parts.tsx";
import { stateOf } from "./principle-state.ts";
import { editable, sourceText, tagName, word } from "./stored-words.ts";
import { useTaste } from "./taste.ts";

async function add(text: (name: string) => string, { tags, workspaces }: Standing): Promise<void> {
  const input = {
    principle: text("principle"),
    check: JSON.parse(text("check")),
    tags,
    workspace_only: workspaces.length > 0,
  };
  await call("palate_learn", input, { workspace: workspaces[0] });
}

export function Principles(): ReactNode {
  const { principles, built_in, inLanguage } = useTaste();
  const builtIn = new Set(built_in);
  const [search, setSearch] = useState("");
  const [retired, setRetired] = useState(false);
  const found = principles.filter(
    (row) =>
      Boolean(row.retired_at) === retired &&
      matches(
        search,
        row.principle,
        inLanguage(row.principle),
        row.category,
        word(row.category),
        ...row.tags,
        ...row.tags.map(tagName),
      ),
  );
  // What the user added comes first, newest first.
  const newness = (row: Effect): number => (builtIn.has(row.id) ? 0 : row.id);
  const [shown, more] = useGrowing(
    found.sort((one, other) => newness(other) - newness(one)),
    30,
  );
  const [isAdding, setAdding] = useState(false);
  return (
    <>
      <ListTools
        search={{ label: t("palate.principles.search"), value: search, onChange: setSearch }}
        retired={retired}
        onRetired={setRetired}
        onAdd={() => setAdding(true)}
      />
      <div className="at-scroll">
        {isAdding && (
          <section className="at-card">
            <Editor tags={[]} workspaces={[]} onSave={add} onClose={() => setAdding(false)}>
              <LongField name="principle" label={t("word.principle")} autoFocus required />
              <CheckField />
            </Editor>
          </section>
        )}
        {found.length === 0 && <Empty icon="search" title={t(retired && !search ? "palate.noneRetired" : "noMatch")} />}
        <ul className="at-taste-rows">
          {shown.map((row) => (
            <li key={row.id}>
              <PrincipleRow row={row} />
            </li>
          ))}
        </ul>
        {more}
      </div>
    </>
  );
}

function PrincipleRow({ row }: { row: Effect }): ReactNode {
  const { inLanguage, records, principles } = useTaste();
  const { attempt } = useNotices();
  const { told = 0, kept = 0, broken = 0 } = records.find(({ id }) => id === row.id) ?? {};
  const [isEditing, setEditing] = useState(false);
  const edit = useUndoableEdit((state: Input<"palate_edit_principle">) => call("palate_edit_principle", state));
  const { id, principle, category, check, tags, workspaces, accepted, rejected, acceptance_rate, evidence } = row;
  const state = stateOf(row);
  async function retire(otherId: number): Promise<void> {
    const other = principles.find(({ id }) => id === otherId);
    if (other) await edit(stateOf(other), { retired: true });
  }
  if (isEditing) {
    const [words, area] = [editable(principle, inLanguage), editable(category, word)];
    return (
      <Editor
        {...state}
        onSave={(text, standing) =>
          edit(state, {
            principle: words.toStored(text("principle")),
            category: area.toStored(text("category")),
            check: JSON.parse(text("check")),
            ...standing,
          })
        }
        onClose={() => setEditing(false)}
      >
        <LongField name="principle" label={t("word.principle")} defaultValue={words.shown} autoFocus required />
        <Field name="category" label={t("palate.category")} defaultValue={area.shown} />
        <CheckField initial={check} />
      </Editor>
    );
  }
  const tally = t("palate.tally", { accepted, rejected });
  return (
    <>
      <p className="at-statement" title={sourceText(row.source)}>
        {inLanguage(principle)}
      </p>
      <Tags tags={tags} workspaces={workspaces}>
        {category && <Mark value={category} />}
        <CheckMark {...row} />
        {acceptance_rate !== null && (
          <span className="at-row" title={tally}>
            <span className="at-acceptance" role="img" aria-label={tally}>
              {accepted > 0 && <i data-word="accepted" style={{ flex: accepted }} />}
              {rejected > 0 && <i data-word="rejected" style={{ flex: rejected }} />}
            </span>
            {accepted}/{accepted + rejected}
          </span>
        )}
        {evidence > accepted && t("palate.evidence", { count: evidence })}
      </Tags>
      {check && row.gives_other_amount && <OtherAmount check={check} />}
      <Conflicts
        conflicts={row.conflicts?.filter((other) => other.id < id)}
        choices={(other) => (
          <>
            <Button kind="outline" onClick={() => attempt(() => retire(other))}>
              {t("conflict.replace")}
            </Button>
            <Button kind="outline" onClick={() => setEditing(true)}>
              {t("conflict.limit")}
            </Button>
            <Button kind="outline" onClick={() => attempt(() => call("palate_keep_both", { id, other }))}>
              {t("conflict.keep")}
            </Button>
          </>
        )}
      />
      <small>
        {t(told > 0 ? "record.told" : "record.neverTold", { count: told })}
        {kept + broken > 0 && ` · ${t("record.verdicts", { kept, broken })}`}
      </small>
      <RowActions
        retired={state.retired}
        onEdit={() => setEditing(true)}
        onRetire={(retired) => edit(state, { retired })}
      />
    </>
  );
}
