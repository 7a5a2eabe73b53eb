/** The palate's sidebar button and its panel. */
import { type ReactNode, useEffect, useRef, useState } from "react";
import { language, t } from "../text/index.ts";
import { Button, Tabs } from "../ui/controls.tsx";
import { FloatingPanel } from "../ui/FloatingPanel.tsx";
import { useQuery } from "../ui/query.ts";
import { SidebarButton } from "../ui/SidebarButton.tsx";
import { Pending } from "../ui/states.tsx";
import { Store } from "../ui/store.ts";
import { useStore } from "../ui/use-store.ts";
import { Candidates } from "./Candidates.tsx";
import { Examples } from "./Examples.tsx";
import { ExchangeMenu } from "./ExchangeMenu.tsx";
import { Packs } from "./Packs.tsx";
import { Principles } from "./Principles.tsx";
import { Reviews } from "./Reviews.tsx";
import { storedSentence } from "./stored-words.ts";
import { type Taste, TasteContext } from "./taste.ts";

const TABS = ["candidates", "principles", "examples", "reviews", "packs"] as const;
const VIEWS = { candidates: Candidates, principles: Principles, examples: Examples, reviews: Reviews, packs: Packs };
const PAGE = 20;
const SHORTCUT = "Alt+Shift+P";

const panel = new Store<{ isOpen: boolean; tab: (typeof TABS)[number] }>({ isOpen: false, tab: "candidates" });

export const showCandidates = async (): Promise<void> => panel.set({ isOpen: true, tab: "candidates" });

/** The button lies at the far end of the harness's own controls. */
function toggleOnShortcut(event: KeyboardEvent): void {
  if (event.code !== "KeyP" || !event.altKey || !event.shiftKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  panel.patch({ isOpen: !panel.get().isOpen });
}

export function PalateButton({ wide }: { wide: boolean }): ReactNode {
  useStore(language);
  const { isOpen } = useStore(panel);
  const count = useQuery("palate_stats", {}).data?.pending_candidates;
  useEffect(() => {
    addEventListener("keydown", toggleOnShortcut);
    return () => removeEventListener("keydown", toggleOnShortcut);
  }, []);
  return (
    <SidebarButton
      icon="wine"
      label={t("palate")}
      wide={wide}
      title={`${t("palate")} (${SHORTCUT})`}
      aria-keyshortcuts={SHORTCUT}
      aria-expanded={isOpen}
      onClick={() => panel.patch({ isOpen: !isOpen, ...(count && { tab: "candidates" }) })}
    >
      {Boolean(count) && (
        <span className="at-count" title={t("palate.pending", { count: count ?? 0 })}>
          {count}
        </span>
      )}
    </SidebarButton>
  );
}

export function PalateOverlay(): ReactNode {
  useStore(language);
  const close = (): void => panel.patch({ isOpen: false });
  const actions = (
    <>
      <ExchangeMenu onImported={() => panel.patch({ tab: "candidates" })} />
      <Button icon="x" label={t("close")} onClick={close} />
    </>
  );
  return (
    useStore(panel).isOpen && (
      <FloatingPanel name="palate" title={t("palate")} actions={actions} onClose={close}>
        <Contents />
      </FloatingPanel>
    )
  );
}

function Contents(): ReactNode {
  const { tab } = useStore(panel);
  const [limit, setLimit] = useState(PAGE);
  const query = useQuery("palate_panel", { limit });
  const data = query.data ?? query.previous;
  if (!data || query.error) return <Pending query={query} />;
  const { stats, chinese } = data;
  const taste: Taste = {
    ...data,
    inLanguage: (text) =>
      (language.get() === "zh" && Object.hasOwn(chinese, text) && chinese[text]) || storedSentence(text),
    more: (shown) =>
      shown >= limit && (
        <Button kind="outline" onClick={() => setLimit(limit * 2)}>
          {t("palate.more")}
        </Button>
      ),
  };
  const measured = data.principles.filter(({ check, retired_at, rated_down }) => check && !retired_at && !rated_down);
  const tiles = [
    ["examples", stats.examples, t("palate.examples.detail", { good: stats.good, bad: stats.bad })],
    ["principles", stats.principles, t("palate.principles.detail", { count: measured.length })],
    ["reviews", stats.reviews, t("palate.reviews.detail", { count: stats.helpful })],
  ] as const;
  return (
    <TasteContext.Provider value={taste}>
      <dl className="at-tiles">
        {tiles.map(([name, count, detail]) => (
          <div key={name}>
            <dt>{t(`palate.${name}`)}</dt>
            <dd data-total={name}>{count.toLocaleString(language.get())}</dd>
            <dd className="at-clip">{detail}</dd>
          </div>
        ))}
      </dl>
      <Tabs
        label={t("palate")}
        value={tab}
        choices={TABS.map((value) => ({ value, label: t(`palate.${value}`) }))}
        onChange={(tab) => panel.patch({ tab })}
      />
      {TABS.map((name) => (
        <TabPanel key={name} name={name} isShown={name === tab} />
      ))}
    </TasteContext.Provider>
  );
}

/** One that has a form open stays behind the others, with what was typed. */
function TabPanel({ name, isShown }: { name: (typeof TABS)[number]; isShown: boolean }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const View = VIEWS[name];
  if (!isShown && !element.current?.querySelector("form")) return null;
  return (
    <div ref={element} className="at-taste" role="tabpanel" aria-label={t(`palate.${name}`)} hidden={!isShown}>
      <View />
    </div>
  );
}
