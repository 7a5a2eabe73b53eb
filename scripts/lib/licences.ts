/** The licence of each package that went into a bundle. */
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./project.ts";

export function licencesOf(inputs: string[]): string {
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  const sections = [...folders].map((folder) => {
    const read = (file: string): string => readFileSync(join(ROOT, folder, file), "utf8");
    const { name, version, license } = JSON.parse(read("package.json"));
    const texts = globSync(["{LICEN[CS]E,NOTICE,license}{,.*,-*}", "licenses/*"], { cwd: join(ROOT, folder) }).map(
      read,
    );
    // Font Awesome 4 states its licences only there.
    if (name === "font-awesome") texts.push(/^## License$(.*?)^## /ms.exec(read("README.md"))?.[1]?.trim() ?? "");
    return [`# ${name} ${version} (${license})`, ...texts].join("\n\n");
  });
  return `${[...new Set(sections)].sort().join("\n\n")}\n`;
}
