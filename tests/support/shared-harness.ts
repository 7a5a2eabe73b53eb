/** Boots one harness for all the test files that ask for `useRig({ shared: true })`. They run one after another. */
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { Rig } from "../../scripts/lib/rig.ts";

const rig = new Rig();
const modelPortFile = join(rig.scratch, "model-port");
// Each file has a scripted model of its own, and the harness knows one address.
const relay = createServer((socket) =>
  pipeline(socket, connect(Number(readFileSync(modelPortFile, "utf8")), "127.0.0.1"), socket, () => {}),
);

export async function globalSetup() {
  await once(relay.listen(0, "127.0.0.1"), "listening");
  await rig.install({ modelUrl: `http://127.0.0.1:${relay.address().port}` });
  await rig.harness.start();
  process.env.SHARED_HARNESS = JSON.stringify({ home: rig.home, loginUrl: rig.harness.loginUrl, modelPortFile });
}

export async function globalTeardown() {
  await rig.stop();
  relay.close();
}
