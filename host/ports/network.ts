/** The core's `Network` port. Which addresses are allowed is the core's decision. */
import { lookup } from "node:dns/promises";
import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { isIP, type LookupFunction } from "node:net";
import { causeOf, codedError, isCoded } from "../errors.ts";

// Font services choose the file format by the browser that asks.
const USER_AGENT =
  "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Safari/537.36";

interface Response {
  status?: number;
  location?: string;
  contentType?: string;
  body: Uint8Array;
}

interface Network {
  /** The answer is JSON. */
  parseUrl(url: string, base?: string): string | undefined;
  locate(url: string): Promise<{ url: string; addresses: string[] }>;
  get(url: string, addresses: string[], maxBytes: number, timeout: number): Promise<Response>;
}

export function createNetwork(cancelled: AbortSignal): Network {
  async function explaining<T>(work: () => Promise<T>, deadline?: AbortSignal): Promise<T> {
    try {
      cancelled.throwIfAborted();
      return await work();
    } catch (error) {
      if (cancelled.aborted) throw codedError("CANCELLED", "cancelled");
      if (isCoded(error)) throw error;
      throw codedError("UNAVAILABLE", deadline?.aborted ? "download-too-slow" : "download-failed", causeOf(error));
    }
  }

  return {
    parseUrl(url, base) {
      const { href, protocol, hostname } = URL.parse(url, base) ?? {};
      return href && JSON.stringify({ href, protocol, hostname });
    },
    locate: (url) =>
      explaining(async () => {
        const { href, hostname } = new URL(url);
        const found = await lookup(hostname.replace(/^\[|\]$/g, ""), { all: true });
        return { url: href, addresses: found.map(({ address }) => address) };
      }),
    get(url, addresses, maxBytes, timeout) {
      const deadline = AbortSignal.timeout(Math.ceil(timeout));
      const pinned: LookupFunction = (_host, _options, found) =>
        found(
          null,
          addresses.map((address) => ({ address, family: isIP(address) })),
        );
      return explaining(async () => {
        const { get } = url.startsWith("https:") ? await import("node:https") : await import("node:http");
        const signal = AbortSignal.any([cancelled, deadline]);
        const request = get(url, { signal, lookup: pinned, agent: false, headers: { "user-agent": USER_AGENT } });
        const [response] = (await once(request, "response")) as [IncomingMessage];
        const pieces: Buffer[] = [];
        let size = 0;
        for await (const piece of response) {
          size += piece.length;
          if (size > maxBytes)
            throw codedError("TOO_LARGE", "download-too-large", { megabytes: String(maxBytes >> 20) });
          pieces.push(piece);
        }
        const { location, "content-type": contentType } = response.headers;
        return { status: response.statusCode, location, contentType, body: Buffer.concat(pieces) };
      }, deadline);
    },
  };
}
