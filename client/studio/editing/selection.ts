/** The selected element: what is known about it, and the ways to change it. */
import { useEffect, useReducer, useState } from "react";
import type { Input, OfferedToken } from "../../../generated/operations.ts";
import { type ApiError, toApiError } from "../../api.ts";
import type { DarkOnly, EditorHandle, Inspected, Reach } from "../../shell/types.ts";
import { t } from "../../text/index.ts";
import { useStore } from "../../ui/use-store.ts";
import type { Device } from "../devices.ts";
import { keepRules, removePin } from "../preview/pins.ts";
import { type NotedPin, useWork } from "../state.ts";
import { lookOn, useShownPath, useTrial } from "../styles/trial.ts";
import { PROPERTIES } from "./properties.ts";
import type { Saving } from "./saving.ts";

export type Styles = Record<string, string>;

export interface Selection {
  inspected?: Inspected;
  /** A computed value. */
  value(property: string): string;
  /** With the values that the preview draws, also while it tries a look on. */
  tokens: OfferedToken[];
  reach: Reach;
  /** Present while the dark scheme is chosen. */
  darkOnly?: DarkOnly;
  /** The device that the values were read on. */
  device?: Device;
  /** What came of the last edit. */
  outcome?: { text?: string; error?: ApiError };
  /** The property whose reach the panel shows. */
  focused: string;
  focus(property: string): void;
  preview(styles: Styles): void;
  /** Each resolves to whether the edit was made. */
  restyle(styles: Styles): Promise<boolean>;
  edit(edit: Input<"element_edit">["edit"]): Promise<boolean>;
  run(work: () => Promise<string>): Promise<boolean>;
  walk(child?: number): void;
  reload(): void;
}

/** What the panel shows of an element, to tell whether it has changed. */
const stateOf = (key: string, { values, html }: Inspected): string => JSON.stringify([key, values, html]);

export function useSelection(saving: Saving, pin?: NotedPin, editor?: EditorHandle, device?: Device): Selection {
  const { draft, studio } = useWork();
  const [found, setFound] = useState<{ key: string; inspected?: Inspected; error?: ApiError }>();
  const [outcome, setOutcome] = useState<Selection["outcome"] & { state?: string }>();
  const [focused, focus] = useState("padding");
  const [loads, reload] = useReducer((count: number) => count + 1, 0);
  const [id, key] = [pin?.id ?? 0, pin && !pin.isLost ? `${pin.id}/${pin.variant}/${pin.element.cssPath}` : ""];

  useEffect(() => {
    if (!key) return;
    const outdated = new AbortController();
    editor?.inspect(id, PROPERTIES, outdated.signal).then(
      (inspected) => {
        if (outdated.signal.aborted) return;
        setFound({ key, inspected });
        // A success holds for the state that came of it, and not after an undo or for another element.
        const state = stateOf(key, inspected);
        setOutcome((last) => (!last?.text ? last : (last.state ?? state) === state ? { ...last, state } : undefined));
        if (device) keepRules(draft, id, device, inspected.rules);
      },
      (cause) => {
        if (outdated.signal.aborted) return;
        // A page that has changed meanwhile is about to be shown, and inspected again.
        const error = toApiError(cause);
        if (error.code !== "CHANGED" && error.code !== "LOST") setFound({ key, error });
      },
    );
    return () => outdated.abort();
  }, [editor, device, draft, id, key, loads]);
  useEffect(() => setOutcome((last) => (last?.error || !key ? undefined : last)), [key]);

  const { inspected, error } = found?.key === key ? found : ({} as Partial<NonNullable<typeof found>>);
  const { reach: chosen = "rule", darkOnly: inDark = "colours" } = useStore(studio);
  const darkOnly = useStore(draft).scheme === "dark" ? inDark : undefined;
  const reach = pin?.element.generated ? "rule" : chosen;
  const value = (property: string): string => inspected?.values[PROPERTIES.indexOf(property)] ?? "";
  const look = lookOn(useStore(useTrial()), useShownPath());
  const tried = { ...look?.tokens, ...(inspected?.matched.dark && look?.darkTokens) };
  const tokens = inspected?.tokens.map((token) => ({ ...token, value: tried[token.name] ?? token.value })) ?? [];
  // A border with no style is not drawn, however wide it is.
  const completed = (styles: Styles): Styles =>
    "border-width" in styles && value("border-style").includes("none")
      ? { ...styles, "border-style": "solid" }
      : styles;

  async function attempt(work: () => Promise<string>): Promise<boolean> {
    const outcome = await work().then(
      (text) => ({ text }),
      (cause) => ({ error: toApiError(cause) }),
    );
    setOutcome(outcome);
    reload();
    return "text" in outcome;
  }
  const run: Selection["run"] = (work) => saving.track(attempt(work));

  return {
    inspected,
    value,
    tokens,
    reach,
    darkOnly,
    device,
    outcome: error ? { error } : outcome,
    focused,
    focus,
    run,
    reload,
    walk: (child) => editor?.walk(id, child),
    preview(styles) {
      const nodes = inspected?.properties[Object.keys(styles)[0] ?? ""]?.nodes;
      editor?.preview(id, completed(styles), reach === "rule" ? nodes : undefined);
    },
    restyle: (styles) =>
      run(async () => {
        const { files = [], count = 1 } = (await editor?.restyle(id, completed(styles), reach, darkOnly)) ?? {};
        return t("edit.saved", { count, files: files.join(", ") });
      }),
    edit: (edit) =>
      run(async () => {
        await editor?.edit(id, edit);
        if (edit.kind === "delete") removePin(draft, id);
        return t(`edit.done.${edit.kind}`);
      }),
  };
}
