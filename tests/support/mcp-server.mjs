/** A real MCP server on stdio, with one tool. It notes its process id in the file that it is given. */
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";

appendFileSync(process.argv[2], `${process.pid}\n`);
const tools = [{ name: "forecast", description: "Gives the weather.", inputSchema: { type: "object" } }];
for await (const line of createInterface(process.stdin)) {
  const { id, method, params } = JSON.parse(line);
  const greeting = {
    protocolVersion: params?.protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: "weather", version: "1" },
  };
  const result = { initialize: greeting, "tools/list": { tools } }[method];
  const answer = result ? { result } : { error: { code: -32601, message: "There is no such method." } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
}
