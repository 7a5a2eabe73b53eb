/** Where a request came from. Harness 0.1 checks its own routes this way, and leaves a plugin's open. */
import type { IncomingMessage } from "node:http";
import { isIPv4 } from "node:net";

function isLoopback(name: string): boolean {
  const address = name.replace(/^::ffff:/, "");
  return ["localhost", "::1", "[::1]"].includes(address) || (isIPv4(address) && address.startsWith("127."));
}

function hostOf(request: IncomingMessage): URL | null {
  return request.headers.host ? URL.parse(`http://${request.headers.host}`) : null;
}

export function isLocal(request: IncomingMessage): boolean {
  return isLoopback(hostOf(request)?.hostname ?? "") && isLoopback(request.socket.remoteAddress ?? "");
}

/** A trusted host without a port stands for any port. */
export function isTrusted(request: IncomingMessage, trustedHosts: string[]): boolean {
  const host = hostOf(request);
  const { origin, "sec-fetch-site": site } = request.headers;
  if (!host || site === "cross-site") return false;
  const isOurs =
    isLoopback(host.hostname) || trustedHosts.some((entry) => [host.host, host.hostname].includes(entry.toLowerCase()));
  return isOurs && (origin === undefined || URL.parse(origin)?.host === host.host);
}

/** In the user agent of every request that the headless browser makes to a user's app. */
export const VISIT_MARK = "dsh-atelier-visit";
