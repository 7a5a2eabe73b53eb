/** A rig whose harness is `stand-in-process.ts`, and whose page is the bare page. */
import { join } from "node:path";
import { Harness } from "../../scripts/lib/harness.ts";
import { Rig } from "../../scripts/lib/rig.ts";

class StandInHarness extends Harness {
  #settings = {};

  async install(source) {
    this.#settings.source = source;
    return "";
  }

  configure(seesImages = true) {
    this.#settings.seesImages = seesImages;
  }

  commandLine() {
    return [join(import.meta.dirname, "stand-in-process.ts"), JSON.stringify(this.#settings)];
  }

  async logIn(url) {
    this.url = url;
    this.loginUrl = url;
  }

  async rpc(name, request) {
    return (await this.fetch(`/rpc/${name}`, { method: "POST", body: JSON.stringify(request) })).json();
  }
}

export class StandInRig extends Rig {
  createHarness(options) {
    return new StandInHarness(options);
  }
}
