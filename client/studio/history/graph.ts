/** Lays the snapshots out as a graph of branches, one row each, newest first. */
import type { Output } from "../../../generated/operations.ts";

export type Snapshot = Output<"history">["snapshots"][number];

export interface Row {
  snapshot: Snapshot;
  lane: number;
  /** The lanes that come down into this snapshot, from its children. */
  arriving: number[];
  /** The lanes that pass it by. */
  passing: number[];
  hasParent: boolean;
}

/** `snapshots` are oldest first. The line through one that is left out goes on to its parent. */
export function layOut(snapshots: Snapshot[], isShown: (snapshot: Snapshot) => boolean): Row[] {
  const nearestShown = new Map<string, string | undefined>();
  const shown: [Snapshot, string | undefined][] = [];
  for (const snapshot of snapshots) {
    const parent = nearestShown.get(snapshot.parent ?? "");
    nearestShown.set(snapshot.id, isShown(snapshot) ? snapshot.id : parent);
    if (nearestShown.get(snapshot.id) === snapshot.id) shown.push([snapshot, parent]);
  }

  const awaited: (string | undefined)[] = [];
  return shown.reverse().map(([snapshot, parent]) => {
    const lanesWhere = (holds: (id?: string) => boolean): number[] =>
      awaited.flatMap((id, lane) => (holds(id) ? [lane] : []));
    const arriving = lanesWhere((id) => id === snapshot.id);
    const passing = lanesWhere((id) => id !== undefined && id !== snapshot.id);
    const lane = arriving[0] ?? lanesWhere((id) => id === undefined)[0] ?? awaited.length;
    for (const merged of arriving) awaited[merged] = undefined;
    awaited[lane] = parent;
    return { snapshot, lane, arriving, passing, hasParent: parent !== undefined };
  });
}
