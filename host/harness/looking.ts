/** Tells the model, with a message of the user's, what they are looking at in the studio, and what they have changed there. */
import type { Output } from "../../generated/operations.ts";
import type { Core } from "../runtime/core.ts";
import type { View, Views } from "../views.ts";
import type { Harness } from "./harness.ts";
import type { ToolListing } from "./listing.ts";
import { notice, OUR_SOURCE } from "./models.ts";
import type { Context, Session } from "./types.ts";

interface Parts {
  harness: Harness;
  core: Core;
  views: Views;
  listing: ToolListing;
}

export function tellWhatIsOnScreen(ctx: Context, { harness, core, views, listing }: Parts): void {
  // The tools are listed before the first step, so this cannot wait for the message.
  ctx.on("session/event", (session, { type }) => {
    if (type === "turn/start" && views.of(session.id)) listing.markInUse(session);
  });

  ctx.on("agent/pre-step", async ({ agent: { session }, messages }, next) => {
    const [view, decision] = [views.of(session.id), await next()];
    if (decision.kind !== "enter" || !messages.some(({ source }) => source?.kind === "user")) return decision;
    const onScreen = view && (await describe(session, view));
    const lines = {
      [harness.words("notice-on-screen")]: onScreen?.line,
      [harness.words("notice-edits")]: listing.isInUse(session) && (await describeEdits(session)),
    };
    const lastTold = (summary: string): unknown =>
      session.deriveMessages().findLast(({ source }) => source?.kind === OUR_SOURCE && source.summary === summary)
        ?.content[0]?.text;
    const notices = Object.entries(lines).flatMap(([summary, line]) =>
      line && line !== lastTold(summary) ? [notice(summary, line)] : [],
    );
    if (onScreen?.added) notices.push(notice(harness.words("notice-added-files"), onScreen.added));
    return notices.length === 0 ? decision : { ...decision, messages: [...decision.messages, ...notices] };
  });

  function describeEdits(session: Session): Promise<string | undefined> {
    return core.run("describe_edits", {}, harness.inSession(session)).then(
      ({ line }) => line,
      () => undefined,
    );
  }

  /** The design may have gone since, and the user's message must go out all the same. */
  async function describe(session: Session, view: View): Promise<Output<"describe_view"> | undefined> {
    try {
      const { shelf, ...shown } = view;
      const input = { ...shown, added: views.takeAdded(view) };
      return await core.run("describe_view", input, { ...harness.inSession(session), shelf });
    } catch {
      return undefined;
    }
  }
}
