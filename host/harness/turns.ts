import { randomUUID } from "node:crypto";
import type { EventStream } from "../events.ts";
import type { Recording } from "../recording.ts";
import type { Turn } from "../studio-events.ts";
import type { Harness } from "./harness.ts";
import type { Block, Context } from "./types.ts";

const MAX_TEXT = 4000;
const ENDINGS: Record<string, Turn["status"]> = { completed: "done", aborted: "stopped", interrupted: "stopped" };

export function textOf(content: Block[]): string {
  const texts = content.filter(({ type }) => type === "text").map(({ text }) => text);
  return texts.join("").trim().slice(0, MAX_TEXT).toWellFormed();
}

/** A model's arguments need not be JSON, let alone of the right shape. */
function describeCall(name: string, json: string): Partial<Turn> {
  try {
    const input = JSON.parse(json);
    if (name === "ask_user_question") {
      return {
        status: "asking",
        question: input.questions.map(({ question }: { question: string }) => question).join("\n"),
      };
    }
    const file = (input.file_path ?? input.path ?? "").split(/[\\/]/).at(-1);
    return { activity: `${input.action ?? name} ${file}`.trim().slice(0, 80) };
  } catch {
    return { activity: name };
  }
}

export interface Turns {
  /** Shows a question of our own in the status line, until the tool that asks it returns. */
  asking(conversation: string | undefined, question: string): void;
}

/** Reads each conversation's log, for the snapshots around a turn and for the studio's status line. */
export function followTurns(ctx: Context, harness: Harness, recording: Recording, events: EventStream): Turns {
  const turns = new Map<string, Turn>();

  ctx.on("session/event", (session, event) => {
    if (session.header.origin === "subagent") return;
    const conversation = session.id;
    const turn = turns.get(conversation);
    const publish = (next: Turn): void => {
      turns.set(conversation, next);
      events.turnChanged(next);
    };
    if (event.type === "turn/start") {
      recording.turnStarted(conversation, { ...harness.inSession(session), turn: event.data.turn });
      publish({ id: randomUUID(), conversation, status: "working", changes: [] });
    }
    if (!turn) return;
    switch (event.type) {
      case "user/message":
        if (event.data.source?.kind === "user") recording.requested(conversation, textOf(event.data.content));
        return;
      case "assistant/message":
        return publish({ ...turn, reply: textOf(event.data.message.content) || turn.reply });
      case "tool/call":
        return publish({ ...turn, ...describeCall(event.data.name, event.data.arguments) });
      case "approval/asked":
        return publish({ ...turn, status: "asking", question: event.data.reason ?? event.data.toolName });
      case "tool/result":
      case "approval/decided":
        return publish({ ...turn, status: "working" });
      case "turn/end": {
        const { kind, error } = event.data.reason;
        turns.delete(conversation);
        void recording.turnEnded(conversation).then((changes) => {
          const status = ENDINGS[kind] ?? "failed";
          if (!turns.has(conversation)) events.turnChanged({ ...turn, status, error: error?.message ?? kind, changes });
        });
      }
    }
  });

  // The headless profile exits as soon as its session is flushed.
  ctx.on("session/flush", () => recording.idle());

  return {
    asking(conversation = "", question) {
      const turn = turns.get(conversation);
      if (turn) events.turnChanged({ ...turn, status: "asking", question });
    },
  };
}
