/** The two fixed pages of the preview. Their headers are what keeps a mockup in. */
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join } from "node:path";
import { PACKAGE } from "../paths.ts";
import { framePolicy } from "./policy.ts";

export const COMMON_HEADERS = {
  "x-content-type-options": "nosniff",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "no-referrer",
};

const POLICIES = {
  // The shell narrows `frame-src` to the frame's own path, which only it knows behind a proxy.
  shell: (scriptHash: string) =>
    `default-src 'none'; script-src 'sha256-${scriptHash}'; style-src 'unsafe-inline'; img-src data:; connect-src 'self'; frame-src 'self'; frame-ancestors 'self'; base-uri 'none'; form-action 'none'`,
  frame: () => framePolicy("allow-modals", ""),
};

type PageName = keyof typeof POLICIES;
const built = new Map<PageName, Promise<{ html: string; hash: string }>>();

async function build(name: PageName): Promise<{ html: string; hash: string }> {
  const script = await readFile(join(PACKAGE, `${name}.js`), "utf8");
  const head =
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Design Studio</title>';
  const html = `<!doctype html><html lang="en"><head>${head}<link rel="icon" href="data:,"></head><body><script>${script}</script></body></html>`;
  return { html, hash: createHash("sha256").update(script).digest("base64") };
}

export async function sendPage(
  name: PageName,
  request: IncomingMessage,
  response: ServerResponse,
  status = 200,
): Promise<void> {
  const page = built.get(name) ?? build(name);
  built.set(name, page);
  const { html, hash } = await page;
  const etag = `"${hash}"`;
  const isFresh = status === 200 && request.headers["if-none-match"] === etag;
  response.writeHead(isFresh ? 304 : status, {
    ...COMMON_HEADERS,
    etag,
    "cache-control": "no-cache",
    "content-type": "text/html; charset=utf-8",
    "content-security-policy": POLICIES[name](hash),
    "x-dns-prefetch-control": "off",
    // No content security policy covers WebRTC. This does in Chromium, also for a frame inside the mockup.
    ...(name === "frame" && { "connection-allowlist": '("*://*:*"); webrtc=block' }),
  });
  response.end(isFresh ? undefined : html);
}
