import { cpSync, globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const INTER = '<link rel="stylesheet" href="https://fonts.googleapis.com/css2?family=Inter:wght@100..900">';

/** A faithful build: the design's files, with the font that the preview loads by itself. */
export function buildFrom(rig, slug, name) {
  const folder = join(rig.folder, name);
  cpSync(rig.path(slug), folder, { recursive: true });
  for (const page of globSync("**/*.html", { cwd: folder }).map((path) => join(folder, path)))
    writeFileSync(page, readFileSync(page, "utf8").replace("</head>", `${INTER}</head>`));
}
