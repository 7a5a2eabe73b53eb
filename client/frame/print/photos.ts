/** A browser prints every pixel of a photo, and mostly without compression. So each is swapped for a smaller JPEG. */

/** Enough to stay sharp in print. */
const PIXELS_PER_SHOWN = 2;
const QUALITY = 0.85;
/** A smaller picture, such as a logo, stays as it is. */
const MIN_PIXELS = 250_000;
/** With these, the layout does not depend on the picture's own size. */
const SCALED_FITS = ["fill", "cover", "contain"];
const PICTURE_URL = /url\("((?:blob|data):[^"]*)"\)/g;

const nativeFetch = fetch;

function isOpaque(context: OffscreenCanvasRenderingContext2D): boolean {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] !== 255) return false;
  return true;
}

/** Nothing for a drawing, a small picture or one that cannot be read. */
async function smallerCopy(url: string, box: DOMRect): Promise<string | undefined> {
  const read = async (): Promise<ImageBitmap> => createImageBitmap(await (await nativeFetch(url)).blob());
  const photo = await read().catch(() => undefined);
  if (!photo || photo.width * photo.height < MIN_PIXELS) return;
  const scale = Math.min(1, PIXELS_PER_SHOWN * Math.max(box.width / photo.width, box.height / photo.height));
  const canvas = new OffscreenCanvas(Math.ceil(photo.width * scale), Math.ceil(photo.height * scale));
  const context = canvas.getContext("2d");
  if (!context) return;
  context.imageSmoothingQuality = "high";
  context.drawImage(photo, 0, 0, canvas.width, canvas.height);
  photo.close();
  const type = isOpaque(context) ? "image/jpeg" : "image/png";
  const copy = URL.createObjectURL(await canvas.convertToBlob({ type, quality: QUALITY }));
  await Object.assign(new Image(), { src: copy }).decode();
  return copy;
}

async function swapImage(image: HTMLImageElement, box: DOMRect): Promise<void> {
  const { width, height, objectFit } = getComputedStyle(image);
  const copy = SCALED_FITS.includes(objectFit) && (await smallerCopy(image.currentSrc, box));
  if (!copy) return;
  image.style.setProperty("width", width, "important");
  image.style.setProperty("height", height, "important");
  for (const source of [image, ...(image.closest("picture")?.children ?? [])]) source.removeAttribute("srcset");
  image.src = copy;
  await image.decode();
}

async function swapBackground(element: HTMLElement, box: DOMRect): Promise<void> {
  const { backgroundImage, backgroundSize } = getComputedStyle(element);
  if (!backgroundSize.split(", ").every((size) => SCALED_FITS.includes(size))) return;
  let layers = backgroundImage;
  for (const [, url = ""] of backgroundImage.matchAll(PICTURE_URL))
    layers = layers.replace(url, (await smallerCopy(url, box)) ?? url);
  if (layers !== backgroundImage) element.style.setProperty("background-image", layers, "important");
}

export async function shrinkPhotos(elements: HTMLElement[]): Promise<void> {
  for (const element of elements) {
    const box = element.getBoundingClientRect();
    if (box.width === 0 || box.height === 0) continue;
    await (element instanceof HTMLImageElement ? swapImage(element, box) : swapBackground(element, box));
  }
}
