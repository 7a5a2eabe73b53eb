/** Only the main board outlives "All three", so it takes over what the user did in another. */
import { useEffect, useState } from "react";
import type { StageHandle, Visit } from "../../shell/types.ts";
import { useLatest } from "../../ui/hooks.tsx";
import { deviceOf, type Layout } from "../devices.ts";
import { useWork, visitOf } from "../state.ts";

const SIDE_SLOTS = ["tablet", "mobile"];
/** A board that is removed meanwhile never answers. */
const ANSWER_MS = 2500;

function wasUsed({ last }: Visit): boolean {
  return Boolean(last?.memory && last.memory.gestures.length + last.memory.scrolls.length > 0);
}

/** Gives the layout to draw, which stays "all" until its boards have said where the user had them. */
export function useLeavingAll(
  chosen: Layout | number,
  stageOf: (slot: string) => StageHandle | undefined,
): Layout | number {
  const { key } = useWork();
  const [showsAll, setShowsAll] = useState(chosen === "all");
  if (chosen === "all" && !showsAll) setShowsAll(true);
  const isLeaving = showsAll && chosen !== "all";

  const remember = useLatest(() => Promise.all(["main", ...SIDE_SLOTS].map((slot) => stageOf(slot)?.remember())));
  const leave = useLatest((): void => {
    const device = typeof chosen === "number" ? deviceOf(chosen) : chosen;
    const sides = SIDE_SLOTS.filter(stageOf);
    // The chosen device stays as the user saw it. If they left it alone, another board's place is kept.
    const slots = [...sides.filter((slot) => slot === device), "main", ...sides];
    const used = slots.find((slot) => wasUsed(visitOf(`${key}/${slot}`)));
    if (used && used !== "main") stageOf("main")?.resume({ ...visitOf(`${key}/${used}`) });
    for (const slot of sides) visitOf(`${key}/${slot}`).last = undefined;
    setShowsAll(false);
  });

  useEffect(() => {
    if (!isLeaving) return;
    let isCancelled = false;
    const tooLate = new Promise((resolve) => setTimeout(resolve, ANSWER_MS));
    void Promise.race([remember.current(), tooLate]).then(() => isCancelled || leave.current());
    return () => {
      isCancelled = true;
    };
  }, [isLeaving, remember, leave]);
  return isLeaving ? "all" : chosen;
}
