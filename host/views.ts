import type { Input } from "../generated/operations.ts";

/** A window repeats its report more often than this, so one that crashed is soon forgotten. */
const LEASE_MS = 45_000;

/** More than a window reports. */
const MAX_TOLD = 1000;

export type View = Omit<Input<"describe_view">, "added"> & { shelf?: string; added?: { id: string; path: string }[] };

/** What each window's studio shows, by conversation. */
export class Views {
  readonly #byWindow = new Map<string, { conversation: string; view: View; until: number }>();
  /** The ids of the added files that a model has been told of, the latest last. */
  #told: string[] = [];

  /** Without a view, the studio has left that window. */
  report(window: string, conversation: string, view: View | null): void {
    for (const [other, { until }] of this.#byWindow) if (until < Date.now()) this.#byWindow.delete(other);
    // Only a change moves a window to the end, where the latest is.
    if (JSON.stringify(this.#byWindow.get(window)?.view) !== JSON.stringify(view)) this.#byWindow.delete(window);
    if (view) this.#byWindow.set(window, { conversation, view, until: Date.now() + LEASE_MS });
  }

  of(conversation: string): View | undefined {
    return [...this.#byWindow.values()].findLast(
      (entry) => entry.conversation === conversation && entry.until > Date.now(),
    )?.view;
  }

  /** Gives each of a view's added files once. */
  takeAdded({ added = [] }: View): string[] {
    const fresh = added.filter(({ id }) => !this.#told.includes(id));
    this.#told = [...this.#told, ...fresh.map(({ id }) => id)].slice(-MAX_TOLD);
    return fresh.map(({ path }) => path);
  }
}
