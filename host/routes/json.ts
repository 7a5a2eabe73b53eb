import type { ServerResponse } from "node:http";
import { toFailure } from "../messages.ts";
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
