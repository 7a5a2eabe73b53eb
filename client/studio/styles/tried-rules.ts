/** A style's tokens show at once. Its fonts, and the rules that keep text legible under it, follow. */
import { useEffect, useMemo, useState } from "react";
import type { Swatch } from "../../../generated/operations.ts";
import { call, callOn } from "../../api.ts";
import type { Look } from "../../frame/messages.ts";
import { useWork } from "../state.ts";
import type { Scope } from "./trial.ts";

/** Mending draws the page, so a style that is only stepped past is not mended. */
const REST_MS = 700;

type Ask = (signal: AbortSignal) => Promise<{ css: string }>;

/** Empty until this very question has its answer. Applying the style reports a failure, so none is shown here. */
function useRules(ask: Ask | undefined, delay: number): string {
  const [answer, setAnswer] = useState<{ ask: Ask; css: string }>();
  useEffect(() => {
    if (!ask) return;
    const asking = new AbortController();
    const keep = ({ css }: { css: string }): void => {
      if (!asking.signal.aborted) setAnswer({ ask, css });
    };
    const timer = setTimeout(() => ask(asking.signal).then(keep, () => {}), delay);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [ask, delay]);
  return answer && answer.ask === ask ? answer.css : "";
}

/** Only a saved style has fonts of its own. */
export function useLookWithFonts(style?: Swatch): Look | undefined {
  const { design } = useWork();
  const styleId = style?.source === "custom" ? style.id : undefined;
  const ask = useMemo<Ask | undefined>(
    () => (styleId ? (signal) => call("style_fonts", { styleId }, design, { signal }) : undefined),
    [design, styleId],
  );
  const rules = useRules(ask, 0);
  return useMemo(() => (style && rules ? { ...style, rules } : style), [style, rules]);
}

/** `pageId` is the page on show. Without it, no text is mended. */
export function useTouredLook(style: Swatch | undefined, scope: Scope, pageId?: string): Look | undefined {
  const [{ design }, look, styleId] = [useWork(), useLookWithFonts(style), style?.id];
  const ask = useMemo<Ask | undefined>(
    () =>
      styleId && pageId
        ? (signal) => callOn(design, "style_mending", { styleId, scope, pageId }, { signal })
        : undefined,
    [design, styleId, scope, pageId],
  );
  const mended = useRules(ask, REST_MS);
  return useMemo(() => (look && mended ? { ...look, rules: (look.rules ?? "") + mended } : look), [look, mended]);
}
