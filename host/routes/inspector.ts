/** The original inspector's three routes. */

import { toFailure } from "../errors.ts";
import type { Harness } from "../harness/harness.ts";
import type { Router } from "../harness/web.ts";
import type { Core } from "../runtime/core.ts";
import { readBody, sendJson } from "./json.ts";
import { isLocal } from "./source.ts";

const MAX_BODY = 1 << 20;
const STATUSES: Record<string, number> = { INVALID_ARGUMENT: 400, FORBIDDEN: 403 };

export function inspectorRouter(core: Core, harness: Harness): Router {
  return async (request, response) => {
    const name = new URL(request.url ?? "", "http://host").pathname.split("/").at(-1) ?? "";
    if (!["data", "assemble", "dryrun"].includes(name))
      return sendJson(response, 404, '{"ok":false,"error":"The routes are data, assemble and dryrun."}');
    if (request.method !== "POST") return void response.writeHead(405, { allow: "POST" }).end();
    try {
      const input = name === "data" ? "{}" : new TextDecoder().decode(await readBody(request, MAX_BODY));
      const { json } = await core.call(`preset_${name}`, input, {
        ...harness.surroundings(),
        actor: "person",
        remote: !isLocal(request),
      });
      sendJson(response, 200, `{"ok":true,${json.slice(1)}`);
    } catch (error) {
      const { code, message } = toFailure(error);
      sendJson(response, STATUSES[code] ?? 500, JSON.stringify({ ok: false, error: message }));
    }
  };
}
