/** A stand-in for the model's API on loopback, so that the real harness runs with no key. */
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { type Body, chatCompletions, type ModelRequest, messagesApi, type Said } from "./model-apis.ts";

export type { ModelRequest };

/** Text ends the turn. A status is an HTTP error. */
export type Reply = Said | { status: number };
export type Step = Reply | ((request: ModelRequest) => Reply | Promise<Reply>);

const FALLBACK = "Done.";
const ASIDE = "Design work";

export class ScriptedModel {
  readonly requests: ModelRequest[] = [];
  url = "";
  /** What it says when the script has run out. */
  fallback: Step = FALLBACK;
  /** Answers a request with no tools, which is for a title unless a test says otherwise. */
  aside: Step = ASIDE;
  #steps: Step[] = [];
  readonly #server = createServer((request, response) =>
    this.#answer(request, response).catch(() => response.destroy()),
  );

  async start(): Promise<this> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
    return this;
  }

  script(...steps: Step[]): void {
    this.#steps = steps;
  }

  forget(): void {
    this.requests.length = 0;
    this.#steps = [];
    this.fallback = FALLBACK;
    this.aside = ASIDE;
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }

  async #answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = (await json(incoming)) as Body;
    const api = [messagesApi, chatCompletions].find(({ path }) => incoming.url?.includes(path));
    // Refused an upload, the harness sends its images inline.
    if (!api) return void response.writeHead(404).end();
    const { system, messages, tools } = body;
    const request = { ...api.read(body), characters: JSON.stringify([system, messages, tools]).length };
    if (request.tools) this.requests.push(request);
    const step = request.tools ? (this.#steps.shift() ?? this.fallback) : this.aside;
    const reply = typeof step === "function" ? await step(request) : step;
    if (typeof reply === "object" && "status" in reply) {
      response.writeHead(reply.status).end(JSON.stringify({ error: { message: "The scripted model refused." } }));
    } else {
      response.writeHead(200, { "content-type": "text/event-stream" });
      response.end(api.stream(reply, `call-${this.requests.length}`));
    }
  }
}
