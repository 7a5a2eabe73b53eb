import { useCallback, useEffect, useRef, useState } from "react";
import type { Input, OperationName, Output } from "../../generated/operations.ts";
import { type ApiError, call, type Scope, toApiError } from "../api.ts";
import { useEvents, useLatest } from "./hooks.tsx";

/** The preview asks at once after a change. Everything else lets it go first. */
const AFTER_PREVIEW_MS = 200;

export interface Query<Data> {
  data?: Data;
  /** The answer to the last input, while that to a new one is awaited. */
  previous?: Data;
  error?: ApiError;
  reload: () => void;
}

/** Calls an operation, and again whenever what it reads changes: the palate, its design, or any design. */
export function useQuery<Name extends OperationName>(
  name: Name,
  input: Input<Name>,
  scope: Scope = {},
): Query<Output<Name>> {
  const key = JSON.stringify([name, input, scope.session, scope.shelf]);
  const [answer, setAnswer] = useState<{ key: string; data?: Output<Name>; error?: ApiError }>();
  const load = useLatest(() => call(name, input, scope));
  const lastRequest = useRef(0);
  const running = useRef(0);
  const timer = useRef<ReturnType<typeof setTimeout>>();

  const reload = useCallback(() => {
    const request = ++lastRequest.current;
    clearTimeout(timer.current);
    timer.current = undefined;
    running.current++;
    load
      .current()
      .finally(() => running.current--)
      .then(
        (data) => request === lastRequest.current && setAnswer({ key, data }),
        (error) =>
          request === lastRequest.current &&
          setAnswer((last) => ({ ...(last?.key === key && last), key, error: toApiError(error) })),
      );
  }, [key, load]);

  useEffect(() => {
    reload();
    return () => clearTimeout(timer.current);
  }, [reload]);

  useEvents((event) => {
    const isOurs = name.startsWith("palate_")
      ? event.type === "palate"
      : event.type === "changed" && (!("slug" in input) || input.slug === event.slug);
    // Nothing tells of a changed preset, so the inspector has a Reload button.
    if (name.startsWith("preset_")) return;
    const isAffected = isOurs || event.type === "connected";
    // A slow call is not piled on itself by a run of edits.
    const next = (): void => {
      if (running.current === 0) reload();
      else timer.current = setTimeout(next, AFTER_PREVIEW_MS);
    };
    if (isAffected) timer.current ??= setTimeout(next, AFTER_PREVIEW_MS);
  });

  return { ...(answer?.key === key && answer), previous: answer?.data, reload };
}
