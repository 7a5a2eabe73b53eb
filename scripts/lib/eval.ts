/** Gives design requests to the real harness and the user's own model, and prints what came of each. */
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { messagesApi } from "./model-apis.ts";
import { Rig } from "./rig.ts";

const REQUESTS = [
  "Design a dashboard for the owner of a bakery: today's orders, stock that is running low, and this week's sales.",
  "Design the pricing page of a tool for small accounting teams, with three plans and a comparison table.",
  "设计一个手机上的记账页面：本月支出、分类占比和最近的账单。",
];
const UPSTREAM = process.env.DEEPSEEK_BASE_URL ?? "https://api.deepseek.com/anthropic";
const TURN_MS = 20 * 60_000;

/** The harness talks to the model through this, which counts what passes. */
const seen = { input: 0, output: 0, results: [] as string[] };
const meter = createServer(async (request, response) => {
  try {
    const body = await buffer(request);
    const headers = Object.entries(request.headers).filter(
      ([name]) => !/^(host|connection|content-length|transfer-encoding)$/.test(name),
    );
    const answer = await fetch(UPSTREAM + request.url, {
      method: request.method,
      headers: headers as [string, string][],
      body: body.length ? body : undefined,
    });
    response.writeHead(answer.status, { "content-type": answer.headers.get("content-type") ?? "text/plain" });
    let text = "";
    for await (const chunk of answer.body ?? []) {
      text += Buffer.from(chunk).toString("latin1");
      response.write(chunk);
    }
    if (request.url?.includes(messagesApi.path)) {
      // A stream repeats its counts as they grow.
      const count = (name: string): number =>
        Math.max(0, ...[...text.matchAll(new RegExp(`"${name}":\\s*(\\d+)`, "g"))].map(([, number]) => Number(number)));
      seen.input += count("input_tokens") + count("cache_read_input_tokens") + count("cache_creation_input_tokens");
      seen.output += count("output_tokens");
      const { messages, tools } = messagesApi.read(JSON.parse(body.toString()));
      if (tools) seen.results = messages.filter(({ role }) => role === "tool").map(({ content }) => content);
    }
    response.end();
  } catch (error) {
    console.error(`The model could not be reached: ${error}`);
    response.destroy();
  }
});
await once(meter.listen(0, "127.0.0.1"), "listening");

const rig = new Rig();
const faults = async (slug: string): Promise<number> =>
  (await rig.api("audit", { slug, all: true, fixes: false })).findings.filter(({ severity }) => severity !== "note")
    .length;

/** The errors and warnings in the first audit that the model ran. */
function firstFindings(): number | undefined {
  const audit = seen.results.find((result) => result.startsWith("Audit of"))?.split("\n")[0];
  return audit === undefined
    ? undefined
    : [...audit.matchAll(/(\d+) (?:error|warning)/g)].reduce((sum, [, count]) => sum + Number(count), 0);
}

try {
  const modelUrl = `http://127.0.0.1:${(meter.address() as AddressInfo).port}`;
  await rig.install({ modelUrl, env: { DEEPSEEK_API_KEY: process.env.DEEPSEEK_API_KEY ?? "" } });
  await rig.boot();
  console.log(
    "| Request | Turn | Tool calls | Tool errors | Findings in its first audit | Findings at the end | Tokens in | Tokens out |\n|---|---|---|---|---|---|---|---|",
  );
  const errors: string[] = [];
  for (const request of process.argv.length > 2 ? process.argv.slice(2) : REQUESTS) {
    Object.assign(seen, { input: 0, output: 0, results: [] });
    rig.session = await rig.harness.openConversation(rig.folder);
    const [turn] = await Promise.all([
      rig.nextTurn(TURN_MS),
      rig.harness.prompt(rig.session, `${request} Ask me nothing.`),
    ]);
    const [slug, failed] = [turn.changes[0]?.slug, seen.results.filter((result) => result.startsWith("Error"))];
    errors.push(...failed, ...(turn.status === "done" ? [] : [turn.error ?? turn.status]));
    if (turn.status !== "done") process.exitCode = 1;
    const findings = [firstFindings() ?? "it ran none", slug ? await faults(slug) : "no design"];
    console.log(
      `| ${[request.slice(0, 40), turn.status, seen.results.length, failed.length, ...findings, seen.input, seen.output].join(" | ")} |`,
    );
  }
  for (const error of errors) console.log(`\n${error.slice(0, 400)}`);
} finally {
  await rig.stop();
  meter.close().closeAllConnections();
}
