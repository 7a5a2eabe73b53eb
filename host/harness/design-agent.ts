/** Runs the design agent: a real harness agent, made for one turn. */
import { randomUUID } from "node:crypto";
import type { AgentPreset, Caller, DesignAgentRun } from "../../generated/operations.ts";
import { causeOf, codedError } from "../errors.ts";
import { type Models, required, userMessage } from "./models.ts";
import { textOf } from "./turns.ts";
import type { Context } from "./types.ts";

const TOOL = "design_studio";
const PATIENCE_MS = 12 * 60_000;

type DesignKey = Pick<DesignAgentRun, "shelf" | "slug">;
const keyOf = ({ shelf, slug }: DesignKey): string => `${shelf}/${slug}`;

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
  /** One line for each call of the last run, by design. */
  readonly #activity = new Map<string, string[]>();
  readonly #onActivity: (run: DesignAgentRun) => void;

  constructor(ctx: Context, models: Models, onActivity: (run: DesignAgentRun) => void) {
    this.#onActivity = onActivity;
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
    const { id, turn, shelf, slug, request } = running?.run ?? {};
    // It was refused at the start if its conversation is read-only.
    return (
      running && {
        run: id,
        turn,
        shelf,
        confinedTo: slug,
        request,
        conversation: running.conversation,
        readOnly: false,
      }
    );
  }

  noteCall(session: string | undefined, input: Record<string, unknown>): void {
    const run = this.#running.get(session ?? "")?.run;
    if (!run) return;
    const words = [input.action, input.path ?? input.pageId ?? input.device].filter((word) => typeof word === "string");
    this.#activity.get(keyOf(run))?.push(words.join(" ").replace(/\s+/g, " ").slice(0, 120).toWellFormed());
    this.#onActivity(run);
  }

  activity(design: DesignKey): [lines: string[], isRunning: boolean] {
    const isRunning = [...this.#running.values()].some(({ run }) => keyOf(run) === keyOf(design));
    return [this.#activity.get(keyOf(design)) ?? [], isRunning];
  }

  stop(which?: DesignKey): void {
    for (const { run, stop } of this.#running.values()) {
      if (!which || keyOf(run) === keyOf(which)) stop.abort();
    }
  }

  async run(run: DesignAgentRun, conversation?: string | null, cancelled?: AbortSignal): Promise<string> {
    if (this.activity(run)[1]) throw codedError("BUSY", "design-agent-busy", { slug: run.slug });
    const sessionId = `session-${randomUUID()}`;
    const running: Running = { run, conversation, stop: new AbortController(), reply: "" };
    const deadline = AbortSignal.timeout(PATIENCE_MS);
    const signal = AbortSignal.any([running.stop.signal, deadline, ...(cancelled ? [cancelled] : [])]);
    this.#running.set(sessionId, running);
    this.#activity.set(keyOf(run), []);
    this.#onActivity(run);
    try {
      await this.#converse(sessionId, running, signal);
      if (running.ending?.kind !== "completed")
        throw new Error(running.ending?.error?.message ?? running.ending?.kind ?? "it never started");
      return running.reply;
    } catch (error) {
      if (signal.aborted && !deadline.aborted) throw codedError("CANCELLED", "design-agent-stopped");
      throw codedError(
        "UNAVAILABLE",
        deadline.aborted ? "design-agent-too-slow" : "design-agent-failed",
        causeOf(error),
      );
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
