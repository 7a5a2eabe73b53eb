import { designFolders, tools } from "../../generated/manifest.ts";
import type { Core } from "../core.ts";
import type { Recording } from "../recording.ts";
import type { DesignAgentRuns } from "./design-agent.ts";
import type { Harness } from "./harness.ts";
import { notice } from "./models.ts";
import type { Block, Context, Execution, Session } from "./types.ts";

/** The harness's own tools that write a file, and the argument that names it. */
const PATH_ARGUMENTS: Record<string, string> = { write: "file_path", edit: "file_path", str_replace_editor: "path" };

/** A subagent works for the turn of the conversation that started it. */
function conversationOf({ id, header }: Session): string {
  return header.origin === "subagent" ? (header.parentSession ?? id) : id;
}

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
  for (const tool of tools) {
    const execute = async (input: unknown, { agent, signal }: Execution): Promise<unknown> => {
      const caller = {
        ...harness.inSession(agent?.session),
        actor: "agent" as const,
        ...(agent && recording.turnOf(conversationOf(agent.session))),
        ...designAgent.callerOf(agent?.session.id),
      };
      return JSON.parse((await core.call(tool.name, JSON.stringify(input ?? {}), caller, { agent, signal })).json);
    };
    harness.claim(ctx, tool.name, () =>
      ctx.tools.register({ ...tool, output: { schema: { type: "object" }, render }, execute }),
    );
  }

  ctx.on("tools/pre-execute", async (execution, next) => {
    if (execution.agent) await recording.beforeTool(conversationOf(execution.agent.session));
    const reason = await denialOf(execution);
    return reason ? { kind: "deny", reason } : next();
  });

  async function denialOf({ name, arguments: input, agent }: Execution): Promise<string | null | undefined> {
    const text = (argument = ""): string | undefined => {
      const value = Object(input)[argument];
      return typeof value === "string" ? value.toWellFormed() : undefined;
    };
    const intent =
      name === "apply_patch"
        ? { patch: text("input") }
        : { path: text(PATH_ARGUMENTS[name]), command: text("command") };
    if (!intent.patch && !intent.path) return;
    // A fault of ours must not stop the user's work on their other files. Drift still shows what got through.
    const ruling = await core
      .run("check_write", intent, harness.inSession(agent?.session))
      .catch((error) => harness.warn(`The freeze guard failed: ${error}`));
    return ruling ? ruling.denial : undefined;
  }

  ctx.on("tools/post-execute", async (execution, result, next) => {
    const decision = await next();
    const advice =
      !result.isError && decision.kind === "accept" && !("value" in decision) && (await adviceOn(execution));
    if (!advice) return decision;
    // A call from inside `run_code` gives its result to the program, and the model never sees that.
    if (execution.parent)
      return {
        ...decision,
        additionalContexts: [...(decision.additionalContexts ?? []), notice("Broken references", advice)],
      };
    return { ...decision, content: [...(decision.content ?? result.content), { type: "text", text: advice }] };
  });

  async function adviceOn({ name, arguments: input, agent }: Execution): Promise<string | null | undefined> {
    const argument = PATH_ARGUMENTS[name];
    const path = argument && (input as Record<string, unknown>)[argument];
    if (typeof path !== "string") return;
    const caller = harness.inSession(agent?.session);
    // Only saves waking the worker for a write that cannot be in a design.
    if (!designFolders.some((folder) => `${caller.directory}/${path}`.toLowerCase().includes(folder))) return;
    // The write has succeeded, and must not be reported as failed for want of advice.
    return (await core.run("check_written", { path }, caller).catch(() => undefined))?.advice;
  }
}
