import { type ReactNode, useState } from "react";
import type { Skipped } from "../../../generated/operations.ts";
import { callOn } from "../../api.ts";
import { t } from "../../text/index.ts";
import { Button } from "../../ui/controls.tsx";
import { chooseFiles, saveFile } from "../../ui/files.ts";
import { Menu, Modal } from "../../ui/layers.tsx";
import { useNotices } from "../../ui/Surface.tsx";
import { useWork } from "../state.ts";
import { useAppliedThemeNotice } from "./trial.ts";

const FORMATS = { dtcg: "DTCG JSON", "design-md": "DESIGN.md", tailwind: "Tailwind CSS", shadcn: "shadcn" } as const;
const MAX_LISTED = 200;

/** Import and export, and the list of what a format could not hold. */
export function TokenFiles(): ReactNode {
  const [{ design, frozen }, { attempt }, notice] = [useWork(), useNotices(), useAppliedThemeNotice()];
  const [skipped, setSkipped] = useState<Skipped[]>([]);

  async function importFile(): Promise<void> {
    const [file] = await chooseFiles(".json,.tokens,.md,.css");
    if (!file) return;
    const result = await callOn(design, "tokens_import", { content: await file.text() });
    notice(t("tokens.imported", { count: result.imported }), result);
    setSkipped(result.skipped);
  }
  async function exportAs(format: keyof typeof FORMATS): Promise<void> {
    const { files, skipped } = await callOn(design, "token_texts", { format });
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
          ...exports,
        ]}
      />
      {skipped.length > 0 && (
        <Modal
          label={t("tokens.skipped", { count: skipped.length })}
          className="at-dialog"
          onClose={() => setSkipped([])}
        >
          <form method="dialog">
            <h2>{t("tokens.skipped", { count: skipped.length })}</h2>
            <dl className="at-skipped">
              {[...Map.groupBy(skipped, ({ why }) => why)].slice(0, MAX_LISTED).map(([why, group]) => (
                <div key={why}>
                  <dt>{why}</dt>
                  <dd>
                    <code>{group.map(({ name }) => name).join(", ")}</code>
                  </dd>
                </div>
              ))}
            </dl>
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
