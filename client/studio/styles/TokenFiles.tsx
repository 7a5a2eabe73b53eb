import { type ReactNode, useState } from "react";
import type { Skipped } from "../../../generated/operations.ts";
import { callOn } from "../../api.ts";
import { t } from "../../text/index.ts";
import { Button } from "../../ui/controls.tsx";
import { chooseFiles, saveFile } from "../../ui/files.ts";
import { Field, FormDialog, Menu, Modal } from "../../ui/layers.tsx";
import { useNotices } from "../../ui/Surface.tsx";
import { useStore } from "../../ui/use-store.ts";
import { useWork } from "../state.ts";
import { ImportPreview, type ReadFile } from "./ImportPreview.tsx";
import { SkippedList } from "./SkippedList.tsx";

const FORMATS = { dtcg: "DTCG JSON", "design-md": "DESIGN.md", tailwind: "Tailwind CSS", shadcn: "shadcn" } as const;

/** Import and export, and the list of what a format could not hold. */
export function TokenFiles(): ReactNode {
  const [{ design, frozen, draft }, { attempt }] = [useWork(), useNotices()];
  const { page: pageId } = useStore(draft);
  const [read, setRead] = useState<ReadFile>();
  const [isAskingAddress, setAskingAddress] = useState(false);
  const [skipped, setSkipped] = useState<Skipped[]>([]);

  async function importFile(): Promise<void> {
    const [file] = await chooseFiles(".json,.json5,.tokens,.md,.css,.scss,.sass,.js,.cjs,.mjs,.ts");
    if (file) await preview({ content: await file.text() });
  }
  async function preview(source: { content?: string; url?: string }): Promise<void> {
    const system = await callOn(design, "tokens_preview", { ...source, pageId });
    setRead({ content: source.content ?? system.content ?? "", pageId, system });
  }
  async function exportAs(format: keyof typeof FORMATS): Promise<void> {
    const { files, skipped } = await callOn(design, "token_texts", { format, pageId });
    for (const [name, text] of files) saveFile(new Blob([text]), name);
    setSkipped(skipped);
  }

  const exports = (Object.keys(FORMATS) as (keyof typeof FORMATS)[]).map((format) => ({
    icon: "download" as const,
    label: t("tokens.export", { format: FORMATS[format] }),
    action: () => attempt(() => exportAs(format)),
  }));
  return (
    <>
      <Menu
        label={t("tokens.files")}
        items={[
          { icon: "upload", label: t("tokens.import"), disabled: frozen, action: () => attempt(importFile) },
          { icon: "monitor", label: t("tokens.importApp"), disabled: frozen, action: () => setAskingAddress(true) },
          ...exports,
        ]}
      />
      {isAskingAddress && (
        <FormDialog
          title={t("tokens.importApp")}
          action={t("tokens.readApp")}
          onSubmit={(fields) => preview({ url: String(fields.get("url")) })}
          onClose={() => setAskingAddress(false)}
        >
          <Field
            label={t("starter.address")}
            hint={t("tokens.importApp.hint")}
            name="url"
            required
            placeholder="localhost:5173"
          />
        </FormDialog>
      )}
      {read && <ImportPreview {...read} onClose={() => setRead(undefined)} />}
      {skipped.length > 0 && (
        <Modal
          label={t("tokens.skipped", { count: skipped.length })}
          className="at-dialog"
          onClose={() => setSkipped([])}
        >
          <form method="dialog">
            <h2>{t("tokens.skipped", { count: skipped.length })}</h2>
            <SkippedList skipped={skipped} />
            <footer>
              <Button kind="primary" type="submit">
                {t("style.close")}
              </Button>
            </footer>
          </form>
        </Modal>
      )}
    </>
  );
}
