/** Leads the arrows of the Pages tab through the gaps between its artboards, so that none crosses a page. */

export interface Point {
  x: number;
  y: number;
}

/** An artboard, with its name above its picture and its notes below. */
export interface Board {
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** Of its picture. */
  middle: number;
}

/** Between two artboards, by their places in the list. */
export interface Arrow {
  from: number;
  to: number;
}

export const COLUMN_GAP = 56;
export const ROW_GAP = 60;
/** A menu's line runs this far above a row, and this far to the left of the first column. */
const MENU_DISTANCE = 18;
const LANE_WIDTH = 8;
/** The room for lanes, which leaves the rest of a gap to arrowheads and to the menu's line. */
const LANES_ACROSS = 24;
/** An arrow stops this far from its page. */
const CLEARANCE = 4;
const CORNER_RADIUS = 8;
/** How far below the middle of a picture an arrow meets it. No two that face each other are level, unless they join. */
const PORTS = { straight: 8, out: { left: 40, right: 26 }, in: { left: -40, right: -26 } };

type Side = "left" | "right";

/** A stretch of a gap that arrows to one page share. */
interface Lane {
  from: number;
  to: number;
  number: number;
}

class Gaps {
  private readonly lanes = new Map<string, Map<string, Lane>>();

  claim(gap: string, owner: string, ...ends: number[]): void {
    const lanes = this.lanes.get(gap) ?? new Map<string, Lane>();
    const known = lanes.get(owner);
    const all = known ? [...ends, known.from, known.to] : ends;
    this.lanes.set(gap, lanes.set(owner, { from: Math.min(...all), to: Math.max(...all), number: 0 }));
  }

  /** Stretches that do not meet can have the same lane. */
  shareOut(): void {
    for (const lanes of this.lanes.values()) {
      const ends: number[] = [];
      for (const lane of [...lanes.values()].sort((a, b) => a.from - b.from)) {
        const free = ends.findIndex((end) => end + 2 * CORNER_RADIUS < lane.from);
        lane.number = free < 0 ? ends.length : free;
        ends[lane.number] = lane.to;
      }
    }
  }

  /** From the middle of the gap's lanes. */
  offset(gap: string, owner: string): number {
    const lanes = this.lanes.get(gap) ?? new Map<string, Lane>();
    const last = Math.max(0, ...[...lanes.values()].map(({ number }) => number));
    return ((lanes.get(owner)?.number ?? 0) - last / 2) * Math.min(LANE_WIDTH, LANES_ACROSS / Math.max(last, 1));
  }
}

const sortedSet = (values: number[]): number[] => [...new Set(values)].sort((a, b) => a - b);

/** The corners of each arrow, which points to its last. */
export function routeArrows(boards: Board[], arrows: Arrow[]): Point[][] {
  const rows = sortedSet(boards.map(({ top }) => top));
  const gaps = new Gaps();
  const beside = (board: Board, side: Side): number =>
    side === "left" ? board.left - COLUMN_GAP / 2 : board.right + COLUMN_GAP / 2;
  const below = (row: number): number =>
    Math.max(...boards.filter(({ top }) => top === rows[row]).map(({ bottom }) => bottom)) + LANES_ACROSS / 2 + 8;
  const edge = (board: Board, side: Side, distance: number): number =>
    side === "left" ? board.left - distance : board.right + distance;

  function plan({ from, to }: Arrow): () => Point[] {
    const [source, target] = [boards[from] as Board, boards[to] as Board];
    const leaves: Side = target.left < source.left ? "left" : "right";
    const enters: Side = target.left > source.left ? "left" : "right";
    const [first, last] = [beside(source, leaves), beside(target, enters)];
    const start = { x: edge(source, leaves, CLEARANCE), y: source.middle + PORTS.out[leaves] };
    const end = { x: edge(target, enters, CLEARANCE), y: target.middle + PORTS.in[enters] };
    const isOneGap = Math.abs(first - last) < COLUMN_GAP;
    if (isOneGap && source.top === target.top) {
      const y = source.middle + (leaves === "right" ? -PORTS.straight : PORTS.straight);
      return () => [start, end].map(({ x }) => ({ x, y }));
    }

    const owner = `${to} ${enters}`;
    const column = (x: number): string => `column ${Math.round(x)}`;
    const lane = (x: number): number => x + gaps.offset(column(x), owner);
    if (isOneGap) {
      gaps.claim(column(last), owner, start.y, end.y);
      return () => [start, { x: lane(last), y: start.y }, { x: lane(last), y: end.y }, end];
    }
    const row = rows.indexOf(target.top) - (target.top > source.top ? 1 : 0);
    gaps.claim(column(first), owner, start.y, below(row));
    gaps.claim(`row ${row}`, owner, first, last);
    gaps.claim(column(last), owner, below(row), end.y);
    return () => {
      const y = below(row) + gaps.offset(`row ${row}`, owner);
      const [down, up] = [lane(first), lane(last)];
      return [start, { x: down, y: start.y }, { x: down, y }, { x: up, y }, { x: up, y: end.y }, end];
    };
  }

  const plans = arrows.map(plan);
  gaps.shareOut();
  return plans.map((corners) => corners());
}

/** A menu is one line from `origin`, with a branch above each row and an arrow down to each page that it leads to. */
export function routeMenu(boards: Board[], origin: Point, to: number): Point[] {
  const { left, right, top } = boards[to] as Board;
  const trunk = Math.min(...boards.map((board) => board.left)) - MENU_DISTANCE;
  const [x, y] = [(left + right) / 2, top - MENU_DISTANCE];
  return [origin, { x: trunk, y: origin.y }, { x: trunk, y }, { x, y }, { x, y: top + CLEARANCE }];
}

function towards(from: Point, to: Point, most: number): Point {
  const share = Math.min(0.5, most / (Math.hypot(to.x - from.x, to.y - from.y) || 1));
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

const HEAD_SIZE = 4.5;
/** A circle so small that its stroke fills it. It marks where an arrow starts. */
const DOT = "m-1.4 0a1.4 1.4 0 1 0 2.8 0a1.4 1.4 0 1 0-2.8 0h1.4";

/** An SVG path with round corners and an arrowhead. */
export function pathOf(corners: Point[], hasDot = false): string {
  const at = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const steps = corners.map((corner, index) => {
    const [before, after] = [corners[index - 1], corners[index + 1]];
    if (!before) return `M${at(corner)}${hasDot ? DOT : ""}`;
    if (after) {
      return `L${at(towards(corner, before, CORNER_RADIUS))}Q${at(corner)} ${at(towards(corner, after, CORNER_RADIUS))}`;
    }
    const [dx, dy] = [Math.sign(corner.x - before.x) * HEAD_SIZE, Math.sign(corner.y - before.y) * HEAD_SIZE];
    const barb = (side: number): Point => ({ x: corner.x - dx + side * dy, y: corner.y - dy + side * dx });
    return `L${at(corner)}M${at(barb(1))}L${at(corner)}L${at(barb(-1))}`;
  });
  return steps.join("");
}
