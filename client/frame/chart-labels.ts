/** Notes the text that Chart.js and ECharts draw on a canvas. Both clear the canvas before they draw it again. */

/** A chart with more labels stays unmeasured. */
const MAX_LABELS = 400;
/** Colours whose channels are no further apart than this are the same. A faint grid line is within it. */
const SAME_COLOUR = 48;
/** How far the box of a line reaches above and below its baseline, in em. */
const [ASCENT, DESCENT] = [0.92, 0.23];

/** Its places are in the pixels of the canvas. */
interface Label {
  words: string;
  /** Around its line, also if that is turned. */
  rect: { x: number; y: number; w: number; h: number };
  font: string;
  /** How much the transform enlarges it. */
  scale: number;
  degrees: number;
  /** Absent for a gradient or a pattern. */
  colour?: string;
  opacity: number;
  /** The colour of a stroke around its letters. */
  halo?: string;
  /** The usual colour at the edge of its box. */
  ground?: string;
  /** Another colour is there too. */
  isTouched?: boolean;
}

interface Drawn {
  labels: Label[];
  lastStroke?: Label;
  hasGrounds?: boolean;
}

const drawn = new WeakMap<HTMLCanvasElement, Drawn>();

/** Each library marks its canvases, also where an app has bundled it. */
const isChart = (canvas: HTMLCanvasElement): boolean => "$chartjs" in canvas || canvas.hasAttribute("data-zr-dom-id");

function boundsOf(matrix: DOMMatrix, x: number, y: number, w: number, h: number): Label["rect"] {
  const corners = [x, x + w].flatMap((x) => [y, y + h].map((y) => matrix.transformPoint({ x, y })));
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { x: left, y: top, w: Math.max(...xs) - left, h: Math.max(...ys) - top };
}

type TextCall = Parameters<CanvasRenderingContext2D["fillText"]>;

function labelOf(context: CanvasRenderingContext2D, paint: unknown, [text, x, y, maxWidth]: TextCall): Label {
  const { font, textAlign, globalAlpha } = context;
  const metrics = context.measureText(text);
  const width = Math.min(metrics.width, maxWidth ?? Number.POSITIVE_INFINITY);
  const [start, end] = context.direction === "rtl" ? [1, 0] : [0, 1];
  const left = x - width * { left: 0, center: 0.5, right: 1, start, end }[textAlign];
  const size = Number(/([\d.]+)px/.exec(font)?.[1]);
  const baseline = y - metrics.alphabeticBaseline;
  const matrix = context.getTransform();
  return {
    words: String(text),
    rect: boundsOf(matrix, left, baseline - size * ASCENT, width, size * (ASCENT + DESCENT)),
    font,
    scale: Math.hypot(matrix.c, matrix.d),
    degrees: Math.round((Math.atan2(matrix.b, matrix.a) * 180) / Math.PI),
    colour: typeof paint === "string" ? paint : undefined,
    opacity: globalAlpha,
  };
}

const { clearRect, fillText, strokeText } = CanvasRenderingContext2D.prototype;

CanvasRenderingContext2D.prototype.clearRect = function (...area) {
  clearRect.apply(this, area);
  if (!isChart(this.canvas)) return;
  const { x, y, w, h } = boundsOf(this.getTransform(), ...area);
  const isWhole = x <= 0 && y <= 0 && x + w >= this.canvas.width - 1 && y + h >= this.canvas.height - 1;
  const isBeside = ({ rect }: Label): boolean =>
    rect.x > x + w || rect.x + rect.w < x || rect.y > y + h || rect.y + rect.h < y;
  const before = drawn.get(this.canvas)?.labels ?? [];
  drawn.set(this.canvas, { labels: isWhole ? [] : before.filter(isBeside) });
};

function drawnOn(canvas: HTMLCanvasElement): Drawn {
  const known = drawn.get(canvas) ?? { labels: [] };
  drawn.set(canvas, known);
  return known;
}

CanvasRenderingContext2D.prototype.strokeText = function (...call) {
  strokeText.apply(this, call);
  if (isChart(this.canvas)) drawnOn(this.canvas).lastStroke = labelOf(this, this.strokeStyle, call);
};

CanvasRenderingContext2D.prototype.fillText = function (...call) {
  fillText.apply(this, call);
  if (!isChart(this.canvas)) return;
  const chart = drawnOn(this.canvas);
  if (chart.labels.length > MAX_LABELS) return;
  const label = labelOf(this, this.fillStyle, call);
  const stroke = chart.lastStroke;
  if (stroke?.rect.x === label.rect.x && stroke.rect.y === label.rect.y) label.halo = stroke.colour;
  if (label.words.trim() && label.rect.w > 0) chart.labels.push(label);
  chart.hasGrounds = false;
};

/** The pixels of the top and the bottom row of a label's box, which its letters hardly reach. */
function edgeOf({ data, width, height }: ImageData, { x, y, w, h }: Label["rect"]): number[][] {
  const pixels: number[][] = [];
  for (const row of [Math.floor(y), Math.ceil(y + h)].filter((row) => row >= 0 && row < height)) {
    for (let column = Math.max(0, Math.ceil(x)); column < Math.min(width, x + w); column++) {
      const at = (row * width + column) * 4;
      pixels.push([...data.subarray(at, at + 4)]);
    }
  }
  return pixels;
}

function findGround(label: Label, image: ImageData): void {
  const weight = ([red = 0, green = 0, blue = 0, alpha = 0]: number[]): number => alpha * 1000 + red + green + blue;
  const pixels = edgeOf(image, label.rect).sort((one, other) => weight(one) - weight(other));
  const usual = pixels[pixels.length >> 1];
  if (!usual) return;
  const [red, green, blue, alpha = 0] = usual;
  const drawnValue = (pixel: number[], channel: number): number =>
    channel === 3 ? (pixel[3] ?? 0) : ((pixel[channel] ?? 0) * (pixel[3] ?? 0)) / 255;
  const differs = (pixel: number[]): boolean =>
    pixel.some((_, channel) => Math.abs(drawnValue(pixel, channel) - drawnValue(usual, channel)) > SAME_COLOUR);
  label.ground = `rgba(${red}, ${green}, ${blue}, ${alpha / 255})`;
  label.isTouched = pixels.some(differs);
}

/** Nothing unless the canvas is a chart whose labels are all known. */
export function labelsOf(canvas: HTMLCanvasElement): Label[] | undefined {
  if (!isChart(canvas) || canvas.width * canvas.height === 0) return undefined;
  const chart = drawnOn(canvas);
  if (chart.labels.length > MAX_LABELS) return undefined;
  if (chart.hasGrounds || chart.labels.length === 0) return chart.labels;
  try {
    const image = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height);
    if (!image) return undefined;
    for (const label of chart.labels) findGround(label, image);
  } catch {
    // A picture of another origin has been drawn on it.
    return undefined;
  }
  chart.hasGrounds = true;
  return chart.labels;
}
