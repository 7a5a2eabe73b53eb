import type { Card, Output, RootListing } from "../../generated/operations.ts";

export interface Entry extends Card {
  /** `<shelf>/<slug>`, since two workspaces may hold one slug. */
  key: string;
  shelf: RootListing;
}

export function entriesOf({ shelves }: Output<"library">): Entry[] {
  return shelves.flatMap((shelf) =>
    shelf.designs.map((card) => ({ ...card, key: `${shelf.key}/${card.slug}`, shelf })),
  );
}
