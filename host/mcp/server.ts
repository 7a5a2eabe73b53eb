/** `dsh-atelier mcp`. Each tool is a row of the operation table. */
import { existsSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { type CallToolResult, fromJsonSchema, McpServer, type ServerContext } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { mcpTools, version } from "../../generated/commands.ts";
import type { Caller } from "../../generated/operations.ts";
import { codedError, toFailure } from "../errors.ts";
import { portable } from "../paths.ts";
import type { CallOptions, Core } from "../runtime/core.ts";
import { harnessHome } from "../runtime/home.ts";
import { findBrowserForCommand } from "../runtime/ports/browsers.ts";
import { standaloneCore } from "../runtime/standalone.ts";

type Tool = (typeof mcpTools)[number];

/** The core corrects what a model clearly meant and explains the rest, so the SDK lets every input through to it. */
const LEFT_TO_THE_CORE = {
  getValidator: () => (input: unknown) => ({ valid: true as const, data: input as never, errorMessage: undefined }),
};

function imageOf(dataUrl: string): CallToolResult["content"][number] {
  const [mimeType = "", data = ""] = dataUrl.slice("data:".length).split(";base64,");
  return { type: "image", mimeType, data };
}

function resultOf(json: string): CallToolResult {
  const {
    text,
    images = [],
    data,
  }: { text: string; images?: string[]; data?: Record<string, unknown> } = JSON.parse(json);
  return { content: [{ type: "text", text }, ...images.map(imageOf)], structuredContent: data };
}

function optionsOf({ mcpReq }: ServerContext): CallOptions {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return { signal: mcpReq.signal };
  const onProgress: CallOptions["onProgress"] = ({ done, total }) => {
    // A client that has gone cannot be told, and the call is cancelled then.
    mcpReq
      .notify({ method: "notifications/progress", params: { progressToken, progress: done, total } })
      .catch(() => {});
  };
  return { signal: mcpReq.signal, onProgress };
}

/** Serves on standard input and output. Returns the way to stop. */
export function serve(workspace: string, allowedHosts: string[] = []): () => Promise<void> {
  if (!statSync(workspace, { throwIfNoEntry: false })?.isDirectory())
    throw codedError("NOT_FOUND", "cli-workspace-missing", { workspace: JSON.stringify(workspace) });
  const caller: Caller = {
    adapter: "mcp",
    actor: "agent",
    folder: portable(realpathSync.native(workspace)),
    allowedHosts,
  };
  const checks = standaloneCore();
  // Someone who has no palate is given no home for one, and gets the built-in principles.
  const palate = existsSync(join(harnessHome(), "palate")) ? standaloneCore({ home: harnessHome() }) : checks;

  async function call(tool: Tool, input: unknown, context: ServerContext): Promise<CallToolResult> {
    const core: Core = tool.needsUsersPalate ? palate : checks;
    try {
      if (!tool.needsUsersPalate) findBrowserForCommand();
      const own = { ...caller, readOnly: tool.annotations.readOnlyHint };
      return resultOf((await core.call(tool.operation, JSON.stringify(input ?? {}), own, optionsOf(context))).json);
    } catch (error) {
      return { content: [{ type: "text", text: toFailure(error).message }], isError: true };
    }
  }

  const connection = serveStdio(() => {
    const server = new McpServer({ name: "dsh-atelier", version }, { capabilities: { tools: { listChanged: false } } });
    for (const tool of mcpTools) {
      const { name, description, annotations } = tool;
      const inputSchema = fromJsonSchema(tool.inputSchema, LEFT_TO_THE_CORE);
      server.registerTool(name, { description, inputSchema, annotations }, (input, context) =>
        call(tool, input, context),
      );
    }
    return server;
  });
  return async () => {
    await connection.close();
    await Promise.all([...new Set([checks, palate])].map((core) => core.close()));
  };
}
