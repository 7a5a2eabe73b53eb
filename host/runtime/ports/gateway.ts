/** The only way out of the browser for a real page: a proxy of our own, which passes on what the site may reach. */
import { once } from "node:events";
import { Agent, createServer, type IncomingMessage, request, type Server, type ServerResponse } from "node:http";
import { type AddressInfo, connect, type LookupFunction, type Socket } from "node:net";
import { toFailure } from "../../errors.ts";
import { VISIT_MARK } from "../../routes/source.ts";
import { hostOf, portOf, proxyFor, tunnelThrough } from "./proxy.ts";
import { isLocalName, mayReach, type Site } from "./site.ts";

/** As in a browser, `localhost` and the names below it are this machine, and are not looked up. */
const toThisMachine: LookupFunction = (_host, _options, found) =>
  found(null, [
    { address: "::1", family: 6 },
    { address: "127.0.0.1", family: 4 },
  ]);

export class Gateway {
  /** Why the last connection to each host and port failed. The browser only sees that it was closed. */
  readonly failures = new Map<string, string>();
  readonly #site: Site;
  readonly #server: Server;
  readonly #sockets = new Set<Socket>();
  readonly #agent = new Agent({ keepAlive: true });

  private constructor(site: Site) {
    this.#site = site;
    // A sign-in's cookies can be larger than Node's usual limit.
    this.#server = createServer({ maxHeaderSize: 1 << 18 }, (asked, answer) => this.#forward(asked, answer));
    this.#server.on("connect", (asked, socket: Socket) => void this.#tunnel(asked, socket));
    this.#server.on("connection", (socket) => this.#keep(socket));
    this.#agent.createConnection = ({ host, port }, done) => {
      const url = new URL(`http://${host?.includes(":") ? `[${host}]` : host}:${port}`);
      this.#connect(url).then(
        (socket) => done?.(null, socket),
        (error) => done?.(error, undefined as never),
      );
      return undefined;
    };
  }

  static async open(site: Site): Promise<Gateway> {
    const gateway = new Gateway(site);
    await once(gateway.#server.listen(0, "127.0.0.1").unref(), "listening");
    return gateway;
  }

  get port(): number {
    return (this.#server.address() as AddressInfo).port;
  }

  close(): void {
    this.#server.close();
    for (const socket of this.#sockets) socket.destroy();
  }

  #keep(socket: Socket): Socket {
    this.#sockets.add(socket);
    return socket.on("error", () => {}).once("close", () => this.#sockets.delete(socket));
  }

  /** Every connection is made here, so this is the guard. */
  async #connect(url: URL): Promise<Socket> {
    if (!mayReach(this.#site, url)) throw new Error("blocked");
    try {
      const proxy = proxyFor(url);
      if (proxy) return this.#keep(await tunnelThrough(proxy, url));
      const lookup = isLocalName(url.hostname) ? toThisMachine : undefined;
      const socket = this.#keep(connect({ host: hostOf(url), port: Number(portOf(url)), lookup, noDelay: true }));
      await once(socket, "connect");
      return socket;
    } catch (error) {
      const { message, code } = toFailure(error);
      this.failures.set(url.host, message || code);
      throw error;
    }
  }

  #forward(asked: IncomingMessage, answer: ServerResponse): void {
    const url = URL.parse(asked.url ?? "");
    if (url?.protocol !== "http:") return void answer.destroy();
    const { "proxy-connection": _, "user-agent": agent = "", ...headers } = asked.headers;
    const sent = request({
      host: hostOf(url),
      port: portOf(url),
      path: url.pathname + url.search,
      method: asked.method,
      // A script may have set a user agent of its own.
      headers: { ...headers, "user-agent": agent.includes(VISIT_MARK) ? agent : `${agent} ${VISIT_MARK}` },
      agent: this.#agent,
      maxHeaderSize: 1 << 18,
    });
    sent.on("response", (received) => {
      answer.writeHead(received.statusCode ?? 0, received.rawHeaders).flushHeaders();
      received.on("error", () => answer.destroy()).pipe(answer);
    });
    sent.on("error", () => answer.destroy());
    answer.on("close", () => answer.writableFinished || sent.destroy());
    asked.pipe(sent);
  }

  /** For HTTPS and for WebSockets. */
  async #tunnel(asked: IncomingMessage, browser: Socket): Promise<void> {
    try {
      const server = await this.#connect(new URL(`https://${asked.url}`));
      browser.write("HTTP/1.1 200 OK\r\n\r\n");
      browser.on("close", () => server.destroy()).pipe(server);
      server.on("error", () => browser.destroy()).pipe(browser);
    } catch {
      browser.end("HTTP/1.1 502 Bad Gateway\r\n\r\n");
    }
  }
}
