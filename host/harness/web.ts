import type { IncomingMessage, ServerResponse } from "node:http";
import { isLocal, isTrusted } from "../routes/source.ts";
import type { Harness } from "./harness.ts";
import type { Context, Peer } from "./types.ts";

export type Router = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** The status to refuse a request with. The three generations of the harness check routes differently. */
export function rejection(ctx: Pick<Context, "get">, request: IncomingMessage, peer?: Peer): number | undefined {
  if (peer) return (peer.principal?.kind ?? "owner") === "owner" ? undefined : 403;
  const connection = ctx.get("connection");
  if (connection?.requestRejection) return connection.requestRejection(request);
  return isTrusted(request, connection?.trustedHosts ?? []) ? undefined : 403;
}

/** Without a web server this does nothing, and the tools still work. */
export function serve(ctx: Context, harness: Harness, routers: Record<string, Router>): void {
  ctx.inject(["webServer"], (ctx) => {
    const guarded =
      (route: Router) =>
      async (request: IncomingMessage, response: ServerResponse, peer?: Peer): Promise<void> => {
        const status = rejection(ctx, request, peer);
        if (status) {
          response.writeHead(status, { "content-type": "text/plain; charset=utf-8" });
          response.end("Refused. Open this from the harness's own page, or paste the link into the address bar.");
          return;
        }
        if (isLocal(request) && !("encrypted" in request.socket)) harness.seenOrigin = `http://${request.headers.host}`;
        await route(request, response);
      };
    for (const [path, route] of Object.entries(routers)) {
      harness.claim(ctx, path, () => ctx.webServer.register({ kind: "prefix", path, handler: guarded(route) }));
    }
  });
}
