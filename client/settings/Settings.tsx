import { type ReactNode, useState } from "react";
import { openInStudio } from "../library/Designs.tsx";
import { Library } from "../library/Library.tsx";
import { language, t } from "../text/index.ts";
import { Tabs } from "../ui/controls.tsx";
import { Surface } from "../ui/Surface.tsx";
import { useStore } from "../ui/use-store.ts";
import { PreferencesForm } from "./PreferencesForm.tsx";

export function Settings({ close }: { close: () => void }): ReactNode {
  useStore(language);
  const [tab, setTab] = useState<"preferences" | "library.all">("preferences");
  const open = (key: string): void => {
    close();
    openInStudio(key);
  };
  return (
    <Surface className="at-settings">
      <h2>{t("studio")}</h2>
      <Tabs
        label={t("studio")}
        value={tab}
        choices={(["preferences", "library.all"] as const).map((value) => ({ value, label: t(value) }))}
        onChange={setTab}
      />
      <div role="tabpanel" aria-label={t(tab)}>
        {tab === "preferences" ? <PreferencesForm /> : <Library onOpen={open} />}
      </div>
    </Surface>
  );
}
