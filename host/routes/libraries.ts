/** The libraries, fonts and texts that come with the plugin. */
import { readFile, stat } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join } from "node:path";
import { PACKAGE } from "../paths.ts";
import { COMMON_HEADERS } from "./pages.ts";

const TYPES: Record<string, string> = { ".css": "text/css", ".json": "application/json" };

export async function sendLibrary(name: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const file = join(PACKAGE, "libraries", name);
  const facts = /^[a-z0-9-]+\.(css|m?js|json)$/.test(name) && (await stat(file).catch(() => undefined));
  if (!facts) return void response.writeHead(404).end();
  const etag = `"${facts.size}-${facts.mtimeMs}"`;
  const isFresh = request.headers["if-none-match"] === etag;
  const type = `${TYPES[extname(name)] ?? "text/javascript"}; charset=utf-8`;
  const body = isFresh ? undefined : await readFile(file);
  response.writeHead(isFresh ? 304 : 200, {
    ...COMMON_HEADERS,
    etag,
    "cache-control": "no-cache",
    "content-type": type,
  });
  response.end(body);
}
