import { readFileSync } from "node:fs";

/** The width and height of the PNG in a data URL. */
export const imageSize = (url) =>
  [16, 20].map((offset) => Buffer.from(url.split(",")[1], "base64").readUInt32BE(offset));

export async function coloursAt(rig, path, points) {
  const page = await rig.newPage();
  return page.evaluate(
    async ([data, points]) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${data}`)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return points.map(([x, y]) => context.getImageData(x, y, 1, 1).data.slice(0, 3).join());
    },
    [readFileSync(path, "base64"), points],
  );
}
