// host/index.ts
import { join as join6 } from "node:path";

// host/messages.ts
var CodedError = class extends Error {
  code;
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
};
function refusal(code, message) {
  return new CodedError({ code, message: `${code}: ${message}` });
}
function toFailure(error) {
  const { code, message } = error;
  return { code: typeof code === "string" ? code : "INTERNAL", message: message ?? String(error) };
}

// host/captures.ts
var SETTLE_MS = 2200;
var Captures = class {
  #parts;
  #timers = /* @__PURE__ */ new Map();
  #turns = /* @__PURE__ */ new Map();
  #running = /* @__PURE__ */ new Set();
  constructor(parts) {
    this.#parts = parts;
  }
  fileChanged(root, folder) {
    const key = `${root}/${folder}`;
    const turn = [...this.#turns.values()].findLast(
      ({ caller, hasActed }) => hasActed && this.#shelves(caller.folder).includes(root)
    );
    const settle = () => {
      this.#timers.delete(key);
      void this.#track(this.#parts.core.run("edits_settled", { root, folder }, turn?.caller ?? {}));
    };
    clearTimeout(this.#timers.get(key));
    this.#timers.set(key, setTimeout(settle, SETTLE_MS).unref());
  }
  turnStarted(conversation, caller) {
    const hasDesigns = this.#shelves(caller.folder).length > 0;
    const marks = hasDesigns ? this.#track(this.#parts.core.run("turn_started", {}, caller)) : Promise.resolve({ marks: [] });
    this.#turns.set(conversation, { caller, marks, hasActed: false });
  }
  /** The user's message is logged after the turn starts. */
  requested(conversation, request) {
    const turn = this.#turns.get(conversation);
    if (turn) turn.caller.request ??= request;
  }
  requestOf(conversation) {
    return this.#turns.get(conversation)?.caller.request;
  }
  /** Resolves once what the tool may overwrite has been recorded. */
  async beforeTool(conversation) {
    const turn = this.#turns.get(conversation);
    if (turn) turn.hasActed = true;
    await turn?.marks;
  }
  async turnEnded(conversation) {
    const turn = this.#turns.get(conversation);
    this.#turns.delete(conversation);
    if (!turn?.hasActed || this.#shelves(turn.caller.folder).length === 0) return [];
    const ended = turn.marks.then((marks) => marks && this.#parts.core.run("turn_ended", marks, turn.caller));
    return (await this.#track(ended))?.changes ?? [];
  }
  async idle() {
    await Promise.all(this.#running);
  }
  /** Edits that have not settled are recorded at the start of the next turn or change. */
  async finish() {
    for (const timer of this.#timers.values()) clearTimeout(timer);
    await this.idle();
  }
  #shelves(folder) {
    return this.#parts.watcher.shelvesOf(folder);
  }
  /** Nobody waits for these calls, so a failure goes to the log and to the open windows. */
  #track(work) {
    const tracked = work.catch((error) => {
      const { message } = toFailure(error);
      this.#parts.warn(`A snapshot could not be taken. ${message}`);
      this.#parts.events.send({ type: "captureFailed", message });
      return void 0;
    }).finally(() => this.#running.delete(tracked));
    this.#running.add(tracked);
    return tracked;
  }
};

// host/core.ts
import { join } from "node:path";
import { Worker } from "node:worker_threads";

// host/paths.ts
import { sep } from "node:path";
function portable(path) {
  return sep === "/" ? path : path.replaceAll(sep, "/");
}
var PACKAGE = import.meta.dirname;

// host/core.ts
var IDLE_MS = 6e4;
var CLOSE_MS = 3e3;
var Core = class {
  #settings;
  #calls = /* @__PURE__ */ new Map();
  #worker;
  #idle;
  #lastId = 0;
  #closed = false;
  constructor(settings) {
    this.#settings = settings;
  }
  async run(name2, input, caller) {
    return JSON.parse((await this.call(name2, JSON.stringify(input), caller)).json);
  }
  /** `input` and the result stay JSON text, so a large one is never parsed on this thread. */
  async call(name2, input, caller, options = {}) {
    const { signal, payload } = options;
    if (this.#closed || signal?.aborted) throw refusal("CANCELLED", "The call was cancelled before it began.");
    const worker = this.#worker ?? this.#start();
    const id = ++this.#lastId;
    const call = { ...Promise.withResolvers(), options: { ...caller, ...options } };
    const cancel = () => worker.postMessage({ type: "cancel", id });
    this.#calls.set(id, call);
    signal?.addEventListener("abort", cancel);
    worker.ref();
    const message = { type: "call", id, name: name2, input, caller: JSON.stringify(caller), payload };
    worker.postMessage(message, payload ? [payload.buffer] : []);
    try {
      return await call.promise;
    } finally {
      signal?.removeEventListener("abort", cancel);
      this.#calls.delete(id);
      if (this.#calls.size === 0) worker.unref();
      this.#stopWhenIdle();
    }
  }
  async close() {
    this.#closed = true;
    clearTimeout(this.#idle);
    const worker = this.#worker;
    if (!worker) return;
    const timer = setTimeout(() => void worker.terminate(), CLOSE_MS);
    worker.postMessage({ type: "close" });
    await new Promise((exited) => worker.once("exit", exited));
    clearTimeout(timer);
  }
  #start() {
    const workerData = {
      home: portable(join(this.#settings.home, "atelier")),
      launch: portable(process.cwd()),
      package: portable(PACKAGE)
    };
    const worker = new Worker(join(PACKAGE, "worker.js"), {
      workerData,
      execArgv: ["--disable-warning=ExperimentalWarning"],
      resourceLimits: { maxYoungGenerationSizeMb: 8 }
    });
    let cause;
    worker.on("message", (message) => {
      if (message.type === "panic") cause = message.message;
      else this.#receive(worker, message);
    });
    worker.on("error", (error) => {
      cause ??= toFailure(error).message;
    });
    worker.on("exit", () => {
      if (this.#worker !== worker) return;
      this.#worker = void 0;
      const error = refusal(
        "INTERNAL",
        `The studio's core stopped (${cause ?? "unloaded"}). The next call starts it afresh.`
      );
      for (const call of this.#calls.values()) call.reject(error);
    });
    this.#worker = worker;
    return worker;
  }
  #receive(worker, message) {
    const call = this.#calls.get(message.id);
    if (message.type === "done") call?.resolve(message.outcome);
    else if (message.type === "failed") call?.reject(new CodedError(message.failure));
    else {
      const { request, name: name2, input } = message;
      const answer = (result) => {
        if (request !== void 0) worker.postMessage({ type: "answer", request, ...result });
      };
      (async () => this.#settings.services[name2](JSON.parse(input), call?.options ?? {}))().then(
        (value) => answer({ value }),
        (error) => answer({ failure: toFailure(error) })
      );
    }
  }
  #stopWhenIdle() {
    clearTimeout(this.#idle);
    if (this.#closed) return;
    this.#idle = setTimeout(() => {
      if (this.#calls.size > 0 || this.#settings.isInUse()) return this.#stopWhenIdle();
      void this.#worker?.terminate();
      this.#worker = void 0;
    }, IDLE_MS).unref();
  }
};

// host/desktop.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { dirname, normalize } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
var VERDICT_MS = 1e3;
function openInBrowser(url) {
  if (process.platform === "win32") return launch(url, "rundll32", ["url.dll,FileProtocolHandler", url]);
  return launch(url, process.platform === "darwin" ? "open" : "xdg-open", [url]);
}
function showInFolder(path) {
  if (process.platform === "win32") return launch(path, "explorer", ["/select,", normalize(path)]);
  return process.platform === "darwin" ? launch(path, "open", ["-R", path]) : launch(path, "xdg-open", [dirname(path)]);
}
async function launch(target, program, args) {
  const child = spawn(program, args, { detached: true, stdio: "ignore" });
  child.unref();
  const [status] = await Promise.race([once(child, "exit"), sleep(VERDICT_MS, [0])]).catch(() => [-1]);
  if (status !== 0 && !(program === "explorer" && status === 1)) {
    throw new CodedError({
      code: "UNAVAILABLE",
      message: `${program} could not open it on this machine. Open it yourself: ${target}`
    });
  }
}

// host/events.ts
var GATHER_MS = 4;
var REMEMBERED_TURNS = 50;
var EventStream = class {
  #listeners = /* @__PURE__ */ new Set();
  #changed = /* @__PURE__ */ new Map();
  #turns = /* @__PURE__ */ new Map();
  #flush;
  get hasListeners() {
    return this.#listeners.size > 0;
  }
  listen(response) {
    response.writeHead(200, {
      "content-type": "text/event-stream",
      "cache-control": "no-store",
      "x-accel-buffering": "no"
    });
    this.#listeners.add(response);
    response.on("close", () => this.#listeners.delete(response));
    this.#write(response, { type: "connected", turns: [...this.#turns.values()] });
  }
  send(event) {
    for (const listener of this.#listeners) this.#write(listener, event);
  }
  designChanged(root, slug) {
    this.#gather(`${root}/${slug}`, { type: "changed", root, slug });
  }
  palateChanged() {
    this.#gather("palate", { type: "palate" });
  }
  #gather(key, event) {
    if (!this.hasListeners) return;
    this.#changed.set(key, event);
    this.#flush ??= setTimeout(() => {
      this.#flush = void 0;
      for (const event2 of this.#changed.values()) this.send(event2);
      this.#changed.clear();
    }, GATHER_MS);
  }
  /** The latest turn of each conversation is kept, for a window that opens in the middle of it. */
  turnChanged(turn) {
    this.#turns.delete(turn.conversation);
    this.#turns.set(turn.conversation, turn);
    for (const conversation of [...this.#turns.keys()].slice(0, -REMEMBERED_TURNS)) this.#turns.delete(conversation);
    this.send({ type: "turn", turn });
  }
  close() {
    clearTimeout(this.#flush);
    for (const listener of this.#listeners) listener.end();
    this.#listeners.clear();
  }
  #write(listener, event) {
    listener.write(`data: ${JSON.stringify(event)}

`);
  }
};

// host/harness/assembly.ts
import { randomUUID as randomUUID2 } from "node:crypto";
import { setImmediate as giveWay } from "node:timers/promises";

// host/harness/models.ts
import { randomUUID } from "node:crypto";
var KEY = "OPENROUTER_API_KEY";
var PATIENCE_MS = 12e4;
function userMessage(text, attachments) {
  const content = [{ type: "text", text }, ...attachments.map((attachment) => ({ type: "image", attachment }))];
  return { id: randomUUID(), role: "user", content, source: { kind: "user" } };
}
function required(ctx, name2) {
  const service = ctx.get(name2);
  if (!service) throw new CodedError({ code: "UNAVAILABLE", message: `This profile has no ${name2} service.` });
  return service;
}
async function explaining(who, cancelled, work) {
  const deadline = AbortSignal.timeout(PATIENCE_MS);
  try {
    return await work(AbortSignal.any(cancelled ? [cancelled, deadline] : [deadline]));
  } catch (error) {
    const cause = deadline.aborted ? "it took over two minutes" : toFailure(error.cause ?? error).message;
    throw new CodedError({
      code: cancelled?.aborted ? "CANCELLED" : "UNAVAILABLE",
      message: `${who} failed (${cause}).`
    });
  }
}
var Models = class {
  #ctx;
  constructor(ctx) {
    this.#ctx = ctx;
  }
  /** The one that the conversation has chosen or last used, or else the default. */
  choice(conversation) {
    const agent = conversation ? this.#ctx.get("agents")?.get(conversation) : void 0;
    const choices = [
      agent?.model?.current(),
      agent?.session.requestHeader?.()?.config,
      agent?.options,
      this.#ctx.get("agentDefaultModel")?.currentSelection()
    ];
    const { provider, model } = choices.find((choice) => choice?.provider && choice.model) ?? {};
    return provider && model ? { provider, model } : void 0;
  }
  async sight(conversation) {
    const [choice, limits] = [this.choice(conversation), this.#ctx.get("attachments")?.imageLimits];
    const info = choice && await this.#ctx.get("llm")?.resolveModelInfo(choice.provider, choice.model).catch(() => void 0);
    const supported = Boolean(limits && info?.inputModalities?.includes("image"));
    return {
      ...choice,
      supported,
      maxSide: Math.min(limits?.maxImageDimension ?? 2e3, 2e3),
      maxBytes: limits?.maxImageBytes ?? 3 << 20
    };
  }
  attach(dataUrl) {
    const [mediaType, base64 = ""] = dataUrl.slice("data:".length).split(";base64,");
    return explaining(
      "Attaching the image",
      void 0,
      () => required(this.#ctx, "attachments").saveImage({ data: Buffer.from(base64, "base64"), mediaType })
    );
  }
  ask(prompt2, attachments, conversation, cancelled) {
    return explaining("The conversation's model", cancelled, async (signal) => {
      let text = "";
      for await (const chunk of required(this.#ctx, "llm").stream({
        ...this.choice(conversation),
        messages: [userMessage(prompt2, attachments)],
        signal
      })) {
        if (chunk.type === "text-delta") text += chunk.text;
        if (chunk.reason && ["error", "aborted"].includes(chunk.reason.kind))
          throw new Error(chunk.reason.failure?.message ?? chunk.reason.kind);
      }
      return text.toWellFormed();
    });
  }
  async key() {
    const { configured, writable } = await this.#ctx.get("credentials")?.describe(KEY) ?? {};
    return { configured, writable };
  }
  async setKey(key) {
    const credentials = required(this.#ctx, "credentials");
    await explaining("Storing the key", void 0, () => key ? credentials.set(KEY, key) : credentials.unset(KEY));
  }
  /** The key goes only to `url`, and is cut from whatever comes back. */
  async postWithKey({ url, body }, cancelled) {
    const key = (await required(this.#ctx, "credentials").resolve(KEY))?.value;
    if (!key || /[^!-~]/.test(key))
      throw new CodedError({ code: "UNAVAILABLE", message: "The OpenRouter key is missing or malformed." });
    return explaining("OpenRouter", cancelled, async (signal) => {
      const headers = { authorization: `Bearer ${key}`, "content-type": "application/json" };
      const response = await fetch(url, { method: "POST", headers, body, signal, redirect: "error" });
      const [text, retryAfter] = [await response.text(), response.headers.get("retry-after")];
      return {
        status: response.status,
        body: text.replaceAll(key, "[key]"),
        retryAfter: retryAfter?.replaceAll(key, "")
      };
    });
  }
};

// host/harness/assembly.ts
async function read({ ctx, profile }, scope, agent) {
  const service = required(ctx, "systemPrompt");
  const { renderPrompt } = await profile.import(
    "@deepseek-ai/dsh-system-prompt"
  );
  const { sections, contexts, tools: tools2, variables } = await service.assemble({ scope, agent });
  const describe = (kind, passages) => {
    const [scoped, global] = [scope, void 0].map((key) => service.layers?.merge(key, (layer) => layer[kind]));
    return passages.map((passage) => {
      const definition = scoped?.get(passage.name);
      const { order, complete = false, required: required2 = false } = definition ?? {};
      const known = {
        name: passage.name,
        order,
        complete,
        required: required2,
        origin: definition && (definition === global?.get(passage.name) ? "deployment" : "preset")
      };
      try {
        const text = renderPrompt({ sections: [passage], variables });
        return { ...known, text: text.toWellFormed(), template: text === passage.text ? void 0 : passage.text };
      } catch (error) {
        return { ...known, text: passage.text, unresolved: toFailure(error).message };
      }
    });
  };
  const originOf = (name2) => {
    const tool = ctx.tools.get(name2, scope);
    return tool && (tool === ctx.tools.get(name2) ? "deployment" : "preset");
  };
  return {
    sections: describe("sections", sections),
    contexts: describe("contexts", contexts),
    tools: tools2.map(({ name: name2, description, parameters }) => ({
      name: name2,
      description,
      schema: parameters,
      origin: originOf(name2)
    })),
    variables
  };
}
async function mounted(parts, preset) {
  const presets = required(parts.ctx, "agentPresets");
  const lease = await presets.acquireScope?.(preset);
  try {
    return await read(parts, lease?.key ?? await presets.standingKeyFor?.(preset));
  } finally {
    await (lease?.dispose ?? lease?.[Symbol.asyncDispose])?.call(lease);
  }
}
async function dryRun(parts, preset, cwd, agentOptions) {
  const { ctx, profile } = parts;
  const { emitAgentEvent } = await profile.import("@deepseek-ai/dsh-agent");
  let assembly;
  async function setup(agentCtx, given) {
    const agent = given ?? agentCtx.agent;
    await required(ctx, "agentPresets").mount(agentCtx, preset);
    try {
      emitAgentEvent?.(ctx, agent, "agent/created", {});
      await giveWay();
      assembly = await read(parts, agent, agent);
    } finally {
      emitAgentEvent?.(ctx, agent, "agent/disposed", {});
    }
    throw new Error("This was a dry run.");
  }
  const options = {
    sessionId: `atelier-dry-run-${randomUUID2()}`,
    meta: { cwd, agentPreset: preset },
    agentOptions,
    setup
  };
  return required(ctx, "agents").create(options).catch((error) => assembly ?? Promise.reject(error));
}
function assemble(parts, preset, agent) {
  return (agent ? dryRun(parts, preset, agent.cwd, agent.model) : mounted(parts, preset)).catch((error) => {
    throw new CodedError({ code: "UNAVAILABLE", message: toFailure(error).message });
  });
}

// host/harness/errands.ts
import { randomUUID as randomUUID4 } from "node:crypto";

// host/harness/turns.ts
import { randomUUID as randomUUID3 } from "node:crypto";
var MAX_TEXT = 4e3;
var ENDINGS = { completed: "done", aborted: "stopped", interrupted: "stopped" };
function textOf(content) {
  const texts = content.filter(({ type }) => type === "text").map(({ text }) => text);
  return texts.join("").trim().slice(0, MAX_TEXT).toWellFormed();
}
function describeCall(name2, json) {
  try {
    const input = JSON.parse(json);
    if (name2 === "ask_user_question") {
      return {
        status: "asking",
        question: input.questions.map(({ question }) => question).join("\n")
      };
    }
    const file = (input.file_path ?? input.path ?? "").split(/[\\/]/).at(-1);
    return { activity: `${input.action ?? name2} ${file}`.trim().slice(0, 80) };
  } catch {
    return { activity: name2 };
  }
}
function followTurns(ctx, harness, captures, events) {
  const turns = /* @__PURE__ */ new Map();
  ctx.on("session/event", (session, event) => {
    if (session.header.origin === "subagent") return;
    const conversation = session.id;
    const turn = turns.get(conversation);
    const publish = (next) => {
      turns.set(conversation, next);
      events.turnChanged(next);
    };
    if (event.type === "turn/start") {
      captures.turnStarted(conversation, harness.inSession(session));
      publish({ id: randomUUID3(), conversation, status: "working", changes: [] });
    }
    if (!turn) return;
    switch (event.type) {
      case "user/message":
        if (event.data.source?.kind === "user") captures.requested(conversation, textOf(event.data.content));
        return;
      case "assistant/message":
        return publish({ ...turn, reply: textOf(event.data.message.content) || turn.reply });
      case "tool/call":
        return publish({ ...turn, ...describeCall(event.data.name, event.data.arguments) });
      case "approval/asked":
        return publish({ ...turn, status: "asking", question: event.data.reason ?? event.data.toolName });
      case "tool/result":
      case "approval/decided":
        return publish({ ...turn, status: "working" });
      case "turn/end": {
        const { kind, error } = event.data.reason;
        turns.delete(conversation);
        void captures.turnEnded(conversation).then((changes) => {
          const status = ENDINGS[kind] ?? "failed";
          if (!turns.has(conversation)) events.turnChanged({ ...turn, status, error: error?.message ?? kind, changes });
        });
      }
    }
  });
  ctx.on("session/flush", () => captures.idle());
  return {
    asking(conversation = "", question) {
      const turn = turns.get(conversation);
      if (turn) events.turnChanged({ ...turn, status: "asking", question });
    }
  };
}

// host/harness/errands.ts
var TOOL = "design_studio";
var PATIENCE_MS2 = 12 * 6e4;
var Errands = class {
  #ctx;
  #models;
  /** By the id of the agent's session. */
  #running = /* @__PURE__ */ new Map();
  constructor(ctx, models) {
    this.#ctx = ctx;
    this.#models = models;
    ctx.on("session/event", (session, event) => {
      const running = this.#running.get(session.id);
      if (running && event.type === "assistant/message")
        running.reply = textOf(event.data.message.content) || running.reply;
      if (running && event.type === "turn/end") running.ending = event.data.reason;
    });
  }
  async presets() {
    const presets = await this.#ctx.get("agentPresets")?.list() ?? [];
    return presets.filter(({ broken }) => !broken).map(({ id, name: name2 = null, description = null }) => ({ id, name: name2, description }));
  }
  /** What sets a design agent's calls apart, if the session is one. */
  callerOf(session) {
    const running = this.#running.get(session ?? "");
    const { shelf, slug, request } = running?.errand ?? {};
    return running && { shelf, confinedTo: slug, request, conversation: running.conversation, readOnly: false };
  }
  stop(which) {
    for (const { errand, stop } of this.#running.values()) {
      if (!which || errand.shelf === which.shelf && errand.slug === which.slug) stop.abort();
    }
  }
  async run(errand, conversation, cancelled) {
    const sessionId = `session-${randomUUID4()}`;
    const running = { errand, conversation, stop: new AbortController(), reply: "" };
    const deadline = AbortSignal.timeout(PATIENCE_MS2);
    const signal = AbortSignal.any([running.stop.signal, deadline, ...cancelled ? [cancelled] : []]);
    this.#running.set(sessionId, running);
    try {
      await this.#converse(sessionId, running, signal);
      if (running.ending?.kind !== "completed")
        throw new Error(running.ending?.error?.message ?? running.ending?.kind ?? "it never started");
      return running.reply;
    } catch (error) {
      if (signal.aborted && !deadline.aborted)
        throw new CodedError({ code: "CANCELLED", message: "The design agent was stopped." });
      const cause = deadline.aborted ? "it took over 12 minutes" : toFailure(error).message;
      throw new CodedError({ code: "UNAVAILABLE", message: `The design agent failed (${cause}).` });
    } finally {
      this.#running.delete(sessionId);
    }
  }
  async #converse(sessionId, { errand, conversation }, signal) {
    const presets = this.#ctx.get("agentPresets");
    const agentPreset = (await presets?.resolve(errand.preset || void 0))?.id;
    const handle = await required(this.#ctx, "agents").create({
      sessionId,
      // As a subagent, it stays out of the list of conversations.
      meta: { cwd: errand.workspace, origin: "subagent", ...agentPreset && { agentPreset } },
      agentOptions: this.#models.choice(conversation),
      signal,
      async setup(agentCtx) {
        await presets?.mount(agentCtx, agentPreset);
        agentCtx.tools.presentAs?.("native");
        agentCtx.tools.restrict({ allow: [TOOL] });
        agentCtx.tools.guard(({ name: name2 }) => name2 === TOOL ? void 0 : `The design agent has only ${TOOL}.`);
      }
    });
    const cancel = () => handle.agent.cancel({ kind: "user" });
    try {
      signal.throwIfAborted();
      signal.addEventListener("abort", cancel);
      handle.agent.followup(userMessage(errand.prompt, errand.attachments));
      await handle.agent.whenIdle();
    } finally {
      signal.removeEventListener("abort", cancel);
      await handle.dispose();
    }
  }
};

// host/harness/harness.ts
import { homedir } from "node:os";
import { join as join2, resolve } from "node:path";
var Harness = class {
  #ctx;
  /** The address that the user's browser uses. To a browser, `localhost` and `127.0.0.1` are different sites. */
  seenOrigin;
  constructor(ctx) {
    this.#ctx = ctx;
  }
  home() {
    const home = process.env.DSH_HOME?.trim();
    return home ? resolve(home.replace(/^~(?=$|[\\/])/, homedir)) : join2(homedir(), ".dsh");
  }
  /** Harness 0.1 shows nothing that goes to its own logger. */
  warn(message) {
    console.warn(`dsh-atelier: ${message}`);
  }
  /** A fork of one of the originals may hold the name. The harness must start all the same. */
  claim(ctx, name2, register) {
    ctx.effect(() => {
      try {
        return register();
      } catch (error) {
        this.warn(`${name2} could not be registered (${toFailure(error).message}). Remove the plugin that has it.`);
        return () => {
        };
      }
    });
  }
  workspaces() {
    return (this.#ctx.get("workspaceRegistry")?.list() ?? []).map(({ path }) => portable(path));
  }
  whenWorkspacesLoad(use) {
    this.#ctx.inject(["workspaceRegistry"], () => use(this.workspaces()));
  }
  /** What every caller has in common. */
  surroundings() {
    const web = this.#ctx.get("webServer");
    const origin = web && (this.seenOrigin ?? web.getOrigin?.() ?? `http://127.0.0.1:${web.port}`);
    return { origin, workspaces: this.workspaces() };
  }
  inSession(session) {
    const agent = session && this.#ctx.get("agents")?.get(session.id);
    const folder = session && (this.#ctx.get("workingDirectory")?.get(session) ?? session.header.cwd);
    return {
      ...this.surroundings(),
      conversation: session?.id,
      folder: portable(folder ?? process.cwd()),
      preset: (agent && this.#ctx.get("agentPresets")?.composedPreset?.(agent.ctx)) ?? session?.header.agentPreset,
      readOnly: this.#ctx.get("sandboxPolicy")?.resolve({ session }).mode === "read-only"
    };
  }
  /** A conversation that is only being looked at has no live agent. */
  folderOf(conversation) {
    const session = this.#ctx.get("agents")?.get(conversation)?.session;
    if (session) return this.inSession(session).folder;
    const workspaces = this.#ctx.get("workspaceRegistry")?.list();
    const path = workspaces?.find(({ sessionIds }) => sessionIds?.includes(conversation))?.path;
    return path && portable(path);
  }
  async ask({ options, ...question }, agent, signal) {
    try {
      const service = this.#ctx.get("userQuestions");
      if (!service || !agent) throw new Error("this profile has no user interface");
      const questions = [{ id: "atelier", ...question, options: options.map((label) => ({ label })) }];
      return (await service.ask({ questions, agent, signal })).answers[0]?.selected[0];
    } catch (error) {
      const code = signal?.aborted ? "CANCELLED" : "UNAVAILABLE";
      throw new CodedError({
        code,
        message: `This needs the user's approval, and they could not be asked (${toFailure(error).message}).`
      });
    }
  }
  async conversations() {
    const stored = await this.#ctx.get("sessionPersistence")?.list?.();
    const ids = stored?.map((entry) => entry.id ?? entry.header?.id);
    if (!ids?.every((id) => id !== void 0)) {
      throw new CodedError({ code: "UNAVAILABLE", message: "This harness cannot list its conversations." });
    }
    return ids;
  }
};

// host/harness/originals.ts
var ORIGINALS = ["@sal7one/dsh-design-studio", "dsh-palate", "dsh-preset-inspector"];
function installedOriginals(ctx) {
  const enabled = [...ctx.get("loader")?.entries() ?? []].filter(({ disabled }) => !disabled);
  return ORIGINALS.filter((name2) => enabled.some(({ options }) => options.name === name2));
}

// host/harness/profile.ts
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, dirname as dirname2, join as join3, resolve as resolve2 } from "node:path";
import { setImmediate as giveWay2 } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
var MAX_DEPTH = 48;
var MAX_VALUES = 5e5;
function bounded(value) {
  let left = MAX_VALUES;
  const copy = (node, depth) => {
    if (--left < 0) throw new Error("It holds more than 500,000 values.");
    if (typeof node === "string") return node.toWellFormed();
    if (typeof node !== "object" || node === null) return node;
    if (depth > MAX_DEPTH) return "… (nested too deeply to show)";
    return Array.isArray(node) ? node.map((item) => copy(item, depth + 1)) : Object.fromEntries(Object.entries(node).map(([key, item]) => [key, copy(item, depth + 1)]));
  };
  return copy(value, 0);
}
var Profile = class {
  #ctx;
  #home;
  #packages = /* @__PURE__ */ new Map();
  #replayed;
  constructor(ctx, home) {
    this.#ctx = ctx;
    this.#home = home;
  }
  get #dir() {
    const base = fileURLToPath(this.#ctx.baseUrl ?? "");
    return /\.ya?ml$/.test(base) ? dirname2(base) : resolve2(base);
  }
  get #require() {
    return createRequire(join3(this.#dir, "package.json"));
  }
  /** The very copy of one of its packages that the harness is running. */
  import(name2) {
    return import(pathToFileURL(this.#require.resolve(name2)).href);
  }
  async facts(replay) {
    const boot = await this.import("@deepseek-ai/dsh-app-boot");
    const skipped = [];
    const layers = this.#layers(boot, skipped);
    const rows = boot.composeEntries(layers.map(({ patches }) => patches));
    const presets = await this.#presets();
    const entries = [...this.#ctx.get("loader")?.entries() ?? []].filter(
      ({ options }) => rows.some((row) => "id" in row && row.id === options.id)
    );
    return {
      profile: { dir: this.#dir, name: basename(this.#dir) },
      layers: replay ? await this.#replay(boot, layers) : [],
      skipped,
      rows,
      presets,
      packages: this.#packagesOf([...rows, ...presets.flatMap(({ rows: rows2 = [] }) => rows2)]),
      running: Object.fromEntries(entries.reverse().map(({ options, disabled }) => [options.id, !disabled]))
    };
  }
  /** One that cannot be read is noted as skipped, so that the others still show. */
  #layers(boot, skipped) {
    const read2 = (label, load) => {
      try {
        return bounded(load());
      } catch (error) {
        skipped.push({ packageName: label, reason: toFailure(error).message });
        return [];
      }
    };
    const bundles = read2(this.#dir, () => {
      const [anchor, options] = [this.#require.resolve("@deepseek-ai/dsh-app-boot/package.json"), { userLayer: false }];
      const loaded = boot.loadProfileDirectory?.("dsh", this.#dir, anchor, options) ?? boot.loadProfile("dsh", basename(this.#dir), anchor, this.#home, options);
      skipped.push(...loaded.skippedBundles ?? []);
      return loaded.layers.map(({ packageName, patchPath, patchPaths, patches }) => ({
        label: packageName,
        kind: "bundle",
        files: patchPaths ?? [patchPath ?? ""],
        patches
      }));
    });
    const overlays = process.argv.flatMap(
      (argument, index) => process.argv[index - 1] === "--patch" ? [argument] : argument.startsWith("--patch=") ? [argument.slice("--patch=".length)] : []
    );
    const files = [
      ["profile", join3(this.#dir, "cordis.patch.yml")],
      ["home", join3(this.#home, "cordis.patch.yml")],
      ...overlays.map((file) => ["overlay", resolve2(file)])
    ];
    const present = files.filter(([, file]) => existsSync(file));
    return [
      ...bundles,
      ...present.flatMap(
        ([kind, file]) => read2(file, () => [{ label: file, kind, files: [file], patches: boot.loadOverlayPatches("dsh", file) }])
      )
    ];
  }
  /** Applies one patch at a time, and notes the rows that it changed. */
  #replay(boot, layers) {
    const of = JSON.stringify(layers);
    const replay = async () => {
      let [rows, texts] = [[], []];
      const replayed = [];
      for (const layer of layers) {
        const patches = [];
        for (const patch of layer.patches) {
          const [warnings, before] = [[], texts];
          rows = boot.composeEntries([[{ insert: rows }], [patch]], (warning) => warnings.push(warning));
          texts = rows.map((row) => JSON.stringify(row));
          patches.push({
            patch,
            warnings,
            changed: [...rows.entries()].filter(([position]) => texts[position] !== before[position])
          });
          await giveWay2();
        }
        replayed.push({ ...layer, patches });
      }
      return replayed;
    };
    if (this.#replayed?.of !== of) this.#replayed = { of, layers: replay() };
    return this.#replayed.layers;
  }
  async #presets() {
    const service = this.#ctx.get("agentPresets");
    const include = this.#require.resolve("@deepseek-ai/cordis-plugin-include");
    const { entryListSchema: schema } = await this.import(include);
    const yaml = createRequire(include)("js-yaml");
    const describe = async ({
      id,
      name: name2,
      description,
      order = 0,
      broken,
      path
    }) => {
      const facts = {
        id,
        name: name2,
        description,
        order,
        path,
        isDefault: id === service?.defaultId,
        broken: broken ? toFailure(broken).message : void 0
      };
      try {
        const text = path ? await readFile(path, "utf8") : (await service?.readDocument?.(id))?.content;
        const rows = bounded(yaml.load(text ?? "", { schema }));
        return { ...facts, rows: Array.isArray(rows) ? rows : void 0 };
      } catch (error) {
        return { ...facts, broken: facts.broken ?? toFailure(error).message };
      }
    };
    return Promise.all((await service?.list() ?? []).map(describe));
  }
  #packagesOf(rows) {
    const inside = ({ config }) => config?.plugins ?? config;
    const all = (rows2) => Array.isArray(rows2) ? rows2.filter(Boolean).flatMap((row) => [row, ...all(inside(row))]) : [];
    const names = new Set(all(rows).map(({ name: name2 }) => String(name2)));
    return Object.fromEntries([...names].map((name2) => [name2, this.#packages.get(name2) ?? this.#locate(name2)]));
  }
  /** It is only found, never imported. */
  #locate(name2) {
    const find = (specifier) => {
      try {
        return this.#require.resolve(specifier);
      } catch {
      }
    };
    const [entry, manifest] = [
      find(name2),
      find(`${name2.split("/", name2.startsWith("@") ? 2 : 1).join("/")}/package.json`)
    ];
    const found = {
      entry: entry?.includes(".") ? portable(entry) : void 0,
      dir: manifest && dirname2(manifest),
      version: manifest && this.#require(manifest).version
    };
    if (entry) this.#packages.set(name2, found);
    return found;
  }
};

// generated/manifest.ts
var prompt = '## Design Studio\n\nWhen the user wants a UI designed, mocked up or restyled, make it with the `design_studio` tool, in `design-studio/<slug>/`. They watch it live in the Design Studio tab.\n\n- A mockup is HTML, CSS and a little JavaScript for presentation, with demo data. No business logic, game rules, persistence, sign-in, network calls or secrets.\n- Nothing remote loads: no CDN, web font or hosted photo. Write plain CSS on the variables in `css/token.css`; draw icons and charts as SVG.\n- Call `list` first, and `help` before your first draft. Then `create`, fill in the brief, and build. Change existing files with small edits, and mend each problem reported after a write.\n- Run `audit` and mend what it finds. Finish with `zip`, and give the preview URL. Never claim to have seen a page that you have not.\n- Until a design is frozen, work only on the mockup. "Done", "looks good", "LGTM" or "freeze" means `freeze`, unless the same message asks for more work.\n- After each finished revision, ask once with `ask_user_question` (without that tool, as a numbered question): Keep refining, Freeze only, or Freeze & implement. Do not ask after an edit request from a pin, or when the user has already chosen.\n- Once it is frozen, leave the mockup alone. If asked to implement, build from the handoff in the freeze\'s target, then `verify`.';
var designFolders = ["design-studio", "temp_design_folder"];
var tools = [{ "name": "design_studio", "description": "Make and version HTML mockups, which the user sees live in the Design Studio tab. An action on one design takes its slug.\nhelp(topic?): how to work; read it before a first draft\nlist: this workspace's designs\nall: every workspace's designs\ncreate(from?, presetId?, sourcePath?): a scaffold or a copy, optionally in a brand (a preset or a token file)\nread(path): a text file\nwrite(path, content, stamp?): a whole file\nedit(path, old, content): replace old with content\ndelete: to the trash\nundelete(deleted?): from the trash\nzip: package it\nexport_html(pageId?): one offline file per page\nreveal: show the zip in its folder\nopen(pageId?): in the user's browser\nsnapshot(pageId?, device?, click?, fullPage?): screenshot\naudit(pageId?, device?, click?): measure contrast, overflow, accessibility and more, with source lines\nreview(pageId?, device?, click?, image?, brief?): a vision model's verdict, and the audit\nagent(message, images?): ask the design agent; you remain the main editor\nagent_history\nhistory(limit?): list snapshots\nsnapshot_save(reason?): name this version\nsnapshot_restore(snapshotId, path?): all files, or one\nsnapshot_undo: step back\nsnapshot_redo: step forward\nsnapshot_diff(snapshotId, against?): what changed since\npage_list\npage_create(pageId, name?, from?): a separate screen, not a drawer or dialog\npage_rename(pageId, name)\npage_delete(pageId)\nasset_list\nasset_upload(dataUrl?, name?, alt?)\nasset_import(sourcePath, name?, alt?): copy a file in\nasset_delete(path)\nasset_icons(names): add icons to the design's SVG sprite\nmake_local(urls?): download remote links, if the user agrees\nstyle_list(query?): 88 ready looks, and the user's own\nstyle_apply(styleId, fontMode?, scope?, pageId?)\nstyle_create(styleId, fontMode?): a new design in a style\nstyle_save(name?, styleId?, description?): keep this design's tokens as a style\nstyle_delete(styleId)\npresets: saved brand identities\npreset_save(preset)\npreset_apply(presetId)\npreset_delete(presetId)\ntokens_import(sourcePath?, content?): take on a design system: DTCG, DESIGN.md, Tailwind or shadcn\ntokens_export(format)\nfreeze(implementation?, note?): lock it and write the handoff\nunfreeze: ask the user to thaw it\nverify(pageId?, device?, click?, url?, sourcePath?, selector?, waitFor?): compare the implementation (a local url or HTML file) with the frozen design\nconfig: read preferences\nconfig_save(patch)\nsweep: trash legacy designs of deleted conversations", "parameters": { "type": "object", "properties": { "action": { "type": "string", "enum": ["help", "list", "all", "create", "read", "write", "edit", "delete", "undelete", "zip", "export_html", "reveal", "open", "snapshot", "audit", "review", "agent", "agent_history", "history", "snapshot_save", "snapshot_restore", "snapshot_undo", "snapshot_redo", "snapshot_diff", "page_list", "page_create", "page_rename", "page_delete", "asset_list", "asset_upload", "asset_import", "asset_delete", "asset_icons", "make_local", "style_list", "style_apply", "style_create", "style_save", "style_delete", "presets", "preset_save", "preset_apply", "preset_delete", "tokens_import", "tokens_export", "freeze", "unfreeze", "verify", "config", "config_save", "sweep"] }, "topic": { "type": "string" }, "slug": { "type": "string", "description": "Design name: a-z, 0-9, hyphens" }, "from": { "type": "string", "description": "Design or page to copy" }, "presetId": { "type": "string" }, "sourcePath": { "type": "string", "description": "Absolute, or from the workspace" }, "path": { "type": "string", "description": "File inside the design, such as css/style.css" }, "content": { "type": "string" }, "stamp": { "type": "string", "description": "Refuse if the design changed since this stamp" }, "old": { "type": "string", "description": "Text that occurs once" }, "deleted": { "type": "integer", "description": "Time of deletion, if several" }, "pageId": { "type": "string", "description": "Page id, or the path of an HTML file" }, "device": { "type": "string", "enum": ["desktop", "tablet", "mobile"] }, "click": { "type": "array", "items": { "type": "string" }, "description": "CSS selectors to click first" }, "fullPage": { "type": "boolean" }, "image": { "type": "string", "description": "Path or data URL; default: a new capture" }, "brief": { "type": "string" }, "message": { "type": "string" }, "images": { "type": "array", "items": { "type": "string" } }, "limit": { "type": "integer" }, "reason": { "type": "string" }, "snapshotId": { "type": "string" }, "against": { "type": "string", "description": "Second snapshot; default: the files now" }, "name": { "type": "string" }, "dataUrl": { "type": "string", "description": "data:<type>;base64,…" }, "alt": { "type": "string" }, "names": { "type": "array", "items": { "type": "string" }, "description": "Lucide icon names" }, "urls": { "type": "array", "items": { "type": "string" } }, "query": { "type": "string" }, "styleId": { "type": "string" }, "fontMode": { "type": "string", "enum": ["auto", "serif", "sans", "mono"] }, "scope": { "type": "string", "enum": ["design", "page"] }, "description": { "type": "string" }, "preset": { "type": "object", "description": "See help styles" }, "format": { "type": "string", "enum": ["dtcg", "design-md", "tailwind", "shadcn"] }, "implementation": { "type": "string", "description": "Folder to build in; default: this project" }, "note": { "type": "string" }, "url": { "type": "string" }, "selector": { "type": "string", "description": "One region to compare" }, "waitFor": { "type": "string" }, "patch": { "type": "object" } }, "required": ["action"] } }, { "name": "palate_intake", "description": "Stage your analysis of a design that you have really inspected, as one example and any principles. They wait as candidates; the user's taste does not change.", "parameters": { "type": "object", "properties": { "subject": { "type": "string" }, "verdict": { "type": "string", "description": "good, bad or note" }, "summary": { "type": "string" }, "observations": { "type": "array", "items": { "type": "object", "properties": { "area": { "type": "string", "description": "hierarchy, typography, color, spacing, interaction, imagery, content, motion, accessibility or other" }, "finding": { "type": "string" }, "confidence": { "type": "string", "description": "high, medium or low" } }, "required": ["area", "finding"] }, "description": "1 to 15" }, "source": { "type": "string" }, "tags": { "type": "array", "items": { "type": "string" } }, "proposed_principles": { "type": "array", "items": { "type": "object", "properties": { "principle": { "type": "string" }, "evidence": { "type": "string" }, "category": { "type": "string" }, "tags": { "type": "array", "items": { "type": "string" } }, "check": { "type": "object", "properties": { "metric": { "type": "string", "enum": ["font_sizes", "font_families", "colors", "pills", "min_contrast", "max_radius", "min_font_size", "max_font_size", "median_spacing"] }, "op": { "type": "string", "enum": ["<=", ">=", "=="] }, "value": { "type": "number" } }, "required": ["metric", "op", "value"] } }, "required": ["principle", "evidence"] }, "description": "Up to 12" }, "comparisons": { "type": "array", "items": { "type": "object", "properties": { "pack_id": { "type": "string" }, "status": { "type": "string", "description": "aligned, conflicts or insufficient_evidence" }, "evidence": { "type": "string" }, "reference_principles": { "type": "array", "items": { "type": "string" }, "description": "Ids or texts from palate_packs; needed unless insufficient_evidence" } }, "required": ["pack_id", "status", "evidence"] } }, "workspace_only": { "type": "boolean" } }, "required": ["subject", "verdict", "summary", "observations"] } }, { "name": "palate_candidates", "description": "List staged candidates with their evidence.", "parameters": { "type": "object", "properties": { "status": { "type": "string", "description": "pending, accepted or rejected" }, "session_id": { "type": "number" }, "limit": { "type": "number" } } } }, { "name": "palate_decide", "description": "Apply the user's explicit decision on candidates. Never decide for them. It is final.", "parameters": { "type": "object", "properties": { "candidate_ids": { "type": "array", "items": { "type": "number" } }, "decision": { "type": "string", "description": "accept or reject" }, "note": { "type": "string" } }, "required": ["candidate_ids", "decision"] } }, { "name": "palate_packs", "description": "List the opt-in reference packs and their principles.", "parameters": { "type": "object", "properties": {} } }, { "name": "palate_seed", "description": "Apply packs to the palate, once, when the user asks.", "parameters": { "type": "object", "properties": { "pack_ids": { "type": "array", "items": { "type": "string" } } }, "required": ["pack_ids"] } }, { "name": "palate_review", "description": "Get the user's design principles and relevant past examples, to critique or make a design by their taste.", "parameters": { "type": "object", "properties": { "subject": { "type": "string", "description": "A concrete description of the design" }, "tag": { "type": "string" }, "slug": { "type": "string", "description": "A mockup to measure against the checks" } } } }, { "name": "palate_feedback", "description": "Record what the user said of a review, once. Accepted principles gain evidence; rejected ones sink.", "parameters": { "type": "object", "properties": { "review_id": { "type": "number" }, "outcome": { "type": "string", "description": "helpful, mixed or unhelpful" }, "accepted_principles": { "type": "array", "items": { "type": "string" }, "description": "Ids or texts from that review" }, "rejected_principles": { "type": "array", "items": { "type": "string" } }, "note": { "type": "string" } }, "required": ["review_id", "outcome"] } }, { "name": "palate_add", "description": "Save a design that the user has called good or bad, and why.", "parameters": { "type": "object", "properties": { "ref": { "type": "string", "description": "URL, path or short description" }, "verdict": { "type": "string", "description": "good, bad or note" }, "reason": { "type": "string" }, "source": { "type": "string" }, "tags": { "type": "array", "items": { "type": "string" } }, "reinforces": { "type": "array", "items": { "type": "string" }, "description": "Principles (id or text) that it illustrates" }, "workspace_only": { "type": "boolean", "description": "Apply it in this workspace alone" } }, "required": ["ref", "verdict"] } }, { "name": "palate_learn", "description": "Save a design principle that the user has stated. Propose your own with palate_intake.", "parameters": { "type": "object", "properties": { "principle": { "type": "string" }, "category": { "type": "string" }, "check": { "type": "object", "properties": { "metric": { "type": "string", "enum": ["font_sizes", "font_families", "colors", "pills", "min_contrast", "max_radius", "min_font_size", "max_font_size", "median_spacing"] }, "op": { "type": "string", "enum": ["<=", ">=", "=="] }, "value": { "type": "number" } }, "required": ["metric", "op", "value"], "description": "Measured on every design. Lengths are px; plurals are counts" }, "tags": { "type": "array", "items": { "type": "string" }, "description": "With tags, it applies only to subjects that have one" }, "source": { "type": "string" }, "workspace_only": { "type": "boolean" } }, "required": ["principle"] } }, { "name": "palate_list", "description": "List saved examples, newest first.", "parameters": { "type": "object", "properties": { "verdict": { "type": "string" }, "tag": { "type": "string" }, "limit": { "type": "number" } } } }, { "name": "palate_principles", "description": "List the user's design principles.", "parameters": { "type": "object", "properties": { "tag": { "type": "string", "description": "Keeps the untagged ones and those with this tag" } } } }, { "name": "palate_effectiveness", "description": "How often each principle was accepted or rejected.", "parameters": { "type": "object", "properties": {} } }, { "name": "palate_stats", "description": "The palate's totals.", "parameters": { "type": "object", "properties": {} } }, { "name": "preset_inspect", "description": "What an agent preset sends to the model, with estimated tokens. Use it to check a preset that you wrote.", "parameters": { "type": "object", "properties": { "preset": { "type": "string" }, "against": { "type": "string", "description": "A preset to compare it with" } }, "required": ["preset"] } }];

// host/harness/tools.ts
var PATH_ARGUMENTS = { write: "file_path", edit: "file_path", str_replace_editor: "path" };
function conversationOf({ id, header }) {
  return header.origin === "subagent" ? header.parentSession ?? id : id;
}
function render(_input, value) {
  const images = (value.attachments ?? []).map((attachment) => ({ type: "image", attachment }));
  return [{ type: "text", text: value.text ?? value.content }, ...images];
}
function registerTools(ctx, { harness, core, captures, errands }) {
  for (const tool of tools) {
    const execute = async (input, { agent, signal }) => {
      const request = agent && captures.requestOf(conversationOf(agent.session));
      const caller = {
        ...harness.inSession(agent?.session),
        actor: "agent",
        request,
        ...errands.callerOf(agent?.session.id)
      };
      return JSON.parse((await core.call(tool.name, JSON.stringify(input ?? {}), caller, { agent, signal })).json);
    };
    harness.claim(
      ctx,
      tool.name,
      () => ctx.tools.register({ ...tool, output: { schema: { type: "object" }, render }, execute })
    );
  }
  ctx.inject(["systemPrompt"], (ctx2) => {
    const order = ctx2.systemPrompt.getSectionOrder ? 3200 : 150;
    ctx2.effect(() => ctx2.systemPrompt.section({ name: "atelier:studio", order, text: prompt }));
  });
  ctx.on("tools/pre-execute", async (execution, next) => {
    if (execution.agent) await captures.beforeTool(conversationOf(execution.agent.session));
    const reason = await denialOf(execution);
    return reason ? { kind: "deny", reason } : next();
  });
  async function denialOf({ name: name2, arguments: input, agent }) {
    const text = (argument = "") => {
      const value = Object(input)[argument];
      return typeof value === "string" ? value.toWellFormed() : void 0;
    };
    const intent = name2 === "apply_patch" ? { patch: text("input") } : { path: text(PATH_ARGUMENTS[name2]), command: text("command") };
    if (!intent.patch && !intent.path) return;
    const ruling = await core.run("check_write", intent, harness.inSession(agent?.session)).catch((error) => harness.warn(`The freeze guard failed: ${error}`));
    return ruling ? ruling.denial : void 0;
  }
  ctx.on("tools/post-execute", async (execution, result, next) => {
    const decision = await next();
    const advice = !result.isError && decision.kind === "accept" && !("value" in decision) && await adviceOn(execution);
    return advice ? { ...decision, content: [...decision.content ?? result.content, { type: "text", text: advice }] } : decision;
  });
  async function adviceOn({ name: name2, arguments: input, agent }) {
    const argument = PATH_ARGUMENTS[name2];
    const path = argument && input[argument];
    if (typeof path !== "string" || !designFolders.some((folder) => path.toLowerCase().includes(folder))) return;
    return (await core.run("check_written", { path }, harness.inSession(agent?.session)).catch(() => void 0))?.advice;
  }
}

// host/routes/source.ts
import { isIPv4 } from "node:net";
function isLoopback(name2) {
  const address = name2.replace(/^::ffff:/, "");
  return ["localhost", "::1", "[::1]"].includes(address) || isIPv4(address) && address.startsWith("127.");
}
function hostOf(request) {
  return request.headers.host ? URL.parse(`http://${request.headers.host}`) : null;
}
function isLocal(request) {
  return isLoopback(hostOf(request)?.hostname ?? "") && isLoopback(request.socket.remoteAddress ?? "");
}
function isTrusted(request, trustedHosts) {
  const host = hostOf(request);
  const { origin, "sec-fetch-site": site } = request.headers;
  if (!host || site === "cross-site") return false;
  const isOurs = isLoopback(host.hostname) || trustedHosts.some((entry) => [host.host, host.hostname].includes(entry.toLowerCase()));
  return isOurs && (origin === void 0 || URL.parse(origin)?.host === host.host);
}

// host/harness/web.ts
function rejection(ctx, request, peer) {
  if (peer) return (peer.principal?.kind ?? "owner") === "owner" ? void 0 : 403;
  const connection = ctx.get("connection");
  if (connection?.requestRejection) return connection.requestRejection(request);
  return isTrusted(request, connection?.trustedHosts ?? []) ? void 0 : 403;
}
function serve(ctx, harness, routers) {
  ctx.inject(["webServer"], (ctx2) => {
    const guarded = (route) => async (request, response, peer) => {
      const status = rejection(ctx2, request, peer);
      if (status) {
        response.writeHead(status, { "content-type": "text/plain; charset=utf-8" });
        response.end("Refused. Open this from the harness's own page, or paste the link into the address bar.");
        return;
      }
      if (isLocal(request) && !("encrypted" in request.socket)) harness.seenOrigin = `http://${request.headers.host}`;
      await route(request, response);
    };
    for (const [path, route] of Object.entries(routers)) {
      harness.claim(ctx2, path, () => ctx2.webServer.register({ kind: "prefix", path, handler: guarded(route) }));
    }
  });
}

// host/learning.ts
var QUIET_MS = 1500;
var Learning = class {
  #core;
  #warn;
  #changed = /* @__PURE__ */ new Map();
  #cancel = new AbortController();
  #timer;
  #running = Promise.resolve();
  constructor(core, warn) {
    this.#core = core;
    this.#warn = warn;
  }
  designChanged(root, folder) {
    this.#changed.set(`${root}/${folder}`, { root, folder });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#running = this.#running.then(() => this.#study());
    }, QUIET_MS).unref();
  }
  /** What is left is studied after the design's next change. */
  close() {
    this.#cancel.abort();
    clearTimeout(this.#timer);
  }
  async #study() {
    const { signal } = this.#cancel;
    for (const [key, design] of [...this.#changed]) {
      this.#changed.delete(key);
      await this.#core.call("study_edits", JSON.stringify(design), {}, { signal }).catch((error) => signal.aborted || this.#warn(`Edits were not studied. ${toFailure(error).message}`));
    }
  }
};

// host/palate.ts
import { watch } from "node:fs";
var MIRROR_MS = 1e3;
var PalateChanges = class {
  #parts;
  #watcher;
  #timer;
  #writing = Promise.resolve();
  constructor(parts) {
    this.#parts = parts;
  }
  changed() {
    const { folder, events } = this.#parts;
    events.palateChanged();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), MIRROR_MS).unref();
    this.#watcher ??= watch(
      folder,
      { persistent: false },
      (_, name2) => name2 === "palate.db" && events.palateChanged()
    ).on("error", () => {
    });
  }
  /** Writes now what would be written soon. */
  async flush() {
    const { core, warn } = this.#parts;
    if (this.#timer) {
      clearTimeout(this.#timer);
      this.#timer = void 0;
      this.#writing = this.#writing.then(() => core.run("palate_mirrors", {}, {})).catch((error) => warn(`The palate's mirrors were not written. ${toFailure(error).message}`));
    }
    await this.#writing;
  }
  async close() {
    await this.flush();
    this.#watcher?.close();
  }
};

// host/routes/pages.ts
import { createHash } from "node:crypto";
import { readFile as readFile2 } from "node:fs/promises";
import { join as join4 } from "node:path";

// host/routes/policy.ts
function framePolicy(moreSandbox, moreConnections) {
  return [
    `sandbox allow-scripts allow-forms ${moreSandbox}`,
    "default-src 'none'",
    "script-src 'unsafe-inline' 'unsafe-eval' blob: data:",
    "style-src 'unsafe-inline' blob: data:",
    "img-src blob: data:",
    "font-src blob: data:",
    "media-src blob: data:",
    `connect-src blob: data: ${moreConnections}`,
    "frame-ancestors 'self'",
    "base-uri 'none'",
    "form-action 'none'"
  ].join("; ");
}

// host/routes/pages.ts
var COMMON_HEADERS = {
  "x-content-type-options": "nosniff",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "no-referrer"
};
var POLICIES = {
  // The shell narrows `frame-src` to the frame's own path, which only it knows behind a proxy.
  shell: (scriptHash) => `default-src 'none'; script-src 'sha256-${scriptHash}'; style-src 'unsafe-inline'; img-src data:; connect-src 'self'; frame-src 'self'; frame-ancestors 'self'; base-uri 'none'; form-action 'none'`,
  frame: () => framePolicy("allow-modals", "")
};
var built = /* @__PURE__ */ new Map();
async function build(name2) {
  const script = await readFile2(join4(PACKAGE, `${name2}.js`), "utf8");
  const head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Design Studio</title>';
  const html = `<!doctype html><html lang="en"><head>${head}<link rel="icon" href="data:,"></head><body><script>${script}</script></body></html>`;
  return { html, hash: createHash("sha256").update(script).digest("base64") };
}
async function sendPage(name2, request, response, status = 200) {
  const page = built.get(name2) ?? build(name2);
  built.set(name2, page);
  const { html, hash } = await page;
  const etag = `"${hash}"`;
  const isFresh = status === 200 && request.headers["if-none-match"] === etag;
  response.writeHead(isFresh ? 304 : status, {
    ...COMMON_HEADERS,
    etag,
    "cache-control": "no-cache",
    "content-type": "text/html; charset=utf-8",
    "content-security-policy": POLICIES[name2](hash),
    "x-dns-prefetch-control": "off"
  });
  response.end(isFresh ? void 0 : html);
}

// host/routes/json.ts
var STATUSES = {
  UNKNOWN_DESIGN: 404,
  NOT_FOUND: 404,
  AMBIGUOUS_DESIGN: 409,
  FORBIDDEN: 403,
  INTERNAL: 500
};
function statusOf(error, otherwise = 400) {
  return STATUSES[toFailure(error).code] ?? otherwise;
}
function sendJson(response, status, json) {
  response.writeHead(status, { ...COMMON_HEADERS, "content-type": "application/json", "cache-control": "no-store" }).end(json);
}
async function readBody(request, limit) {
  const length = Number(request.headers["content-length"] ?? 0);
  if (length > limit) throw refusal("TOO_LARGE", `The request is over ${limit >> 20} MB.`);
  const body = new ArrayBuffer(0, { maxByteLength: limit });
  for await (const piece of request) {
    const filled = body.byteLength;
    if (filled + piece.length > limit) throw refusal("TOO_LARGE", `The request is over ${limit >> 20} MB.`);
    body.resize(filled + piece.length);
    new Uint8Array(body).set(piece, filled);
  }
  return new Uint8Array(body.transferToFixedLength());
}

// host/routes/inspector.ts
var MAX_BODY = 1 << 20;
var STATUSES2 = { INVALID_ARGUMENT: 400, FORBIDDEN: 403 };
function inspectorRouter(core, harness) {
  return async (request, response) => {
    const name2 = new URL(request.url ?? "", "http://host").pathname.split("/").at(-1) ?? "";
    if (!["data", "assemble", "dryrun"].includes(name2))
      return sendJson(response, 404, '{"ok":false,"error":"The routes are data, assemble and dryrun."}');
    if (request.method !== "POST") return void response.writeHead(405, { allow: "POST" }).end();
    try {
      const input = name2 === "data" ? "{}" : new TextDecoder().decode(await readBody(request, MAX_BODY));
      const { json } = await core.call(`preset_${name2}`, input, {
        ...harness.surroundings(),
        actor: "person",
        remote: !isLocal(request)
      });
      sendJson(response, 200, `{"ok":true,${json.slice(1)}`);
    } catch (error) {
      const { code, message } = toFailure(error);
      sendJson(response, STATUSES2[code] ?? 500, JSON.stringify({ ok: false, error: message }));
    }
  };
}

// host/routes/palate.ts
function palateRouter(core) {
  return async (request, response) => {
    const name2 = new URL(request.url ?? "", "http://host").pathname.slice("/palate/".length);
    await core.run("palate_route", { name: name2 }, { actor: "person", remote: !isLocal(request) }).then(
      ({ body }) => sendJson(response, 200, JSON.stringify(body)),
      (error) => sendJson(response, statusOf(error, 500), JSON.stringify({ error: toFailure(error).message }))
    );
  };
}

// host/routes/router.ts
var MAX_JSON = 32 << 20;
var MAX_UPLOAD = 100 << 20;
function sendBytes(response, { json, bytes }, isImmutable) {
  response.writeHead(200, {
    ...COMMON_HEADERS,
    "content-type": JSON.parse(json).mime ?? "application/octet-stream",
    "content-length": bytes?.length,
    "content-security-policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:",
    "cache-control": isImmutable ? "private, max-age=31536000, immutable" : "no-store"
  });
  response.end(bytes);
}
function createRouter({ core, events, watcher, harness }) {
  function callerOf(request, query) {
    const conversation = query.get("session") ?? void 0;
    const surroundings = harness.surroundings();
    watcher.watchWorkspaces(surroundings.workspaces ?? []);
    const folder = conversation && harness.folderOf(conversation);
    return { ...surroundings, actor: "person", conversation, folder, shelf: query.get("w"), remote: !isLocal(request) };
  }
  async function operate(name2, query, request, response) {
    const cancel = new AbortController();
    if (!query.has("detached")) response.on("close", () => cancel.abort());
    const [input, job] = [query.get("input"), query.get("job")];
    try {
      const body = await readBody(request, input ? MAX_UPLOAD : MAX_JSON);
      const outcome = await core.call(
        name2,
        input ?? (new TextDecoder().decode(body) || "{}"),
        callerOf(request, query),
        {
          signal: cancel.signal,
          payload: input ? body : void 0,
          onProgress: (progress) => job && events.send({ type: "progress", job, ...progress })
        }
      );
      if (outcome.bytes) sendBytes(response, outcome, false);
      else sendJson(response, 200, `{"ok":true,"data":${outcome.json}}`);
    } catch (error) {
      const { code, message } = toFailure(error);
      sendJson(response, 200, JSON.stringify({ ok: false, code, error: message }));
    }
  }
  async function show(slug, path, query, request, response) {
    const caller = callerOf(request, query);
    if (path === "" || /\.html?$/i.test(path)) {
      const status = await core.call("preview", JSON.stringify({ slug, page: path }), caller).then(() => 200, statusOf);
      return sendPage("shell", request, response, status);
    }
    await core.call("file", JSON.stringify({ slug, path, hash: query.get("v") }), caller).then(
      (outcome) => sendBytes(response, outcome, query.has("v")),
      (error) => sendJson(response, statusOf(error), JSON.stringify({ ok: false, error: toFailure(error).message }))
    );
  }
  return async (request, response) => {
    const { pathname, searchParams: query } = new URL(request.url ?? "", "http://host");
    let segments;
    try {
      segments = pathname.split("/").slice(2).map(decodeURIComponent);
    } catch {
      return sendJson(
        response,
        400,
        JSON.stringify({ ok: false, error: "INVALID_PATH: The address has a broken % escape." })
      );
    }
    const [first = "", ...rest] = segments;
    const allowed = first === "__api" ? ["POST"] : ["GET", "HEAD"];
    if (!allowed.includes(request.method ?? ""))
      return void response.writeHead(405, { allow: allowed.join(", ") }).end();
    if (first === "__api") return operate(rest.join("/"), query, request, response);
    if (first === "__events") return events.listen(response);
    if (first === "__shell") return sendPage("shell", request, response);
    if (first === "__frame") return sendPage("frame", request, response);
    return show(first, rest.join("/"), query, request, response);
  };
}

// host/watcher.ts
import { realpathSync, watch as watch2 } from "node:fs";
import { lstat, readdir } from "node:fs/promises";
import { join as join5, relative, sep as sep2 } from "node:path";
var WATCHES_TREES = process.platform !== "linux";
var Watcher = class {
  #onChange;
  #watches = /* @__PURE__ */ new Map();
  #workspaces = /* @__PURE__ */ new Map();
  #closed = false;
  constructor(onChange) {
    this.#onChange = onChange;
  }
  /** Also notices a shelf that appears there later, as after a `git pull`. */
  watchWorkspaces(folders) {
    for (const folder of folders.filter((folder2) => !this.#workspaces.has(folder2))) {
      let real;
      try {
        real = realpathSync.native(folder);
      } catch {
        continue;
      }
      const roots = designFolders.map((name2) => portable(join5(real, name2)));
      this.#workspaces.set(folder, roots);
      this.#watch(real, false, (name2) => {
        if (designFolders.includes(name2)) void this.#rewatch(portable(join5(real, name2)), join5(real, name2));
      });
      for (const root of roots) this.watchShelf(root);
    }
  }
  watchShelf(root) {
    void this.#watchFolder(root, join5(root), false);
  }
  /** The shelves that exist in a workspace. */
  shelvesOf(folder) {
    this.watchWorkspaces([folder]);
    return (this.#workspaces.get(folder) ?? []).filter((root) => this.#watches.has(join5(root)));
  }
  close() {
    this.#closed = true;
    for (const watcher of this.#watches.values()) watcher.close();
    this.#watches.clear();
  }
  #watch(folder, recursive, listener) {
    if (this.#closed || this.#watches.has(folder)) return false;
    try {
      const watcher = watch2(
        folder,
        { persistent: false, recursive },
        (event, name2) => name2 && listener(name2, event === "rename")
      );
      this.#watches.set(
        folder,
        watcher.on("error", () => this.#forget(folder))
      );
      return true;
    } catch {
      return false;
    }
  }
  /** The design that a path on a shelf belongs to, if any. */
  #slug(root, path) {
    const [first] = relative(root, path).split(sep2);
    return first && !/^[_.]/.test(first) ? first : void 0;
  }
  async #watchFolder(root, folder, isNew) {
    const isWatched = this.#watch(folder, WATCHES_TREES, (name2, renamed) => {
      const path = join5(folder, name2);
      const slug = this.#slug(root, path);
      if (!slug) return;
      this.#onChange(root, slug);
      if (renamed && !WATCHES_TREES) void this.#rewatch(root, path);
    });
    if (!isWatched) return;
    for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
      const path = join5(folder, entry.name);
      const slug = this.#slug(root, path);
      if (slug && isNew) this.#onChange(root, slug);
      if (slug && entry.isDirectory() && !WATCHES_TREES) await this.#watchFolder(root, path, isNew);
    }
  }
  /** A watch follows the folder, not its name, so a replaced folder needs a new one. */
  async #rewatch(root, path) {
    this.#forget(path);
    if ((await lstat(path).catch(() => void 0))?.isDirectory()) await this.#watchFolder(root, path, true);
  }
  #forget(path) {
    if (!this.#watches.has(path)) return;
    for (const [folder, watcher] of this.#watches) {
      if (folder !== path && !folder.startsWith(path + sep2)) continue;
      watcher.close();
      this.#watches.delete(folder);
    }
  }
};

// host/index.ts
var name = "dsh-atelier";
var inject = ["tools"];
function apply(ctx) {
  const harness = new Harness(ctx);
  const originals = installedOriginals(ctx);
  serve(ctx, harness, { "/atelier": async (_, response) => sendJson(response, 200, JSON.stringify({ originals })) });
  if (originals.length === 0) start(ctx, harness);
  else harness.warn(`This plugin is off until you remove what it replaces: ${originals.join(", ")}.`);
}
function start(ctx, harness) {
  const models = new Models(ctx);
  const errands = new Errands(ctx, models);
  const profile = new Profile(ctx, harness.home());
  const events = new EventStream();
  const watcher = new Watcher((root, slug) => {
    events.designChanged(root, slug);
    captures.fileChanged(root, slug);
  });
  const core = new Core({
    home: harness.home(),
    isInUse: () => events.hasListeners,
    services: {
      openInBrowser,
      showInFolder,
      ask(question, { agent, signal }) {
        turns.asking(agent?.session.id, question.question);
        return harness.ask(question, agent, signal);
      },
      conversations: () => harness.conversations(),
      watch: (root) => watcher.watchShelf(root),
      changed({ root, slug }) {
        events.designChanged(root, slug);
        learning.designChanged(root, slug);
      },
      progress: (progress, { onProgress }) => onProgress?.(progress),
      palateChanged: () => palate.changed(),
      giveWay: () => {
      },
      profile: (replay) => profile.facts(replay),
      assemble({ preset, dryRun: dryRun2 }, { folder, workspaces, conversation }) {
        const agent = { cwd: folder ?? workspaces?.[0] ?? process.cwd(), model: models.choice(conversation) };
        return assemble({ ctx, profile }, preset, dryRun2 ? agent : void 0);
      },
      sight: (_, { conversation }) => models.sight(conversation),
      attach: (dataUrl) => models.attach(dataUrl),
      askModel: ({ prompt: prompt2, attachments }, { conversation, signal }) => models.ask(prompt2, attachments, conversation, signal),
      key: () => models.key(),
      setKey: (key) => models.setKey(key),
      postWithKey: (request, { signal }) => models.postWithKey(request, signal),
      presets: () => errands.presets(),
      runAgent: (errand, { conversation, signal }) => errands.run(errand, conversation, signal),
      stopAgent: (design) => errands.stop(design)
    }
  });
  const warn = (message) => harness.warn(message);
  const captures = new Captures({ core, watcher, events, warn });
  const learning = new Learning(core, warn);
  const palate = new PalateChanges({ folder: join6(harness.home(), "palate"), core, events, warn });
  ctx.effect(() => async () => {
    errands.stop();
    watcher.close();
    events.close();
    await Promise.all([captures.finish(), palate.close()]);
    learning.close();
    await core.close();
  });
  registerTools(ctx, { harness, core, captures, errands });
  const turns = followTurns(ctx, harness, captures, events);
  serve(ctx, harness, {
    "/design-studio": createRouter({ core, events, watcher, harness }),
    "/palate": palateRouter(core),
    "/api/preset-inspector": inspectorRouter(core, harness)
  });
  watcher.watchWorkspaces([process.cwd()]);
  harness.whenWorkspacesLoad((folders) => watcher.watchWorkspaces(folders));
}
export {
  apply,
  inject,
  name
};
