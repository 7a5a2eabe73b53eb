/** Runs the real harness, in a home of its own. */
import { type ChildProcess, execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { CACHE } from "./project.ts";

const DSH = join(CACHE, "harness/node_modules/@deepseek-ai/dsh/lib/bin.js");

export interface HarnessOptions {
  home: string;
  /** The folder that it is started in. */
  folder: string;
  /** Without one, the harness uses the key in the environment. */
  modelUrl?: string;
  env?: Record<string, string>;
}

export class Harness {
  url = "";
  output = "";
  process?: ChildProcess;
  readonly #options: { cwd: string; env: NodeJS.ProcessEnv };

  constructor({ home, folder, modelUrl, env }: HarnessOptions) {
    const model = modelUrl && {
      DEEPSEEK_API_KEY: "none",
      DEEPSEEK_BASE_URL: modelUrl,
      DEEPSEEK_SEARCH_BASE_URL: modelUrl,
    };
    mkdirSync(folder, { recursive: true });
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

  async start(port = 0): Promise<void> {
    const child = spawn(process.execPath, [DSH, "web", "--no-open", "--port", String(port)], this.#options);
    this.process = child;
    this.output = "";
    this.url = await new Promise((resolve, reject) => {
      const read = (text: Buffer): void => {
        this.output += text;
        const [url] = /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec(this.output) ?? [];
        if (url) resolve(url);
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
      child.on("exit", () => reject(new Error(`The harness stopped:\n${this.output}`)));
    });
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    const child = this.process;
    if (child?.exitCode === null && child.signalCode === null && child.kill(signal)) await once(child, "exit");
  }

  async rpc<Value>(method: string, payload: object): Promise<Value> {
    const body = JSON.stringify({ type: "client-request", rpcId: randomUUID(), method, payload });
    const response = await fetch(`${this.url}/api/${method}`, {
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
    return (
      await this.rpc<{ sessionId: string }>("session.create", { workspaceId: workspace.workspaceId, agentPreset })
    ).sessionId;
  }

  prompt(sessionId: string, text: string): Promise<unknown> {
    return this.rpc("session.prompt", { sessionId, mode: "queue", content: [{ type: "text", text }] });
  }
}
