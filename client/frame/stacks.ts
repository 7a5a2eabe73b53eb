/** Reads the steps of a stack that lie in the page's own scripts. */

/** As `crates/makers` takes it. */
export interface Frame {
  file: string;
  line: number;
  column: number;
  isDirect: boolean;
  reactColumns?: number[];
}

const POSITION = /(blob:[^\s()]+)?:(\d+):(\d+)\)?$/;
const REACT_CALL = /React\.createElement\(/g;

/** The lines of a script with JSX, as they run. Nothing for any other script. */
function compiledLines(url: string): string[] | undefined {
  const compiled = [...document.scripts].find((script) => script.text.endsWith(`//# sourceURL=${url}`));
  return compiled?.text.split(/\r\n|[\r\n]/);
}

/** `files` gives the file behind each script's URL. A stack's first step is the function that took it. */
export function framesOf(files: Map<string, string>): (stack: Error) => Frame[] {
  const compiled = new Map<string, string[] | undefined>();
  return ({ stack }) => {
    const steps = String(stack)
      .split("\n")
      .map((step) => POSITION.exec(step))
      .filter((step) => step !== null);
    return steps.flatMap(([, url = "", line, column], position): Frame[] => {
      const file = files.get(url);
      if (file === undefined) return [];
      if (!compiled.has(url)) compiled.set(url, compiledLines(url));
      const calls = compiled.get(url)?.[Number(line) - 1]?.matchAll(REACT_CALL);
      const reactColumns = calls && [...calls].map(({ index }) => index + 1);
      return [{ file, line: Number(line), column: Number(column), isDirect: position === 1, reactColumns }];
    });
  };
}
