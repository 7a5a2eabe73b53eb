import type { Effect, Input } from "../../generated/operations.ts";

/** All that an edit of a principle has to give. */
export function stateOf({
  id,
  principle,
  category,
  check,
  tags,
  workspaces,
  retired_at,
}: Effect): Input<"palate_edit_principle"> {
  return { id, principle, category, check, tags, workspaces, retired: Boolean(retired_at) };
}
