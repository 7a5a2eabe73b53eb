/** The ways in for a client's comments: a dropped or pasted file, a pasted text, and a dialog. */
import type { ReactNode } from "react";
import { callOn } from "../../api.ts";
import { t } from "../../text/index.ts";
import { Button } from "../../ui/controls.tsx";
import { chooseFiles } from "../../ui/files.ts";
import { FormDialog } from "../../ui/layers.tsx";
import { useNotices } from "../../ui/Surface.tsx";
import { useWork } from "../state.ts";

/** It stands in the first line of a client's text, and in the code at its end. */
const MARK = "atelier-comments";
/** The core refuses more than 5 MB, so more than this need not be read. */
const READ_BYTES = (5 << 20) + 4;

export const holdsComments = (text: string): boolean => text.includes(MARK);

/** An editor may have saved it as UTF-16, whose mark this reader follows. */
function textOf(file: File): Promise<string> {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file.slice(0, READ_BYTES));
  });
}

/** The text of each file of comments, and the other files. */
export async function takeComments(files: File[]): Promise<{ texts: string[]; others: File[] }> {
  const [texts, others]: [string[], File[]] = [[], []];
  for (const file of files) {
    const text = file.type === "" || file.type === "text/plain" ? await textOf(file) : "";
    if (holdsComments(text)) texts.push(text);
    else others.push(file);
  }
  return { texts, others };
}

export function useImportComments(): (texts: string[], signal?: AbortSignal) => Promise<void> {
  const { design, studio } = useWork();
  const { say } = useNotices();
  return async (texts, signal) => {
    // Elements that a script makes are looked for in a browser, which takes a moment.
    if (!signal) say({ text: t("comments.importing"), isBusy: true });
    let [count, known] = [0, 0];
    for (const content of texts) {
      const imported = await callOn(design, "comments_import", { content }, { signal });
      count += imported.comments.length;
      known += imported.known;
      studio.patch({ tab: "comments" });
    }
    const again = known > 0 ? t("comments.known", { count: known }) : "";
    say({ text: count > 0 ? t("comments.imported", { count }) + again : t("comments.allKnown") });
  };
}

export function ImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const importComments = useImportComments();
  const { attempt } = useNotices();
  async function choose(): Promise<void> {
    const texts = await Promise.all((await chooseFiles(".txt", true)).map(textOf));
    if (texts.length === 0) return;
    onClose();
    await attempt(() => importComments(texts));
  }
  return (
    <FormDialog
      title={t("comments.import")}
      action={t("comments.import.action")}
      onSubmit={(fields, closed) => importComments([String(fields.get("text"))], closed)}
      onClose={onClose}
    >
      <label className="at-field">
        <span>{t("comments.import.text")}</span>
        <textarea className="at-input" name="text" rows={6} required />
      </label>
      <Button kind="outline" icon="file-text" onClick={choose}>
        {t("comments.import.file")}
      </Button>
    </FormDialog>
  );
}
