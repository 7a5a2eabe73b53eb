/** The parts of the harness that we use. Whatever only some versions have is optional. */
import type { IncomingMessage, ServerResponse } from "node:http";

export interface Block {
  type: string;
  text?: string;
}

export interface ModelChoice {
  provider: string;
  model: string;
}

export interface Message {
  id: string;
  role: string;
  content: Block[];
  source?: { kind: string; name?: string; summary?: string };
}

export interface Session {
  id: string;
  header: { cwd?: string; agentPreset?: string; origin?: string; parentSession?: string };
  requestHeader?(): { config?: ModelChoice } | undefined;
  deriveMessages(): Message[];
  /** The log: a property on 0.1.0, and a method later. */
  events?: readonly SessionEvent[];
  snapshotEvents?(): readonly SessionEvent[];
}

export interface Agent {
  id: string;
  session: Session;
  ctx: Context;
  options: Partial<ModelChoice>;
  /** From 0.2.1. */
  model?: { current(): ModelChoice | undefined };
  followup(message: object): void;
  cancel(cause: { kind: string }): void;
  whenIdle(): Promise<void>;
}

export interface Execution {
  callId: unknown;
  name: string;
  arguments: unknown;
  agent?: Agent;
  signal: AbortSignal;
  /** Present for a call from inside `run_code`. */
  parent?: unknown;
}

export interface ToolResult {
  isError: boolean;
  content: Block[];
}

export interface PostDecision {
  kind: "accept" | "block";
  content?: Block[];
  value?: unknown;
  additionalContexts?: Message[];
}

export type SessionEvent =
  | { type: "turn/start"; data: { turn: number } }
  | { type: "tool/ptc-dispatch" | "tool/code-dispatch"; data: { name: string; arguments: unknown } }
  | { type: "tool/result" | "approval/decided" | "compaction/end" | "compaction/prune" }
  | { type: "approval/asked"; data: { toolName?: string; reason?: string } }
  | { type: "turn/end"; data: { reason: { kind: string; error?: { message: string } } } }
  | { type: "user/message"; data: Message }
  | { type: "assistant/message"; data: { message: { content: Block[] } } }
  | { type: "tool/call"; data: { name: string; arguments: string } };

/** Present from 0.2.3, where the harness has already checked the request's source and login. */
export interface Peer {
  principal?: { kind: string };
}

/** A section or a context of the system prompt. */
export interface Definition {
  name: string;
  text: string;
  order?: number;
  complete?: boolean;
  required?: boolean;
}

export interface ToolSchema {
  name: string;
  description: string;
  parameters: object;
}

export interface AssembleContext {
  scope: unknown;
  agent?: Agent;
  /** Our own: the inspector asks for one state or the other. */
  atelierInUse?: boolean;
}

type StepDecision = { kind: "reject" } | { kind: "enter"; messages: Message[] };

interface CodeRuntime {
  language: string;
  programFormat?: string;
}

interface ImageSize {
  width: number;
  height: number;
}

export interface Assembly {
  sections: Definition[];
  contexts: Definition[];
  tools: ToolSchema[];
  variables: Record<string, string | undefined>;
}

export interface Services {
  loader: { entries(): Iterable<{ options: { id: string; name?: string }; disabled?: boolean }> };
  tools: {
    register(tool: object): () => void;
    get(name: string, scope?: unknown): object | undefined;
    restrict(filter: { allow: string[] }): void;
    guard(denial: (execution: Execution) => string | undefined): void;
    presentAs?(mode: "native"): void;
    sdkSchemas(scope: unknown): ToolSchema[];
  };
  /** The first is 0.2's name for it. */
  ptcRuntime: CodeRuntime;
  codeRuntime: CodeRuntime;
  skills: { register(skill: { name: string; description: string; content: string; source: string }): () => void };
  profileContext: { installAnchor?: string };
  systemPrompt: {
    section(section: { name: string; order: number; text: string }): () => void;
    getSectionOrder?: unknown;
    assemble(context: AssembleContext): Promise<Assembly>;
    layers?: { merge(scope: unknown, pick: (layer: Record<string, unknown>) => unknown): Map<string, Definition> };
  };
  webServer: {
    port?: number;
    getOrigin?(): string;
    register(route: {
      kind: "prefix";
      path: string;
      handler(request: IncomingMessage, response: ServerResponse, peer?: Peer): unknown;
    }): () => void;
  };
  connection: { trustedHosts?: string[]; requestRejection?(request: IncomingMessage): number | undefined };
  agents: {
    get(id: string): Agent | undefined;
    list(): Agent[];
    create(options: object): Promise<{ agent: Agent; dispose(): Promise<void> }>;
  };
  agentPresets: {
    composedPreset?(ctx: Context): string | undefined;
    list(): Promise<
      { id: string; name?: string; description?: string; order?: number; path?: string; broken?: unknown }[]
    >;
    defaultId: string;
    /** The presets that harness 0.1 has started. It is private there. */
    standing?: Map<string, Promise<{ scope: { dispose(): Promise<void> } }>>;
    /** Harness 0.2 has a new record for each new declaration of a preset. It is private there. */
    definitions?: Map<string, object>;
    /** This is 0.1's, and the next two are 0.2's. */
    standingKeyFor?(id: string): Promise<unknown>;
    readDocument?(id: string): Promise<{ content: string }>;
    acquireScope?(id: string): Promise<{ key: unknown; dispose?(): unknown; [Symbol.asyncDispose]?(): unknown }>;
    resolve(id?: string): Promise<{ id: string; trust?: "system" | "user" }>;
    mount(agentCtx: Context, id?: string): Promise<unknown>;
  };
  agentDefaultModel: { currentSelection(): ModelChoice };
  llm: {
    resolveModelInfo(provider: string, model: string): Promise<{ inputModalities?: string[] }>;
    imageRequestTarget?(provider: string, model: string, image: ImageSize): ImageSize;
    imageRequestPricing?(
      provider: string,
      model: string,
    ): { priceImages(images: ImageSize[]): { text: string }[] } | undefined;
    stream(
      request: object,
    ): AsyncIterable<{ type: string; text?: string; reason?: { kind: string; failure?: { message: string } } }>;
  };
  attachments: {
    imageLimits: { maxImageDimension?: number; maxImageBytes?: number };
    saveImage(image: { data: Uint8Array; mediaType?: string }): Promise<unknown>;
  };
  credentials: {
    resolve(ref: string): Promise<{ value: string } | undefined>;
    describe(ref: string): Promise<{ configured: boolean; writable: boolean }>;
    set(ref: string, value: string): Promise<void>;
    unset(ref: string): Promise<void>;
  };
  sandboxPolicy: { resolve(request: { session?: Session }): { mode: string } };
  workingDirectory: { get(session: Session): string | undefined };
  workspaceRegistry: { list(): { path: string; sessionIds?: readonly string[] }[] };
  sessionPersistence: { list?(): Promise<{ id?: string; header?: { id: string } }[]> };
  userQuestions: { ask(request: object): Promise<{ answers: { selected: string[] }[] }> };
}

interface Events {
  "session/event"(session: Session, event: SessionEvent): void;
  "session/flush"(): Promise<void>;
  "system-prompt/assemble"(
    assembly: Assembly,
    context: AssembleContext,
    next: () => Promise<Assembly>,
  ): Promise<Assembly>;
  "agent/inbox/inserted"(event: { agent: Agent; message: Message }): void;
  "agent/pre-step"(
    step: { agent: Agent; messages: Message[] },
    next: () => Promise<StepDecision>,
  ): Promise<StepDecision>;
  "tools/pre-execute"(execution: Execution, next: () => Promise<unknown>): Promise<unknown>;
  "tools/execute"(execution: Execution, next: () => Promise<ToolResult>): Promise<ToolResult>;
  "tools/post-execute"(
    execution: Execution,
    result: ToolResult,
    next: () => Promise<PostDecision>,
  ): Promise<PostDecision>;
}

export interface Context {
  tools: Services["tools"];
  /** The profile's folder. */
  baseUrl?: string;
  get<Name extends keyof Services>(name: Name): Services[Name] | undefined;
  /** Runs once the services exist, and is disposed when they go. */
  inject<Name extends keyof Services>(names: Name[], plugin: (ctx: Context & Pick<Services, Name>) => void): void;
  effect(setUp: () => () => unknown): void;
  on<Name extends keyof Events>(name: Name, listener: Events[Name]): void;
}
