/** Runs the design agent: a real harness agent, made for one turn. */
import { randomUUID } from "node:crypto";
import type { AgentPreset, Caller } from "../../generated/operations.ts";
import { CodedError, type DesignAgentRun, toFailure } from "../messages.ts";
import { type Models, required, userMessage } from "./models.ts";
import { textOf } from "./turns.ts";
import type { Context } from "./types.ts";

const TOOL = "design_studio";
const PATIENCE_MS = 12 * 60_000;

interface Running {
  run: DesignAgentRun;
  conversation?: string | null;
  stop: AbortController;
  reply: string;
  ending?: { kind: string; error?: { message: string } };
}

export class DesignAgentRuns {
  readonly #ctx: Context;
  readonly #models: Models;
  /** By the id of the agent's session. */
  readonly #running = new Map<string, Running>();

  constructor(ctx: Context, models: Models) {
    this.#ctx = ctx;
    this.#models = models;
    ctx.on("session/event", (session, event) => {
      const running = this.#running.get(session.id);
      if (running && event.type === "assistant/message")
        running.reply = textOf(event.data.message.content) || running.reply;
      if (running && event.type === "turn/end") running.ending = event.data.reason;
    });
  }

  async presets(): Promise<AgentPreset[]> {
    const presets = (await this.#ctx.get("agentPresets")?.list()) ?? [];
    return presets
      .filter(({ broken }) => !broken)
      .map(({ id, name = null, description = null }) => ({ id, name, description }));
  }

  /** What sets a design agent's calls apart, if the session is one. */
  callerOf(session?: string): Caller | undefined {
    const running = this.#running.get(session ?? "");
    const { shelf, slug, request } = running?.run ?? {};
    // It was refused at the start if its conversation is read-only.
    return running && { shelf, confinedTo: slug, request, conversation: running.conversation, readOnly: false };
  }

  stop(which?: { shelf: string; slug: string }): void {
    for (const { run, stop } of this.#running.values()) {
      if (!which || (run.shelf === which.shelf && run.slug === which.slug)) stop.abort();
    }
  }

  async run(run: DesignAgentRun, conversation?: string | null, cancelled?: AbortSignal): Promise<string> {
    const sessionId = `session-${randomUUID()}`;
    const running: Running = { run, conversation, stop: new AbortController(), reply: "" };
    const deadline = AbortSignal.timeout(PATIENCE_MS);
    const signal = AbortSignal.any([running.stop.signal, deadline, ...(cancelled ? [cancelled] : [])]);
    this.#running.set(sessionId, running);
    try {
      await this.#converse(sessionId, running, signal);
      if (running.ending?.kind !== "completed")
        throw new Error(running.ending?.error?.message ?? running.ending?.kind ?? "it never started");
      return running.reply;
    } catch (error) {
      if (signal.aborted && !deadline.aborted)
        throw new CodedError({ code: "CANCELLED", message: "The design agent was stopped." });
      const cause = deadline.aborted ? "it took over 12 minutes" : toFailure(error).message;
      throw new CodedError({ code: "UNAVAILABLE", message: `The design agent failed (${cause}).` });
    } finally {
      this.#running.delete(sessionId);
    }
  }

  async #converse(sessionId: string, { run, conversation }: Running, signal: AbortSignal): Promise<void> {
    const presets = this.#ctx.get("agentPresets");
    const agentPreset = (await presets?.resolve(run.preset || undefined))?.id;
    const handle = await required(this.#ctx, "agents").create({
      sessionId,
      // As a subagent, it stays out of the list of conversations.
      meta: { cwd: run.workspace, origin: "subagent", ...(agentPreset && { agentPreset }) },
      agentOptions: this.#models.choice(conversation),
      signal,
      async setup(agentCtx: Context) {
        await presets?.mount(agentCtx, agentPreset);
        // A preset that presents its tools as code would bring a way to run code.
        agentCtx.tools.presentAs?.("native");
        agentCtx.tools.restrict({ allow: [TOOL] });
        agentCtx.tools.guard(({ name }) => (name === TOOL ? undefined : `The design agent has only ${TOOL}.`));
      },
    });
    const cancel = (): void => handle.agent.cancel({ kind: "user" });
    try {
      signal.throwIfAborted();
      signal.addEventListener("abort", cancel);
      handle.agent.followup(userMessage(run.prompt, run.attachments));
      await handle.agent.whenIdle();
    } finally {
      signal.removeEventListener("abort", cancel);
      await handle.dispose();
    }
  }
}
