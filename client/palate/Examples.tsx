import { type ReactNode, useState } from "react";
import type { Example, Input } from "../../generated/operations.ts";
import { call } from "../api.ts";
import { t } from "../text/index.ts";
import { Button, Segmented } from "../ui/controls.tsx";
import { Field } from "../ui/layers.tsx";
import { useQuery } from "../ui/query.ts";
import { Empty, Pending } from "../ui/states.tsx";
import { Specimen } from "./Evidence.tsx";
import { Editor, ListTools, LongField, Mark, Reason, RowActions, Tags, useUndoableEdit, word } from "./parts.tsx";
import { editable, sourceText } from "./stored-words.ts";
import { useTaste } from "./taste.ts";

export function Examples(): ReactNode {
  const [search, setSearch] = useState("");
  const [retired, setRetired] = useState(false);
  const [isAdding, setAdding] = useState(false);
  const [limit, setLimit] = useState(30);
  const query = useQuery("palate_search", { query: search, retired, limit });
  const examples = (query.data ?? query.previous)?.examples;
  return (
    <>
      <ListTools
        search={{ label: t("palate.examples.search"), value: search, onChange: setSearch }}
        retired={retired}
        onRetired={setRetired}
        onAdd={() => setAdding(true)}
      />
      <div className="at-scroll">
        {isAdding && (
          <section className="at-card">
            <ExampleEditor
              row={{ ref: "", verdict: "good", reason: "", tags: [], workspaces: [] }}
              onSave={({ workspaces, ...example }) =>
                call("palate_add", { ...example, workspace_only: workspaces.length > 0 }, { workspace: workspaces[0] })
              }
              onClose={() => setAdding(false)}
            />
          </section>
        )}
        {(!examples || query.error) && <Pending query={query} />}
        {examples?.length === 0 && (
          <Empty icon="search" title={t(retired && !search ? "palate.noneRetired" : "noMatch")} />
        )}
        <ul className="at-taste-rows">
          {examples?.map((row) => (
            <li key={row.id}>
              <ExampleRow row={row} />
            </li>
          ))}
        </ul>
        {examples?.length === limit && (
          <Button kind="outline" onClick={() => setLimit(limit * 2)}>
            {t("palate.more")}
          </Button>
        )}
      </div>
    </>
  );
}

type Fields = Pick<Example, "ref" | "verdict" | "reason" | "tags" | "workspaces">;

function ExampleEditor({
  row,
  onSave,
  onClose,
}: {
  row: Fields;
  onSave: (row: Fields) => Promise<unknown>;
  onClose: () => void;
}): ReactNode {
  const [verdict, setVerdict] = useState(row.verdict);
  const { inLanguage } = useTaste();
  const [ref, reason] = [editable(row.ref, inLanguage), editable(row.reason, inLanguage)];
  return (
    <Editor
      tags={row.tags}
      workspaces={row.workspaces}
      onSave={(text, standing) =>
        onSave({ ref: ref.toStored(text("ref")), reason: reason.toStored(text("reason")), verdict, ...standing })
      }
      onClose={onClose}
    >
      <Field name="ref" label={t("word.example")} defaultValue={ref.shown} autoFocus required />
      <Segmented
        label={t("palate.verdict")}
        value={verdict}
        choices={["good", "bad", "note"].map((value) => ({ value, label: word(value) }))}
        onChange={setVerdict}
      />
      <LongField name="reason" label={t("palate.reason")} defaultValue={reason.shown} />
    </Editor>
  );
}

function ExampleRow({ row }: { row: Example }): ReactNode {
  const { inLanguage } = useTaste();
  const [isEditing, setEditing] = useState(false);
  const edit = useUndoableEdit((state: Input<"palate_edit_example">) => call("palate_edit_example", state));
  const { id, ref, verdict, reason, tags, workspaces } = row;
  const state = { id, ref, verdict, reason, tags, workspaces, retired: Boolean(row.retired_at) };
  if (isEditing)
    return <ExampleEditor row={row} onSave={(fields) => edit(state, fields)} onClose={() => setEditing(false)} />;
  return (
    <>
      <p className="at-statement" title={sourceText(row.source)}>
        {inLanguage(ref)}
      </p>
      {reason && (
        <div className="at-reason">
          <Reason text={reason} />
        </div>
      )}
      {row.exhibit && <Specimen exhibit={row.exhibit} />}
      <Tags tags={tags} workspaces={workspaces}>
        <Mark value={verdict} />
      </Tags>
      <RowActions
        retired={state.retired}
        onEdit={() => setEditing(true)}
        onRetire={(retired) => edit(state, { retired })}
      />
    </>
  );
}
