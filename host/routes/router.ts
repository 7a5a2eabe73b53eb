import type { IncomingMessage, ServerResponse } from "node:http";
import type { Caller, Language } from "../../generated/operations.ts";
import { toFailure } from "../errors.ts";
import type { EventStream } from "../events.ts";
import type { Harness } from "../harness/harness.ts";
import type { RequestDetails } from "../harness/request-details.ts";
import type { Router } from "../harness/web.ts";
import type { Recording } from "../recording.ts";
import type { Core } from "../runtime/core.ts";
import type { Outcome } from "../runtime/messages.ts";
import type { Views } from "../views.ts";
import type { Watcher } from "../watcher.ts";
import { readBody, sendJson, statusOf } from "./json.ts";
import { sendLibrary } from "./libraries.ts";
import { COMMON_HEADERS, sendPage } from "./pages.ts";
import { isLocal } from "./source.ts";

/** Each operation has its own, lower limit. This leaves room for 100 MB as base64. */
const MAX_BODY = 150 << 20;
const MAX_DETAILS = 8 << 20;
/** A preview in a browser of its own calls these, in the language of that browser and not of the harness. */
const PREVIEW_OPERATIONS = ["preview", "resolve"];

interface Parts {
  core: Core;
  events: EventStream;
  watcher: Watcher;
  harness: Harness;
  recording: Recording;
  views: Views;
  requestDetails: RequestDetails;
}

const languageOf = (query: URLSearchParams): Language => (query.get("lang") === "zh" ? "zh" : "en");

/** A header has room for only the first few names. */
const inHeader = (names: string[]): string =>
  encodeURIComponent(JSON.stringify({ count: names.length, first: names.slice(0, 3) }));

/** Opened by itself, even an SVG with a script in it gets no origin and runs nothing. */
function sendBytes(response: ServerResponse, { json, bytes }: Outcome, isImmutable: boolean): void {
  const { mime = "application/octet-stream", leftOut = [], missing = [] } = JSON.parse(json);
  response.writeHead(200, {
    ...COMMON_HEADERS,
    "content-type": mime,
    "x-left-out": inHeader(leftOut),
    "x-missing": inHeader(missing),
    "content-length": bytes?.length,
    "content-security-policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:",
    "cache-control": isImmutable ? "private, max-age=31536000, immutable" : "no-store",
  });
  response.end(bytes);
}

export function createRouter({ core, events, watcher, harness, recording, views, requestDetails }: Parts): Router {
  function callerOf(request: IncomingMessage, query: URLSearchParams): Caller {
    const conversation = query.get("session") ?? undefined;
    const surroundings = harness.surroundings();
    watcher.watchWorkspaces(surroundings.workspaces ?? []);
    const chosen = surroundings.workspaces?.find((workspace) => workspace === query.get("workspace"));
    const folder = conversation ? harness.folderOf(conversation) : chosen;
    return {
      ...surroundings,
      actor: "person",
      language: languageOf(query),
      conversation,
      folder,
      shelf: query.get("w"),
      remote: !isLocal(request),
    };
  }

  /** With `?input=`, the body is a file. A refusal is an answer, so it has status 200. */
  async function operate(
    name: string,
    query: URLSearchParams,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    const cancel = new AbortController();
    // Long work that has a Stop of its own carries on when the page is reloaded.
    if (!query.has("detached")) response.on("close", () => cancel.abort());
    const [input, job] = [query.get("input"), query.get("job")];
    if (query.has("lang") && !PREVIEW_OPERATIONS.includes(name)) harness.userLanguage = languageOf(query);
    try {
      const caller = callerOf(request, query);
      const body = await readBody(request, MAX_BODY, caller.language);
      const outcome = await core.call(name, input ?? body, caller, {
        signal: cancel.signal,
        isBackground: query.has("background"),
        payload: input ? body : undefined,
        onProgress: (progress) => job && events.send({ type: "progress", job, ...progress }),
      });
      if (outcome.bytes) sendBytes(response, outcome, false);
      else sendJson(response, 200, `{"ok":true,"data":${outcome.json}}`);
    } catch (error) {
      const { code, message } = toFailure(error);
      sendJson(response, 200, JSON.stringify({ ok: false, code, error: message }));
    }
  }

  async function show(
    slug: string,
    path: string,
    query: URLSearchParams,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    const caller = callerOf(request, query);
    if (path === "" || /\.html?$/i.test(path)) {
      // The shell explains a failure itself, and shows the page as soon as there is one.
      const status = await core.call("preview", JSON.stringify({ slug, page: path }), caller).then(() => 200, statusOf);
      return sendPage("shell", request, response, status);
    }
    await core.call("file", JSON.stringify({ slug, path, hash: query.get("v") }), caller).then(
      (outcome) => sendBytes(response, outcome, query.has("v")),
      (error) => sendJson(response, statusOf(error), JSON.stringify({ ok: false, error: toFailure(error).message })),
    );
  }

  /** Every conversation asks, so the worker is left asleep where there are no designs. */
  async function sendTurnCards(
    query: URLSearchParams,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    const { folder } = callerOf(request, query);
    await recording.idle();
    if (folder && watcher.rootsOf(folder).length > 0) return operate("turn_cards", query, request, response);
    sendJson(response, 200, JSON.stringify({ ok: true, data: { cards: [] } }));
  }

  async function noteView(query: URLSearchParams, request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      const view = JSON.parse(new TextDecoder().decode(await readBody(request, 1 << 20)));
      views.report(query.get("window") ?? "", query.get("session") ?? "", view);
      response.writeHead(204).end();
    } catch (error) {
      sendJson(response, 400, JSON.stringify({ ok: false, error: toFailure(error).message }));
    }
  }

  async function noteDetails(
    query: URLSearchParams,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    try {
      const { message, prompt } = JSON.parse(new TextDecoder().decode(await readBody(request, MAX_DETAILS)));
      requestDetails.announce(query.get("session") ?? "", String(message), String(prompt));
      sendJson(response, 200, '{"ok":true}');
    } catch (error) {
      sendJson(response, 400, JSON.stringify({ ok: false, error: toFailure(error).message }));
    }
  }

  return async (request, response, isGuest) => {
    const { pathname, searchParams: query } = new URL(request.url ?? "", "http://host");
    let segments: string[];
    try {
      segments = pathname.split("/").slice(2).map(decodeURIComponent);
    } catch {
      return sendJson(
        response,
        400,
        JSON.stringify({ ok: false, error: "INVALID_PATH: The address has a broken % escape." }),
      );
    }
    const [first = "", ...rest] = segments;
    const allowed = ["__api", "__view", "__details"].includes(first) ? ["POST"] : ["GET", "HEAD"];
    if (!allowed.includes(request.method ?? ""))
      return void response.writeHead(405, { allow: allowed.join(", ") }).end();

    if (first === "__view") return noteView(query, request, response);
    if (first === "__details") return noteDetails(query, request, response);
    if (first === "__api" && rest[0] === "turn_cards") return sendTurnCards(query, request, response);
    if (first === "__api") return operate(rest.join("/"), query, request, response);
    if (first === "__events" && query.has("poll"))
      return events.poll(response, isGuest, request.headers["last-event-id"]);
    if (first === "__events") return events.listen(response, isGuest);
    if (first === "__shell") return sendPage("shell", request, response);
    if (first === "__library") return sendLibrary(rest.join("/"), request, response);
    if (first === "__frame") return sendPage("frame", request, response);
    return show(first, rest.join("/"), query, request, response);
  };
}
