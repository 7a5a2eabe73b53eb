/** Ends a turn in Chat with a card for each design that it made or changed. */
import { type ReactNode, useEffect, useState } from "react";
import type { TurnCard } from "../../generated/operations.ts";
import { call } from "../api.ts";
import { lastName } from "../text/format.ts";
import { language, t } from "../text/index.ts";
import { Button } from "../ui/controls.tsx";
import { Surface, useNotices } from "../ui/Surface.tsx";
import { useStore } from "../ui/use-store.ts";
import { DesignThumbnail } from "./DesignThumbnail.tsx";
import { draftOf, studioStateOf } from "./state.ts";

/** A conversation draws all its turns at once, and they share one call. */
const asking = new Map<string, Promise<TurnCard[]>>();

function cardsOf(session: string): Promise<TurnCard[]> {
  const ask = async (): Promise<TurnCard[]> => {
    await new Promise((resolve) => setTimeout(resolve));
    asking.delete(session);
    return (await call("turn_cards", {}, { session })).cards;
  };
  const cards = asking.get(session) ?? ask();
  asking.set(session, cards);
  return cards;
}

interface TurnCardsProps {
  session: string;
  turn: number;
  onOpen: () => void;
}

export function TurnCards({ session, turn, onOpen }: TurnCardsProps): ReactNode {
  useStore(language);
  const [cards, setCards] = useState<TurnCard[]>([]);
  useEffect(() => {
    const show = (all: TurnCard[]): void => setCards(all.filter((card) => card.turn === turn));
    cardsOf(session).then(show, () => show([]));
  }, [session, turn]);
  if (cards.length === 0) return null;
  return (
    <Surface className="at-turn-cards">
      {cards.map((card) => (
        <Card key={keyOf(card)} card={card} session={session} onOpen={onOpen} />
      ))}
    </Surface>
  );
}

const keyOf = ({ shelf, slug }: TurnCard): string => `${shelf}/${slug}`;

function Card({ card, session, onOpen }: Omit<TurnCardsProps, "turn"> & { card: TurnCard }): ReactNode {
  const { turn, shelf, slug, created, files, page, device, snapshotId } = card;
  const { attempt } = useNotices();
  const [isGone, setGone] = useState(false);

  async function open(): Promise<void> {
    // The name is not enough, since another design may have taken it.
    const key = keyOf(card);
    const exists = (await cardsOf(session)).some((other) => other.turn === turn && keyOf(other) === key);
    setGone(!exists);
    if (!exists) return;
    studioStateOf(session).patch({ design: key, tab: "preview" });
    draftOf(key).patch({ page: page?.path, suffix: undefined });
    onOpen();
  }

  const names = new Intl.ListFormat(language.get(), { style: "narrow" }).format(files.map(lastName));
  return (
    <article className="at-turn-card" aria-label={slug}>
      {page && (
        <button type="button" className="at-picture" tabIndex={-1} aria-hidden="true" onClick={() => attempt(open)}>
          <DesignThumbnail view={{ design: { slug, shelf }, page: page.path, snapshotId }} device={device} />
        </button>
      )}
      <div>
        <strong className="at-clip">
          {[slug, page && page.id !== "index" && page.name].filter(Boolean).join(" · ")}
        </strong>
        <span>{created ? t("card.created") : t("turn.files", { count: files.length })}</span>
        {isGone ? (
          <small className="at-warning" role="alert">
            {t("card.gone")}
          </small>
        ) : (
          <small className="at-clip" title={files.join("\n")}>
            {names}
          </small>
        )}
      </div>
      <Button kind="outline" onClick={() => attempt(open)}>
        {t("card.open")}
      </Button>
    </article>
  );
}
