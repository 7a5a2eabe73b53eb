/**
 * A button of the studio puts only a few words in the user's chat. The model gets the details in the same request, as
 * a message of ours. They follow the message's id, so they stay with it while it is queued, edited or moved.
 */
import { hash } from "node:crypto";
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { toFailure } from "../errors.ts";
import type { Harness } from "./harness.ts";
import { notice } from "./models.ts";
import { textOf } from "./turns.ts";
import type { Context, Message } from "./types.ts";

/** A window sends the message as soon as it has announced it. */
const ANNOUNCED_MS = 60_000;
/** The details of a message that was taken out of the queue are removed after this time. */
const KEPT_MS = 30 * 24 * 3600_000;
const INTRODUCTION = "The user sent that message from the Design Studio. Reply in its language. These are its details:";

const keyOf = (conversation: string, content: Message["content"]): string => `${conversation}\n${textOf(content)}`;

export class RequestDetails {
  readonly #harness: Harness;
  readonly #folder: string;
  /** By conversation and words, until the message arrives. */
  readonly #announced = new Map<string, string>();
  /** By the message's id. The harness's queue outlives a restart, so each is also in a file. */
  readonly #queued = new Map<string, string>();

  constructor(ctx: Context, harness: Harness) {
    this.#harness = harness;
    this.#folder = join(harness.home(), "atelier/queued-requests");
    ctx.on("agent/inbox/inserted", ({ agent, message }) => this.#attach(agent.session.id, message));
    ctx.on("agent/pre-step", async (_, next) => {
      const decision = await next();
      if (decision.kind !== "enter") return decision;
      const messages = await Promise.all(decision.messages.map((message) => this.#withDetails(message)));
      return { ...decision, messages: messages.flat() };
    });
  }

  announce(conversation: string, text: string, details: string): void {
    const key = keyOf(conversation, [{ type: "text", text }]);
    this.#announced.set(key, details);
    setTimeout(() => this.#announced.get(key) === details && this.#announced.delete(key), ANNOUNCED_MS).unref();
  }

  #fileOf({ id }: Message): string {
    return join(this.#folder, `${hash("sha256", String(id))}.txt`);
  }

  #attach(conversation: string, message: Message): void {
    const key = keyOf(conversation, message.content);
    const details = this.#announced.get(key);
    if (details === undefined || message.source?.kind !== "user" || this.#queued.has(message.id)) return;
    this.#announced.delete(key);
    this.#queued.set(message.id, details);
    try {
      mkdirSync(this.#folder, { recursive: true });
      writeFileSync(this.#fileOf(message), details);
      this.#removeOld();
    } catch (error) {
      this.#harness.warn(`The details of a request will not outlive a restart. ${toFailure(error).message}`);
    }
  }

  #removeOld(): void {
    for (const file of readdirSync(this.#folder).map((name) => join(this.#folder, name))) {
      const changed = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (changed < Date.now() - KEPT_MS) rmSync(file, { force: true });
    }
  }

  async #withDetails(message: Message): Promise<Message[]> {
    if (message.source?.kind !== "user") return [message];
    const file = this.#fileOf(message);
    const details = this.#queued.get(message.id) ?? (await readFile(file, "utf8").catch(() => undefined));
    if (details === undefined) return [message];
    this.#queued.delete(message.id);
    await rm(file, { force: true }).catch(() => {});
    return [message, notice(this.#harness.words("notice-details"), `${INTRODUCTION}\n\n${details}`)];
  }
}
