import type { Output } from "../generated/operations.ts";

export interface Turn {
  id: string;
  conversation: string;
  status: "working" | "asking" | "done" | "stopped" | "failed";
  activity?: string;
  reply?: string;
  question?: string;
  error?: string;
  changes: Output<"turn_ended">["changes"];
}

export type StudioEvent =
  /** Anything may have changed while the stream was closed. */
  | { type: "connected"; turns: Turn[] }
  | { type: "changed"; root: string; slug: string }
  | { type: "sharedRegions"; slug: string; notes: Output<"edits_settled">["notes"] }
  | { type: "palate" }
  | { type: "turn"; turn: Turn }
  | { type: "progress"; job: string; done: number; total: number }
  | { type: "captureFailed"; message: string };
