/** The original palate's seven read routes. */

import { toFailure } from "../errors.ts";
import type { Router } from "../harness/web.ts";
import type { Core } from "../runtime/core.ts";
import { sendJson, statusOf } from "./json.ts";
import { isLocal } from "./source.ts";

export function palateRouter(core: Core): Router {
  return async (request, response) => {
    const name = new URL(request.url ?? "", "http://host").pathname.slice("/palate/".length);
    await core.run("palate_route", { name }, { actor: "person", remote: !isLocal(request) }).then(
      ({ body }) => sendJson(response, 200, JSON.stringify(body)),
      (error) => sendJson(response, statusOf(error, 500), JSON.stringify({ error: toFailure(error).message })),
    );
  };
}
