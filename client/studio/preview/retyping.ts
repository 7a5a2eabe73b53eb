/** What the editor on the page and the panel's text fields share. */
import type { Output, TextPlace, TextTarget } from "../../../generated/operations.ts";
import { callOn, type DesignRef } from "../../api.ts";
import { t } from "../../text/index.ts";
import type { Notices } from "../../ui/Surface.tsx";

export function keepsSpaces({ styles }: TextTarget): boolean {
  return ["pre", "pre-wrap", "pre-line", "break-spaces"].includes(new Map(styles).get("white-space") ?? "");
}

/** As the page draws it. A no-break space is no ordinary space, and stays. */
export function asDrawn(text: string, target: TextTarget): string {
  const trimmed = text.replace(/^[ \t\n]+|[ \t\n]+$/g, "");
  return keepsSpaces(target) ? trimmed : trimmed.replace(/[ \t\n]+/g, " ");
}

interface Retyped extends Output<"retype"> {
  text: string;
  variant?: string;
}

/** The action that makes the same change on the other pages, if any has that text. */
export function offerElsewhere(
  design: DesignRef,
  { undoable }: Notices,
  { step, elsewhere, text, variant }: Retyped,
): { label: string; run: () => unknown }[] {
  const run = async (): Promise<void> => {
    const places: TextPlace[] = elsewhere;
    const { after } = (await callOn(design, "retype", { places, text, variant })).step;
    undoable(design, t("text.everywhere", { count: places.length + 1 }), { before: step.before, after });
  };
  return elsewhere.length > 0 ? [{ label: t("text.elsewhere", { count: elsewhere.length }), run }] : [];
}
