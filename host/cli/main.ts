#!/usr/bin/env node
/** `dsh-atelier`. Each subcommand is a row of the operation table, and this only maps flags to its input. */
import { once } from "node:events";
import { commandHelp, commands, version } from "../../generated/commands.ts";
import type { Caller, Printed } from "../../generated/operations.ts";
import { codedError, toFailure, wordsOf } from "../errors.ts";
import { portable } from "../paths.ts";
import { findBrowserForCommand } from "../runtime/ports/browsers.ts";
import { standaloneCore } from "../runtime/standalone.ts";
import { asksForHelp, type Command, readArguments } from "./arguments.ts";
import { ProgressLine } from "./progress.ts";
import { languageOfEnvironment, showsColours, withoutControls } from "./terminal.ts";

const EXIT_STATUS = { passed: 0, failed: 1, incomplete: 2 };
/** As a shell reports a program that a signal ended. */
const SIGNAL_STATUS = { SIGINT: 130, SIGTERM: 143 };
/** Every subcommand takes it. It is a person's word, so it goes with the caller and not with the input. */
const ALLOW_HOST = {
  "allow-host": { field: "allowedHosts", type: "string", isList: true, isRequired: false, choices: [] },
};
const MCP: Pick<Command, "positionals" | "flags"> = {
  positionals: [],
  flags: {
    ...ALLOW_HOST,
    workspace: { field: "workspace", type: "string", isList: false, isRequired: false, choices: [] },
  },
};

type Arguments = { workspace?: string; allowedHosts?: string[] };

const language = languageOfEnvironment();

function complain(text: string): void {
  process.stderr.write(`dsh-atelier: ${withoutControls(text)}\n`);
}

async function runOperation(command: Command, { allowedHosts, ...input }: Arguments): Promise<number> {
  if (command.needsBrowser) findBrowserForCommand();
  const core = standaloneCore();
  const interruption = new AbortController();
  for (const [signal, status] of Object.entries(SIGNAL_STATUS)) process.once(signal, () => interruption.abort(status));
  const caller: Caller = {
    adapter: "command",
    actor: "person",
    folder: portable(process.cwd()),
    // Nothing of a design is written, not even its first version.
    readOnly: true,
    showsColours: showsColours(process.stdout),
    language,
    allowedHosts,
  };
  const progress = new ProgressLine(process.stderr);
  const options = { signal: interruption.signal, onProgress: progress.show.bind(progress) };
  try {
    const called = core.call(command.operation, JSON.stringify(input), caller, options).finally(() => progress.clear());
    const { outcome, stdout, problems }: Printed = JSON.parse((await called).json);
    process.stdout.write(stdout);
    problems.forEach(complain);
    return EXIT_STATUS[outcome];
  } catch (error) {
    if (interruption.signal.aborted) return interruption.signal.reason;
    throw error;
  } finally {
    await core.close();
  }
}

async function serveMcp({ workspace = ".", allowedHosts }: Arguments): Promise<number> {
  // It is a bundle of its own, so that the other commands do not load the SDK.
  const server: typeof import("../mcp/server.ts") = await import(new URL("mcp.js", import.meta.url).href);
  const close = server.serve(workspace, allowedHosts);
  await Promise.race([
    once(process.stdin, "close"),
    once(process.stdin, "end"),
    ...Object.keys(SIGNAL_STATUS).map((signal) => once(process, signal)),
  ]);
  await close();
  return EXIT_STATUS.passed;
}

/** npm only warns of `engines`, and an older Node would fail later, with no word of why. */
function checkNodeVersion(): void {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major >= 24 || (major === 22 && minor >= 19)) return;
  throw codedError("UNAVAILABLE", "cli-node-too-old", { version: process.versions.node });
}

function print(text: string): number {
  process.stdout.write(text);
  return EXIT_STATUS.passed;
}

async function run([name, ...rest]: string[]): Promise<number> {
  if (name === undefined) {
    process.stderr.write(commandHelp.main);
    return EXIT_STATUS.incomplete;
  }
  if (name === "help" && rest[0] !== undefined) return run([rest[0], "--help"]);
  if (name === "help" || asksForHelp([name])) return print(commandHelp.main);
  if (name === "--version" || name === "-v") return print(`${version}\n`);
  checkNodeVersion();
  if (name === "mcp") {
    if (asksForHelp(rest)) return print(commandHelp.mcp);
    return serveMcp(readArguments(name, MCP, rest));
  }
  const command: Command | undefined = Object.entries(commands).find(([known]) => known === name)?.[1];
  if (!command) {
    const known = [...Object.keys(commands), "mcp"].join(", ");
    throw codedError("UNKNOWN_ACTION", "cli-unknown-command", { name: JSON.stringify(name), known });
  }
  if (asksForHelp(rest)) return print(command.help);
  return runOperation(command, readArguments(name, { ...command, flags: { ...command.flags, ...ALLOW_HOST } }, rest));
}

// A reader such as `head` may stop early, and the status still says what was found.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") return;
  complain(error.message);
  process.exit(EXIT_STATUS.incomplete);
});
process.exitCode = await run(process.argv.slice(2)).catch((error) => {
  complain(wordsOf(toFailure(error), language));
  return EXIT_STATUS.incomplete;
});
