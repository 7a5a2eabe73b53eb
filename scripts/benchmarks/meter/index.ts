/** A second plugin, for benchmarks only. It times a call through the harness's own tool pipeline, from inside. */
import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { json } from "node:stream/consumers";
import type { Context, Services, ToolResult } from "../../../host/harness/types.ts";

export interface Metered {
  millis: number;
  longestStallMillis: number;
  /** Of the whole process, at its highest during the call. */
  residentBytes: number;
  result: ToolResult & { value: Record<string, unknown> };
}

type MeterContext = Context &
  Pick<Services, "agents" | "webServer"> & { tools: { execute(call: object): Promise<Metered["result"]> } };

export const inject = ["tools", "agents", "webServer"];

export function apply(ctx: MeterContext): void {
  async function handler(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { session, name, input } = (await json(request)) as { session: string; name: string; input: object };
    const stalls = monitorEventLoopDelay({ resolution: 1 });
    let residentBytes = process.memoryUsage.rss();
    const sampler = setInterval(() => {
      residentBytes = Math.max(residentBytes, process.memoryUsage.rss());
    }, 20);
    stalls.enable();
    const start = performance.now();
    const call = {
      callId: randomUUID(),
      name,
      arguments: input,
      agent: ctx.agents.get(session),
      signal: new AbortController().signal,
    };
    const result = await ctx.tools.execute(call);
    const millis = performance.now() - start;
    stalls.disable();
    clearInterval(sampler);
    response.end(
      JSON.stringify({ millis, longestStallMillis: stalls.max / 1e6, residentBytes, result } satisfies Metered),
    );
  }
  ctx.effect(() => ctx.webServer.register({ kind: "prefix", path: "/meter", handler }));
}
