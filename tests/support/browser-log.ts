/** Loaded into the plugin's workers: appends each answer of the core's browser port to the file `BROWSER_LOG`. */
import { appendFileSync } from "node:fs";

const log = (entry) => appendFileSync(process.env.BROWSER_LOG, `${JSON.stringify(entry)}\n`);

/** The same tab, which logs each step, and which side of a comparison it shows. */
function logged(tab, visit) {
  const side = visit.site ? "build" : "design";
  return {
    close: () => tab.close(),
    async run(step, input) {
      const answer = await tab.run(step, input);
      log({ side, step, input, answer });
      return answer;
    },
    async screenshot(input) {
      const png = await tab.screenshot(input);
      log({ side, step: "screenshot", input, answer: Buffer.from(png).toString("base64") });
      return png;
    },
  };
}

// The core reaches its host only through its imports, so the product needs no hook for this.
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(module, imports = {}) {
    for (const functions of Object.values(imports)) {
      for (const name of Object.keys(functions).filter((name) => name.includes("_openTab_"))) {
        const open = functions[name];
        functions[name] = (outside, ...rest) =>
          open({ openTab: async (visit) => logged(await outside.openTab(visit), JSON.parse(visit)) }, ...rest);
      }
    }
    super(module, imports);
  }
};
