import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import type { Conversation } from "../harness.ts";
import { entriesOf } from "../library/entries.ts";
import { NewDesign } from "../library/NewDesign.tsx";
import { openDesign } from "../open-design.ts";
import { t } from "../text/index.ts";
import { Button } from "../ui/controls.tsx";
import { useEvents } from "../ui/hooks.tsx";
import { useQuery } from "../ui/query.ts";
import { useNotices } from "../ui/Surface.tsx";
import { Empty, Pending } from "../ui/states.tsx";
import { useStore } from "../ui/use-store.ts";
import { Agent } from "./agent/Agent.tsx";
import { Assets } from "./assets/Assets.tsx";
import { DropTarget, Upload } from "./assets/Upload.tsx";
import { Comments } from "./comments/Comments.tsx";
import { FrozenBanner } from "./handoff/FrozenBanner.tsx";
import { Handoff } from "./handoff/Handoff.tsx";
import { History } from "./history/History.tsx";
import { Pages } from "./pages/Pages.tsx";
import { Preview } from "./preview/Preview.tsx";
import { useUnsentPins } from "./preview/unsent-pins.ts";
import { regionNotice } from "./region-notice.ts";
import { Review } from "./review/Review.tsx";
import { draftOf, studioStateOf, useTabs, useWork, type Work, WorkContext } from "./state.ts";
import { Styles } from "./styles/Styles.tsx";
import { isRunning, TurnStatus, useTurn } from "./TurnStatus.tsx";
import { useTargetDevice } from "./ViewControls.tsx";
import { useViewReport } from "./view-report.ts";
import { type Host, WorkspaceBar } from "./WorkspaceBar.tsx";

interface StudioProps {
  conversation?: Conversation;
  host: Host;
  isOnScreen?: boolean;
}

export function Studio({ conversation, host, isOnScreen = true }: StudioProps): ReactNode {
  const session = conversation?.id;
  const studio = studioStateOf(session);
  const chosen = useStore(studio).design;
  const library = useQuery("library", {}, { session });
  const turn = useTurn(session, studio);
  const notices = useNotices();
  const [isCreating, setCreating] = useState(false);

  const entries = useMemo(() => library.data && entriesOf(library.data), [library.data]);
  const entry = entries?.find(({ key }) => key === chosen) ?? entries?.[0];
  const [key, slug, shelf, root, frozen] = [
    entry?.key,
    entry?.slug,
    entry?.shelf.key,
    entry?.shelf.root,
    entry?.frozen ?? false,
  ];
  const work = useMemo<Work | undefined>(
    () =>
      key && slug && root
        ? { key, design: { slug, shelf, session }, root, frozen, studio, draft: draftOf(key), conversation }
        : undefined,
    [key, slug, shelf, root, frozen, session, studio, conversation],
  );

  // The list is ordered by last edit, so the first design has to be held on to. One that the agent has just made takes over.
  const seen = useRef<Set<string>>();
  useEffect(() => {
    const fresh = seen.current && entries?.find(({ key }) => !seen.current?.has(key));
    seen.current = entries && new Set(entries.map(({ key }) => key));
    if (fresh && turn && (isRunning(turn) || turn.changes.some(({ slug }) => slug === fresh.slug)))
      studio.patch({ design: fresh.key, tab: "preview" });
    else if (key && !studio.get().design) studio.patch({ design: key });
  }, [entries, turn, studio, key]);

  useEffect(() => openDesign.set({ design: work?.design }), [work]);
  useViewReport(entries && session, work, isOnScreen);
  // A list that was on screen a moment ago may not hold a design that has just been made.
  useEffect(
    () => void (entries?.length === 0 && !library.isLoading && host.onEmpty?.()),
    [entries, library.isLoading, host],
  );
  useEvents((event) => {
    if (event.type === "captureFailed") notices.say({ text: `${t("captureFailed")} ${event.message}`, isError: true });
    if (event.type === "sharedRegions") notices.say(regionNotice(event));
  });

  const create = (): void => setCreating(true);
  const status = turn && (
    <TurnStatus
      turn={turn}
      entries={entries ?? []}
      shown={key}
      studio={studio}
      showsChat={host.showsChat}
      onAnswer={host.isFull ? host.uncover : undefined}
    />
  );
  return (
    <>
      {!entries && <Pending query={library} />}
      {entries && !work && (
        <Empty icon="layout-template" title={t("empty.title")} text={t("empty.text")}>
          <Button kind="primary" icon="plus" onClick={create}>
            {t("design.new")}
          </Button>
        </Empty>
      )}
      {entries && work && (
        <WorkContext.Provider value={work}>
          <WorkspaceBar entries={entries} host={host} onCreate={create} onChanged={library.reload} />
          <Panels
            key={work.key}
            host={host}
            since={turn?.changes.find((change) => change.root === root && change.slug === slug)?.step?.before}
          />
        </WorkContext.Provider>
      )}
      {status}
      {isCreating && (
        <NewDesign
          scope={session ? { session } : { shelf }}
          studio={studio}
          onCreated={library.reload}
          onClose={() => setCreating(false)}
        />
      )}
    </>
  );
}

function Panels({ host, since }: { host: Host; since?: string }): ReactNode {
  const { studio, frozen } = useWork();
  useTargetDevice();
  useUnsentPins();
  const [{ tab }, { styleView }] = [useTabs(), useStore(studio)];
  return (
    <>
      {frozen && <FrozenBanner />}
      <DropTarget>
        <div className="at-panels" role="tabpanel" aria-label={t(`tab.${tab}`)}>
          {/* It stays loaded behind the other tabs, with whatever the user opened in it. */}
          <Preview
            isShown={tab === "preview" || tab === "agent" || (tab === "styles" && styleView === "tokens")}
            since={since}
          />
          {tab === "pages" && <Pages />}
          {tab === "styles" && <Styles />}
          {tab === "assets" && <Assets host={host} />}
          {tab === "history" && <History />}
          {tab === "agent" && <Agent />}
          {tab === "review" && <Review />}
          {tab === "comments" && <Comments />}
          {tab === "handoff" && <Handoff />}
          {tab === "upload" && <Upload />}
        </div>
      </DropTarget>
    </>
  );
}
