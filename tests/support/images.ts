/** The width and height of the PNG in a data URL. */
export const imageSize = (url) =>
  [16, 20].map((offset) => Buffer.from(url.split(",")[1], "base64").readUInt32BE(offset));
