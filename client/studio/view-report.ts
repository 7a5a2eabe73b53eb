/** Tells the host what this window's studio shows, so that the model knows what "this screen" means. */
import { useEffect, useMemo } from "react";
import { ROUTES } from "../api.ts";
import { useEvents, useLatest } from "../ui/hooks.tsx";
import { useStore } from "../ui/use-store.ts";
import { arrivals } from "./assets/uploads.ts";
import { deviceOf } from "./devices.ts";
import { draftOf, studioStateOf, useLayout, type Work } from "./state.ts";

/** The host forgets a report that is not repeated. */
const REPEAT_MS = 15_000;

/** One after another, so that the last one sent is the last one heard. */
let sending: Promise<unknown> = Promise.resolve();

export function useViewReport(session: string | undefined, work: Work | undefined, isOnScreen: boolean): void {
  const { layout } = useLayout(studioStateOf(session), draftOf(work?.key ?? ""));
  const { page, width, scheme, state } = useStore(draftOf(work?.key ?? ""));
  const id = useMemo(() => Math.random().toString(36).slice(2), []);
  const { slug, shelf } = work?.design ?? {};
  const device = width ? deviceOf(width) : layout;
  const added = useStore(arrivals)
    .filter((arrival) => arrival.design === work?.key && arrival.session === session)
    .map(({ id, path }) => ({ id, path }));
  const shown = { slug, shelf, page, device: device === "all" ? undefined : device, scheme, state, added };
  const view = JSON.stringify(isOnScreen ? shown : null);

  const report = useLatest((isShown: boolean): void => {
    if (!session) return;
    const url = `${ROUTES}__view?${new URLSearchParams({ session, window: id })}`;
    const body = isShown && !document.hidden ? view : "null";
    sending = sending.then(() => fetch(url, { method: "POST", body, keepalive: true }).catch(() => {}));
  });

  useEffect(() => report.current(true), [report, session, view]);
  useEvents(({ type }) => type === "connected" && report.current(true));
  useEffect(() => {
    const repeat = (): void => report.current(true);
    const timer = setInterval(repeat, REPEAT_MS);
    document.addEventListener("visibilitychange", repeat);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", repeat);
      report.current(false);
    };
  }, [report]);
}
