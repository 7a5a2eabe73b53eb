import type { IncomingMessage, ServerResponse } from "node:http";
import type { Language } from "../../generated/operations.ts";
import { refusal, toFailure } from "../errors.ts";
import { COMMON_HEADERS } from "./pages.ts";

const STATUSES: Record<string, number> = {
  UNKNOWN_DESIGN: 404,
  NOT_FOUND: 404,
  AMBIGUOUS_DESIGN: 409,
  FORBIDDEN: 403,
  INTERNAL: 500,
};

export function statusOf(error: unknown, otherwise = 400): number {
  return STATUSES[toFailure(error).code] ?? otherwise;
}

export function sendJson(response: ServerResponse, status: number, json: string): void {
  response
    .writeHead(status, { ...COMMON_HEADERS, "content-type": "application/json", "cache-control": "no-store" })
    .end(json);
}

export async function readBody(
  request: IncomingMessage,
  limit: number,
  language?: Language,
): Promise<Uint8Array<ArrayBuffer>> {
  const tooLarge = (): Error => refusal("TOO_LARGE", "request-too-large", { megabytes: String(limit >> 20) }, language);
  const length = Number(request.headers["content-length"] ?? 0);
  if (length > limit) throw tooLarge();
  let [body, filled] = [new ArrayBuffer(length), 0];
  for await (const piece of request) {
    const needed = filled + piece.length;
    if (needed > limit) throw tooLarge();
    // A forwarder may stream the body without saying how long it is.
    if (needed > body.byteLength) body = body.transfer(Math.min(2 * needed, limit));
    new Uint8Array(body).set(piece, filled);
    filled = needed;
  }
  return new Uint8Array(body, 0, filled);
}
