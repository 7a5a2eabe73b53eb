/** Shared, since a new one is slow to make, and fields are drawn again for each step of a drag. */
let canvas: OffscreenCanvasRenderingContext2D | null | undefined;

/** Any colour that a browser can compute. */
export function hexOf(colour: string): string {
  canvas ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!canvas) return colour;
  canvas.reset();
  canvas.fillStyle = colour;
  canvas.fillRect(0, 0, 1, 1);
  const bytes = [...canvas.getImageData(0, 0, 1, 1).data].map((byte) => byte.toString(16).padStart(2, "0"));
  return `#${bytes.join("").replace(/(?<=.{6})ff$/, "")}`;
}
