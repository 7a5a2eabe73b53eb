import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { demoReply } from "./demo-model.ts";
import { Harness, VERSION } from "./harness.ts";
import { ScriptedModel } from "./model.ts";
import { CACHE, ROOT } from "./project.ts";

const home = join(CACHE, "demo", VERSION, "home");
const folder = join(CACHE, "demo", VERSION, "bike-shop");
const isFirstRun = !existsSync(folder);
if (isFirstRun) cpSync(join(ROOT, "examples/spoke"), join(folder, "design-studio/spoke"), { recursive: true });

const model = process.env.DEEPSEEK_API_KEY ? undefined : await new ScriptedModel().start();
if (model) {
  model.aside = "Spoke, a bike workshop";
  model.fallback = demoReply;
}
const harness = new Harness({ home, folder, modelUrl: model?.url });
await harness.install(ROOT);
await harness.start(Number(process.env.PORT ?? 0));
// A conversation shows its tabs only once it has a message.
if (isFirstRun)
  await harness.prompt(
    await harness.openConversation(folder),
    "Say where I can see the mockup “spoke”. Change nothing.",
  );

console.log(`
  ${harness.loginUrl}

  Open the conversation in the sidebar, then its Design Studio tab.
  ${model ? "There is no DEEPSEEK_API_KEY, so the model is scripted. Its first message says what to try." : "The model is real."}
  The example's files are in ${join(folder, "design-studio/spoke")}; edit them and the preview follows.
  Ctrl+C stops the demo. Delete ${join(CACHE, "demo")} to start afresh.
`);
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => void harness.stop());
harness.process?.on("exit", () => model?.close());
