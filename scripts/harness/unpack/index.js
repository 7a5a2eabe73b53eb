/** A plugin that copies the `node_modules` tree out of the harness's executable, and exits. */
import fs from "node:fs";
import { dirname, join } from "node:path";

/**
 * The executable's own file system has no `cp`.
 * @param {string} from
 * @param {string} to
 */
function copy(from, to) {
  if (!fs.statSync(from).isDirectory()) return fs.writeFileSync(to, fs.readFileSync(from), { mode: 0o755 });
  fs.mkdirSync(to, { recursive: true });
  for (const name of fs.readdirSync(from)) copy(join(from, name), join(to, name));
}

export function apply() {
  copy(dirname(process.argv[1]), process.env.UNPACK_TO);
  process.exit(0);
}
