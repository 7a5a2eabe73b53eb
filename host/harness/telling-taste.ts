/** Gives the model the user's principles before it designs, and again once a compaction has replaced them with a summary. */
import type { Core } from "../runtime/core.ts";
import type { Harness } from "./harness.ts";
import type { ToolListing } from "./listing.ts";
import { notice } from "./models.ts";
import type { Context } from "./types.ts";

interface Parts {
  harness: Harness;
  core: Core;
  listing: ToolListing;
}

export function keepTasteTold(ctx: Context, { harness, core, listing }: Parts): void {
  const compacted = new Map<string, Promise<unknown>>();

  ctx.on("session/event", (session, { type }) => {
    if ((type !== "compaction/end" && type !== "compaction/prune") || !listing.isInUse(session)) return;
    const forgotten = core.run("forget_tellings", {}, harness.inSession(session));
    compacted.set(session.id, Promise.allSettled([forgotten]));
  });

  ctx.on("agent/pre-step", async ({ agent: { session }, messages }, next) => {
    const decision = await next();
    const isDue = compacted.has(session.id) || messages.some(({ source }) => source?.kind === "user");
    if (decision.kind !== "enter" || !isDue || session.header.origin === "subagent" || !listing.isInUse(session))
      return decision;
    await compacted.get(session.id);
    compacted.delete(session.id);
    // A palate that cannot be read must not stop the turn.
    const told = await core.run("describe_taste", {}, harness.inSession(session)).catch(() => undefined);
    return told?.line
      ? { ...decision, messages: [...decision.messages, notice(harness.words("notice-taste"), told.line)] }
      : decision;
  });
}
