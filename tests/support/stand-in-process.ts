/** The stand-in as a program: workspaces, conversations with the scripted model, and the bare page. */
import { randomUUID } from "node:crypto";
import { json } from "node:stream/consumers";
import { serveBarePage } from "./bare-page/serve.ts";
import { startStandIn } from "./stand-in.ts";
import { Conversation } from "./stand-in-conversation.ts";

const { source, seesImages } = JSON.parse(process.argv[2]);
/** By their folders, which are their ids too. */
const workspaces = new Map();
const conversations = new Map();

const CALLS = {
  "workspace.create"({ path }) {
    if (!workspaces.has(path)) workspaces.set(path, { path, sessionIds: [] });
    return { workspace: { workspaceId: path } };
  },
  "session.create"({ workspaceId }) {
    const sessionId = `session-${randomUUID()}`;
    conversations.set(sessionId, new Conversation(standIn, sessionId, workspaceId));
    workspaces.get(workspaceId).sessionIds.push(sessionId);
    return { sessionId };
  },
  "session.rename"({ sessionId, title }) {
    conversations.get(sessionId).title = title;
    return {};
  },
  "session.list": () => [...conversations].map(([id, { title }]) => ({ id, title })),
  "session.prompt"({ sessionId, content }) {
    conversations.get(sessionId).queue(content);
    return { ok: true };
  },
};

async function serve(request, response) {
  const [, name] = /^\/rpc\/(.+)/.exec(request.url) ?? [];
  if (!name) return serveBarePage(request, response, source);
  response.end(JSON.stringify(CALLS[name](await json(request))));
}

const services = {
  agents: { get: (id) => conversations.get(id)?.agent },
  workspaceRegistry: { list: () => [...workspaces.values()] },
  sessionPersistence: { list: async () => [...conversations.keys()].map((id) => ({ id })) },
  agentDefaultModel: { currentSelection: () => ({ provider: "stand-in", model: "scripted" }) },
  llm: { resolveModelInfo: async () => ({ inputModalities: seesImages ? ["text", "image"] : ["text"] }) },
  attachments: {
    imageLimits: {},
    saveImage: async ({ data, mediaType }) => ({ url: `data:${mediaType};base64,${data.toString("base64")}` }),
  },
};

const standIn = await startStandIn(process.env.DSH_HOME, process.cwd(), { services, serve, source });
const end = () => standIn.unload().then(() => process.exit());
process.on("SIGTERM", end);
// Its input closes if the test's process is killed.
process.stdin.on("end", end).resume();
console.log(standIn.url);
