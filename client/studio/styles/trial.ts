/** Tokens that the preview is trying on. Nothing here is ever written. */
import { useEffect, useState } from "react";
import type { AppliedTheme, Swatch } from "../../../generated/operations.ts";
import { callOn } from "../../api.ts";
import type { Look } from "../../frame/messages.ts";
import { usePreferences } from "../../settings/preferences.ts";
import { language, t } from "../../text/index.ts";
import { useLatest } from "../../ui/hooks.tsx";
import { useNotices } from "../../ui/Surface.tsx";
import { Store } from "../../ui/store.ts";
import { useStore } from "../../ui/use-store.ts";
import { useDelivery } from "../agent/send.ts";
import { useDesignQuery, useWork } from "../state.ts";

export type Scope = "design" | "page";

export interface Trial {
  look?: Look;
  /** The look is for this page alone. */
  page?: string;
  /** Or else for every page but these, which have a style of their own. */
  styledPages?: string[];
  /** The files have this look now, so it need not be laid over them for much longer. */
  written?: Look;
  tour?: { pool: Swatch[]; at: number; scope: Scope };
}

export function lookOn({ look, page, styledPages = [] }: Trial, shown = ""): Look | undefined {
  return (page ? page === shown : !styledPages.includes(shown)) ? look : undefined;
}

const trials = new Map<string, Store<Trial>>();

export function useTrial(): Store<Trial> {
  const { key } = useWork();
  const [trial] = useState(() => trials.get(key) ?? new Store<Trial>({}));
  trials.set(key, trial);
  return trial;
}

/** Takes a written look off once the preview has its files, so that the old look does not flash. */
export function useHandover(showFiles: () => Promise<unknown>): void {
  const [trial, latest] = [useTrial(), useLatest(showFiles)];
  const { written } = useStore(trial);
  useEffect(() => {
    if (written) void latest.current().then(() => trial.get().look === written && !trial.get().tour && trial.set({}));
  }, [trial, written, latest]);
}

export function tour(trial: Store<Trial>, pool: Swatch[], at: number, scope: Scope): void {
  trial.patch({ tour: { pool, at, scope } });
}

export const nameOf = ({ name, zh }: Pick<Swatch, "name" | "zh">): string => (language.get() === "zh" ? zh : name);
export const descriptionOf = ({ description, tag }: Swatch): string => (language.get() === "zh" ? tag : description);

export function useShownPath(): string | undefined {
  const query = useDesignQuery("page_list", {});
  return useStore(useWork().draft).page ?? (query.data ?? query.previous)?.pages[0]?.path;
}

/** Whether the page on show has a style of its own. */
export function useShownPage(): { page?: string; hasOwnStyle: boolean; styleId?: string | null } {
  const page = useShownPath();
  const query = useDesignQuery("token_panel", { pageId: page });
  const panel = query.data ?? query.previous;
  return { page, hasOwnStyle: panel?.isOfPage ?? false, styleId: panel?.styleId };
}

export function useDefaultScope(): Scope {
  const [preferred, { hasOwnStyle }] = [usePreferences()?.defaultStyleScope, useShownPage()];
  return hasOwnStyle ? "page" : (preferred ?? "design");
}

type Action = { label: string; run: () => Promise<unknown> };

/** Says that a look was applied, why it may not show and what it made illegible, and offers Undo. */
export function useAppliedThemeNotice(): (text: string, applied: AppliedTheme, more?: Action[]) => void {
  const [{ design, studio }, { undoable }] = [useWork(), useNotices()];
  return (text, { step, shortfall, illegible, unchecked, fontWarning }, more = []) => {
    const [worst] = (illegible ?? []).toSorted((one, other) => one.ratio - other.ratio);
    const reasons = [
      shortfall?.message,
      worst && t("style.illegible", { count: illegible?.length ?? 0, label: worst.label, ratio: worst.ratio }),
      unchecked,
      fontWarning,
    ];
    const review = worst ? [{ label: t("tab.review"), run: async () => studio.patch({ tab: "review" }) }] : [];
    undoable(design, [text, ...reasons].filter(Boolean).join(" "), step, [...review, ...more]);
  };
}

export function useApplyStyle(): (style: Swatch, scope: Scope, page?: string) => Promise<unknown> {
  const [{ design, draft }, { attemptLong }, notice] = [useWork(), useNotices(), useAppliedThemeNotice()];
  const { toAgent } = useDelivery();
  return (style, scope, page = draft.get().page) =>
    // Once its pages have been drawn, the style is written, whoever waits for it.
    attemptLong(
      t("style.applying", { name: nameOf(style) }),
      async () => {
        const input = { styleId: style.id, scope, pageId: scope === "page" ? page : undefined };
        const applied = await callOn(design, "style_apply", input);
        const askForRest = async (): Promise<void> => {
          await toAgent(await callOn(design, "style_request", input));
        };
        const outcome = style.beyond ? "style.applied.partly" : "style.applied";
        const text = t(applied.illegible && !applied.shortfall ? outcome : "style.written", { name: nameOf(style) });
        notice(text, applied, style.beyond ? [{ label: t("style.askRest"), run: askForRest }] : []);
        return applied;
      },
      { canCancel: false },
    );
}
