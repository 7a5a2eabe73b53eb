/** Forces what a frame says into the shape that its type promises, since a mockup can forge it. */
import type { Memory, Picked, Rect, TextTarget, Tried } from "../../generated/operations.ts";
import type { FromFrame, Neighbour, Reading } from "../frame/messages.ts";

type Reader<T> = (value: unknown) => T;

const MAX_ITEMS = 100_000;
const MAX_TEXT = 5 << 20;

const text: Reader<string> = (value) => (typeof value === "string" ? value.slice(0, MAX_TEXT) : "");
const short: Reader<string> = (value) => text(value).slice(0, 2000);
const number: Reader<number> = (value) => (Number.isFinite(value) ? (value as number) : 0);
const count: Reader<number> = (value) => number(value) >>> 0;

function list<T>(item: Reader<T>, limit = MAX_ITEMS): Reader<T[]> {
  return (value) => (Array.isArray(value) ? Array.from(value.slice(0, limit), item) : []);
}

function maybe<T>(present: Reader<T>): Reader<T | null> {
  return (value) => (value === undefined || value === null ? null : present(value));
}

function pair<A, B>(first: Reader<A>, second: Reader<B>): Reader<[A, B]> {
  return (value) => [first(Object(value)[0]), second(Object(value)[1])];
}

/** What has no reader is dropped, so an optional field needs one too. */
function record<T>(fields: NoInfer<{ [Key in keyof Required<T>]: Reader<T[Key]> }>): Reader<T> {
  const entries = Object.entries<Reader<unknown>>(fields);
  return (value) => Object.fromEntries(entries.map(([key, read]) => [key, read(Object(value)[key])])) as T;
}

/** For a field that a preview's frame has no reason to fill. */
const absent: Reader<undefined> = () => undefined;

const rect: Reader<Rect> = record({ x: number, y: number, w: number, h: number });
const styles = list(pair(short, short), 40);
const classes = list(short, 100);
const madeAt: Reader<Picked["madeAt"]> = maybe(
  record({ file: short, line: count, start: count, end: count, checksum: count, isLikely: Boolean, component: absent }),
);
const items = list(pair(text, text), 10_000);
const picked: Reader<Picked> = record({
  anchor: record({
    tag: short,
    id: short,
    classes,
    text: short,
    context: short,
    path: list(short, 600),
    siblings: count,
    twins: count,
    holder: short,
    doubles: count,
    peers: count,
    icon: count,
  }),
  source: maybe(count),
  generated: Boolean,
  madeAt,
  copies: count,
  cssPath: short,
  snippet: short,
  rect,
  styles,
  hierarchy: list(record({ tag: short, id: short, classes, cssPath: short, styles }), 10),
});

const textTarget: Reader<TextTarget> = record({
  address: maybe(record({ after: count, text, occurrence: count })),
  text,
  rect,
  styles,
  element: picked,
});
const neighbours: Reader<Neighbour[]> = list(
  record({ position: count, source: maybe(count), rect, label: short }),
  200,
);
const reading: Reader<Reading> = record({
  matched: record({
    elements: list(record({ parent: maybe(count), source: maybe(count), madeAt, tag: short, classes })),
    matches: list(list(count)),
    node: count,
    inline: list(short, 1000),
    width: count,
    dark: Boolean,
    lineHeight: maybe(number),
  }),
  values: list(short, 100),
  rect,
  children: neighbours,
  siblings: neighbours,
  texts: list(textTarget, 100),
});
const triedValue: Reader<Tried["values"][number]> = record({ before: short, wanted: maybe(short), after: short });

const MESSAGES: { [Type in FromFrame["type"]]: Reader<Omit<Extract<FromFrame, { type: Type }>, "type">> } = {
  painted: record({}),
  retouched: record({ isDone: Boolean }),
  stylesChanged: record({}),
  reading: record({ reading: maybe(reading) }),
  tried: record({
    tried: maybe(record({ values: list(triedValue, 100), companions: list(triedValue, 100), display: short })),
  }),
  undo: record({ redo: Boolean }),
  lookup: record({ url: short }),
  failure: record({ failure: record({ file: short, line: maybe(count), message: short, url: absent, ours: absent }) }),
  stored: record({ stored: record({ local: items, session: items, cookies: items }) }),
  scrolled: record({ to: record({ path: list(count, 600), x: number, y: number }) }),
  navigate: record({ href: short }),
  traverse: record({ by: number }),
  fragment: record({ hash: short }),
  dragged: record({ files: (value) => (Array.isArray(value) ? value.filter((file) => file instanceof File) : []) }),
  pointed: record({ label: short }),
  picked: record({ element: picked, pin: maybe(count) }),
  pickingEnded: record({}),
  pinPressed: record({ pin: count }),
  pins: record({ places: list(record({ id: count, element: maybe(picked) }), 100) }),
  moved: record({ rects: list(pair(count, rect), 100) }),
  editText: record({ target: textTarget, reopens: Boolean }),
  // Nothing here reads it. It only goes back into a frame.
  memory: record({ memory: (value) => value as Memory }),
  survey: record({ looks: list(count) }),
  stressed: record({ count }),
  marked: record({ count }),
};

export function checked(message: unknown): FromFrame | undefined {
  const type: FromFrame["type"] = Object(message).type;
  return typeof type === "string" && Object.hasOwn(MESSAGES, type)
    ? ({ ...MESSAGES[type](message), type } as FromFrame)
    : undefined;
}
