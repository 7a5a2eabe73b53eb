import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { VERSION } from "../../../scripts/lib/harness.ts";
import { ROOT } from "../../../scripts/lib/project.ts";
import { becomes } from "../../support/studio.ts";
import { rig } from "./rig.ts";

test("inspecting a preset with an MCP server leaves nothing running, names its tools and hides its secrets", async () => {
  const log = join(rig.scratch, "servers");
  writeFileSync(log, "");
  const isAlive = (id) => {
    try {
      return process.kill(Number(id), 0);
    } catch {
      return false;
    }
  };
  const running = () => readFileSync(log, "utf8").split("\n").filter(Boolean).filter(isAlive).length;
  const rows = (word) => {
    const args = [join(ROOT, "tests/support/mcp-server.mjs"), log, `X-API-Key: ${word}`];
    const config = {
      transport: "stdio",
      serverName: "weather",
      command: process.execPath,
      args,
      env: { MYSQL_PWD: word },
    };
    return JSON.stringify([{ id: "weather", name: "@deepseek-ai/dsh-mcp-client", config }]);
  };
  // Harness 0.1 reads a preset from its own file each time, and starts it when it is first needed.
  const folder = join(rig.home, ".agent-presets/outdoors");
  const save = (word) => writeFileSync(join(folder, "agent.cordis.yml"), rows(word));
  const isDeclared = VERSION === "0.2.1";
  if (isDeclared) {
    rig.addPreset("outdoors", rows("hunter2"));
    await rig.restart();
  } else {
    mkdirSync(folder, { recursive: true });
    save("hunter2");
  }
  await becomes(running, Number(isDeclared));

  const { plugins, tools } = await rig.api("preset_dryrun", { preset: "outdoors" });
  assert.equal(
    tools.find(({ name }) => name === "mcp__weather__forecast").source,
    "@deepseek-ai/dsh-mcp-client (weather)",
  );
  assert.ok(plugins.some(({ name }) => name?.endsWith("(weather)")));
  const shown = JSON.stringify(await rig.api("preset_data", {}));
  assert.deepEqual([shown.includes("MYSQL_PWD"), shown.includes("hunter2")], [true, false]);
  await becomes(running, Number(isDeclared));

  if (!isDeclared) save("another word");
  rig.session = await rig.harness.openConversation(rig.folder, "outdoors");
  await rig.turn("Hello");
  await rig.api("preset_dryrun", { preset: "outdoors" });
  await rig.turn("Again");
  assert.ok(rig.model.requests.at(-1).tools.some(({ name }) => name === "mcp__weather__forecast"));
  assert.equal(running(), 1);
});
