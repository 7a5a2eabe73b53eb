import { tools } from "../../generated/manifest.ts";
import type { Caller } from "../../generated/operations.ts";
import type { Recording } from "../recording.ts";
import type { Core } from "../runtime/core.ts";
import type { DesignAgentRuns } from "./design-agent.ts";
import type { Harness } from "./harness.ts";
import type { Block, Context, Execution, Session } from "./types.ts";
import { followWrites } from "./writes.ts";

interface Parts {
  harness: Harness;
  core: Core;
  recording: Recording;
  designAgent: DesignAgentRuns;
}

/** A file's content is its own text, and is not sent twice. */
function render(_input: unknown, value: { text?: string; content?: string; attachments?: unknown[] }): Block[] {
  const images = (value.attachments ?? []).map((attachment) => ({ type: "image", attachment }));
  return [{ type: "text", text: value.text ?? value.content }, ...images];
}

export function registerTools(ctx: Context, { harness, core, recording, designAgent }: Parts): void {
  /** A subagent works for the turn of the conversation that started it. */
  function conversationOf({ id, header: { origin, parentSession } }: Session): string {
    if (origin !== "subagent" || !parentSession) return id;
    const parent = ctx.get("agents")?.get(parentSession)?.session;
    return parent ? conversationOf(parent) : parentSession;
  }

  function callerOf({ agent, parent }: Execution): Caller & { folder: string } {
    return {
      ...harness.inSession(agent?.session),
      actor: "agent",
      readsValues: Boolean(parent),
      ...(agent && recording.actingTurn(conversationOf(agent.session))),
      ...designAgent.callerOf(agent?.session.id),
    } as Caller & { folder: string };
  }

  for (const tool of tools) {
    const execute = async (input: unknown, execution: Execution): Promise<unknown> => {
      const { agent, signal } = execution;
      const action = tool.name === "design_studio" ? String(Object(input).action) : undefined;
      designAgent.noteCall(agent?.session.id, Object(input));
      const { json } = await core.call(tool.name, JSON.stringify(input ?? {}), callerOf(execution), {
        agent,
        signal,
        action,
      });
      return JSON.parse(json);
    };
    harness.claim(ctx, tool.name, () =>
      ctx.tools.register({ ...tool, output: { schema: { type: "object" }, render }, execute }),
    );
  }
  followWrites(ctx, { harness, core, recording, callerOf });
}
