/** What the user was doing in the studio. It survives a switch to Chat, and a reload of the page. */
import { createContext, useContext, useEffect } from "react";
import type { Input, OperationName, Output, Picked, Stress, WinningRule } from "../../generated/operations.ts";
import type { DesignRef } from "../api.ts";
import type { Scheme } from "../frame/messages.ts";
import type { Conversation } from "../harness.ts";
import { usePreferences } from "../settings/preferences.ts";
import type { DarkOnly, Reach, Visit } from "../shell/types.ts";
import { type Query, useQuery } from "../ui/query.ts";
import { Store } from "../ui/store.ts";
import { useStore } from "../ui/use-store.ts";
import type { Device, Layout, Zoom } from "./devices.ts";

const TABS = [
  "preview",
  "pages",
  "styles",
  "agent",
  "assets",
  "history",
  "review",
  "comments",
  "upload",
  "handoff",
] as const;
type Tab = (typeof TABS)[number];
export const STYLE_VIEWS = ["gallery", "tokens", "brands"] as const;

export interface StudioState {
  /** `<shelf>/<slug>` */
  design?: string;
  tab?: Tab;
  styleView?: (typeof STYLE_VIEWS)[number];
  layout?: Layout;
  zoom?: Zoom;
  /** The preferences under which `layout` and `zoom` were chosen. */
  defaults?: { device: Layout; zoom: Zoom };
  showsRuler?: boolean;
  dismissedTurn?: string;
  reach?: Reach;
  darkOnly?: DarkOnly;
}

export interface NotedPin {
  id: number;
  /** It stays when the pins are numbered anew. */
  key: string;
  page: string;
  /** Of the page, when the element was last seen. */
  hash: string;
  line?: number;
  device: Device;
  element: Picked;
  note: string;
  isLost?: boolean;
  variant?: string;
  variantName?: string;
  /** Those that won on the element when it was last inspected. */
  rules?: WinningRule[];
}

export interface CommentView {
  showsResolved?: boolean;
  /** A comment's number. */
  selected?: number;
  /** The ids of those that are ticked for the agent. */
  chosen?: string[];
}

/** The part of that state that belongs to one design. */
export interface Draft {
  page?: string;
  suffix?: string;
  scheme?: Scheme;
  /** It holds for as long as that page is shown. */
  state?: { page: string; id: string };
  /** The one device that the design is for. Such a design keeps its own `layout`. */
  target?: Device;
  layout?: Layout;
  /** The preview has this width in place of the layout's, until a layout is chosen. */
  width?: number;
  stress?: Stress;
  /** The findings and principles in Review that the user has ticked or unticked. */
  ticks?: Record<string, boolean>;
  pins: NotedPin[];
  /** The note and the variant of each pin as the core has them, by the pin's key. */
  keptNotes?: Record<string, string>;
  openPin?: number;
  /** The variants that the user has put out of sight, by their ids. */
  hiddenVariants?: string;
  /** The one variant that fills the preview. */
  enlarged?: string;
  comments?: CommentView;
  /** Being written to the design agent. */
  message?: string;
  /** What goes with that message, if a button prepared it. */
  details?: string;
  /** The audit's finding that the preview is showing. */
  finding?: {
    title: string;
    selectors: string;
    message: string;
    place: string;
    widths?: string;
    isFromReview?: boolean;
  };
}

const stores = new Map<string, Store<object>>();

function kept<State extends object>(name: string, initial: State): Store<State> {
  const key = `dsh-atelier:${name}`;
  if (!stores.has(key)) {
    const store = new Store({ ...initial, ...JSON.parse(sessionStorage.getItem(key) ?? "{}") });
    store.subscribe(() => queueMicrotask(() => sessionStorage.setItem(key, JSON.stringify(store.get()))));
    stores.set(key, store);
  }
  return stores.get(key) as Store<object> as Store<State>;
}

export const studioStateOf = (conversation = "library"): Store<StudioState> =>
  kept<StudioState>(`studio:${conversation}`, {});
export const draftOf = (design: string): Store<Draft> => kept<Draft>(`draft:${design}`, { pins: [] });

const visits = new Map<string, Visit>();

export function visitOf(place: string): Visit {
  const visit = visits.get(place) ?? {};
  visits.set(place, visit);
  return visit;
}

/** The design that the studio shows. */
export interface Work {
  /** `<shelf>/<slug>` */
  key: string;
  design: DesignRef;
  root: string;
  frozen: boolean;
  studio: Store<StudioState>;
  draft: Store<Draft>;
  /** Absent when the studio was opened from the sidebar. */
  conversation?: Conversation;
}

export const WorkContext = createContext<Work>(undefined as never);
export const useWork = (): Work => useContext(WorkContext);

/** A frozen design takes no uploads, and has a handoff instead. */
export function useTabs(): { tabs: Tab[]; tab: Tab } {
  const { studio, frozen } = useWork();
  const { tab = "preview" } = useStore(studio);
  const tabs = TABS.filter((tab) => tab !== (frozen ? "upload" : "handoff"));
  return { tabs, tab: tabs.includes(tab) ? tab : "preview" };
}

/** What the user chose last: here, or in their preferences. */
export function useLayout(
  studio: Store<StudioState>,
  draft: Store<Draft>,
): { layout: Layout; zoom: Zoom; setLayout: (layout: Layout) => void } {
  const defaults = usePreferences()?.preview;
  useEffect(() => {
    if (!defaults) return;
    const before = studio.get().defaults ?? defaults;
    studio.patch({
      defaults,
      ...(before.device !== defaults.device && { layout: undefined }),
      ...(before.zoom !== defaults.zoom && { zoom: undefined }),
    });
  }, [studio, defaults]);
  const preferred = defaults?.device ?? "desktop";
  // A desktop page cannot be read on a phone's screen.
  const {
    layout = preferred === "desktop" && innerWidth < 600 ? "mobile" : preferred,
    zoom = defaults?.zoom ?? "fit",
  } = useStore(studio);
  const { target, layout: own } = useStore(draft);
  function setLayout(layout: Layout): void {
    draft.patch({ width: undefined });
    (target ? draft : studio).patch({ layout });
  }
  return { layout: target ? (own ?? target) : layout, zoom, setLayout };
}

export function useDesignQuery<Name extends OperationName>(
  name: Name,
  input: Omit<Input<Name>, "slug">,
): Query<Output<Name>> {
  const { design } = useWork();
  return useQuery(name, { ...input, slug: design.slug } as Input<Name>, design);
}
