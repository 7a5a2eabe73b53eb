/** The three ways for a file of tests to get a rig. In each, a test starts in an empty workspace of its own. */
import { rmSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, before, beforeEach } from "node:test";
import { Rig, WORKSPACE_NAME } from "../../scripts/lib/rig.ts";
import { StandInRig } from "./stand-in-rig.ts";

/** The browser that users have. */
export const FULL_BROWSER = process.env.CHROME_PATH;
/** The same engine without windows and tabs. It needs about a third of the processor time. */
export const LIGHT_BROWSER = process.env.HEADLESS_SHELL_PATH || FULL_BROWSER;

function startForEachTest(rig, options) {
  beforeEach(() => rig.start(options));
  afterEach(() => rig.clear());
  after(() => rig.stop());
  return rig;
}

/** The build on the stand-in, with a new process and a new home for each test. */
export function useRig({ browser = LIGHT_BROWSER, ...options } = {}) {
  return startForEachTest(new StandInRig(browser), options);
}

/** The real harness, with a new process and a new home for each test. */
export function useFreshHarness({ browser = LIGHT_BROWSER, ...options } = {}) {
  return startForEachTest(new Rig(browser), options);
}

/**
 * The real harness, started once for the file. Each test has the default preferences, and shares the rest of the home.
 * `sourceIn` makes what to install, in the folder that it is given.
 */
export function useHarness({ browser = LIGHT_BROWSER, sourceIn = () => undefined, ...options } = {}) {
  const rig = new Rig(browser);
  let count = 0;
  before(async () => {
    await rig.model.start();
    await rig.install({ source: sourceIn(rig.scratch), ...options });
    await rig.boot();
  });
  beforeEach(() => rig.converse(`${++count}/${WORKSPACE_NAME}`));
  afterEach(async () => {
    await rig.closePages();
    await rig.harness.forgetWorkspaces();
    rig.model.forget();
    rmSync(join(rig.home, "atelier/config.json"), { force: true });
  });
  after(() => rig.stop());
  return rig;
}

/** A second process of the same kind in the same workspace, for one test. Its home is its own unless one is given. */
export function startNeighbour(t, rig, home?) {
  const neighbour = new rig.constructor(LIGHT_BROWSER);
  t.after(() => neighbour.stop());
  neighbour.folder = rig.folder;
  neighbour.home = home ?? neighbour.home;
  return neighbour.start();
}
