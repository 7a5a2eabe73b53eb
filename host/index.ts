import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openInBrowser, showInFolder } from "./desktop.ts";
import { EventStream } from "./events.ts";
import { assemble } from "./harness/assembly.ts";
import { DesignAgentRuns } from "./harness/design-agent.ts";
import { Harness } from "./harness/harness.ts";
import { ToolListing } from "./harness/listing.ts";
import { tellWhatIsOnScreen } from "./harness/looking.ts";
import { Models } from "./harness/models.ts";
import { installedOriginals } from "./harness/originals.ts";
import { Profile } from "./harness/profile.ts";
import { RequestDetails } from "./harness/request-details.ts";
import { keepTasteTold } from "./harness/telling-taste.ts";
import { registerTools } from "./harness/tools.ts";
import { followTurns } from "./harness/turns.ts";
import type { Context } from "./harness/types.ts";
import { serve } from "./harness/web.ts";
import { Learning } from "./learning.ts";
import { PalateChanges } from "./palate.ts";
import { Recording } from "./recording.ts";
import { inspectorRouter } from "./routes/inspector.ts";
import { sendJson } from "./routes/json.ts";
import { palateRouter } from "./routes/palate.ts";
import { createRouter } from "./routes/router.ts";
import { Core, PAUSE_MS, type Services } from "./runtime/core.ts";
import { Views } from "./views.ts";
import { Watcher } from "./watcher.ts";

export const name = "dsh-atelier";
export const inject = ["tools"];

export function apply(ctx: Context): void {
  const harness = new Harness(ctx);
  const originals = installedOriginals(ctx);
  serve(ctx, harness, { "/atelier": async (_, response) => sendJson(response, 200, JSON.stringify({ originals })) });
  if (originals.length === 0) start(ctx, harness);
  else harness.warn(`This plugin is off until you remove what it replaces: ${originals.join(", ")}.`);
}

function start(ctx: Context, harness: Harness): void {
  const models = new Models(ctx);
  const designAgent = new DesignAgentRuns(ctx, models, ({ root, slug }) => events.designChanged(root, slug));
  const profile = new Profile(ctx, harness.home());
  const events = new EventStream();
  const watcher = new Watcher((root, slug) => {
    events.designChanged(root, slug);
    recording.fileChanged(root, slug);
  });
  const core: Core = new Core({
    home: harness.home(),
    isInUse: () => events.hasListeners,
    runningTools: () => recording.runningTools,
    services: {
      openInBrowser,
      showInFolder,
      ask(question, { agent, signal }) {
        turns.asking(agent?.session.id, question.question);
        return harness.ask(question, agent, signal);
      },
      conversations: () => harness.conversations(),
      watch: (root) => watcher.watchRoot(root),
      changed({ root, slug }) {
        events.designChanged(root, slug);
        learning.designChanged(root, slug);
      },
      progress: (progress, { onProgress }) => onProgress?.(progress),
      palateChanged: () => palate.changed(),
      pause: () => sleep(PAUSE_MS),
      profile: ({ replay }) => profile.facts(replay),
      assemble({ preset, dryRun, inUse }, { folder, workspaces, conversation }) {
        const agent = { cwd: folder ?? workspaces?.[0] ?? process.cwd(), model: models.choice(conversation) };
        return assemble({ ctx, profile, inUse }, preset, dryRun ? agent : undefined);
      },
      visionSupport: (_, { conversation }) => models.visionSupport(conversation),
      tallestImage: ({ width, limit }, { conversation }) => models.tallestImage(width, limit, conversation),
      attach: (dataUrl) => models.attach(dataUrl),
      askModel: ({ prompt, attachments }, { conversation, signal }) =>
        models.ask(prompt, attachments, conversation, signal),
      key: () => models.key(),
      setKey: (key) => models.setKey(key),
      postWithKey: (request, { signal }) => models.postWithKey(request, signal),
      agentActivity: (design) => designAgent.activity(design),
      agentPresets: () => designAgent.presets(),
      runAgent: (run, { conversation, signal }) => designAgent.run(run, conversation, signal),
      stopAgent: (design) => designAgent.stop(design),
    } satisfies Services,
  });
  const warn = (message: string): void => harness.warn(message);
  const recording = new Recording({ core, watcher, events, warn });
  const learning = new Learning(core, warn);
  const palate = new PalateChanges({ folder: join(harness.home(), "palate"), core, events, warn });

  ctx.effect(() => async () => {
    designAgent.stop();
    watcher.close();
    events.close();
    await Promise.all([recording.finish(), palate.close()]);
    learning.close();
    await core.close();
  });
  registerTools(ctx, { harness, core, recording, designAgent });
  const views = new Views();
  const listing = new ToolListing(ctx, { home: harness.home(), profile, designAgent });
  tellWhatIsOnScreen(ctx, { harness, core, views, listing });
  keepTasteTold(ctx, { harness, core, listing });
  const requestDetails = new RequestDetails(ctx, harness);
  const turns = followTurns(ctx, harness, recording, events);
  serve(ctx, harness, {
    "/design-studio": createRouter({ core, events, watcher, harness, recording, views, requestDetails }),
    "/palate": palateRouter(core),
    "/api/preset-inspector": inspectorRouter(core, harness),
  });

  watcher.watchWorkspaces([process.cwd()]);
  harness.whenWorkspacesLoad((folders) => watcher.watchWorkspaces(folders));
}
