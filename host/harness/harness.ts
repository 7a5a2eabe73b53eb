import { homedir } from "node:os";
import type { MessageId } from "../../generated/manifest.ts";
import type { Caller, Language, Question } from "../../generated/operations.ts";
import { causeOf, codedError, render, toFailure } from "../errors.ts";
import { portable } from "../paths.ts";
import { PreviewPass } from "../routes/pass.ts";
import { harnessHome } from "../runtime/home.ts";
import { designHome } from "../worktrees.ts";
import type { Agent, Context, Session } from "./types.ts";

/** Facts from the harness's services. Each is looked up when needed, since it may start later or never. */
export class Harness {
  readonly #ctx: Context;
  /** The address that the user's browser uses. To a browser, `localhost` and `127.0.0.1` are different sites. */
  seenOrigin?: string;
  /** That of the window that called last. */
  userLanguage: Language = "en";
  readonly previewPass = new PreviewPass();

  constructor(ctx: Context) {
    this.#ctx = ctx;
  }

  home(): string {
    return harnessHome();
  }

  /** For what the harness's own page shows. */
  words(id: MessageId): string {
    return render(id, {}, this.userLanguage);
  }

  /** Harness 0.1 shows nothing that goes to its own logger. */
  warn(message: string): void {
    console.warn(`dsh-atelier: ${message}`);
  }

  /** A fork of one of the originals may hold the name. The harness must start all the same. */
  claim(ctx: Pick<Context, "effect">, name: string, register: () => () => void): void {
    ctx.effect(() => {
      try {
        return register();
      } catch (error) {
        this.warn(`${name} could not be registered (${toFailure(error).message}). Remove the plugin that has it.`);
        return () => {};
      }
    });
  }

  workspaces(): string[] {
    return (this.#ctx.get("workspaceRegistry")?.list() ?? []).map(({ path }) => portable(path));
  }

  whenWorkspacesLoad(use: (folders: string[]) => void): void {
    this.#ctx.inject(["workspaceRegistry"], () => use(this.workspaces()));
  }

  /** What every caller has in common. */
  surroundings(): Caller {
    const web = this.#ctx.get("webServer");
    const origin = web && (this.seenOrigin ?? web.getOrigin?.() ?? `http://127.0.0.1:${web.port}`);
    const hasLogin = Boolean(this.#ctx.get("connection")?.requestRejection);
    const ownPorts = web ? [web.port, URL.parse(origin ?? "")?.port].map(Number).filter(Boolean) : [];
    return {
      origin,
      ownPorts,
      userLanguage: this.userLanguage,
      userHome: portable(homedir()),
      previewPass: hasLogin ? this.previewPass.token : undefined,
      workspaces: this.workspaces(),
    };
  }

  inSession(session?: Session): Caller & { folder: string } {
    const agent = session && this.#ctx.get("agents")?.get(session.id);
    const workspace = session?.header.cwd ?? process.cwd();
    const directory = (session && this.#ctx.get("workingDirectory")?.get(session)) ?? workspace;
    return {
      ...this.surroundings(),
      conversation: session?.id,
      folder: portable(designHome(workspace, directory)),
      directory: portable(directory),
      preset: (agent && this.#ctx.get("agentPresets")?.composedPreset?.(agent.ctx)) ?? session?.header.agentPreset,
      readOnly: this.#ctx.get("sandboxPolicy")?.resolve({ session }).mode === "read-only",
    };
  }

  /** A conversation that is only being looked at has no live agent. */
  folderOf(conversation: string): string | undefined {
    const session = this.#ctx.get("agents")?.get(conversation)?.session;
    if (session) return this.inSession(session).folder;
    const workspaces = this.#ctx.get("workspaceRegistry")?.list();
    const path = workspaces?.find(({ sessionIds }) => sessionIds?.includes(conversation))?.path;
    return path && portable(path);
  }

  async ask({ options, ...question }: Question, agent?: Agent, signal?: AbortSignal): Promise<string | undefined> {
    try {
      const service = this.#ctx.get("userQuestions");
      if (!service || !agent) throw new Error("this profile has no user interface");
      const questions = [{ id: "atelier", ...question, options: options.map((label) => ({ label })) }];
      return (await service.ask({ questions, agent, signal })).answers[0]?.selected[0];
    } catch (error) {
      throw codedError(signal?.aborted ? "CANCELLED" : "UNAVAILABLE", "nobody-to-ask", causeOf(error));
    }
  }

  async conversations(): Promise<string[]> {
    const stored = await this.#ctx.get("sessionPersistence")?.list?.();
    const ids = stored?.map((entry) => entry.id ?? entry.header?.id);
    if (!ids?.every((id) => id !== undefined)) {
      throw codedError("UNAVAILABLE", "no-conversation-list");
    }
    return ids;
  }
}
