/** Every call into the harness's page, and every difference between its versions. */
import type { ComponentType } from "react";
import { ApiError } from "./api.ts";

interface Registration {
  id: string;
  order?: number;
  label?: () => string;
  inject?: (sessionId: string) => object;
}

interface Sessions {
  binding(
    id: string,
  ):
    | { session: { prompt(content: object[], mode: "queue"): Promise<{ ok: boolean; error?: { message?: string } }> } }
    | undefined;
}

export interface ClientContext {
  slots: {
    inject(name: string, register: () => unknown): void;
    register(registration: Registration & { name: string; locale: string }, component: ComponentType<never>): unknown;
  };
  locale: {
    register(namespace: string, texts: object): () => void;
    getSnapshot(): { active: string };
    subscribe(listener: () => void): () => void;
  };
  get(name: "sessions"): Sessions | undefined;
  effect(setUp: () => () => unknown): void;
}

export const NAMESPACE = "dsh-atelier";

export function fillSlot(
  ctx: ClientContext,
  name: string,
  registration: Registration,
  component: ComponentType<never>,
): void {
  ctx.slots.inject(name, () => ctx.slots.register({ ...registration, name, locale: NAMESPACE }, component));
}

export interface Conversation {
  id: string;
  send(text: string): Promise<void>;
}

export function conversationOf(ctx: ClientContext, id: string): Conversation {
  return {
    id,
    async send(text) {
      const result = await ctx
        .get("sessions")
        ?.binding(id)
        ?.session.prompt([{ type: "text", text }], "queue");
      if (!result?.ok)
        throw new ApiError("UNAVAILABLE", result?.error?.message ?? "The conversation did not take the message.");
    },
  };
}

/** No version has a service for this, so it presses the harness's own buttons. Says whether it could. */
export async function openSettings(sectionLabel: string): Promise<boolean> {
  document.querySelector<HTMLElement>('[data-slot="sidebar.settings"] button[aria-haspopup="dialog"]')?.click();
  for (let frames = 0; frames < 30; frames++) {
    const buttons = [...document.querySelectorAll<HTMLElement>('[role="dialog"] nav button')];
    const section = buttons.find(({ textContent }) => textContent.trim() === sectionLabel);
    section?.click();
    if (section) return true;
    await new Promise(requestAnimationFrame);
  }
  return false;
}
