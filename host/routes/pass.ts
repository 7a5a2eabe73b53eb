/**
 * The desktop app keeps its login to itself, so a preview link opens in a browser that has none.
 * Such a link carries a pass, which shows previews on this machine until the harness stops, and allows nothing else.
 */
import { randomBytes, timingSafeEqual } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { isLocal } from "./source.ts";

const OPEN_OPERATIONS = ["preview", "resolve"].map((name) => `/design-studio/__api/${name}`);

export class PreviewPass {
  readonly token = randomBytes(16).toString("base64url");

  /** A link's pass becomes a cookie, which the page's own requests then carry. */
  admits(request: IncomingMessage, response: ServerResponse): boolean {
    const { pathname, searchParams } = new URL(request.url ?? "", "http://host");
    const isPreview =
      request.method === "POST" ? OPEN_OPERATIONS.includes(pathname) : pathname.startsWith("/design-studio/");
    if (!isPreview || !isLocal(request)) return false;
    // Cookies do not tell ports apart, and several harnesses may run.
    const cookie = `atelier-preview-${request.socket.localPort}`;
    if (this.#matches(searchParams.get("pass"))) {
      response.setHeader("set-cookie", `${cookie}=${this.token}; Path=/design-studio; HttpOnly; SameSite=Strict`);
      return true;
    }
    return this.#matches(new URLSearchParams(request.headers.cookie?.replaceAll("; ", "&")).get(cookie));
  }

  #matches(given: string | null): boolean {
    const [a, b] = [Buffer.from(given ?? ""), Buffer.from(this.token)];
    return a.length === b.length && timingSafeEqual(a, b);
  }
}
