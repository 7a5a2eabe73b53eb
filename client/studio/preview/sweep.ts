/** The audit of every width, for the ruler. What it gives is always about the files as they are now. */
import { useEffect, useReducer, useState } from "react";
import type { Input, Output } from "../../../generated/operations.ts";
import { type ApiError, callOn, toApiError } from "../../api.ts";
import { language } from "../../text/index.ts";
import { useEvents } from "../../ui/hooks.tsx";
import { useWork } from "../state.ts";

/** The preview draws a change first, and a run of changes starts only one audit. */
const QUIET_MS = 500;

export type SweptView = Pick<Input<"audit">, "pageId" | "variant" | "scheme" | "state" | "stress">;

export interface Sweep {
  audit?: Output<"audit">;
  error?: ApiError;
  retry: () => void;
}

/** It runs only while `isWanted`, and is cancelled when the view or the design changes. */
export function useSweep(view: SweptView, isWanted: boolean): Sweep {
  const { design } = useWork();
  const [version, outdate] = useReducer((count: number) => count + 1, 0);
  const [answer, setAnswer] = useState<Omit<Sweep, "retry"> & { key: string }>();
  useEvents((event) => {
    if (event.type === "connected" || (event.type === "changed" && event.slug === design.slug)) outdate();
  });
  const key = JSON.stringify([view, version, language.get()]);
  const current = answer?.key === key ? answer : undefined;
  const isDue = isWanted && !current;

  useEffect(() => {
    if (!isDue) return;
    const outdated = new AbortController();
    const input = { ...(JSON.parse(key)[0] as SweptView), rule: "layout", fixes: false };
    const timer = setTimeout(async () => {
      const answer = await callOn(design, "audit", input, { signal: outdated.signal }).then(
        (audit) => ({ audit }),
        (cause) => ({ error: toApiError(cause) }),
      );
      if (!outdated.signal.aborted) setAnswer({ key, ...answer });
    }, QUIET_MS);
    return () => {
      clearTimeout(timer);
      outdated.abort();
    };
  }, [design, key, isDue]);

  return { audit: current?.audit, error: current?.error, retry: outdate };
}
