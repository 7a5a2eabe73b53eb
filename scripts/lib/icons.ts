import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ROOT } from "./project.ts";

const LUCIDE = join(ROOT, "node_modules/lucide-static");

/** Every Lucide icon by name, with its shapes and tags. The files include former names, which models still use. */
export function iconCatalogue(): { licence: string; icons: Record<string, [string, string[]]> } {
  const read = (file: string): string => readFileSync(join(LUCIDE, file), "utf8");
  const tags: Record<string, string[]> = JSON.parse(read("tags.json"));
  const icons = readdirSync(join(LUCIDE, "icons")).map((file) => {
    const [name, svg] = [basename(file, ".svg"), read(`icons/${file}`)];
    const shapes = svg.slice(svg.indexOf(">", svg.indexOf("<svg")) + 1, svg.lastIndexOf("</svg>"));
    return [
      name,
      [
        shapes
          .split("\n")
          .map((line) => line.trim())
          .join(""),
        tags[name] ?? [],
      ],
    ];
  });
  const licence =
    "Icons from Lucide (https://lucide.dev/license), ISC licence, copyright Lucide Icons and Contributors.\nSome derive from Feather, MIT licence, copyright Cole Bemis.";
  return { licence, icons: Object.fromEntries(icons) };
}
