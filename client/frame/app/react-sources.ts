/** Which line of an app made an element, from what React keeps in a development build. */
import { isLibrary, isMapKnown, type SourceLine, sourceLineOf } from "./source-maps.ts";

/** A fiber, or what React knows of a server component. */
interface Maker {
  _debugStack?: Error;
  debugStack?: Error;
  _debugOwner?: Maker;
  owner?: Maker;
  /** Up to React 18. */
  _debugSource?: { fileName: string; lineNumber: number };
  type?: { displayName?: string; name?: string };
}

interface Frame {
  name: string;
  script: string;
  line: number;
  column: number;
}

const FRAME = /^\s*at (?:(\S+) (?:\[as \S+\] )?\()?(.+):(\d+):(\d+)\)?$/;
const knownFrames = new WeakMap<Error, Frame[]>();

/** From the code that wrote the tag outwards. The step before it is React's own function. */
function framesOf({ _debugStack, debugStack }: Maker): Frame[] {
  const error = _debugStack ?? debugStack;
  if (!(error instanceof Error)) return [];
  if (!knownFrames.has(error)) {
    const steps = String(error.stack).split("\n").slice(2);
    const frames = steps.map((step): Frame => {
      const [, name = "", script = "", line, column] = FRAME.exec(step) ?? [];
      return { name, script, line: Number(line), column: Number(column) };
    });
    knownFrames.set(error, frames);
  }
  return knownFrames.get(error) ?? [];
}

/** The element's own fiber, the component that wrote its tag, the one that wrote that component's tag, and so on. */
function* makersOf(element: Element): Generator<Maker> {
  const key = Object.keys(element).find((name) => name.startsWith("__reactFiber$"));
  let maker: Maker | undefined = key && Reflect.get(element, key);
  for (; maker; maker = maker._debugOwner ?? maker.owner) yield maker;
}

/** Those whose maps are needed for this element, and are not loaded yet. */
export function reactScriptsOf(element: Element): string[] {
  const scripts = [...makersOf(element)].flatMap((maker) => framesOf(maker)[0]?.script || []);
  return scripts.filter((script) => !isLibrary(script) && !isMapKnown(script));
}

function lineOf(maker: Maker): SourceLine | undefined {
  const [frame] = framesOf(maker);
  if (frame) return sourceLineOf(frame.script, frame.line, frame.column);
  const written = maker._debugSource;
  return written && !isLibrary(written.fileName) ? { file: written.fileName, line: written.lineNumber } : undefined;
}

/** A tag may be written in a callback, which a library's component calls. The component is then further out. */
function componentOf(maker: Maker): string | undefined {
  const frames = framesOf(maker);
  const owner = maker._debugOwner?.type;
  if (frames.length === 0) return owner?.displayName ?? owner?.name;
  return frames.find(({ name, script }) => script === frames[0]?.script && /^[A-Z][\w$]*$/.test(name))?.name;
}

/** For an element inside a library's component, it is the line that uses that component. */
export function madeByReact(element: Element): (SourceLine & { component?: string }) | undefined {
  const makers = [...makersOf(element)];
  const lines = makers.map(lineOf);
  const line = lines.find(Boolean);
  const inSameFile = makers.filter((_, position) => lines[position]?.file === line?.file);
  return line && { ...line, component: inSameFile.map(componentOf).find(Boolean) };
}
