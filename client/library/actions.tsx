import { type ReactNode, useState } from "react";
import { bytesOf, callOn, type DesignRef, type SomeNames } from "../api.ts";
import { lastName } from "../text/format.ts";
import { t } from "../text/index.ts";
import { saveFile } from "../ui/files.ts";
import { FormDialog } from "../ui/layers.tsx";
import { useNotices } from "../ui/Surface.tsx";

interface DesignActions {
  saveZip(design: DesignRef): Promise<unknown>;
  savePage(design: DesignRef, page?: string): Promise<unknown>;
  saveExport(design: DesignRef, kind: "site" | "pdf"): Promise<unknown>;
  reveal(design: DesignRef): Promise<unknown>;
  askToDelete(design: DesignRef): void;
  dialog: ReactNode;
}

/** What can be done to a whole design, in the studio and in the library alike. */
export function useDesignActions(onChanged: () => void): DesignActions {
  const { attemptLong, say } = useNotices();
  const [doomed, setDoomed] = useState<DesignRef>();

  async function remove(design: DesignRef): Promise<void> {
    await callOn(design, "delete", {});
    onChanged();
    say({
      text: t("design.deleted", { name: design.slug }),
      actions: [{ label: t("undo"), run: () => callOn(design, "undelete", {}).then(onChanged) }],
    });
  }

  const packing = ({ slug }: DesignRef, work: (signal: AbortSignal) => Promise<unknown>): Promise<void> =>
    attemptLong(t("design.zipping", { name: slug }), work).then(onChanged);
  const onLeftOut = ({ count, first }: SomeNames): void => {
    if (count > 0) say({ text: t("design.leftOut", { count, names: first.join(", ") }), isError: true });
  };
  const onMissing = ({ count, first }: SomeNames): void => {
    if (count > 0) say({ text: t("design.missing", { count, names: first.join(", ") }), isError: true });
  };

  return {
    saveZip: (design) =>
      packing(design, async (signal) =>
        saveFile(await bytesOf(design, "download", {}, { signal, onLeftOut }), `${design.slug}.zip`),
      ),
    savePage: (design, page = "") =>
      packing(design, async (signal) =>
        saveFile(
          await bytesOf(design, "download", { pageId: page }, { signal, onMissing }),
          `${design.slug}-${lastName(page) || "index.html"}`,
        ),
      ),
    saveExport: (design, kind) =>
      packing(design, async (signal) =>
        saveFile(
          await bytesOf(design, "download", { export: kind }, { signal, onMissing }),
          `${design.slug}.${kind === "pdf" ? "pdf" : "html"}`,
        ),
      ),
    reveal: (design) => packing(design, (signal) => callOn(design, "reveal", {}, { signal })),
    askToDelete: setDoomed,
    dialog: doomed && (
      <FormDialog
        title={t("delete.ask", { name: doomed.slug })}
        action={t("delete")}
        danger
        onSubmit={() => remove(doomed)}
        onClose={() => setDoomed(undefined)}
      >
        <p>{t("design.delete.text")}</p>
      </FormDialog>
    ),
  };
}
