import { type ReactNode, useState } from "react";
import type { Example, Input } from "../../generated/operations.ts";
import { call } from "../api.ts";
import { t } from "../text/index.ts";
import { Button, Search, Segmented } from "../ui/controls.tsx";
import { Field } from "../ui/layers.tsx";
import { useQuery } from "../ui/query.ts";
import { Empty, Pending } from "../ui/states.tsx";
import { Specimen } from "./Evidence.tsx";
import { Editor, LongField, Mark, RowActions, Tags, useUndoableEdit, word } from "./parts.tsx";
import { useTaste } from "./taste.ts";

export function Examples(): ReactNode {
  const [search, setSearch] = useState("");
  const [retired, setRetired] = useState(false);
  const [limit, setLimit] = useState(30);
  const query = useQuery("palate_search", { query: search, retired, limit });
  const examples = (query.data ?? query.previous)?.examples;
  return (
    <>
      <div className="at-toolbar">
        <Search label={t("palate.examples.search")} value={search} onChange={setSearch} />
        <Button
          icon="archive"
          label={t("palate.showRetired")}
          aria-pressed={retired}
          onClick={() => setRetired(!retired)}
        />
      </div>
      <div className="at-scroll">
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

function ExampleRow({ row }: { row: Example }): ReactNode {
  const { inLanguage } = useTaste();
  /** Present while it is being edited. */
  const [newVerdict, setVerdict] = useState<string>();
  const edit = useUndoableEdit((state: Input<"palate_edit_example">) => call("palate_edit_example", state));
  const { id, ref, verdict, reason, tags, workspaces } = row;
  const state = { id, ref, verdict, reason, tags, workspaces, retired: Boolean(row.retired_at) };
  if (newVerdict !== undefined) {
    return (
      <Editor
        tags={tags}
        workspaces={workspaces}
        onSave={(text, standing) =>
          edit(state, { ref: text("ref"), reason: text("reason"), verdict: newVerdict, ...standing })
        }
        onClose={() => setVerdict(undefined)}
      >
        <Field name="ref" label={t("word.example")} defaultValue={ref} autoFocus required />
        <Segmented
          label={t("palate.verdict")}
          value={newVerdict}
          choices={["good", "bad", "note"].map((value) => ({ value, label: word(value) }))}
          onChange={setVerdict}
        />
        <LongField name="reason" label={t("palate.reason")} defaultValue={reason} />
      </Editor>
    );
  }
  return (
    <>
      <p className="at-statement" title={row.source}>
        {inLanguage(ref)}
      </p>
      {reason && <p className="at-muted at-reason">{inLanguage(reason)}</p>}
      {row.exhibit && <Specimen exhibit={row.exhibit} />}
      <Tags tags={tags} workspaces={workspaces}>
        <Mark value={verdict} />
      </Tags>
      <RowActions
        retired={state.retired}
        onEdit={() => setVerdict(verdict)}
        onRetire={(retired) => edit(state, { retired })}
      />
    </>
  );
}
