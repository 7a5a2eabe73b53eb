import type { IncomingMessage, ServerResponse } from "node:http";
import { refusal, toFailure } from "../messages.ts";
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

export async function readBody(request: IncomingMessage, limit: number): Promise<Uint8Array<ArrayBuffer>> {
  const length = Number(request.headers["content-length"] ?? 0);
  if (length > limit) throw refusal("TOO_LARGE", `The request is over ${limit >> 20} MB.`);
  // A forwarder may stream the body without saying how long it is.
  const body = new ArrayBuffer(0, { maxByteLength: limit });
  for await (const piece of request) {
    const filled = body.byteLength;
    if (filled + piece.length > limit) throw refusal("TOO_LARGE", `The request is over ${limit >> 20} MB.`);
    body.resize(filled + piece.length);
    new Uint8Array(body).set(piece, filled);
  }
  return new Uint8Array(body.transferToFixedLength());
}
