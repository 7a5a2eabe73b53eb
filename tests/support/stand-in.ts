/** A small stand-in for harness 0.2.3, in the shapes that its source shows. It runs the real build in this process. */
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PACKAGE } from "../../scripts/lib/project.ts";

/** As in Cordis, a property that nothing provides throws. */
const strict = (known) =>
  new Proxy(known, {
    get(target, name) {
      if (name in target || name === "then") return target[name];
      throw new Error(`cannot get property "${String(name)}" without inject`);
    },
  });

const notFound = (_, response) => response.writeHead(404).end();

/** `services` adds to the defaults, `peerOf` stands for the login of 0.2.3, and `serve` answers what no route does. */
export async function startStandIn(home, project, options = {}) {
  const { services: more = {}, peerOf = () => undefined, serve = notFound, source = PACKAGE } = options;
  const profile = join(home, "profiles/web");
  for (const folder of [project, profile]) mkdirSync(folder, { recursive: true });
  process.env.DSH_HOME = home;

  const [tools, sections, routes, listeners, disposers] = [new Map(), new Map(), new Map(), [], []];
  const keeping = (map, key) => (entry) => {
    map.set(entry[key], entry);
    return () => map.delete(entry[key]);
  };
  const server = createServer((request, response) => {
    const route = [...routes.values()].find(({ path }) => request.url.startsWith(path));
    route ? route.handler(request, response, peerOf(request)) : serve(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;

  const session = { id: "session-1", header: { cwd: project } };
  const agent = { id: session.id, session, options: {} };
  const services = {
    tools: { register: keeping(tools, "name"), get: (name) => tools.get(name) },
    systemPrompt: { section: keeping(sections, "name"), getSectionOrder: () => 0 },
    webServer: { register: keeping(routes, "path"), getOrigin: () => url },
    agents: { get: (id) => (id === agent.id ? agent : undefined) },
  };
  for (const [name, service] of Object.entries(more)) services[name] = { ...services[name], ...service };
  const context = (names) =>
    strict({
      ...Object.fromEntries(names.map((name) => [name, services[name]])),
      baseUrl: pathToFileURL(`${profile}/`).href,
      get: (name) => services[name],
      inject: (needed, plugin) => needed.every((name) => services[name]) && plugin(context(needed)),
      effect: (setUp) => disposers.push(setUp()),
      on: (name, listener) => listeners.push({ name, listener }),
    });
  const plugin = await import(pathToFileURL(join(source, "pkg/index.js")).href);
  plugin.apply(context(plugin.inject));

  const unload = () => Promise.all(disposers.splice(0).map((dispose) => dispose()));
  const execution = { agent, signal: new AbortController().signal };
  return {
    ...{ url, project, execution, tools, sections, routes, server, unload },
    emit: (event, ...args) => listeners.filter(({ name }) => name === event).map(({ listener }) => listener(...args)),
    /** Each listener may change what the later ones, and at last `innermost`, decide. */
    waterfall: (event, input, innermost) =>
      listeners
        .filter(({ name }) => name === event)
        .reduceRight(
          (next, { listener }) =>
            () =>
              listener(input, next),
          innermost,
        )(),
    studio: (action, input = {}) => tools.get("design_studio").execute({ action, ...input }, execution),
    async api(name, input = {}) {
      const body = JSON.stringify(input);
      const answer = await (
        await fetch(`${url}/design-studio/__api/${name}?session=${session.id}`, { method: "POST", body })
      ).json();
      if (!answer.ok) throw new Error(answer.error);
      return answer.data;
    },
  };
}

/** A stand-in that lasts for one test. */
export async function loadPlugin(t, options?) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "atelier-")));
  const warnings = [];
  t.mock.method(console, "warn", (message) => warnings.push(message));
  const standIn = await startStandIn(join(scratch, "home"), join(scratch, "project"), options);
  t.after(async () => {
    await standIn.unload();
    standIn.server.close().closeAllConnections();
    rmSync(scratch, { recursive: true });
  });
  return { ...standIn, warnings };
}
