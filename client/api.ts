import type { Input, OperationName, Output } from "../generated/operations.ts";
import { language } from "./text/language.ts";

/** The harness may be served below a path prefix. This holds in its page and in our shell alike. */
export const ROUTES = ((): string => {
  const page = new URL(".", document.baseURI).href;
  const ours = page.indexOf("/design-studio/", location.protocol.length + 2);
  return `${ours < 0 ? page : page.slice(0, ours + 1)}design-studio/`;
})();

/** Whose designs a call means: a conversation's, one folder's by its key, or with neither, all. */
export interface Scope {
  session?: string;
  shelf?: string;
  /** The folder of one of the harness's workspaces. */
  workspace?: string;
}

export interface DesignRef extends Scope {
  slug: string;
}

export class ApiError extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message.replace(`${code}: `, ""));
    this.code = code;
  }
}

export function toApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  const { name, message, code } = error as ApiError;
  // One from the shell is of that window's own class.
  if (typeof code === "string") return new ApiError(code, message);
  return new ApiError(name === "AbortError" ? "CANCELLED" : "OFFLINE", message);
}

function address(path: string, query: Record<string, string | undefined>): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return `${ROUTES}${path}${given.length > 0 ? `?${new URLSearchParams(given)}` : ""}`;
}

export function encodePath(path: string): string {
  // These are left alone by `encodeURIComponent`, and would end a `url()` or a quoted attribute.
  const escaped = (mark: string): string => `%${mark.charCodeAt(0).toString(16)}`;
  return path.split("/").map(encodeURIComponent).join("/").replace(/[()']/g, escaped);
}

/** A page's preview, or with a hash, a file's bytes. */
export function fileUrl({ slug, shelf }: DesignRef, path: string, hash?: string): string {
  return address(`${slug}/${encodePath(path)}`, { w: shelf, v: hash });
}

function operationUrl(name: OperationName, { session, shelf, workspace }: Scope, more = {}): string {
  return address(`__api/${name}`, { session, w: shelf, workspace, lang: language.get(), ...more });
}

function unwrap<T>(status: number, body: string): T {
  if (status !== 200) throw new ApiError("OFFLINE", `HTTP ${status} ${body.slice(0, 200)}`);
  const answer = JSON.parse(body);
  if (!answer.ok) throw new ApiError(answer.code, answer.error);
  return answer.data;
}

interface Options {
  signal?: AbortSignal;
  /** Progress arrives on the event stream under this name. */
  job?: string;
  /** It goes on if this page is closed. */
  detached?: boolean;
  /** Nobody has asked for it. It waits for the earlier calls of its kind, and gives way to what the user does. */
  isBackground?: boolean;
  /** Hears of the files that a zip could not hold. */
  onLeftOut?: (leftOut: SomeNames) => void;
  /** Hears of what the pages of an export cannot load. */
  onMissing?: (missing: SomeNames) => void;
}

export interface SomeNames {
  count: number;
  first: string[];
}

/** One of each operation runs at a time. A browser has six connections to a server, and each call keeps a core busy. */
const lastInBackground = new Map<OperationName, Promise<unknown>>();

function post(
  name: OperationName,
  input: object,
  scope: Scope,
  { signal, job, detached, isBackground }: Options = {},
): Promise<Response> {
  const body = JSON.stringify(input, (_key, value) => (typeof value === "string" ? value.toWellFormed() : value));
  const flags = { job, detached: detached ? "" : undefined, background: isBackground ? "" : undefined };
  const send = (): Promise<Response> => fetch(operationUrl(name, scope, flags), { method: "POST", body, signal });
  if (!isBackground) return send();
  const response = Promise.resolve(lastInBackground.get(name)).then(send, send);
  lastInBackground.set(name, response);
  return response;
}

export async function call<Name extends OperationName>(
  name: Name,
  input: Input<Name>,
  scope: Scope = {},
  options?: Options,
): Promise<Output<Name>> {
  const response = await post(name, input, scope, options);
  return unwrap(response.status, await response.text());
}

/** A request as the core has prepared it: a few words for the chat, and all that the model is told. */
export type AgentRequest = Pick<Output<"edit_request">, "message" | "prompt">;

/** The host gives the model the details when the conversation takes a message with these words. */
export async function announceRequest(session: string, request: AgentRequest): Promise<void> {
  const response = await fetch(address("__details", { session }), { method: "POST", body: JSON.stringify(request) });
  unwrap(response.status, await response.text());
}

/** The same as `call`, for an operation on one design. */
export function callOn<Name extends OperationName>(
  design: DesignRef,
  name: Name,
  input: Omit<Input<Name>, "slug">,
  options?: Options,
): Promise<Output<Name>> {
  return call(name, { ...input, slug: design.slug } as Input<Name>, design, options);
}

/** For an operation that answers with a file. */
export async function bytesOf<Name extends OperationName>(
  design: Scope & { slug?: string },
  name: Name,
  input: Omit<Input<Name>, "slug">,
  options?: Options,
): Promise<Blob> {
  const response = await post(name, { ...input, slug: design.slug }, design, options);
  const isFile = response.ok && response.headers.get("content-type") !== "application/json";
  if (!isFile) return unwrap(response.status, await response.text());
  const namesIn = (header: string): SomeNames => JSON.parse(decodeURIComponent(response.headers.get(header) ?? "{}"));
  const blob = await response.blob();
  options?.onLeftOut?.(namesIn("x-left-out"));
  options?.onMissing?.(namesIn("x-missing"));
  return blob;
}

/** `fetch` cannot report an upload's progress. */
export function upload(
  design: DesignRef,
  file: File,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Output<"asset_upload">> {
  const request = new XMLHttpRequest();
  const finished = new Promise((resolve, reject) => {
    request.onload = resolve;
    request.onerror = () => reject(new ApiError("OFFLINE", ""));
    request.onabort = () => reject(signal.reason);
  });
  request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
  signal.addEventListener("abort", () => request.abort());
  request.open(
    "POST",
    operationUrl("asset_upload", design, { input: JSON.stringify({ slug: design.slug, name: file.name }) }),
  );
  request.send(file);
  return finished.then(() => unwrap(request.status, request.responseText));
}
