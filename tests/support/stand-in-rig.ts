/** The stand-in in a process of its own. It starts faster than the harness, so it can be killed more often. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Harness } from "../../scripts/lib/harness.ts";
import { Rig } from "../../scripts/lib/rig.ts";

const SCRIPT = `import { startStandIn } from ${JSON.stringify(import.meta.resolve("./stand-in.ts"))};
  process.send((await startStandIn(...process.argv.slice(1))).url);`;

export class StandInRig extends Rig {
  session = "session-1";

  async start() {
    await this.boot();
    return this;
  }

  async boot() {
    const stdio = ["ignore", "inherit", "inherit", "ipc"];
    this.harness = new Harness({ home: this.home, folder: this.folder });
    this.harness.process = spawn(process.execPath, ["-e", SCRIPT, this.home, this.folder], { stdio });
    [this.harness.url] = await once(this.harness.process, "message");
  }
}
