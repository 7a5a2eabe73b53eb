/** Runs the real harness, in a home of its own. */
import { type ChildProcess, execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { CACHE, ROOT } from "./project.ts";

const VERSIONS = {
  "0.2.1": { codePreset: "ptc", hasLogin: true, flags: [] },
  "0.1.5": { codePreset: "ptc", hasLogin: true, flags: ["--patch", join(ROOT, "scripts/harness/no-titles.yml")] },
  "0.1.0-rc.8": { codePreset: "code", hasLogin: false, flags: [] },
};

export const VERSION = (process.env.HARNESS ?? "0.2.1") as keyof typeof VERSIONS;
if (!(VERSION in VERSIONS)) throw new Error(`HARNESS must be one of ${Object.keys(VERSIONS).join(", ")}.`);
export const { codePreset: CODE_PRESET, hasLogin: HAS_LOGIN } = VERSIONS[VERSION];
export const HARNESS_PACKAGES = join(CACHE, "harnesses", VERSION, "node_modules");
const DSH = join(HARNESS_PACKAGES, "@deepseek-ai/dsh/lib/bin.js");

export interface HarnessOptions {
  home: string;
  /** The folder that it is started in. */
  folder: string;
  /** Without one, the harness uses the key in the environment. */
  modelUrl?: string;
  env?: NodeJS.ProcessEnv;
}

export class Harness {
  url = "";
  /** The address that it printed, which logs a browser in. */
  loginUrl = "";
  cookie = "";
  output = "";
  process?: ChildProcess;
  readonly #home: string;
  readonly #workspaces = new Set<string>();
  readonly #options: { cwd: string; env: NodeJS.ProcessEnv };

  constructor({ home, folder, modelUrl, env }: HarnessOptions) {
    const model = modelUrl && {
      DEEPSEEK_API_KEY: "none",
      DEEPSEEK_BASE_URL: modelUrl,
      DEEPSEEK_SEARCH_BASE_URL: modelUrl,
    };
    mkdirSync(folder, { recursive: true });
    this.#home = home;
    this.#options = {
      cwd: folder,
      env: { ...process.env, DSH_HOME: home, DSH_TELEMETRY_DISABLED: "1", ...model, ...env },
    };
  }

  async run(...args: string[]): Promise<string> {
    return (await promisify(execFile)(process.execPath, [DSH, ...args], this.#options)).stdout;
  }

  install(source: string, profile = "web"): Promise<string> {
    return this.run("plugin", "--profile", profile, "add", source);
  }

  /** Marks the welcome notice of 0.2.1 as read, and chooses a model that does or does not take images. */
  configure(seesImages?: boolean): void {
    if (VERSION === "0.1.0-rc.8") {
      const models = [{ id: "deepseek-v4-flash", inputModalities: ["text", "image"] }];
      if (seesImages) writeFileSync(join(this.#home, "settings.yaml"), JSON.stringify({ "llm-deepseek": { models } }));
      return;
    }
    const model = seesImages === false ? "deepseek-v4-pro" : "deepseek-flash";
    const patches = [
      { id: "agent-default-model", config: { provider: "deepseek-official", model } },
      ...(VERSION === "0.2.1" ? [{ id: "ui-settings-general", config: { welcomeNoticeVersion: "2026-09-28.1" } }] : []),
    ];
    writeFileSync(join(this.#home, "profiles/web/cordis.patch.yml"), JSON.stringify(patches));
  }

  /** What Node is given to start it. */
  protected commandLine(port: number): string[] {
    return [DSH, "web", ...VERSIONS[VERSION].flags, "--no-open", "--port", String(port)];
  }

  async start(port = 0): Promise<void> {
    const child = spawn(process.execPath, this.commandLine(port), this.#options);
    this.process = child;
    this.output = "";
    const printed = await new Promise<string>((resolve, reject) => {
      const read = (text: Buffer): void => {
        this.output += text;
        const [url] = /http:\/\/127\.0\.0\.1:\d+\S*(?=\s)/.exec(this.output) ?? [];
        if (url) resolve(url);
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
      child.on("exit", () => reject(new Error(`The harness stopped:\n${this.output}`)));
    });
    await this.logIn(printed);
  }

  async logIn(loginUrl: string): Promise<void> {
    [this.loginUrl, this.url] = [loginUrl, new URL(loginUrl).origin];
    if (!HAS_LOGIN) return;
    const { headers } = await fetch(loginUrl, { redirect: "manual" });
    this.cookie = headers.getSetCookie()[0]?.split(";")[0] ?? "";
  }

  /** As the logged-in user. */
  fetch(path: string, init: RequestInit = {}): Promise<Response> {
    return fetch(`${this.url}${path}`, { ...init, headers: { cookie: this.cookie, ...init.headers } });
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    const child = this.process;
    if (child?.exitCode === null && child.signalCode === null && child.kill(signal)) await once(child, "exit");
  }

  rpc<Value>(name: string, request: object): Promise<Value> {
    // The login and this form of a call arrived together, in 0.1.5.
    return HAS_LOGIN ? this.#call(name.replace(".", "/"), { args: { request } }) : this.#call(name, request);
  }

  /** Runs a command such as `/compact` in a conversation. It needs 0.2. */
  command(conversation: string, line: string): Promise<unknown> {
    return this.#call("commands/execute", { args: { agentId: conversation, line, submittedAttachments: [] } });
  }

  async #call<Value>(method: string, payload: object): Promise<Value> {
    const body = JSON.stringify({ type: "client-request", rpcId: randomUUID(), method, payload });
    const response = await this.fetch(`/api/${method}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
    });
    const { result } = (await response.json()) as { result: { ok: boolean; value: Value } };
    if (!result.ok) throw new Error(`${method} failed: ${JSON.stringify(result)}`);
    return result.value;
  }

  /** Returns the new conversation's id. */
  async openConversation(folder: string, agentPreset?: string): Promise<string> {
    mkdirSync(folder, { recursive: true });
    const { workspace } = await this.rpc<{ workspace: { workspaceId: string } }>("workspace.create", { path: folder });
    this.#workspaces.add(workspace.workspaceId);
    return (
      await this.rpc<{ sessionId: string }>("session.create", { workspaceId: workspace.workspaceId, agentPreset })
    ).sessionId;
  }

  /** Takes them off the harness's list. Their files stay. */
  async forgetWorkspaces(): Promise<void> {
    for (const workspaceId of this.#workspaces) await this.rpc("workspace.delete", { workspaceId });
    this.#workspaces.clear();
  }

  prompt(sessionId: string, text: string): Promise<unknown> {
    const request = { sessionId, mode: "queue", content: [{ type: "text", text }] };
    return this.rpc("session.prompt", HAS_LOGIN ? { ...request, requestId: randomUUID() } : request);
  }
}
