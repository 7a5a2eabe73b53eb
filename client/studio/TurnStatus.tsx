import { type ReactNode, useState } from "react";
import type { Turn } from "../../host/studio-events.ts";
import type { Entry } from "../library/entries.ts";
import { latestTurn } from "../stream.ts";
import { t } from "../text/index.ts";
import { Button } from "../ui/controls.tsx";
import { useEvents } from "../ui/hooks.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Markdown } from "../ui/Markdown.tsx";
import type { Store } from "../ui/store.ts";
import { useStore } from "../ui/use-store.ts";
import type { StudioState } from "./state.ts";
import { UndoTurn } from "./UndoTurn.tsx";

const ICONS = {
  working: "loader-circle",
  asking: "circle-help",
  done: "check",
  stopped: "circle-alert",
  failed: "circle-alert",
} as const;

export function isRunning({ status }: Turn): boolean {
  return status === "working" || status === "asking";
}

/** The conversation's latest turn, until the user dismisses it. */
export function useTurn(conversation: string | undefined, studio: Store<StudioState>): Turn | undefined {
  // One that ended elsewhere and changed no design has been read in Chat.
  const worthShowing = (shown?: Turn): Turn | undefined => {
    const latest = latestTurn(conversation);
    return latest && (isRunning(latest) || latest.changes.length > 0 || latest.id === shown?.id) ? latest : undefined;
  };
  const [turn, setTurn] = useState(worthShowing);
  useEvents((event) => {
    if (event.type === "turn" && event.turn.conversation === conversation) setTurn(event.turn);
    if (event.type === "connected") setTurn(worthShowing);
  });
  return useStore(studio).dismissedTurn === turn?.id ? undefined : turn;
}

interface TurnStatusProps {
  turn: Turn;
  entries: Entry[];
  /** The key of the design that the studio shows. */
  shown?: string;
  studio: Store<StudioState>;
  /** Given while the harness's own question is covered. */
  onAnswer?: () => void;
  showsChat?: boolean;
}

export function TurnStatus({ turn, entries, shown, studio, onAnswer, showsChat }: TurnStatusProps): ReactNode {
  const changes = turn.changes.flatMap(({ root, slug, step, files }) => {
    const entry = entries.find((entry) => entry.shelf.root === root && entry.slug === slug);
    return entry ? [{ entry, step, files }] : [];
  });
  const files = changes.flatMap(({ files }) => files);
  const elsewhere = changes.some(({ entry }) => entry.key === shown) ? undefined : changes[0]?.entry;
  const text = { working: undefined, asking: turn.question, done: turn.reply, stopped: turn.reply, failed: turn.error }[
    turn.status
  ];
  const dismiss = (): void => studio.patch({ dismissedTurn: turn.id });
  const [first, ...others] = changes.flatMap(({ entry, step }) =>
    step && !entry.frozen
      ? [{ design: { slug: entry.slug, shelf: entry.shelf.key, session: turn.conversation }, step }]
      : [],
  );

  return (
    <section className="at-turn" data-status={turn.status} aria-label={t("turn")}>
      <header>
        <Icon name={ICONS[turn.status]} />
        <strong role="status">{t(`turn.${turn.status}`)}</strong>
        <span className="at-muted at-clip" title={files.join("\n")}>
          {turn.status === "working" ? turn.activity : files.length > 0 && t("turn.files", { count: files.length })}
        </span>
        {turn.status === "asking" && onAnswer && (
          <Button kind="outline" onClick={onAnswer}>
            {t("turn.answer")}
          </Button>
        )}
        {elsewhere && (
          <Button kind="outline" onClick={() => studio.patch({ design: elsewhere.key, tab: "preview" })}>
            {t("turn.show", { name: elsewhere.slug })}
          </Button>
        )}
        {first && <UndoTurn steps={[first, ...others]} onUndone={dismiss} />}
        {!isRunning(turn) && <Button icon="x" label={t("dismiss")} onClick={dismiss} />}
      </header>
      {text && !showsChat && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long reply scrolls, by keyboard too
        <div className="at-turn-text" tabIndex={0}>
          <Markdown text={text} />
        </div>
      )}
    </section>
  );
}
