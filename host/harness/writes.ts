/** Follows the harness's own tools that can change a design: it guards frozen ones, and has each change credited to its turn. */
import { realpath } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { designFolders } from "../../generated/manifest.ts";
import type { Caller, RunningTool } from "../../generated/operations.ts";
import { toFailure } from "../errors.ts";
import { portable } from "../paths.ts";
import type { Recording } from "../recording.ts";
import { asHost, type Core } from "../runtime/core.ts";
import type { Harness } from "./harness.ts";
import { notice } from "./models.ts";
import type { Context, Execution } from "./types.ts";

/** The harness's own tools that write a file, and the argument that names it. */
const PATH_ARGUMENTS = new Map([
  ["write", "file_path"],
  ["edit", "file_path"],
  ["str_replace_editor", "path"],
]);
/** Those that can replace a whole file, and the argument that holds its text. */
const CONTENT_ARGUMENTS = new Map([
  ["write", "content"],
  ["str_replace_editor", "file_text"],
]);
/** Those that can replace a part of a file, and the arguments that hold its old and its new text. */
const REPLACEMENT_ARGUMENTS = new Map([
  ["edit", ["old_string", "new_string"]],
  ["str_replace_editor", ["old_str", "new_str"]],
]);
const PATCH_HEADER = /^\s*\*\*\* (?:Add File|Update File|Delete File|Move to):(.*)$/gm;

function argument({ arguments: input }: Execution, name = ""): string | undefined {
  const value = Object(input)[name];
  return typeof value === "string" ? value.toWellFormed() : undefined;
}

function pathsOf(execution: Execution): string[] {
  if (execution.name === "apply_patch")
    return [...(argument(execution, "input") ?? "").matchAll(PATCH_HEADER)].map(([, path = ""]) => path.trim());
  const path = argument(execution, PATH_ARGUMENTS.get(execution.name));
  return path && argument(execution, "command") !== "view" ? [path] : [];
}

function namesDesignFolder(text: string): boolean {
  return designFolders.some((folder) => text.toLowerCase().includes(folder));
}

/** The nearest part of a path that exists, past any link. */
function landing(path: string): Promise<string> {
  return realpath(path).catch(() => (dirname(path) === path ? path : landing(dirname(path))));
}

/** It is decided here, so that any other write never waits for the core or fails with it. */
async function pathsInDesigns(execution: Execution, { directory }: Caller): Promise<string[]> {
  const isInside = (path: string): boolean =>
    path
      .toLowerCase()
      .split(/[\\/]/)
      .some((name) => designFolders.includes(name));
  const found = pathsOf(execution).map(async (path) => {
    const file = resolve(directory ?? "", path);
    return isInside(file) || isInside(await landing(file)) ? [portable(file)] : [];
  });
  return (await Promise.all(found)).flat();
}

interface Parts {
  harness: Harness;
  core: Core;
  recording: Recording;
  callerOf: (execution: Execution) => Caller & { folder: string };
}

export function followWrites(ctx: Context, { harness, core, recording, callerOf }: Parts): void {
  const advice = new Map<unknown, string>();

  ctx.on("tools/pre-execute", async (execution, next) => {
    if (pathsOf(execution).length === 0) return next();
    const caller = callerOf(execution);
    const paths = await pathsInDesigns(execution, caller);
    if (paths.length === 0) return next();
    const content = argument(execution, CONTENT_ARGUMENTS.get(execution.name));
    const [old, replacement] = (REPLACEMENT_ARGUMENTS.get(execution.name) ?? []).map((name) =>
      argument(execution, name),
    );
    const { denial } = await core
      .run("check_write", { paths, content, old, replacement }, asHost(caller))
      .catch((error) => ({
        denial: `Design Studio could not check that this design is open for changes. Try again. ${toFailure(error).message}`,
      }));
    return denial ? { kind: "deny", reason: denial } : next();
  });

  ctx.on("tools/execute", async (execution, next) => {
    const command = PATH_ARGUMENTS.has(execution.name) ? undefined : argument(execution, "command");
    if (!command && pathsOf(execution).length === 0) return next();
    const caller = callerOf(execution);
    if (command) {
      const directory = portable(resolve(caller.directory ?? caller.folder, argument(execution, "workdir") ?? ""));
      const tool: RunningTool = { caller: { ...caller, directory }, command };
      return recording.duringCommand(tool, namesDesignFolder(`${directory} ${command}`), next);
    }
    const paths = await pathsInDesigns(execution, caller);
    if (paths.length === 0) return next();
    const tool: RunningTool = { caller, paths };
    return recording.duringTool(tool, next, async () => {
      const checked = await core.run("check_written", { paths }, asHost(caller));
      if (checked.advice) advice.set(execution.callId, checked.advice);
    });
  });

  ctx.on("tools/post-execute", async (execution, result, next) => {
    const text = advice.get(execution.callId);
    advice.delete(execution.callId);
    const decision = await next();
    if (!text || result.isError || decision.kind !== "accept" || "value" in decision) return decision;
    // A call from inside `run_code` gives its result to the program, and the model never sees that.
    if (execution.parent)
      return {
        ...decision,
        additionalContexts: [...(decision.additionalContexts ?? []), notice(harness.words("notice-problems"), text)],
      };
    return { ...decision, content: [...(decision.content ?? result.content), { type: "text", text }] };
  });
}
