import { type ReactNode, useEffect, useState } from "react";
import type { Page } from "../../../generated/operations.ts";
import { callOn } from "../../api.ts";
import { suggestId } from "../../text/format.ts";
import { t } from "../../text/index.ts";
import { Select } from "../../ui/controls.tsx";
import { Field, FormDialog } from "../../ui/layers.tsx";
import { useWork } from "../state.ts";

export function NewPage({ pages, from, onClose }: { pages: Page[]; from?: Page; onClose: () => void }): ReactNode {
  const { design } = useWork();
  const [name, setName] = useState("");
  const [typedId, setId] = useState<string>();
  const [original, setOriginal] = useState(from?.id ?? "");
  const stem = suggestId(name);
  const [freeId, setFreeId] = useState("");
  useEffect(() => {
    let isWanted = true;
    // Creating the page asks again, and shows the error.
    callOn(design, "page_free_id", { stem }).then(
      ({ id }) => isWanted && setFreeId(id),
      () => {},
    );
    return () => {
      isWanted = false;
    };
  }, [design, stem]);
  const pageId = typedId ?? freeId;
  async function create(): Promise<unknown> {
    const pageId = typedId || (await callOn(design, "page_free_id", { stem })).id;
    return callOn(design, "page_create", { pageId, name, from: original || undefined });
  }
  const choices = [
    { value: "", label: t("page.blank") },
    ...pages.map(({ id, name }) => ({ value: id, label: t("page.copyOf", { name }) })),
  ];

  return (
    <FormDialog title={t("page.new")} action={t("create")} onClose={onClose} onSubmit={create}>
      <Field label={t("name")} value={name} required maxLength={80} onChange={({ target }) => setName(target.value)} />
      <Field
        label={t("page.id")}
        hint={`pages/${pageId || freeId}.html`}
        value={pageId}
        placeholder={freeId}
        onChange={({ target }) => setId(target.value)}
      />
      <div className="at-field">
        <span>{t("page.from")}</span>
        <Select label={t("page.from")} value={original} choices={choices} onChange={setOriginal} />
      </div>
    </FormDialog>
  );
}
