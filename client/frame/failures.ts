import type { Failure } from "./messages.ts";

/** Reports what goes wrong while a page runs. `files` gives the file behind each script's URL. */
export function watchFailures(page: string, files: Map<string, string>, report: (failure: Failure) => void): void {
  /** Compiled JSX has its script's URL only in a stack. */
  function placeOf(error: unknown): Omit<Failure, "message"> {
    for (const frame of String((error as Error | undefined)?.stack).split("\n")) {
      for (const [url, file] of files) {
        const position = frame.split(`${url}:`)[1];
        if (position) return { file, line: Number.parseInt(position, 10) };
      }
    }
    return { file: page };
  }

  addEventListener("error", ({ filename, lineno, message, error }) => {
    // Chromium raises this for layouts that are in order.
    if (message.startsWith("ResizeObserver loop")) return;
    const file = files.get(filename);
    report({ ...(file ? { file, line: lineno } : placeOf(error)), message: message.replace("Uncaught ", "") });
  });

  addEventListener("unhandledrejection", ({ reason }) => report({ ...placeOf(reason), message: String(reason) }));

  // Images and sheets are supplied late, and a refused `fetch` rejects by itself.
  addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI, sourceFile, lineNumber }) => {
    if (effectiveDirective !== "script-src-elem") return;
    const file = files.get(sourceFile);
    report({
      file: file ?? page,
      line: file === undefined ? undefined : lineNumber,
      message: `${blockedURI} was added by a script, and cannot load.`,
      url: blockedURI,
    });
  });
}
