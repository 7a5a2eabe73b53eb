import type { IncomingMessage, ServerResponse } from "node:http";
import { isLocal, isTrusted, VISIT_MARK } from "../routes/source.ts";
import type { Harness } from "./harness.ts";
import type { Context, Peer } from "./types.ts";

export type Router = (request: IncomingMessage, response: ServerResponse, isGuest: boolean) => Promise<void>;

const ADVICE: Record<number, string> = {
  401: "This browser is not logged in to the harness, and a preview link works only until the harness restarts. In Design Studio, press Open in browser for a new link.",
  403: "Refused. Open this from the harness's own page, or paste the link into the address bar.",
};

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
        // An app's own server may pass requests on to the harness.
        const status = request.headers["user-agent"]?.includes(VISIT_MARK) ? 403 : rejection(ctx, request, peer);
        const isGuest = status === 401 && harness.previewPass.admits(request, response);
        if (status && !isGuest) {
          response.writeHead(status, { "content-type": "text/plain; charset=utf-8" });
          response.end(ADVICE[status]);
          return;
        }
        if (!isGuest && isLocal(request) && !("encrypted" in request.socket))
          harness.seenOrigin = `http://${request.headers.host}`;
        await route(request, response, isGuest);
      };
    for (const [path, route] of Object.entries(routers)) {
      harness.claim(ctx, path, () => ctx.webServer.register({ kind: "prefix", path, handler: guarded(route) }));
    }
  });
}
