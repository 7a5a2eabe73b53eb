import { type ReactNode, useState } from "react";
import type { Effect, Input } from "../../generated/operations.ts";
import { call } from "../api.ts";
import { t } from "../text/index.ts";
import { Button, matches, Search } from "../ui/controls.tsx";
import { useGrowing } from "../ui/hooks.tsx";
import { Field } from "../ui/layers.tsx";
import { Empty } from "../ui/states.tsx";
import { CheckField, CheckMark } from "./checks.tsx";
import { Editor, LongField, Mark, RowActions, Tags, useUndoableEdit } from "./parts.tsx";
import { useTaste } from "./taste.ts";

export function Principles(): ReactNode {
  const { principles, inLanguage } = useTaste();
  const [search, setSearch] = useState("");
  const [retired, setRetired] = useState(false);
  const found = principles.filter(
    (row) =>
      Boolean(row.retired_at) === retired &&
      matches(search, row.principle, inLanguage(row.principle), row.category, ...row.tags),
  );
  const [shown, more] = useGrowing(found, 30);
  return (
    <>
      <div className="at-toolbar">
        <Search label={t("palate.principles.search")} value={search} onChange={setSearch} />
        <Button
          icon="archive"
          label={t("palate.showRetired")}
          aria-pressed={retired}
          onClick={() => setRetired(!retired)}
        />
      </div>
      <div className="at-scroll">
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
  const { inLanguage } = useTaste();
  const [isEditing, setEditing] = useState(false);
  const edit = useUndoableEdit((state: Input<"palate_edit_principle">) => call("palate_edit_principle", state));
  const { id, principle, category, check, tags, workspaces, accepted, rejected, acceptance_rate, evidence } = row;
  const state = { id, principle, category, check, tags, workspaces, retired: Boolean(row.retired_at) };
  if (isEditing) {
    return (
      <Editor
        {...state}
        onSave={(text, standing) =>
          edit(state, {
            principle: text("principle"),
            category: text("category"),
            check: JSON.parse(text("check")),
            ...standing,
          })
        }
        onClose={() => setEditing(false)}
      >
        <LongField name="principle" label={t("word.principle")} defaultValue={principle} autoFocus required />
        <Field name="category" label={t("palate.category")} defaultValue={category} />
        <CheckField initial={check} />
      </Editor>
    );
  }
  const tally = t("palate.tally", { accepted, rejected });
  return (
    <>
      <p className="at-statement" title={row.source}>
        {inLanguage(principle)}
      </p>
      <Tags tags={tags} workspaces={workspaces}>
        {category && <Mark value={category} />}
        <CheckMark check={check} />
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
      <RowActions
        retired={state.retired}
        onEdit={() => setEditing(true)}
        onRetire={(retired) => edit(state, { retired })}
      />
    </>
  );
}
