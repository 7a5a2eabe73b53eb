/** What has gone wrong in the page so far. */
import type { Failure } from "../messages.ts";

export const MAX_FAILURES = 50;

export const failures = new Map<string, Failure & { isReference?: boolean }>();
/** What a page that is no mockup asked of the network. */
export const refused = new Set<string>();

export function fail(failure: Failure & { isReference?: boolean }): void {
  if (failures.size < MAX_FAILURES) failures.set(JSON.stringify(failure), failure);
}
