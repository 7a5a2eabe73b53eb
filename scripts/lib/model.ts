/** A stand-in for the model's API on loopback, so that the real harness runs with no key. */
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

export interface ModelRequest {
  model: string;
  messages: { role: string; content: unknown }[];
  tools?: { function: { name: string } }[];
}

/** Text ends the turn. A status is an HTTP error. */
export type Reply = string | { tool: string; input: object } | { status: number };
export type Step = Reply | ((request: ModelRequest) => Reply | Promise<Reply>);

export class ScriptedModel {
  readonly requests: ModelRequest[] = [];
  url = "";
  /** What it says when the script has run out. */
  fallback: Step = "Done.";
  /** Answers a request with no tools, which is for a title unless a test says otherwise. */
  aside: Step = "Design work";
  #steps: Step[] = [];
  readonly #server = createServer(async (request, response) =>
    this.#answer((await json(request)) as ModelRequest, response),
  );

  async start(): Promise<this> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
    return this;
  }

  script(...steps: Step[]): void {
    this.#steps = steps;
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }

  async #answer(request: ModelRequest, response: ServerResponse): Promise<void> {
    if (request.tools) this.requests.push(request);
    const step = request.tools ? (this.#steps.shift() ?? this.fallback) : this.aside;
    const reply = typeof step === "function" ? await step(request) : step;
    if (typeof reply === "object" && "status" in reply) {
      response.writeHead(reply.status).end(JSON.stringify({ error: { message: "The scripted model refused." } }));
      return;
    }
    const delta =
      typeof reply === "string"
        ? { content: reply }
        : {
            tool_calls: [
              {
                index: 0,
                id: `call-${this.requests.length}`,
                type: "function",
                function: { name: reply.tool, arguments: JSON.stringify(reply.input) },
              },
            ],
          };
    const chunks = [
      { delta: { role: "assistant", ...delta } },
      { delta: {}, finish_reason: typeof reply === "string" ? "stop" : "tool_calls" },
    ];
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const chunk of chunks) response.write(`data: ${JSON.stringify({ choices: [{ index: 0, ...chunk }] })}\n\n`);
    response.end("data: [DONE]\n\n");
  }
}
