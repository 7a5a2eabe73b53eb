/** How the studio, or the shell itself in a tab of its own, drives a stage. */
import type {
  Command,
  Input,
  Language,
  Memory,
  Output,
  Pin,
  PinPlace,
  Report,
  Stress,
} from "../../generated/operations.ts";
import type { ApiError, DesignRef } from "../api.ts";
import type { Failure, Look, Reading, Scheme, Scrolled, Stored } from "../frame/messages.ts";

export interface View {
  design: DesignRef;
  /** By default, the design's first page. */
  page?: string;
  /** The query and fragment of the link that led here. */
  suffix?: string;
  snapshotId?: string;
  variant?: string;
  scheme?: Scheme;
  /** The id of one of the page's states. */
  state?: string;
  /** A page under stress can be used, but nothing on it can be picked, pinned or edited. */
  stress?: Stress;
  /** The edits of each fix to show it with. They have not been written. */
  fixes?: Input<"preview">["fixes"];
}

/** What the user has done in a design. Its owner keeps it, so that it can outlive the stage. */
export interface Visit {
  stored?: Stored;
  /** `stored` is as it was when the page opened, since the memory's gestures change it again. */
  last?: { page: string; stored: Stored; memory?: Memory };
}

/** Its id is its number on screen, which another pin may have by the time that the frame answers. */
export type KeyedPin = Pin & { key: string };

export interface Tools {
  mode: Omit<Extract<Command, { type: "mode" }>, "type">;
  pins: KeyedPin[];
  /** Marks what differs from this snapshot. */
  since?: string;
  /** A selector for the elements to point out. */
  highlight?: string;
  look?: Look;
}

export type Preview = Output<"preview">;

export type StageEvent =
  | { type: "shown"; preview: Preview }
  | { type: "stylesChanged" }
  /** `count` is how many things it changed. */
  | { type: "stressed"; stress: Stress; count: number }
  | { type: "refused"; error: ApiError }
  | { type: "failures"; failures: Failure[] }
  /** The owner decides whether to go there. */
  | { type: "link"; page: string; suffix: string }
  | { type: "outsideLink"; url: string; isWeb: boolean }
  | { type: "deadLink"; url: string }
  | { type: "scrolled"; to: Scrolled }
  /** With no files, they are still being dragged. */
  | { type: "dragged"; files: File[] }
  | { type: "pins"; places: PinPlace[]; asked: KeyedPin[] }
  | Exclude<Report, { type: "memory" | "survey" | "pins" }>;

export interface StageOptions {
  visit: Visit;
  language: Language;
  /** A thumbnail: it opens no dialogs, follows no links and keeps no spare frame. */
  still?: boolean;
  onEvent: (event: StageEvent) => void;
}

export type DarkOnly = NonNullable<Input<"element_plan">["darkOnly"]>;
export type Reach = Input<"element_plan">["reach"];
export type Inspected = Reading & Output<"element_inspect">;

/** An error with the code `LOST` means that the page no longer shows the pin's element. */
export interface EditorHandle {
  /** If it is aborted before its turn comes, it costs nothing. */
  inspect(pin: number, properties: string[], signal: AbortSignal): Promise<Inspected>;
  /** Shows styles without writing them: on `nodes`, or else on the pin's element. */
  preview(pin: number, styles: Record<string, string>, nodes?: number[]): void;
  restyle(
    pin: number,
    styles: Record<string, string>,
    reach: Reach,
    darkOnly?: DarkOnly,
  ): Promise<Output<"element_commit">>;
  /** Then picks the element, or its copy. */
  edit(pin: number, edit: Input<"element_edit">["edit"]): Promise<Output<"element_edit">>;
  /** Picks a child of the pin's element, or else its parent. */
  walk(pin: number, child?: number): void;
}

export interface StageHandle {
  readonly editor: EditorHandle;
  /** Looks for pins on a page that is not on show. Gives nothing if the page still has this hash. */
  locate(view: View, hash: string, pins: Pin[]): Promise<{ preview: Preview; places: PinPlace[] } | undefined>;
  show(view: View): void;
  /** Shows the files as they are now, keeping what the user opened. */
  refresh(): void;
  /** Resolves once nothing more is waiting to be shown. */
  settled(): Promise<unknown>;
  setTools(tools: Tools): void;
  reveal(pin: number): void;
  scroll(to: Scrolled): void;
  /** Saves the page's state in the visit. */
  remember(): Promise<boolean>;
  /** Shows the page as the user left it in another stage. */
  resume(visit: Visit): void;
  focus(): void;
}

export interface ShellWindow extends Window {
  createStage?(options: StageOptions): StageHandle;
}
