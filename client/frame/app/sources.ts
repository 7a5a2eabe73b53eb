/** The file and the line behind each element of a running app, as far as its development build tells them. */
import type { ScriptSpan } from "../../../generated/operations.ts";
import { findMakersWith } from "../../../generated/probe.js";
import { madeByReact, reactScriptsOf } from "./react-sources.ts";
import { madeByVue, vueScripts, watchVueScripts } from "./vue-sources.ts";

/** Those whose source maps have to be loaded before the page is measured. */
export function scriptsToMap(): string[] {
  return [...new Set([...document.querySelectorAll("*")].flatMap(reactScriptsOf)), ...vueScripts()];
}

/** A file in `folder` is named from there. */
export function watchSources(folder: string): void {
  watchVueScripts();
  findMakersWith((element: Element): ScriptSpan | undefined => {
    const made = madeByReact(element) ?? madeByVue(element);
    if (!made) return undefined;
    const file = made.file.startsWith(`${folder}/`) ? made.file.slice(folder.length + 1) : made.file;
    return { ...made, file, start: 0, end: 0, checksum: 0 };
  });
}
