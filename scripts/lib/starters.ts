import type { Rig } from "./rig.ts";

export const STARTERS = ["app", "dashboard", "landing", "phone"] as const;

/** The audit's errors and warnings, in words. */
export async function faultsOf(rig: Rig, slug: string, view: { all: true } | { pageId: string }): Promise<string[]> {
  const { findings } = await rig.api("audit", { slug, fixes: false, ...view });
  return findings
    .filter(({ severity }) => severity !== "note")
    .map(
      (found) =>
        `${slug} ${found.page} ${found.state ?? ""} ${found.scheme ?? ""} ${found.device} ${found.rule} ${found.selector}: ${found.message}`,
    );
}
