import { type ReactNode, useState } from "react";
import { bytesOf, callOn, type DesignRef } from "../api.ts";
import { lastName } from "../text/format.ts";
import { t } from "../text/index.ts";
import { saveFile } from "../ui/files.ts";
import { FormDialog } from "../ui/layers.tsx";
import { useNotices } from "../ui/Surface.tsx";

interface DesignActions {
  saveZip(design: DesignRef): Promise<unknown>;
  savePage(design: DesignRef, page?: string): Promise<unknown>;
  reveal(design: DesignRef): Promise<unknown>;
  askToDelete(design: DesignRef): void;
  dialog: ReactNode;
}

/** What can be done to a whole design, in the studio and in the library alike. */
export function useDesignActions(onChanged: () => void): DesignActions {
  const { attempt, say } = useNotices();
  const [doomed, setDoomed] = useState<DesignRef>();

  async function remove(design: DesignRef): Promise<void> {
    await callOn(design, "delete", {});
    onChanged();
    say({
      text: t("design.deleted", { name: design.slug }),
      actions: [{ label: t("undo"), run: () => callOn(design, "undelete", {}).then(onChanged) }],
    });
  }

  return {
    saveZip: (design) =>
      attempt(async () => saveFile(await bytesOf(design, "download", {}), `${design.slug}.zip`)).then(onChanged),
    savePage: (design, page = "") =>
      attempt(async () =>
        saveFile(
          await bytesOf(design, "download", { pageId: page }),
          `${design.slug}-${lastName(page) || "index.html"}`,
        ),
      ),
    reveal: (design) => attempt(() => callOn(design, "reveal", {})).then(onChanged),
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
