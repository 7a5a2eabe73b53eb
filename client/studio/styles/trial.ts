/** Tokens that the preview is trying on. Nothing here is ever written. */
import { useState } from "react";
import type { AppliedTheme, Swatch } from "../../../generated/operations.ts";
import { callOn } from "../../api.ts";
import { usePreferences } from "../../settings/preferences.ts";
import { language, t } from "../../text/index.ts";
import { useNotices } from "../../ui/Surface.tsx";
import { Store } from "../../ui/store.ts";
import { useWork } from "../state.ts";

export type Scope = "design" | "page";

export interface Trial {
  tokens?: Record<string, string>;
  tour?: { pool: Swatch[]; at: number; scope: Scope };
}

const trials = new Map<string, Store<Trial>>();

export function useTrial(): Store<Trial> {
  const { key } = useWork();
  const [trial] = useState(() => trials.get(key) ?? new Store<Trial>({}));
  trials.set(key, trial);
  return trial;
}

export function tour(trial: Store<Trial>, pool: Swatch[], at: number, scope: Scope): void {
  trial.set({ tour: { pool, at, scope }, tokens: pool[at]?.tokens });
}

export const nameOf = ({ name, zh }: Swatch): string => (language.get() === "zh" ? zh : name);
export const descriptionOf = ({ description, tag }: Swatch): string => (language.get() === "zh" ? tag : description);

export function useDefaultScope(): Scope {
  return usePreferences()?.defaultStyleScope ?? "design";
}

/** Says that a look was applied, and why it may not show, and offers Undo. */
export function useAppliedThemeNotice(): (text: string, worn: AppliedTheme) => void {
  const [{ design }, { undoable }] = [useWork(), useNotices()];
  return (text, { step, shortfall }) => {
    const reasons = shortfall && [
      !shortfall.isLinked && t("style.unlinked"),
      (shortfall.fixed > 0 || shortfall.following === 0) && t("style.fixed", { count: shortfall.fixed }),
      shortfall.keepsDark && t("style.keepsDark"),
      shortfall.overrides.length > 0 && t("style.overridden", { files: shortfall.overrides.join(", ") }),
    ];
    undoable(design, [text, ...(reasons ?? [])].filter(Boolean).join(" "), step);
  };
}

export function useApplyStyle(): (style: Swatch, scope: Scope) => Promise<unknown> {
  const [{ design, draft }, { attempt }, notice] = [useWork(), useNotices(), useAppliedThemeNotice()];
  return (style, scope) =>
    attempt(async () => {
      const worn = await callOn(design, "style_apply", { styleId: style.id, scope, pageId: draft.get().page });
      notice(t("style.applied", { name: nameOf(style) }), worn);
      return worn;
    });
}
