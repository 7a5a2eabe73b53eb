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

/** Nothing for a page that has no tokens. Chart libraries read only plain colours, so each is painted to get one. */
export function chartLook(chart: Element): ChartLook | undefined {
  const style = getComputedStyle(chart.isConnected ? chart : document.documentElement);
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const colour = (name: string): string | undefined => {
    const value = style.getPropertyValue(`--${name}`);
    if (!canvas || !CSS.supports("color", value)) return;
    canvas.clearRect(0, 0, 1, 1);
    canvas.fillStyle = value;
    canvas.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha = 255] = canvas.getImageData(0, 0, 1, 1).data;
    return `rgba(${red}, ${green}, ${blue}, ${alpha / 255})`;
  };
  const [accent, text, muted, border, panel] = ["accent", "text", "muted", "border", "panel"].map(colour);
  if (!accent || !text || !muted || !border || !panel) return;
  const others = ["accent-2", "info", "warn", "ok", "err", "muted"].flatMap((name) => colour(name) ?? []);
  return { series: [...new Set([accent, ...others])], text, muted, border, panel, font: style.fontFamily };
}
