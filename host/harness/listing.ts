/** Decides which of our tools a request lists. Every tool stays callable, listed or not. */
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { prompt, shortTools, skill, tools } from "../../generated/manifest.ts";
import type { DesignAgentRuns } from "./design-agent.ts";
import { OUR_SOURCE } from "./models.ts";
import type { Profile } from "./profile.ts";
import type { AssembleContext, Assembly, Context, Session, SessionEvent, ToolSchema } from "./types.ts";

const STUDIO_TOOL = "design_studio";
const CODE_SECTION = "tools:sdk";

type Renderer = (schemas: ToolSchema[], programFormat?: string) => string;

function shortened<Schema extends ToolSchema>(schemas: Schema[]): Schema[] {
  return schemas.flatMap((schema) => {
    if (!tools.some(({ name }) => name === schema.name)) return [schema];
    return shortTools.filter(({ name }) => name === schema.name).map((short) => ({ ...schema, ...short }));
  });
}

/** It is read from the conversation's log, so that it survives a resume and a fork. */
function showsUse(event: SessionEvent): boolean {
  switch (event.type) {
    case "user/message": {
      const { kind, name } = event.data.source ?? {};
      return kind === OUR_SOURCE || (kind === "skill-invocation" && name === skill.name);
    }
    case "tool/call":
    case "tool/ptc-dispatch":
    case "tool/code-dispatch": {
      const { name, arguments: input } = event.data;
      const loadsSkill = name === "skill" && JSON.stringify(input).includes(skill.name);
      return loadsSkill || name === STUDIO_TOOL || name.startsWith("palate_");
    }
    default:
      return false;
  }
}

interface Parts {
  home: string;
  profile: Profile;
  designAgent: DesignAgentRuns;
}

export class ToolListing {
  readonly #ctx: Context;
  readonly #parts: Parts;
  readonly #inUse = new WeakMap<Session, boolean>();
  readonly #listedInFull = new WeakMap<Session, boolean>();
  readonly #justChanged = new WeakSet<Session>();

  constructor(ctx: Context, parts: Parts) {
    this.#ctx = ctx;
    this.#parts = parts;
    ctx.inject(["systemPrompt"], (ctx) => {
      // After the guidance on the built-in tools, on either version's scale.
      const order = ctx.systemPrompt.getSectionOrder ? 3200 : 150;
      ctx.effect(() => ctx.systemPrompt.section({ name: "atelier:studio", order, text: prompt }));
    });
    ctx.inject(["skills"], (ctx) => ctx.effect(() => ctx.skills.register({ ...skill, source: "dsh-atelier" })));
    ctx.on("session/event", (session, event) => void (showsUse(event) && this.markInUse(session)));
    ctx.on("system-prompt/assemble", async (_, context, next) => this.#list(await next(), context));
    // Otherwise a harness that keeps its old prompt for the provider's cache would send both lists.
    ctx.on("agent/pre-step", async ({ agent }, next) => {
      const decision = await next();
      return this.#justChanged.delete(agent.session) ? { ...decision, startsRequestSeries: true } : decision;
    });
  }

  markInUse(session: Session): void {
    this.#inUse.set(session, true);
  }

  async #list(assembly: Assembly, { scope, agent, atelierInUse }: AssembleContext): Promise<Assembly> {
    const session = agent?.session;
    // Some presets give each agent tools of its own, which the design agent's restriction does not hide.
    if (this.#parts.designAgent.callerOf(session?.id))
      return { ...assembly, tools: assembly.tools.filter(({ name }) => name === STUDIO_TOOL) };

    const isFull = (atelierInUse ?? (session && this.isInUse(session))) || (await this.#listsAll());
    if (session) {
      if ((this.#listedInFull.get(session) ?? isFull) !== isFull) this.#justChanged.add(session);
      this.#listedInFull.set(session, isFull);
    }
    if (isFull) return assembly;
    const sections = assembly.sections.map(async (section) =>
      section.name === CODE_SECTION && section.text ? { ...section, text: await this.#asCode(scope) } : section,
    );
    return { ...assembly, tools: shortened(assembly.tools), sections: await Promise.all(sections) };
  }

  isInUse(session: Session): boolean {
    const isInUse = this.#inUse.get(session) ?? (session.snapshotEvents?.() ?? session.events ?? []).some(showsUse);
    this.#inUse.set(session, isInUse);
    return isInUse;
  }

  /** The file is read here, so that a conversation with no design work never starts the worker. */
  #listsAll(): Promise<boolean> {
    return readFile(join(this.#parts.home, "atelier/config.json"))
      .then((bytes) => JSON.parse(new TextDecoder().decode(bytes)).listAllTools === true)
      .catch(() => false);
  }

  /** A preset that presents its tools as code declares them in a section of the prompt. */
  async #asCode(scope: unknown): Promise<string> {
    const runtime = this.#ctx.get("ptcRuntime") ?? this.#ctx.get("codeRuntime");
    const { renderToolsSdk, renderToolsSdkPy } =
      await this.#parts.profile.import<Record<"renderToolsSdk" | "renderToolsSdkPy", Renderer>>(
        "@deepseek-ai/dsh-tools",
      );
    const render = runtime?.language === "python" ? renderToolsSdkPy : renderToolsSdk;
    return render(shortened(this.#ctx.tools.sdkSchemas(scope)), runtime?.programFormat);
  }
}
