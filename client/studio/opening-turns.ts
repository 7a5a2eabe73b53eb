/** Sandboxed frames share one process. Pages that open at once all finish late, and may be taken for hung ones. */
import { useCallback, useEffect, useRef, useState } from "react";

const MAX_OPENING = 2;
/** A page that has not opened by then holds up the others no longer. */
const TURN_MS = 8000;

/** In the order of their coming. The first ones have their turn. */
const queue: (() => void)[] = [];

function startTurns(): void {
  for (const start of queue.slice(0, MAX_OPENING)) start();
}

/** Whether a page that `isWanted` may open, and the way to say that it has. */
export function useOpeningTurn(isWanted: boolean): [mayOpen: boolean, endTurn: () => void] {
  const [hasStarted, setStarted] = useState(false);
  const end = useRef(() => {});
  useEffect(() => {
    if (!isWanted) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    function start(): void {
      setStarted(true);
      timer ??= setTimeout(leave, TURN_MS);
    }
    function leave(): void {
      clearTimeout(timer);
      if (!queue.includes(start)) return;
      queue.splice(queue.indexOf(start), 1);
      startTurns();
    }
    end.current = leave;
    queue.push(start);
    startTurns();
    return () => {
      leave();
      setStarted(false);
    };
  }, [isWanted]);
  return [isWanted && hasStarted, useCallback(() => end.current(), [])];
}
