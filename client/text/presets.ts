import { Store } from "../ui/store.ts";

/** Looks up the harness's own name for a preset that it ships. */
export const presetNames = new Store<(id: string) => string | undefined>(() => undefined);

export type NameOf = (id: string) => string;

/** An agent preset, as the harness's settings call it. */
export function presetName({ id, name }: { id: string; name?: string | null }): string {
  return presetNames.get()(id) ?? name ?? id;
}
