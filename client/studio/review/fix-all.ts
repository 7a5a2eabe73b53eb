/** The steps of Fix all. They go on while the user is in another tab. */
import type { Output, TriedFix } from "../../../generated/operations.ts";
import { type ApiError, callOn, toApiError } from "../../api.ts";
import { t } from "../../text/index.ts";
import { useEvents } from "../../ui/hooks.tsx";
import { useNotices } from "../../ui/Surface.tsx";
import { Store } from "../../ui/store.ts";
import { useStore } from "../../ui/use-store.ts";
import { useWork } from "../state.ts";

/** Fix all, from its start until it is applied or closed. */
export interface Fixing {
  page: string;
  job: string;
  /** Present while the fixes are being found, or written. */
  running?: AbortController;
  progress?: { done: number; total: number };
  plan?: Output<"fix_plan">;
  /** The ids of the fixes that the user has unticked. */
  leftOut: string[];
  error?: ApiError;
}

/** By the design's draft. Unlike that, it does not outlast the page, and neither does a call. */
const stores = new WeakMap<object, Store<{ fixing?: Fixing }>>();

export interface FixAll {
  fixing?: Fixing;
  /** Each entry is what the user can leave out as one. */
  groups: TriedFix[][];
  start: (page: string) => void;
  leaveOut: (id: string, isLeftOut: boolean) => void;
  apply: () => void;
  close: () => void;
}

export function useFixAll(): FixAll {
  const { design, draft } = useWork();
  const { say, undoable } = useNotices();
  const store = stores.get(draft) ?? new Store<{ fixing?: Fixing }>({});
  stores.set(draft, store);
  const { fixing } = useStore(store);
  const groups = [...Map.groupBy(fixing?.plan?.fixes ?? [], ({ id }) => id).values()];

  /** An answer to an earlier run changes nothing. */
  function update(job: string, change?: Partial<Fixing>): void {
    const now = store.get().fixing;
    if (now?.job === job) store.patch({ fixing: change && { ...now, ...change } });
  }
  useEvents((event) => event.type === "progress" && fixing?.running && update(event.job, { progress: event }));

  function run(next: Omit<Fixing, "job">, work: (job: string, signal: AbortSignal) => Promise<void>): void {
    const [job, running] = [`fix-${Math.random()}`, new AbortController()];
    store.patch({ fixing: { ...next, job, running, progress: undefined, error: undefined } });
    work(job, running.signal).catch((error) => update(job, { running: undefined, error: toApiError(error) }));
  }

  function start(page: string): void {
    run({ page, leftOut: [] }, async (job, signal) => {
      const plan = await callOn(design, "fix_plan", { pageId: page }, { job, signal });
      update(job, { plan, running: undefined });
    });
  }

  function apply(): void {
    if (!fixing?.plan) return;
    const { page, plan, leftOut } = fixing;
    run(fixing, async (job, signal) => {
      const input = { pageId: page, basis: plan.basis, fixes: plan.fixes, leftOut };
      const { step, dropped } = await callOn(design, "fix_commit", input, { job, signal });
      update(job);
      const count = groups.length - leftOut.length - dropped.length;
      const without = dropped.length > 0 ? ` ${t("fix.dropped", { count: dropped.length })}` : "";
      if (step) undoable(design, t("fix.applied", { count }) + without, step);
      else say({ text: without });
    });
  }

  function leaveOut(id: string, isLeftOut: boolean): void {
    const others = fixing?.leftOut.filter((other) => other !== id) ?? [];
    update(fixing?.job ?? "", { leftOut: isLeftOut ? [...others, id] : others });
  }

  function close(): void {
    fixing?.running?.abort();
    store.patch({ fixing: undefined });
  }

  return { fixing, groups, start, leaveOut, apply, close };
}
