import type { ReactNode } from "react";
import { bytesOf, call } from "../api.ts";
import { t } from "../text/index.ts";
import { chooseFiles, saveFile } from "../ui/files.ts";
import { Menu } from "../ui/layers.tsx";
import { useNotices } from "../ui/Surface.tsx";

export function ExchangeMenu({ onImported }: { onImported: () => void }): ReactNode {
  const { attempt, attemptLong, say } = useNotices();
  async function importFile(): Promise<void> {
    const [file] = await chooseFiles(".json,application/json");
    if (!file) return;
    const result = await attemptLong(t("palate.importing", { name: file.name }), async (signal) =>
      call("palate_import", { name: file.name, content: await file.text() }, {}, { signal }),
    );
    if (!result) return;
    say({ text: t("palate.imported", { staged: result.staged, skipped: result.skipped }) });
    onImported();
  }
  async function exportFile(with_limited = false): Promise<void> {
    const file = await bytesOf({}, "palate_export", { with_limited });
    saveFile(file, "palate.json");
    const count = JSON.parse(await file.text()).left_out;
    if (count > 0)
      say({
        text: t("palate.leftOut", { count }),
        actions: [{ label: t("palate.exportAll"), run: () => exportFile(true) }],
      });
  }
  return (
    <Menu
      label={t("palate.share")}
      items={[
        { icon: "download", label: t("palate.export"), action: () => attempt(() => exportFile()) },
        { icon: "upload", label: t("palate.import"), action: () => attempt(importFile) },
      ]}
    />
  );
}
