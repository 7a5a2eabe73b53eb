import assert from "node:assert/strict";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import { useRig } from "../support/studio.ts";

const rig = useRig();

const bytes = (text) => Buffer.from(text, "latin1");
const exif = (orientation) =>
  bytes(`II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0${String.fromCharCode(orientation)}\0\0\0\0\0\0\0`);

/** Each puts EXIF data into a picture that a canvas has made. */
const WITH_EXIF = {
  jpeg: (picture, data) => Buffer.concat([bytes("\xff\xd8\xff\xe1\0\x22Exif\0\0"), data, picture.subarray(2)]),
  png(picture, data) {
    const HEADER = 33;
    const chunk = Buffer.concat([bytes("\0\0\0\x1aeXIf"), data, Buffer.alloc(4)]);
    chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
    return Buffer.concat([picture.subarray(0, HEADER), chunk, picture.subarray(HEADER)]);
  },
  webp(picture, data) {
    const whole = Buffer.concat([picture, bytes("EXIF\x1a\0\0\0"), data]);
    assert.equal(whole.toString("latin1", 12, 16), "VP8X");
    whole[20] |= 0x08;
    whole.writeUInt32LE(whole.length - 8, 4);
    return whole;
  },
};

test("a photo is listed with the size at which a browser shows it, whichever way it is turned", async () => {
  const page = await rig.newPage();
  const shown = {};
  for (const [kind, withExif] of Object.entries(WITH_EXIF)) {
    const drawn = await page.evaluate((kind) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 40, height: 20 });
      return canvas.getContext("2d") && canvas.toDataURL(`image/${kind}`);
    }, kind);
    for (let orientation = 0; orientation <= 9; orientation++) {
      const photo = withExif(Buffer.from(drawn.split(",")[1], "base64"), exif(orientation));
      const path = `assets/${orientation}.${kind}`;
      rig.write("album", { "html/index.html": "<h1>Album</h1>", [path]: photo });
      shown[path] = await page.evaluate(
        async (src) => {
          const image = Object.assign(new Image(), { src });
          await image.decode();
          return [image.naturalWidth, image.naturalHeight];
        },
        `data:image/${kind};base64,${photo.toString("base64")}`,
      );
    }
  }
  assert.deepEqual(shown["assets/6.jpeg"], [20, 40]);
  const { assets } = await rig.api("asset_list", { slug: "album" });
  assert.deepEqual(Object.fromEntries(assets.map(({ path, width, height }) => [path, [width, height]])), shown);
});
