/** From a place in a script that a development server sends, to the line that its author wrote. */
import {
  AnyMap,
  LEAST_UPPER_BOUND,
  originalPositionFor,
  sourceContentFor,
  type TraceMap,
} from "@jridgewell/trace-mapping";

export interface SourceLine {
  file: string;
  line: number;
}

/** Nothing for a script that has no map, or one that cannot be read. */
const maps = new Map<string, TraceMap | undefined>();
/** A page may replace it. */
const { fetch } = window;

export const isLibrary = (name: string): boolean =>
  /node_modules|\/\.vite\/deps\/|\/\.yarn\/|\/next\/(src|dist)\//.test(name);
export const isMapKnown = (script: string): boolean => maps.has(script);

export async function loadMaps([scripts, addresses]: [string[], Record<string, string>]): Promise<null> {
  const load = async (script: string, address: string): Promise<TraceMap> => {
    const url = URL.parse(address, script.startsWith("http") ? script : location.href)?.href ?? address;
    return new AnyMap(await (await fetch(url)).text(), url.startsWith("data:") ? script : url);
  };
  const loading = scripts.map(async (script) => {
    const address = addresses[script];
    maps.set(script, address ? await load(script, address).catch(() => undefined) : undefined);
  });
  await Promise.all(loading);
  return null;
}

/** From the project's folder, where the server says what that is. Otherwise it is an absolute path. */
export function fileOf(source: string): string {
  const ofBundler = /^(?:turbopack:\/+\[project\]\/|webpack(?:-internal)?:\/\/[^/]*\/(?:\([^)]*\)\/)?)(?:\.\/)?(.*)/;
  const url = URL.parse(source);
  const inProject =
    ofBundler.exec(source)?.[1] ?? (url?.protocol.startsWith("http") ? url.pathname.slice(1) : undefined);
  const path = (inProject ?? (url?.protocol === "file:" ? url.pathname : source)).replace(/\?.*/, "");
  return decodeURI(path)
    .replace(/^@fs/, "")
    .replace(/^\/(?=[A-Za-z]:)/, "");
}

/** `line` and `column` start at 1, as in a stack. Nothing for a library's code. */
export function sourceLineOf(script: string, line: number, column: number): SourceLine | undefined {
  const map = maps.get(script);
  if (!map) return undefined;
  const place = { line, column: column - 1 };
  const before = originalPositionFor(map, place);
  const found = before.source === null ? originalPositionFor(map, { ...place, bias: LEAST_UPPER_BOUND }) : before;
  if (found.source === null || isLibrary(found.source)) return undefined;
  return { file: fileIn(map, found.source), line: found.line };
}

/** A map may give an absolute path, which reads as one on the server. */
function fileIn(map: TraceMap, source: string): string {
  const written = map.sources[map.resolvedSources.indexOf(source)] ?? "";
  return fileOf(/^(\/|[A-Za-z]:)/.test(written) ? written : source);
}

/** The author's files that a script or a sheet is made from. */
export function sourcesOf(script: string): [file: string, text: string][] {
  const map = maps.get(script);
  const own = map?.resolvedSources.filter((source) => !isLibrary(source)) ?? [];
  return own.flatMap((source) => (map ? [[fileIn(map, source), sourceContentFor(map, source) ?? ""]] : []));
}

/** The text that the author wrote, of a script that is made from one file. */
export const sourceTextOf = (script: string): string | undefined => sourcesOf(script)[0]?.[1] || undefined;
