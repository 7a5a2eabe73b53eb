import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { loadPlugin, startStandIn } from "../support/stand-in.ts";

const said = (id: string, text: string) => ({
  id,
  role: "user",
  content: [{ type: "text", text }],
  source: { kind: "user" },
});

async function announce({ url }, session: string, message: string, prompt: string): Promise<void> {
  const body = JSON.stringify({ message, prompt });
  assert.ok((await fetch(`${url}/design-studio/__details?session=${session}`, { method: "POST", body })).ok);
}

/** The last line of each message that the model would get. */
async function step(plugin, message): Promise<string[]> {
  const input = { agent: plugin.execution.agent, messages: [message] };
  const { messages } = await plugin.waterfall("agent/pre-step", input, async () => ({ kind: "enter", ...input }));
  return messages.map(({ content }) => content[0].text.split("\n").at(-1));
}

test("details go with their own message alone, once, also after it is edited and the harness restarts", async (t) => {
  const plugin = await loadPlugin(t);
  const queue = (message) => plugin.emit("agent/inbox/inserted", { agent: plugin.execution.agent, message });
  await announce(plugin, "another", "大一点", "Of another conversation");
  queue(said("typed", "大一点"));
  await announce(plugin, "session-1", "大一点", "Of a message that was refused");
  await announce(plugin, "session-1", "大一点", "Of the heading");
  queue(said("pinned", "大一点"));
  assert.deepEqual(await step(plugin, said("typed", "大一点")), ["大一点"]);

  await plugin.unload();
  const restarted = await startStandIn(process.env.DSH_HOME, plugin.project);
  try {
    assert.deepEqual(await step(restarted, said("pinned", "再大一点")), ["再大一点", "Of the heading"]);
    assert.deepEqual(readdirSync(join(process.env.DSH_HOME, "atelier/queued-requests")), []);
  } finally {
    await restarted.unload();
    restarted.server.close().closeAllConnections();
  }
});
