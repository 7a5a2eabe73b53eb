/** Asks the harness to assemble a preset's prompt and tools, as it would for a request. */
import { randomUUID } from "node:crypto";
import { setImmediate as giveWay } from "node:timers/promises";
import { codedError, toFailure } from "../errors.ts";
import { required } from "./models.ts";
import type { Profile } from "./profile.ts";
import type { Agent, Context, Definition, ModelChoice } from "./types.ts";

interface Parts {
  ctx: Context;
  profile: Profile;
  /** Whether to list our tools as a conversation that has used them does. */
  inUse: boolean;
}

async function read({ ctx, profile, inUse }: Parts, scope: unknown, agent?: Agent): Promise<object> {
  const service = required(ctx, "systemPrompt");
  const { renderPrompt } = await profile.import<{ renderPrompt(assembly: object): string }>(
    "@deepseek-ai/dsh-system-prompt",
  );
  const { sections, contexts, tools, variables } = await service.assemble({ scope, agent, atelierInUse: inUse });

  // The registry is private to the harness. Without it, orders and origins are left out.
  const describe = (kind: "sections" | "contexts", passages: Definition[]): object[] => {
    const [scoped, global] = [scope, undefined].map((key) => service.layers?.merge(key, (layer) => layer[kind]));
    return passages.map((passage) => {
      const definition = scoped?.get(passage.name);
      const { order, complete = false, required = false } = definition ?? {};
      const known = {
        name: passage.name,
        order,
        complete,
        required,
        origin: definition && (definition === global?.get(passage.name) ? "deployment" : "preset"),
      };
      try {
        const text = renderPrompt({ sections: [passage], variables });
        return { ...known, text: text.toWellFormed(), template: text === passage.text ? undefined : passage.text };
      } catch (error) {
        return { ...known, text: passage.text, unresolved: toFailure(error).message };
      }
    });
  };
  const originOf = (name: string): string | undefined => {
    const tool = ctx.tools.get(name, scope);
    return tool && (tool === ctx.tools.get(name) ? "deployment" : "preset");
  };
  return {
    sections: describe("sections", sections),
    contexts: describe("contexts", contexts),
    tools: tools.map(({ name, description, parameters }) => ({
      name,
      description,
      schema: parameters,
      origin: originOf(name),
    })),
    // From 0.2.1 the folder is a context, and no longer a variable.
    variables: { cwd: agent?.session.header.cwd, ...variables },
  };
}

async function mounted(parts: Parts, preset: string): Promise<object> {
  const presets = required(parts.ctx, "agentPresets");
  const lease = await presets.acquireScope?.(preset);
  try {
    return await read(parts, lease?.key ?? (await presets.standingKeyFor?.(preset)));
  } finally {
    await (lease?.dispose ?? lease?.[Symbol.asyncDispose])?.call(lease);
  }
}

/** Throwing from `setup` makes the harness roll the agent back, before it is published or anything is stored. */
async function dryRun(parts: Parts, preset: string, cwd: string, agentOptions?: ModelChoice): Promise<object> {
  const { ctx, profile } = parts;
  const { emitAgentEvent } = await profile.import<{
    emitAgentEvent?(ctx: Context, agent: Agent, name: string, payload: object): void;
  }>("@deepseek-ai/dsh-agent");
  let assembly: object | undefined;
  async function setup(agentCtx: Context & { agent: Agent }, given?: Agent): Promise<never> {
    const agent = given ?? agentCtx.agent;
    await required(ctx, "agentPresets").mount(agentCtx, preset);
    try {
      // Some plugins add a section to each agent as they hear of it, and do so a turn of the event loop later.
      emitAgentEvent?.(ctx, agent, "agent/created", {});
      await giveWay();
      assembly = await read(parts, agent, agent);
    } finally {
      emitAgentEvent?.(ctx, agent, "agent/disposed", {});
    }
    throw new Error("This was a dry run.");
  }
  const options = {
    sessionId: `atelier-dry-run-${randomUUID()}`,
    meta: { cwd, agentPreset: preset },
    agentOptions,
    setup,
  };
  return required(ctx, "agents")
    .create(options)
    .catch((error) => assembly ?? Promise.reject(error));
}

let lastLook: Promise<unknown> = Promise.resolve();

/**
 * Harness 0.1 starts a preset when it is first asked for, with its MCP servers, and never stops it. So a preset that
 * only a look has started is stopped again. Harness 0.2 starts every preset by itself.
 *
 * The harness's own presets have no server and stay. A second start can give sections of equal order another sequence.
 */
async function leavingNothingRunning(ctx: Context, preset: string, look: () => Promise<object>): Promise<object> {
  const presets = required(ctx, "agentPresets");
  const { standing } = presets;
  if (!standing || (await presets.resolve(preset)).trust === "system") return look();
  const done = lastLook.then(async () => {
    const before = standing.get(preset);
    try {
      return await look();
    } finally {
      const started = standing.get(preset);
      const isUsed = required(ctx, "agents")
        .list()
        .some((agent) => presets.composedPreset?.(agent.ctx) === preset);
      if (started && started !== before && !isUsed) {
        standing.delete(preset);
        await (await started).scope.dispose();
      }
    }
  });
  lastLook = done.catch(() => undefined);
  return done;
}

export function assemble(parts: Parts, preset: string, agent?: { cwd: string; model?: ModelChoice }): Promise<object> {
  const look = (): Promise<object> => (agent ? dryRun(parts, preset, agent.cwd, agent.model) : mounted(parts, preset));
  return leavingNothingRunning(parts.ctx, preset, look).catch((error) => {
    throw codedError("UNAVAILABLE", "harness-failed", { cause: toFailure(error).message });
  });
}
