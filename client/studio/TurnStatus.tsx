import { createElement, Fragment, type ReactNode, useState } from "react";
import type { Turn } from "../../host/studio-events.ts";
import { callOn } from "../api.ts";
import type { Entry } from "../library/entries.ts";
import { t } from "../text/index.ts";
import { Button } from "../ui/controls.tsx";
import { useEvents } from "../ui/hooks.tsx";
import { Icon } from "../ui/Icon.tsx";
import { useNotices } from "../ui/Surface.tsx";
import { type Store, useStore } from "../ui/store.ts";
import type { StudioState } from "./state.ts";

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
  const [turn, setTurn] = useState<Turn>();
  useEvents((event) => {
    if (event.type === "turn" && event.turn.conversation === conversation) setTurn(event.turn);
    if (event.type !== "connected") return;
    // One that ended elsewhere and changed no design has been read in Chat.
    const latest = event.turns.find((other) => other.conversation === conversation);
    setTurn(latest && (isRunning(latest) || latest.changes.length > 0 || latest.id === turn?.id) ? latest : undefined);
  });
  return useStore(studio).dismissedTurn === turn?.id ? undefined : turn;
}

/** A reply is Markdown. Its bold, code and italics are shown as such, and the rest as it is. */
function emphasised(text: string): ReactNode {
  const compact = text.replace(/^```.*$/gm, "").replace(/\n{2,}/g, "\n");
  const parts = compact.split(/\*\*([^*\n]+)\*\*|`([^`\n]+)`|\B\*([^*\s][^*\n]*)\*\B/);
  return parts.map(
    (part, key) => part && createElement([Fragment, "strong", "code", "em"][key % 4] ?? Fragment, { key }, part),
  );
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
  const { attempt, undoable } = useNotices();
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

  const undo = async (): Promise<void> => {
    for (const { entry, step } of changes) {
      if (!step) continue;
      const design = { slug: entry.slug, shelf: entry.shelf.key, session: turn.conversation };
      undoable(design, t("turn.undone"), (await callOn(design, "revert", step)).step);
    }
    dismiss();
  };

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
        {changes.some(({ step }) => step) && (
          <Button kind="outline" icon="undo-2" onClick={() => attempt(undo)}>
            {t("turn.undo")}
          </Button>
        )}
        {!isRunning(turn) && <Button icon="x" label={t("dismiss")} onClick={dismiss} />}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long reply scrolls, by keyboard too */}
      {text && !showsChat && <p tabIndex={0}>{emphasised(text)}</p>}
    </section>
  );
}
