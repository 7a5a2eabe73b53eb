/** The harness's models, images and credentials. */
import { randomUUID } from "node:crypto";
import type { MessageId } from "../../generated/manifest.ts";
import type { VisionSupport } from "../../generated/operations.ts";
import { causeOf, codedError } from "../errors.ts";
import type { Context, Message, ModelChoice, Services } from "./types.ts";

/** The original's name for it, so that a stored key carries over. */
const KEY = "OPENROUTER_API_KEY";
const PATIENCE_MS = 120_000;

export function userMessage(text: string, attachments: unknown[]): object {
  const content = [{ type: "text", text }, ...attachments.map((attachment) => ({ type: "image", attachment }))];
  return { id: randomUUID(), role: "user", content, source: { kind: "user" } };
}

export const OUR_SOURCE = "dsh-atelier";

/** A message for the model that is not the user's. Chat shows it folded, under `summary`. */
export function notice(summary: string, text: string): Message {
  const source = { kind: OUR_SOURCE, form: "notice", summary };
  return { id: randomUUID(), role: "user", content: [{ type: "text", text }], source };
}

export function required<Name extends keyof Services>(ctx: Context, name: Name): Services[Name] {
  const service = ctx.get(name);
  if (!service) throw codedError("UNAVAILABLE", "no-service", { name });
  return service;
}

async function explaining<T>(
  failure: MessageId,
  cancelled: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const deadline = AbortSignal.timeout(PATIENCE_MS);
  try {
    return await work(AbortSignal.any(cancelled ? [cancelled, deadline] : [deadline]));
  } catch (error) {
    if (cancelled?.aborted) throw codedError("CANCELLED", "cancelled");
    throw codedError("UNAVAILABLE", deadline.aborted ? "too-slow" : failure, causeOf((error as Error).cause ?? error));
  }
}

export class Models {
  readonly #ctx: Context;

  constructor(ctx: Context) {
    this.#ctx = ctx;
  }

  /** The one that the conversation has chosen or last used, or else the default. */
  choice(conversation?: string | null): ModelChoice | undefined {
    const agent = conversation ? this.#ctx.get("agents")?.get(conversation) : undefined;
    const choices = [
      agent?.model?.current(),
      agent?.session.requestHeader?.()?.config,
      agent?.options,
      this.#ctx.get("agentDefaultModel")?.currentSelection(),
    ];
    const { provider, model } = choices.find((choice) => choice?.provider && choice.model) ?? {};
    return provider && model ? { provider, model } : undefined;
  }

  async visionSupport(conversation?: string | null): Promise<Partial<VisionSupport>> {
    const [choice, limits] = [this.choice(conversation), this.#ctx.get("attachments")?.imageLimits];
    // A model that cannot be looked up is one that cannot be sent an image.
    const info =
      choice &&
      (await this.#ctx
        .get("llm")
        ?.resolveModelInfo(choice.provider, choice.model)
        .catch(() => undefined));
    const supported = Boolean(limits && info?.inputModalities?.includes("image"));
    return {
      ...choice,
      supported,
      maxSide: Math.min(limits?.maxImageDimension ?? 2000, 2000),
      maxBytes: limits?.maxImageBytes ?? 3 << 20,
    };
  }

  /** The harness shrinks an image to its model's budget, in a way that only it knows, so it is asked. */
  tallestImage(width: number, limit: number, conversation?: string | null): number {
    const [llm, choice] = [this.#ctx.get("llm"), this.choice(conversation)];
    const isUnshrunk = (height: number): boolean => {
      if (!llm || !choice) return true;
      const image = { attachmentId: `sha256:${"0".repeat(64)}`, mediaType: "image/png", width, height, bytes: 1 };
      const target = llm.imageRequestTarget?.(choice.provider, choice.model, image);
      if (target) return target.width === width && target.height === height;
      // Harness 0.1.5 gives the size only in the caption that it sends with the image.
      const [price] = llm.imageRequestPricing?.(choice.provider, choice.model)?.priceImages([image]) ?? [];
      const [, size = `${width}x${height}`] = /request preview (\d+x\d+)px/.exec(price?.text ?? "") ?? [];
      return size === `${width}x${height}`;
    };
    let [fits, tooTall] = [0, limit + 1];
    try {
      while (tooTall - fits > 1) {
        const middle = (fits + tooTall) >> 1;
        if (isUnshrunk(middle)) fits = middle;
        else tooTall = middle;
      }
      return fits;
    } catch {
      // The model takes no images, and these go to another through OpenRouter.
      return limit;
    }
  }

  attach(dataUrl: string): Promise<unknown> {
    const [mediaType, base64 = ""] = dataUrl.slice("data:".length).split(";base64,");
    return explaining("attach-failed", undefined, () =>
      required(this.#ctx, "attachments").saveImage({ data: Buffer.from(base64, "base64"), mediaType }),
    );
  }

  ask(prompt: string, attachments: unknown[], conversation?: string | null, cancelled?: AbortSignal): Promise<string> {
    return explaining("model-failed", cancelled, async (signal) => {
      let text = "";
      for await (const chunk of required(this.#ctx, "llm").stream({
        ...this.choice(conversation),
        messages: [userMessage(prompt, attachments)],
        signal,
      })) {
        if (chunk.type === "text-delta") text += chunk.text;
        if (chunk.reason && ["error", "aborted"].includes(chunk.reason.kind))
          throw new Error(chunk.reason.failure?.message ?? chunk.reason.kind);
      }
      return text.toWellFormed();
    });
  }

  async key(): Promise<object> {
    const { configured, writable } = (await this.#ctx.get("credentials")?.describe(KEY)) ?? {};
    return { configured, writable };
  }

  async setKey(key: string): Promise<void> {
    const credentials = required(this.#ctx, "credentials");
    await explaining("key-failed", undefined, () => (key ? credentials.set(KEY, key) : credentials.unset(KEY)));
  }

  /** The key goes only to `url`, and is cut from whatever comes back. */
  async postWithKey({ url, body }: { url: string; body: string }, cancelled?: AbortSignal): Promise<object> {
    const key = (await required(this.#ctx, "credentials").resolve(KEY))?.value;
    if (!key || /[^!-~]/.test(key)) throw codedError("UNAVAILABLE", "key-missing");
    return explaining("openrouter-failed", cancelled, async (signal) => {
      const headers = { authorization: `Bearer ${key}`, "content-type": "application/json" };
      const response = await fetch(url, { method: "POST", headers, body, signal, redirect: "error" });
      const [text, retryAfter] = [await response.text(), response.headers.get("retry-after")];
      return {
        status: response.status,
        body: text.replaceAll(key, "[key]"),
        retryAfter: retryAfter?.replaceAll(key, ""),
      };
    });
  }
}
