import { cpus } from "node:os";
import { Bench } from "./bench.ts";

const NAMES = [
  "snapshots",
  "history",
  "waiting",
  "preview",
  "editing",
  "lists",
  "seeing",
  "defects",
  "palate",
  "retrieval",
  "inspector",
  "styles",
  "adopting",
  "systems",
  "legibility",
  "starters",
  "freeze",
  "verify",
  "libraries",
  "taste",
  "learning",
  "scale",
  "guest",
];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : NAMES;
const unknown = chosen.find((name) => !NAMES.includes(name));
if (unknown) throw new Error(`There is no benchmark named ${unknown}. There are: ${NAMES.join(", ")}.`);

console.log(`${cpus().length} cores, ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const name of chosen) {
  console.log(`\n| ${name} | Measured | Target |\n|---|---|---|`);
  const bench = new Bench();
  try {
    const { run }: { run: (bench: Bench) => Promise<void> } = await import(`./${name}.ts`);
    await run(await bench.start());
  } finally {
    await bench.stop();
  }
}
