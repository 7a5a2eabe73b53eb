/** The file and the line behind each element of a running app, as far as its development build tells them. */
import type { ScriptSpan } from "../../../generated/operations.ts";
import { findMakersWith } from "../../../generated/probe.js";
import { ownSheets, watchViteSheets } from "./own-sheets.ts";
import { madeByReact, reactScriptsOf } from "./react-sources.ts";
import { madeByVue, vueScripts, watchVueScripts } from "./vue-sources.ts";

/** Those whose source maps have to be loaded before the page is measured. */
export function scriptsToMap(): string[] {
  return [...new Set([...document.querySelectorAll("*")].flatMap(reactScriptsOf)), ...vueScripts()];
}

let workingFolder = "";
const fromFolder = (file: string): string =>
  file.startsWith(`${workingFolder}/`) ? file.slice(workingFolder.length + 1) : file;

/** A file in `folder` is named from there. */
export function watchSources(folder: string): void {
  workingFolder = folder;
  watchVueScripts();
  watchViteSheets();
  findMakersWith((element: Element): ScriptSpan | undefined => {
    const made = madeByReact(element) ?? madeByVue(element);
    return made && { ...made, file: fromFolder(made.file), start: 0, end: 0, checksum: 0 };
  });
}

export async function sheets(): Promise<[file: string, text: string][]> {
  return (await ownSheets()).map(([file, text]) => [fromFolder(file), text]);
}
