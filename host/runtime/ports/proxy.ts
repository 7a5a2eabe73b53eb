/** Downloads through the proxy that `HTTPS_PROXY` or `HTTP_PROXY` names. Node does this by itself only from 22.21. */
import { once } from "node:events";
import type { ClientRequest, IncomingMessage, OutgoingHttpHeaders, RequestOptions } from "node:http";
import { BlockList, isIP, type Socket } from "node:net";
import { causeOf, codedError } from "../../errors.ts";

const PROXY_WANTS_PASSWORD = 407;
const THIS_MACHINE = ["localhost", "127.0.0.0/8", "::1"];

/** Without the brackets of an IPv6 address. */
export const hostOf = (url: URL): string => url.hostname.replace(/^\[|\]$/g, "");
export const portOf = (url: URL): string => url.port || (url.protocol === "https:" ? "443" : "80");
const familyOf = (address: string): "ipv4" | "ipv6" => (isIP(address) === 6 ? "ipv6" : "ipv4");

/** Loaded on first use, since most workers download nothing. */
export async function clientFor(url: URL): Promise<typeof import("node:http") | typeof import("node:https")> {
  return url.protocol === "https:" ? await import("node:https") : await import("node:http");
}

/** An entry of `NO_PROXY` is `*`, a domain with all below it, an address or a range, and may end in a port. */
function covers(entry: string, url: URL): boolean {
  if (entry === "*") return true;
  const [, place = entry, port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
  if (port && port !== portOf(url)) return false;
  const host = hostOf(url).replace(/\.$/, "");
  const [name = "", bits] = place.replace(/^\*?\.|[[\]]/g, "").split("/");
  if (!isIP(name)) return name !== "" && (host === name || host.endsWith(`.${name}`));

  const allBits = isIP(name) === 6 ? 128 : 32;
  const prefix = Number(bits ?? allBits);
  if (!isIP(host) || !Number.isInteger(prefix) || prefix < 0 || prefix > allBits) return false;
  const range = new BlockList();
  range.addSubnet(name, prefix, familyOf(name));
  return range.check(host, familyOf(host));
}

/** As in curl, the name in lower case comes first. */
export function proxyFor(url: URL, env = process.env): URL | undefined {
  const variable = url.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY";
  const given = (env[variable.toLowerCase()] || env[variable])?.trim();
  const exempt = (env.no_proxy || env.NO_PROXY || "").toLowerCase().split(/[\s,;]+/);
  if (!given || [...THIS_MACHINE, ...exempt].some((entry) => covers(entry, url))) return undefined;
  const proxy = URL.parse(given.includes("://") ? given : `http://${given}`);
  // The value may hold a password, so the message does not repeat it.
  if (!proxy || !["http:", "https:"].includes(proxy.protocol))
    throw codedError("UNAVAILABLE", "proxy-not-http", { variable });
  return proxy;
}

async function askProxy(proxy: URL, options: RequestOptions & { headers: OutgoingHttpHeaders }) {
  const { unescape: decode } = await import("node:querystring");
  const login = Buffer.from(`${decode(proxy.username)}:${decode(proxy.password)}`).toString("base64");
  const headers = { ...options.headers, ...(proxy.username && { "proxy-authorization": `Basic ${login}` }) };
  const host = hostOf(proxy);
  // Without a name of its own, the proxy's certificate would be checked against the Host header.
  const servername = isIP(host) ? "" : host;
  const { request } = await clientFor(proxy);
  const sent: ClientRequest = request({ ...options, headers, host, port: portOf(proxy), servername, agent: false });
  try {
    return (await once(sent.end(), options.method === "CONNECT" ? "connect" : "response")) as [IncomingMessage, Socket];
  } catch (error) {
    if (options.signal?.aborted) throw error;
    throw codedError("UNAVAILABLE", "proxy-unreachable", { proxy: proxy.host, ...causeOf(error) });
  }
}

function refusal(proxy: URL, response: IncomingMessage): Error {
  response.socket.destroy();
  return codedError("UNAVAILABLE", "proxy-refused", { proxy: proxy.host, status: String(response.statusCode) });
}

export async function tunnelThrough(proxy: URL, url: URL, signal?: AbortSignal): Promise<Socket> {
  const path = `${url.hostname}:${portOf(url)}`;
  const [opened, socket] = await askProxy(proxy, { signal, method: "CONNECT", path, headers: { host: path } });
  if (opened.statusCode !== 200) throw refusal(proxy, opened);
  return socket;
}

/** An `https` address goes through a tunnel, so its certificate is checked as it is without a proxy. */
export async function getThrough(
  proxy: URL,
  url: URL,
  { signal, headers }: { signal: AbortSignal; headers: OutgoingHttpHeaders },
): Promise<IncomingMessage> {
  if (url.protocol === "http:") {
    const path = url.origin + url.pathname + url.search;
    const [response] = await askProxy(proxy, { signal, path, headers: { ...headers, host: url.host } });
    if (response.statusCode === PROXY_WANTS_PASSWORD) throw refusal(proxy, response);
    return response;
  }
  const socket = await tunnelThrough(proxy, url, signal);
  const [{ connect }, { get }] = [await import("node:tls"), await clientFor(url)];
  const host = hostOf(url);
  const createConnection = (): Socket => connect({ socket, host, servername: isIP(host) ? "" : host });
  const [response] = await once(
    get(url, { signal, headers: { ...headers, host: url.host }, createConnection }),
    "response",
  );
  return response;
}
