import { type Query as Cached, keepPreviousData, QueryClient, useQuery as useCached } from "@tanstack/react-query";
import { useCallback } from "react";
import type { Input, OperationName, Output } from "../../generated/operations.ts";
import type { StudioEvent } from "../../host/studio-events.ts";
import { type ApiError, call, type Scope, toApiError } from "../api.ts";
import { language } from "../text/index.ts";
import { useEvents } from "./hooks.tsx";

/** The preview asks at once after a change. Everything else lets it go first. */
const AFTER_PREVIEW_MS = 200;

/** These keep a browser busy, so they are cancelled once nothing waits for them. */
const SLOW: OperationName[] = ["examine"];

/** The harness is on this machine, so the browser being offline does not matter. Events say when to ask again. */
const client = new QueryClient({ defaultOptions: { queries: { networkMode: "always", retry: false, gcTime: 0 } } });

export interface Query<Data> {
  data?: Data;
  /** The answer to the last input, while that to a new one is awaited. */
  previous?: Data;
  error?: ApiError;
  isLoading: boolean;
  reload: () => void;
}

function isAffected(event: StudioEvent, { queryKey }: Cached): boolean {
  const [name, input] = queryKey as [OperationName, { slug?: string }];
  // Nothing tells of a changed preset, so the inspector has a Reload button.
  if (name.startsWith("preset_")) return false;
  if (event.type === "connected") return true;
  if (name.startsWith("palate_"))
    return event.type === "palate" || (event.type === "changed" && event.slug === input.slug);
  return name !== "config" && event.type === "changed" && (input.slug ?? event.slug) === event.slug;
}

const outdated = new Set<Cached>();
let isReloadDue = false;

/** A slow call is not piled on itself by a run of edits. */
function reloadOutdated(): void {
  for (const query of outdated) {
    if (query.state.fetchStatus !== "idle") continue;
    outdated.delete(query);
    void client.invalidateQueries({ queryKey: query.queryKey, exact: true });
  }
  isReloadDue = false;
  planReload();
}

function planReload(): void {
  if (isReloadDue || outdated.size === 0) return;
  isReloadDue = true;
  setTimeout(reloadOutdated, AFTER_PREVIEW_MS);
}

/** For a change that no event tells of. */
export function reloadQueries(name: OperationName): void {
  void client.invalidateQueries({ queryKey: [name] });
}

function noteEvent(event: StudioEvent): void {
  for (const query of client.getQueryCache().getAll()) if (isAffected(event, query)) outdated.add(query);
  planReload();
}

/** Calls an operation, and again whenever what it reads changes: the palate, its design, or any design. */
export function useQuery<Name extends OperationName>(
  name: Name,
  input: Input<Name>,
  scope: Scope = {},
): Query<Output<Name>> {
  const queryKey = [name, input, scope.session, scope.shelf, language.get()];
  const queryFn = (context: { signal: AbortSignal }): Promise<unknown> =>
    call(name, input, scope, SLOW.includes(name) ? { signal: context.signal } : {});
  const { data, error, isPlaceholderData, isFetching, refetch } = useCached(
    { queryKey, queryFn, placeholderData: keepPreviousData },
    client,
  );
  useEvents(noteEvent);
  const previous = data as Output<Name> | undefined;
  const reload = useCallback(() => void refetch(), [refetch]);
  return {
    data: isPlaceholderData ? undefined : previous,
    previous,
    error: error ? toApiError(error) : undefined,
    isLoading: isFetching,
    reload,
  };
}
