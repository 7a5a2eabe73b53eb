import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** The harness's home, which holds the plugin's own folder and the palate. */
export function harnessHome(): string {
  const home = process.env.DSH_HOME?.trim();
  return home ? resolve(home.replace(/^~(?=$|[\\/])/, homedir)) : join(homedir(), ".dsh");
}
