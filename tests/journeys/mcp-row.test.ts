import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { COMMAND, FAINT } from "../support/command.ts";
import { LIGHT_BROWSER, useFreshHarness } from "../support/rigs.ts";

const rig = useFreshHarness({ seesImages: true });

test("as an MCP row of a preset, the server shows the harness's model a fault, and then that it is gone", async () => {
  const args = [COMMAND, "mcp", "--workspace", rig.folder];
  const env = { CHROME_PATH: LIGHT_BROWSER };
  const config = { transport: "stdio", serverName: "atelier", command: process.execPath, args, env };
  rig.addPreset("checker", JSON.stringify([{ id: "atelier", name: "@deepseek-ai/dsh-mcp-client", config }]));
  await rig.restart();
  rig.session = await rig.harness.openConversation(rig.folder, "checker");
  const call = (tool) => ({ tool: `mcp__atelier__${tool}`, input: { target: "index.html", device: "mobile" } });

  writeFileSync(join(rig.folder, "index.html"), FAINT);
  const [found, seen] = await rig.turn("Check the page", call("audit"), call("screenshot"));
  assert.match(found, /contrast \(error\) index.html:4/);
  assert.match(seen, /Screenshot of index.html \(390x844\)/);
  assert.equal(rig.model.requests.at(-1).messages.flatMap(({ images }) => images).length, 1);

  writeFileSync(join(rig.folder, "index.html"), FAINT.replace("#bbb", "#555"));
  assert.match((await rig.turn("Check it again", call("audit")))[0], /no findings/);
});
