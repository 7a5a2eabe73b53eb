/** The design's tokens, for the libraries that a draft loads. */

export const COLOURS = [
  "bg",
  "panel",
  "panel2",
  "border",
  "text",
  "muted",
  "accent",
  "on-accent",
  "accent-text",
  "ok",
  "warn",
  "err",
  "info",
];

export interface ChartLook {
  series: string[];
  text: string;
  muted: string;
  border: string;
  panel: string;
  font: string;
}

/** In captures, in thumbnails and after an edit, a chart is drawn at once. */
export const isStill = (): boolean =>
  "atelierIsStill" in window || matchMedia("(prefers-reduced-motion: reduce)").matches;

/** A media query that stands for the dark scheme, if the studio shows another scheme than the browser reports. */
export function forcedDarkQuery(): string | undefined {
  const { atelierScheme: scheme } = window as { atelierScheme?: string };
  if (!scheme || matchMedia(`(prefers-color-scheme: ${scheme})`).matches) return;
  return scheme === "dark" ? "(width >= 0)" : "(width < 0)";
}

type Rgba = [red: number, green: number, blue: number, alpha: number];

/** The least contrast at which a token is kept for a chart's labels. */
const LEGIBLE = 3;
const WHITE: Rgba = [255, 255, 255, 1];
const BLACK: Rgba = [0, 0, 0, 1];

/** Chart libraries read only plain colours, so the layers are painted, from the lowest, to get one. */
function painted(...layers: string[]): Rgba {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!canvas) return BLACK;
  for (const layer of layers) {
    canvas.fillStyle = layer;
    canvas.fillRect(0, 0, 1, 1);
  }
  const [red = 0, green = 0, blue = 0, alpha = 255] = canvas.getImageData(0, 0, 1, 1).data;
  return [red, green, blue, alpha / 255];
}

const spelled = ([red, green, blue, alpha]: Rgba, share = 1): string =>
  `rgba(${red}, ${green}, ${blue}, ${alpha * share})`;

function luminance([red, green, blue]: Rgba): number {
  const linear = (byte: number): number => (byte <= 10 ? byte / 3294 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

function contrast(one: Rgba, other: Rgba): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** From the root to the element itself. */
function stylesAround(element: Element): CSSStyleDeclaration[] {
  const outer = element.parentElement ?? (element.getRootNode() as ShadowRoot).host;
  return [...(outer ? stylesAround(outer) : []), getComputedStyle(element)];
}

/** What lies behind a chart. A gradient counts as its first colour. */
function groundOf(around: CSSStyleDeclaration[]): Rgba {
  const schemes = around[0]?.colorScheme ?? "";
  const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const isDark = schemes.includes("dark") && (prefersDark || !schemes.includes("light"));
  const layers = around.flatMap(({ backgroundColor, backgroundImage, backgroundSize }) => {
    const stop = /^auto(, auto)*$/.test(backgroundSize) && backgroundImage.match(/\b(rgba?|okl\w+|color)\([^()]*\)/);
    return stop ? [backgroundColor, stop[0]] : [backgroundColor];
  });
  return painted(isDark ? "#121212" : "#fff", ...layers);
}

/** Nothing for a page that is not drawn in the tokens, even if it loads them. Its charts stay as they are written. */
export function chartLook(chart: Element): ChartLook | undefined {
  const element = chart.isConnected ? chart : (document.body ?? document.documentElement);
  const style = getComputedStyle(element);
  // An adopted draft keeps its charts as they were, until it takes another look.
  if (style.getPropertyValue("--chart-theme") === "none") return;
  const token = (name: string): Rgba | undefined => {
    const value = style.getPropertyValue(`--${name}`);
    return CSS.supports("color", value) ? painted(value) : undefined;
  };
  const [accent, text, muted, border, panel] = ["accent", "text", "muted", "border", "panel"].map(token);
  if (!accent || !text || !muted || !border || !panel) return;

  const around = stylesAround(element);
  const isDrawnIn = (colour: string, names: string[]): boolean =>
    names.some((name) => String(token(name)) === String(painted(colour)));
  const followsTokens = ({ color, backgroundColor }: CSSStyleDeclaration): boolean =>
    isDrawnIn(color, ["text", "muted"]) || isDrawnIn(backgroundColor, ["bg", "panel", "panel2"]);
  // Tailwind may not have compiled its classes yet.
  const hasTokenClass = document.querySelector(COLOURS.map((name) => `.text-${name}, .bg-${name}`).join());
  if (!around.some(followsTokens) && !(hasTokenClass && "tailwind" in window)) return;

  const others = ["accent-2", "info", "warn", "ok", "err", "muted"].map(token).filter((colour) => colour !== undefined);
  const series = [...new Set([accent, ...others].map((colour) => spelled(colour)))];
  const font = style.fontFamily;
  const ground = groundOf(around);
  // A look with strong outlines does not draw each line of a grid in them.
  const grid = spelled(border, border[3] === 1 && contrast(border, ground) > LEGIBLE ? 0.15 : 1);
  if (contrast(text, ground) >= LEGIBLE && contrast(muted, ground) >= LEGIBLE)
    return { series, font, text: spelled(text), muted: spelled(muted), border: grid, panel: spelled(panel) };

  // The chart lies on a colour of its own, such as a white card on a dark page.
  const ink = contrast(BLACK, ground) > contrast(WHITE, ground) ? BLACK : WHITE;
  const isSeen = (colour: string): boolean => colour !== spelled(ground);
  return {
    series: series.filter(isSeen),
    font,
    text: spelled(ink, 0.9),
    muted: spelled(ink, 0.75),
    border: spelled(ink, 0.15),
    panel: spelled(ground),
  };
}
