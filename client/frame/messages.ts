/** What the shell and a frame say to each other. A mockup can forge anything that a frame says. */
import type {
  Bundle,
  Command,
  Matched,
  Memory,
  PageState,
  Rect,
  Report,
  RuleQuery,
  Stress,
  TextTarget,
  Trial,
  Tried,
} from "../../generated/operations.ts";

export type Scheme = "light" | "dark";
export type Stored = Record<"local" | "session" | "cookies", [string, string][]>;

export interface Failure {
  file: string;
  line?: number | null;
  message: string;
  /** The script or the sheet that could not load. */
  url?: string;
  /** Present when the shell saw it, and not the page. It lets the studio say it in the user's language. */
  ours?: { kind: "hung" | "leaving" | "remote" | "missing"; url?: string };
}

/** `path` leads from the root to the element that scrolled, by child position. */
export interface Scrolled {
  path: number[];
  x: number;
  y: number;
}

/** Sent once, with the port that carries everything else. */
export interface Show {
  /** The URL of the design's folder. */
  root: string;
  page: string;
  /** The page's URL, with the query and fragment of the link that led to it. */
  url: string;
  bundle: Bundle;
  /** By path. A library is `/<name>`. */
  blobs: Map<string, Blob>;
  stored: Stored;
  /** Present when the page is being reloaded. */
  memory?: Memory;
  /** The page is no mockup, and is served the files that it fetches. */
  isServed?: boolean;
  /** Charts are drawn at once, as in a thumbnail. */
  isStill?: boolean;
  /** The user may be typing beside the page, so it gets the focus only from them. */
  sharesKeyboard?: boolean;
  /** Some edits will be made in the open page, so what its scripts read is noted. */
  takesRetouches?: boolean;
  /** Its scripts find these tokens as they start. */
  look?: Look;
  scheme?: Scheme | null;
  state?: PageState | null;
}

export interface Neighbour {
  /** Among its parent's children. */
  position: number;
  source: number | null;
  rect: Rect;
  label: string;
}

/** A selected element, as the page shows it. */
export interface Reading {
  matched: Matched;
  /** Computed, in the order in which they were asked for. */
  values: string[];
  rect: Rect;
  children: Neighbour[];
  /** The element itself is among them. */
  siblings: Neighbour[];
  texts: TextTarget[];
}

/** Tokens that are laid over a page's own, to try them on. */
export interface Look {
  tokens: Record<string, string>;
  darkTokens?: Record<string, string>;
  /** They are for the design with its own look adopted. */
  adopted?: boolean;
  /** The CSS that goes with them: their fonts, and the rules that keep text legible. */
  rules?: string;
}

export type ToFrame =
  | { type: "read"; pin: number; rules: RuleQuery[]; properties: string[] }
  | { type: "trial"; pin: number; trial: Trial }
  /** Without `nodes`, only the pin's element takes the styles. */
  | { type: "preview"; pin: number; nodes?: number[]; styles: Record<string, string> }
  | { type: "sheets"; sheets: Bundle["sheets"]; blobs: Map<string, Blob> }
  | { type: "retouch"; html: Bundle["html"]; makers: Bundle["makers"] }
  | { type: "found"; url: string; blob?: Blob }
  | { type: "tokens"; look: Look }
  | { type: "stress"; stress: Stress }
  | { type: "font"; sheet: Blob }
  /** The old page's memory, as it is now that this one has loaded. */
  | { type: "catchUp"; memory: Memory }
  /** The frame has been given the keyboard, so what asked for the focus meanwhile may have it. */
  | { type: "resumeFocus" }
  | { type: "scroll"; to: Scrolled }
  | { type: "probe"; command: Command };

export type FromFrame =
  | { type: "painted" }
  /** If it is not done, the page has to be loaded again. */
  | { type: "retouched"; isDone: boolean }
  /** The same files now give other values, since the window has another size or a look is being tried on. */
  | { type: "stylesChanged" }
  | { type: "stressed"; count: number }
  /** Each is null if the pin is lost. */
  | { type: "reading"; reading: Reading | null }
  | { type: "tried"; tried: Tried | null }
  /** A link was followed or a form sent. `href` is as the page spells it. */
  | { type: "navigate"; href: string }
  | { type: "traverse"; by: number }
  /** A page of an exported site has gone to another place or route within itself. */
  | { type: "fragment"; hash: string }
  /** Files are being dragged over the page, or were dropped or pasted on it. */
  | { type: "dragged"; files: File[] }
  | { type: "lookup"; url: string }
  | { type: "failure"; failure: Failure }
  | { type: "stored"; stored: Stored }
  | { type: "scrolled"; to: Scrolled }
  | Report;
