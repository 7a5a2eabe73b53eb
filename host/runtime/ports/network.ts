/** The core's `Network` port. Which addresses are allowed is the core's decision. */
import { lookup } from "node:dns/promises";
import { once } from "node:events";
import type { IncomingMessage, RequestOptions } from "node:http";
import { isIP, type LookupFunction } from "node:net";
import { causeOf, codedError, isCoded } from "../../errors.ts";
import { clientFor, getThrough, hostOf, proxyFor } from "./proxy.ts";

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
  /** There are no addresses for a name that only the proxy can look up. */
  locate(url: string): Promise<{ url: string; addresses: string[]; proxyLooksUp: boolean }>;
  get(url: string, addresses: string[], maxBytes: number, timeout: number): Promise<Response>;
}

async function getDirectly(url: URL, addresses: string[], options: RequestOptions): Promise<IncomingMessage> {
  const pinned: LookupFunction = (_host, _options, found) =>
    found(
      null,
      addresses.map((address) => ({ address, family: isIP(address) })),
    );
  const { get } = await clientFor(url);
  const [response] = await once(get(url, { ...options, lookup: pinned, agent: false }), "response");
  return response;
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
        const target = new URL(url);
        const host = hostOf(target);
        const proxyLooksUp = proxyFor(target) !== undefined && !isIP(host);
        const found = await lookup(host, { all: true }).catch((error) => {
          if (!proxyLooksUp) throw error;
          return [];
        });
        return { url: target.href, addresses: found.map(({ address }) => address), proxyLooksUp };
      }),
    get(url, addresses, maxBytes, timeout) {
      const deadline = AbortSignal.timeout(Math.ceil(timeout));
      return explaining(async () => {
        const target = new URL(url);
        const proxy = proxyFor(target);
        const options = { signal: AbortSignal.any([cancelled, deadline]), headers: { "user-agent": USER_AGENT } };
        const response = await (proxy ? getThrough(proxy, target, options) : getDirectly(target, addresses, options));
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
