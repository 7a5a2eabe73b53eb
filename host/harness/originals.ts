/** The plugins that this one replaces. They write the same files without our lock, so we never run beside one. */
import type { Context } from "./types.ts";

const ORIGINALS = ["@sal7one/dsh-design-studio", "dsh-palate", "dsh-preset-inspector"];

/** Read from the profile's rows, since one that loads after us would fail on a name that we had taken. */
export function installedOriginals(ctx: Context): string[] {
  const enabled = [...(ctx.get("loader")?.entries() ?? [])].filter(({ disabled }) => !disabled);
  return ORIGINALS.filter((name) => enabled.some(({ options }) => options.name === name));
}
