import { sep } from "node:path";

/** The core spells every path with `/`, which Node accepts on Windows too. */
export function portable(path: string): string {
  return sep === "/" ? path : path.replaceAll(sep, "/");
}

/** The folder of the built files, this module among them. */
export const PACKAGE = import.meta.dirname;
