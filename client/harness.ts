/** Every call into the harness's page, and every difference between its versions. */
import type { ComponentType, ReactNode } from "react";
import type { Language } from "../generated/operations.ts";
import { type AgentRequest, ApiError, announceRequest } from "./api.ts";
import { t } from "./text/index.ts";

interface Registration {
  id?: string;
  key?: string;
  order?: number;
  priority?: number;
  select?: () => unknown;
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

interface PanelServices {
  sidebarRight: { openTab(kind: string): void };
  sidebarRightTabs: { register(type: object): () => void };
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
    bind(namespace: string): (key: string) => string;
  };
  get(name: "sessions"): Sessions | undefined;
  /** Runs once the services exist, which on some versions they never do. */
  inject(names: (keyof PanelServices)[], plugin: (ctx: ClientContext & PanelServices) => void): void;
  effect(setUp: () => () => unknown): void;
}

export const NAMESPACE = "dsh-atelier";

export function languageOf(ctx: ClientContext): Language {
  return ctx.locale.getSnapshot().active.startsWith("zh") ? "zh" : "en";
}

export function fillSlot(
  ctx: ClientContext,
  name: string,
  registration: Registration,
  component: ComponentType<never>,
): void {
  ctx.slots.inject(name, () => ctx.slots.register({ ...registration, name, locale: NAMESPACE }, component));
}

/** Up to 0.1.5 this slot shows only the first entry that wants the turn, so ours goes last there. */
export function fillTurnEnd(ctx: ClientContext, component: ComponentType<never>): void {
  const inject = (sessionId: string): object => ({ sessionId });
  const registration = { id: "atelier-cards", order: 10, priority: 100, select: () => true, inject };
  fillSlot(ctx, "conversation.chat.turnTail", registration, component);
}

interface Panel {
  title: () => string;
  description: () => string;
  icon: () => ReactNode;
  component: ComponentType<never>;
}

/** Adds a panel beside the chat, and returns the way to show it. Without a right panel, that shows our tab. */
export function addPanel(ctx: ClientContext, kind: string, { component, ...entry }: Panel): () => void {
  let openPanel: (() => void) | undefined;
  ctx.inject(["sidebarRight", "sidebarRightTabs"], (ctx) => {
    const guide = [{ id: kind, order: 40, ...entry }];
    ctx.effect(() => ctx.sidebarRightTabs.register({ id: kind, kind, title: entry.title, guide }));
    fillSlot(ctx, "sidebar.right.pane.tab", { key: kind, inject: (sessionId) => ({ sessionId }) }, component);
    ctx.effect(() => {
      openPanel = () => ctx.sidebarRight.openTab(kind);
      return () => (openPanel = undefined);
    });
  });
  return () => (openPanel ? openPanel() : withText('[role="tab"]', entry.title())?.click());
}

/** The presets that ship with harness 0.2 have no name of their own; its page translates their ids. */
export function shippedPresetName(ctx: ClientContext, id: string): string | undefined {
  const key = `preset${id.charAt(0).toUpperCase()}${id.slice(1)}Name`;
  const name = ctx.locale.bind("settings.agentPreset")(key);
  return name.includes(key) ? undefined : name;
}

export interface Conversation {
  id: string;
  send(request: AgentRequest): Promise<void>;
}

export function conversationOf(ctx: ClientContext, id: string): Conversation {
  return {
    id,
    async send(request) {
      await announceRequest(id, request);
      const result = await ctx
        .get("sessions")
        ?.binding(id)
        ?.session.prompt([{ type: "text", text: request.message }], "queue");
      if (!result?.ok) throw new ApiError("UNAVAILABLE", result?.error?.message ?? t("conversation.refused"));
    },
  };
}

function withText(selector: string, text: string): HTMLElement | undefined {
  return [...document.querySelectorAll<HTMLElement>(selector)].find(({ textContent }) => textContent.trim() === text);
}

/** Presses the element once it has been drawn, and says whether it was. */
async function press(find: () => HTMLElement | null | undefined): Promise<boolean> {
  for (let frames = 0; frames < 60 && !find(); frames++) await new Promise(requestAnimationFrame);
  const element = find();
  element?.click();
  return Boolean(element);
}

/** No version has a service for this, so it presses the harness's own buttons. Says whether it could. */
export async function openSettings(sectionLabel: string): Promise<boolean> {
  const opener = document.querySelector<HTMLElement>('[data-slot="sidebar.settings"] button[aria-haspopup]');
  opener?.click();
  // From 0.2.1, Settings is the first item of the More menu.
  if (opener?.ariaHasPopup === "menu")
    await press(() => document.querySelector<HTMLElement>('[role="menu"] [role="menuitem"]'));
  return press(() => withText('[role="dialog"] nav button', sectionLabel));
}
