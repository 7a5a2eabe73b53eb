/** What passes between the harness's thread and the worker. */

export interface Progress {
  done: number;
  total: number;
}

export interface Question {
  header: string;
  question: string;
  options: string[];
}

export interface DesignAgentRun {
  workspace: string;
  shelf: string;
  slug: string;
  preset: string;
  request: string;
  prompt: string;
  attachments: unknown[];
}

/** What the core can ask of the harness's thread, by input. */
export interface ServiceInputs {
  openInBrowser: string;
  showInFolder: string;
  ask: Question;
  conversations: null;
  watch: string;
  changed: { root: string; slug: string };
  progress: Progress;
  palateChanged: null;
  giveWay: null;
  profile: boolean;
  assemble: { preset: string; dryRun: boolean; inUse: boolean };
  sight: null;
  tallestImage: { width: number; limit: number };
  attach: string;
  askModel: { prompt: string; attachments: unknown[] };
  key: null;
  setKey: string;
  postWithKey: { url: string; body: string };
  presets: null;
  runAgent: DesignAgentRun;
  stopAgent: { shelf: string; slug: string };
}

export interface Failure {
  code: string;
  message: string;
}

export interface Outcome {
  json: string;
  bytes?: Uint8Array<ArrayBuffer>;
}

export interface Places {
  home: string;
  launch: string;
  package: string;
}

export type ToWorker =
  | { type: "call"; id: number; name: string; input: string; caller: string; payload?: Uint8Array }
  | { type: "cancel"; id: number }
  | { type: "close" }
  | { type: "answer"; request: number; value?: unknown; failure?: Failure };

export type FromWorker =
  | { type: "done"; id: number; outcome: Outcome }
  | { type: "failed"; id: number; failure: Failure }
  | { type: "service"; id: number; request?: number; name: keyof ServiceInputs; input: string }
  | { type: "panic"; message: string };

export class CodedError extends Error {
  readonly code: string;

  constructor({ code, message }: Failure) {
    super(message);
    this.code = code;
  }
}

/** As the core writes its own errors, with the code first. */
export function refusal(code: string, message: string): CodedError {
  return new CodedError({ code, message: `${code}: ${message}` });
}

export function toFailure(error: unknown): Failure {
  const { code, message } = error as Partial<Failure>;
  return { code: typeof code === "string" ? code : "INTERNAL", message: message ?? String(error) };
}
